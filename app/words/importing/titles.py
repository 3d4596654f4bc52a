"""Tells a list's title, and the headings inside it, from its words."""

import re

from ...tables import Row, split_titles
from .names import COMMON_HEADINGS, plain_name
from .outcome import Imported

PARTS = (
    "week|unit|lesson|list|chapter|year|grade|module|semaine|unité|leçon|chapitre"
    "|semana|unidad|lección|woche|lektion|kapitel|урок"
)
HEADING = re.compile(
    rf"#+ |(?:spelling |word )?(?:{PARTS}) \d{{1,2}}[a-z]?(?:$|\W)"
    r"|(?:group|set|list|page) (?:[a-f]|\d{1,2})(?: of \d+)?$",
    re.IGNORECASE,
)
TITLE = re.compile(
    rf"\b(?:spellings?|vocab(?:ulary)?|word ?list|(?:{PARTS}) \d+)\b|\w words$|^name:",
    re.IGNORECASE,
)
MOST_TITLES = 5


def is_heading(text: str) -> bool:
    """`Week 3`, `# Animals` or `Tricky words:`, wherever in the list it stands."""
    return text.endswith(":") or bool(HEADING.match(text))


def without_titles(rows: list[Row], imported: Imported) -> list[Row]:
    if imported.reading.keep_titles or len(rows) < 2:
        return rows
    top = 0 if imported.layout == "words" else _titles_at_top(rows, imported)
    is_title = [
        place < top or (len(row.cells) == 1 and is_heading(row.cells[0]))
        for place, row in enumerate(rows)
    ]
    if all(is_title):  # Then they are the list.
        return rows
    for row, title in zip(rows, is_title, strict=True):
        if title:
            imported.skip_title(row)
    return [row for row, title in zip(rows, is_title, strict=True) if not title]


def _titles_at_top(rows: list[Row], imported: Imported) -> int:
    titles, body = split_titles(rows)
    clues_are_optional = any(len(row.cells) == 1 for row in body)
    if titles and not any(_is_word(row.cells[0], clues_are_optional) for row in titles):
        return len(titles)
    if imported.numbered:  # Its title had no number, and has gone already.
        return 0
    count = 0
    while count < min(MOST_TITLES, len(rows) - 1) and _is_title(rows[count:][:4]):
        count += 1
    # A lone "word" or "answer" heads a column of them, but "word" may also begin a list.
    first = rows[count].cells
    is_header = len(first) == 1 and plain_name(first[0]) in COMMON_HEADINGS
    return count + (is_header and count < len(rows) - 1)


def _is_word(text: str, clues_are_optional: bool) -> bool:
    """Whether a line above a table is more likely an entry that lacks a clue."""
    return text.isalpha() and (text.islower() or clues_are_optional)


def _is_title(rows: list[Row]) -> bool:
    """Whether the first of these rows is a title to the others."""
    (line, cells), *below = rows
    text = cells[0]
    if len(cells) > 1 or " " not in text:
        return False
    stands_apart = [row.line - line for row in below] == [2, 3, 4]
    above_words = all(" " not in row.cells[0] for row in below)
    return bool(TITLE.search(text)) or (stands_apart and above_words)
