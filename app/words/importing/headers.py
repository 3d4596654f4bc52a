"""Finds the row that names the columns, and reads from it which is which."""

from collections.abc import Sequence

from ...tables import Row
from .lines import SAMPLE
from .names import CLUE_HEADINGS, COMMON_HEADINGS, Role, plain_name, role_of
from .outcome import Imported

HEADER_ROWS = 12  # How far down a header may stand
MOST_COLUMNS = 100  # Those further to the right are never the answer or the clue.
FOR_CLUES = (Role.CLUE, Role.LANGUAGE, Role.CATEGORY, Role.WORD, Role.ANSWER, Role.UNKNOWN)


def take_header(rows: list[Row], imported: Imported) -> tuple[Row | None, list[Row]]:
    """The header, if there is one, and the rows below it. Rows above it are titles."""
    if imported.reading.keep_titles or imported.layout == "words":
        return None, rows
    for place, row in enumerate(rows[: min(HEADER_ROWS, len(rows) - 1)]):
        above, below = rows[:place], rows[place + 1 : place + SAMPLE]
        if _is_header(row, below) and all(_may_be_title(title, row) for title in above):
            for title in above:
                imported.skip_title(title)
            imported.has_header = True
            return row, rows[place + 1 :]
    return None, rows


def _is_header(row: Row, below: list[Row]) -> bool:
    cells = row.cells[:MOST_COLUMNS]
    roles = [role for role in map(role_of, cells) if role is not Role.UNKNOWN]
    if len(cells) < 2 or not roles:
        return False
    if len(cells) == 2 and roles in ([Role.WORD] * 2, [Role.ANSWER] * 2, [Role.CLUE] * 2):
        # `word, mot` is a word and its translation; `French word, English word` is a header.
        return all(cell.lower() != plain_name(cell) for cell in cells)
    if len(roles) > 1:
        return True
    # With one known name, `word, a unit of language` and a category called Puzzle are entries.
    place, name = next(pair for pair in enumerate(cells) if role_of(pair[1]) is not Role.UNKNOWN)
    return (
        plain_name(name) in COMMON_HEADINGS | CLUE_HEADINGS
        and all(len(cell.split()) <= 2 and cell[:2].lower() != "a " for cell in cells)
        and not any(other.cells[place : place + 1] == [name] for other in below)
    )


def _may_be_title(row: Row, header: Row) -> bool:
    """A list of opposites may have `front, back` half way down, and that is no header."""
    filled = [cell for cell in row.cells if cell]
    has_date = any(char.isdigit() for char in "".join(filled))
    return len(filled) == 1 or len(filled) != len(header.cells) or has_date or ":" in filled[0]


def named_columns(names: Sequence[str], worded: Sequence[int]) -> tuple[int, int | None]:
    """The places of the answer and the clue. `worded` are the columns with letters in them."""
    roles = dict(enumerate(map(role_of, names[:MOST_COLUMNS])))
    answer = min(
        roles, key=lambda place: (roles[place] > Role.WORD and place not in worded, roles[place])
    )
    clues = [
        place
        for wanted in FOR_CLUES
        for place, role in roles.items()
        if role is wanted and place != answer and (place in worded or role is not Role.UNKNOWN)
    ]
    # An empty Hint column gives way to a Category that is filled in.
    return answer, min(clues, key=lambda place: place not in worded, default=None)
