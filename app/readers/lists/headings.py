"""Tells a list's header, its title and the headings inside it from its words."""

import re

from .column_names import NAMES, Role, plain_name, role_of
from .lines import MOST_TITLES
from .shapes import DOWNLOAD_START, MOST_COLUMNS, SAMPLE, Cells, Reading

HEADER_ROWS = 12  # How far down a header may stand
PARTS = (
    "week|wk|unit|lesson|list|chapter|year|grade|module|semaine|unité|leçon|chapitre"
    "|semana|unidad|lección|woche|lektion|kapitel|урок|неделя|тиждень|hafta|ünite|ders|الأسبوع|الدرس"
)
COUNT = r"\d{1,2}[a-z]?|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve"
TERMS = r"(?:(?:spellings?|word|autumn|fall|winter|spring|summer|term)(?: \d)?,? ){0,2}"
DATE = r"(?:\d{1,2}(?:[/.]\d|(?:st|nd|rd|th)? \w)|\w+ \d)"  # Its start: 12/9, 8th May, May 8
HEADING = re.compile(
    rf"#+ |{TERMS}(?:{PARTS})(?:\.? |(?=\d))(?:{COUNT})(?:$|\W)"
    rf"|(?:spellings?|w/[bc]|week (?:beginning|commencing|of)):? {DATE}"
    r"|(?:group|set|list|page) (?:[a-f]|\d{1,2})(?: of \d+)?$|(?:name|date) ?: ?__",
    re.IGNORECASE,
)
TITLE = re.compile(
    rf"\b(?:spellings?|vocab(?:ulary)?|word ?list|(?:{PARTS}) \d+)\b|\w words$|^name:",
    re.IGNORECASE,
)


def is_heading(text: str) -> bool:
    """`Week 3`, `# Animals` or `Tricky words:`, wherever in the list it stands."""
    return text.endswith(":") or bool(HEADING.match(text))


def is_lesson(text: str) -> bool:
    """`Week 3`, `Unit 2: Food` or `List A`."""
    return bool(HEADING.match(text)) and text[0] != "#" and "__" not in text


def find_headings(rows: list[Cells], reading: Reading) -> tuple[Cells | None, list[Cells]]:
    """The row that names the columns, if any, and the other rows, with titles marked."""
    if reading.keep_titles:
        return None, rows
    may_have_one = reading.layout != "words" and reading.header is not False
    place = _header_place(rows) if may_have_one else None
    if reading.header and place is None and len(rows) > 1:
        wide = (at for at, row in enumerate(rows[:HEADER_ROWS]) if row.filled[1:])
        place = next((at for at in wide if not _heads(rows[at], [], None)), 0)
    header = None if place is None else rows[place]
    top = _titles_at_top(rows) if place is None else place
    titled = [
        row._replace(is_title=True)
        if at < top or _heads(row, rows[at + 1 : at + 2], header)
        else row
        for at, row in enumerate(rows)
        if at != place
    ]
    return header, titled if header or not all(row.is_title for row in titled) else rows


def _heads(row: Cells, below: list[Cells], header: Cells | None) -> bool:
    if header and header.cells[:2] == DOWNLOAD_START:  # Recess's own download has no headings.
        return False
    is_lone_heading = not any(row.cells[:-1]) and is_heading(row.cells[-1])
    is_name_and_date = bool(row.filled) and all("__" in it and is_heading(it) for it in row.filled)
    # `Week 1 - silent letters` stands above words. In a column of lessons, it would not.
    is_described_heading = (
        len(row.cells) == 2
        and is_lesson(row.cells[0])
        and not is_lesson(row.cells[1])
        and any(it.cells[0] and not is_lesson(it.cells[0]) for it in below)
    )
    is_header_again = header and row.cells == header.cells
    return bool(is_lone_heading or is_name_and_date or is_described_heading or is_header_again)


def _header_place(rows: list[Cells]) -> int | None:
    for place, row in enumerate(rows[: min(HEADER_ROWS, len(rows) - 1)]):
        below = rows[place + 1 : place + SAMPLE]
        if _is_header(row, below) and all(_may_be_title(above, row) for above in rows[:place]):
            return place
    return None


def _is_header(row: Cells, below: list[Cells]) -> bool:
    cells = row.cells[:MOST_COLUMNS]
    known = [(place, cell) for place, cell in enumerate(cells) if role_of(cell) is not Role.UNKNOWN]
    if len(row.filled) < 2 or not known:
        return False
    if len(cells) == 2 and role_of(cells[0]) is role_of(cells[1]) is not Role.LANGUAGE:
        # `word, mot` is a word and its translation; `French word, English word` is a header.
        stands_out = cells[0].istitle() and all(other.cells[0].islower() for other in below)
        return stands_out or all(len(it.split()) > len(plain_name(it).split()) for it in cells)
    # One known column name is not enough: `word, a unit of language` is an entry.
    place, name = known[0]
    return len(known) > 1 or (
        plain_name(name) in NAMES["word_headings"] | NAMES["clue_headings"]
        and all(len(cell.split()) <= 2 and cell[:2].lower() != "a " for cell in cells)
        and not any(other.at(place) == name for other in below)
    )


def _may_be_title(row: Cells, header: Cells) -> bool:
    """A list of opposites may have `front, back` half way down, and that is no header."""
    filled = row.filled
    has_date = any(map(str.isdigit, "".join(filled)))
    return len(filled) != len(header.cells) or has_date or ":" in filled[0]


def _titles_at_top(rows: list[Cells]) -> int:
    lone = next((place for place, row in enumerate(rows) if len(row.filled) > 1), 0)
    wide = sum(len(row.filled) > 1 for row in rows)
    clues_are_optional = wide < len(rows) - lone
    if 0 < lone <= 2 * MOST_TITLES and wide > max(len(rows) - lone - wide, 1):
        # A lone word above a table is more likely an entry that lacks a clue.
        words = [text for row in rows[:lone] if (text := row.cells[-1]).isalpha()]
        if not any(word.islower() or (clues_are_optional and lone == len(words)) for word in words):
            return lone
    count = 0
    while count < min(MOST_TITLES, len(rows) - 1) and _is_title(*rows[count : count + 4]):
        count += 1
    # A lone "word" or "answer" heads a column of them.
    first = rows[count].filled if count < len(rows) - 1 and not rows[0].is_title else []
    return count + (len(first) == 1 and plain_name(first[0]) in NAMES["word_headings"])


def _is_title(row: Cells, *below: Cells) -> bool:
    text = row.cells[-1]
    if len(row.filled) > 1 or not (" " in text or text.istitle()):
        return False
    stands_apart = [other.line - row.line for other in below] == [2, 3, 4]
    above_words = all(" " not in other.cells[0] for other in below)
    return (" " in text and bool(TITLE.search(text))) or (stands_apart and above_words)
