"""Spelling lists that have several words on each line, and no clues."""

from collections.abc import Iterator

from ...tables import Row
from .columns import INDEX, LETTER, cell, repeats_like_categories
from .lines import MARKER, SAMPLE
from .outcome import Candidate, Imported
from .titles import is_heading

LONGEST_WORD = 3  # Words in a cell: ice cream van
COLUMNS_SAMPLED = 20
SCHOOL_DAYS = {"Monday", "Tuesday", "Wednesday", "Thursday", "Friday"}


def is_grid(rows: list[Row], imported: Imported) -> bool:
    """Whether the rows are short words side by side. Two columns are always word and clue."""
    sample = [Row(line, cells[:COLUMNS_SAMPLED]) for line, cells in rows[:SAMPLE]]
    cells = [text for row in sample for text in row.cells if text]
    in_wide_rows = sum(filled for row in sample if (filled := sum(map(bool, row.cells))) > 2)
    if imported.reading.layout or not cells or 2 * in_wide_rows <= len(cells):
        return False
    columns = [[cell(row, place) for row in sample] for place in range(COLUMNS_SAMPLED)]
    lengths = [len(text.split()) for text in cells]
    seconds = [text for text in columns[1] if text]
    return (
        max(lengths) <= LONGEST_WORD
        and 5 * lengths.count(1) >= 3 * len(lengths)
        and 2 * sum(" " in text for text in seconds) <= len(seconds)
        and 5 * sum(not LETTER.search(text) for text in cells) < len(cells)
        and not any(map(repeats_like_categories, columns))
    )


def from_grid(rows: list[Row], imported: Imported) -> Iterator[Candidate]:
    if imported.layout == "words":  # Split already: each row is a word and perhaps a label.
        words = (Candidate(row.line, *row.cells) for row in rows)
    else:
        if _is_headed_by_days(rows) and not imported.reading.keep_titles:
            imported.skip_title(rows[0])
            rows = rows[1:]
        words = (Candidate(row.line, text) for row in rows for text in row.cells if text)
    imported.layout = "words"
    if rows and rows[0].line != rows[-1].line:
        imported.notes.append("Each line holds several words, so none is taken as a clue.")
    for line, word, label in words:
        if is_heading(word) and not imported.reading.keep_titles:
            imported.skip_title(Row(line, [word]))
        elif not (word[-1] in ".)" and INDEX.fullmatch(word)):
            marker = MARKER.match(word)
            yield Candidate(line, word[marker.end() :] if marker else word, label)


def _is_headed_by_days(rows: list[Row]) -> bool:
    """A column of words for each day, as against a list of the days and the months."""
    return len(rows) > 2 and SCHOOL_DAYS.issuperset(rows[0].cells) and rows[1].cells[0].islower()
