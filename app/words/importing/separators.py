"""Lines to cells: by the table reader, at a typed mark, or as a run of words."""

import re
from itertools import pairwise

from ...tables import Row, read_text
from .lines import SAMPLE, Line
from .marks import MARKS, mark_of, split_at
from .outcome import Imported
from .quizzes import quiz_rows
from .runs import are_labelled, as_words, one_line, without_and
from .titles import TITLE

LAST_RESORTS = (re.compile("[-/]"), re.compile(" "))  # If the author insists that there are clues


def split_lines(lines: list[Line], imported: Imported, *, again: bool = False) -> list[Row]:
    """`again` is for cells that the table reader has had already."""
    layout = imported.reading.layout
    if layout == "lines" or not lines:
        return _whole(lines)
    if layout == "words" or imported.layout == "words":
        return as_words(lines, imported)
    if quiz := quiz_rows(lines, imported):
        return quiz
    if len(lines) == 1 and not again and (rows := one_line(lines[0], imported)) is not None:
        return rows
    if len(lines) == 2 and layout is None and TITLE.search(lines[0].text):
        lines = [lines[0], Line(lines[1].number, without_and(lines[1].text, imported))]
    if mark := mark_of([line.text for line in lines[:SAMPLE]]):
        if layout is None and are_labelled(lines):
            return as_words(lines, imported)
        imported.separator = mark
        return [split_at(MARKS[mark], line) for line in lines]
    rows = _whole(lines) if again else _as_table(lines, imported)
    return _with_forced_clues(rows) if layout == "columns" else rows


def _with_forced_clues(rows: list[Row]) -> list[Row]:
    if all(len(row.cells) == 1 for row in rows):
        for resort in LAST_RESORTS:
            if 2 * sum(bool(resort.search(row.cells[0])) for row in rows) > len(rows):
                return [split_at(resort, Line(row.line, row.cells[0])) for row in rows]
    return rows


def _whole(lines: list[Line]) -> list[Row]:
    return [Row(number, [text.strip()]) for number, text in lines]


def _as_table(lines: list[Line], imported: Imported) -> list[Row]:
    sample = [line.text for line in lines[:SAMPLE]]
    arabic = 2 * sum("،" in text for text in sample) > len(sample)
    arabic = arabic and not any(mark in sample[-1] for mark in '\t,;|"')
    table = read_text("\n".join(line.text for line in lines), "،" if arabic else None)
    imported.separator = table.separator
    rows = [Row(lines[row.line - 1].number, row.cells) for row in table.rows()]
    return _card_pairs(rows, imported) or rows


def _card_pairs(rows: list[Row], imported: Imported) -> list[Row]:
    """Flashcards copied from a page: a word, its clue on the next line, and then a gap."""
    gaps = [after.line - before.line > 1 for before, after in pairwise(rows)]
    in_twos = len(rows) % 2 == 0 and all(gaps[1::2]) and not any(gaps[::2])
    if len(rows) < 6 or not in_twos or any(len(row.cells) > 1 for row in rows[::2]):
        return []
    glue, imported.separator = f"{imported.separator} ", "line"
    pairs = zip(rows[::2], rows[1::2], strict=True)
    return [Row(word.line, [*word.cells, glue.join(clue.cells)]) for word, clue in pairs]
