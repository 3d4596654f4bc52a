"""Picks the answer and the clue from each row of a table."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

from ...tables import Row
from .headers import MOST_COLUMNS, named_columns
from .lines import BULLETS, SAMPLE
from .names import Role, role_of
from .outcome import Candidate, Imported, shorten

INDEX = re.compile(rf"\(?(\d{{1,9}})[.)]?|[{BULLETS}*\-–o]|[a-z][.)]")
LETTER = re.compile(r"[^\W\d_]")
COLUMNS_NAMED = 8


def cell(row: Row, place: int | None) -> str:
    return row.cells[place] if place is not None and place < len(row.cells) else ""


def without_index(rows: list[Row], imported: Imported) -> list[Row]:
    """Drops a first column that only counts or bullets the rows."""
    marks = [INDEX.fullmatch(row.cells[0]) for row in rows[:SAMPLE] if len(row.cells) > 1]
    numbers = [int(mark[1]) for mark in marks if mark and mark[1]]
    counts_up = all(after in (before + 1, 1) for before, after in pairwise(numbers))
    if len(marks) < 2 or not all(marks) or not counts_up or imported.layout == "words":
        return rows
    if numbers:
        imported.notes.append("The first column only numbers the lines, so it was left out.")
    imported.numbered = True
    return [
        Row(line, cells[1:] if len(cells) > 1 and INDEX.fullmatch(cells[0]) else cells)
        for line, cells in rows
    ]


def repeats_like_categories(cells: Sequence[str]) -> bool:
    filled = [text for text in cells if text]
    return len(filled) - len(set(filled)) >= max(2, len(filled) / 4)


def from_columns(rows: list[Row], header: Row | None, imported: Imported) -> Iterator[Candidate]:
    rows = _with_whole_clues(rows, header, imported)
    filled = {place for row in rows for place, text in enumerate(row.cells) if text}
    places = sorted(filled)[:MOST_COLUMNS]
    worded = [place for place in places if _has_words(rows, place)]
    if header:
        answer, clue = named_columns(header.cells, worded)
        imported.notes.append(_header_note(header, answer, clue, imported.reading.swap))
    else:
        answer, clue = _guess_columns(rows, places, worded, imported)
    if unused := sorted(filled - {answer, clue}):
        _note_unused(unused, header, imported)
    if clue in filled:
        imported.layout = "columns"
    for row in rows:
        text, hint = cell(row, answer), cell(row, clue)
        yield Candidate(row.line, text, hint if text else hint or row.cells[-1])


def _has_words(rows: list[Row], place: int) -> bool:
    cells = [text for row in rows[:: len(rows) // SAMPLE + 1] if (text := cell(row, place))]
    return 2 * sum(bool(LETTER.search(text)) for text in cells) >= max(len(cells), 1)


def _with_whole_clues(rows: list[Row], header: Row | None, imported: Imported) -> list[Row]:
    """Nobody types quotes round `a small, furry pet`, so cells past the last column rejoin it."""
    mark = imported.separator
    if mark not in (",", ";", "،") or not rows:
        return rows
    widths = Counter(len(row.cells) for row in rows[:SAMPLE])
    typed = not re.search(rf"{mark}[^\s\d]", imported.text[:10_000])
    usual = min(widths, key=lambda width: (-widths[width], width))
    last = max(len(header.cells) if header else 2 if typed else usual, 2) - 1
    if not header and not typed and usual > 2:
        return rows
    return [
        Row(row.line, [*row.cells[:last], f"{mark} ".join(filter(None, row.cells[last:]))])
        if len(row.cells) > last + 1 and row.cells[last]
        else row
        for row in rows
    ]


def _guess_columns(
    rows: list[Row], places: list[int], worded: list[int], imported: Imported
) -> tuple[int, int | None]:
    # Numbers cannot be guessed, but a year or a sum makes a good clue.
    first, second, *_ = [*worded, *(place for place in places if place not in worded), None, None]
    if len(worded) > 1:
        firsts, seconds = ([cell(row, place) for row in rows] for place in (first, second))
        if repeats_like_categories(firsts) and len(set(firsts)) < len(set(seconds)):
            if not imported.reading.swap:
                imported.notes.append("The first column repeats, so it is taken as the category.")
            return worded[1], first
    return first or 0, second


def _header_note(header: Row, answer: int, clue: int | None, swap: bool) -> str:
    names = [f"“{shorten(cell(header, place))}”" for place in (answer, clue) if place is not None]
    if swap:
        names.reverse()
    clues = f", and clues from {names[1]}" if len(names) > 1 else ""
    where = f"Line {header.line} names the columns. " if header.line else ""  # JSON has no line.
    return f"{where}Answers come from {names[0]}{clues}."


def _note_unused(places: list[int], header: Row | None, imported: Imported) -> None:
    titles = {place: cell(header, place) if header else "" for place in places[:COLUMNS_NAMED]}
    names = [
        f"“{shorten(title)}”" if title else f"column {place + 1}"
        for place, title in titles.items()
        if role_of(title) is not Role.INDEX
    ]
    if names:
        more = "…" if len(places) > COLUMNS_NAMED else "."
        listed = ", ".join(names)
        imported.notes.append(f"Only an answer and a clue are played. Left out: {listed}{more}")
