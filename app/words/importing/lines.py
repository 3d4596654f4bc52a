"""Text to numbered lines, without the numbers and bullets that people type before words."""

import io
import re
from itertools import islice, pairwise
from typing import NamedTuple

from ...tables import Row
from .outcome import LIST_ITEMS, Imported, check_count

SAMPLE = 200  # Lines or rows that are enough to tell a layout by
MOST_TITLES = 5

BULLETS = "•◦▪▫■□●○◆◇‣⁃∙·➢➤►▶→✓✔☐☑★\uf0a7\uf0b7"  # The last two are Word's
# Before a tab, a number or a bullet is a column of its own, and a header may count on it.
MARKER = re.compile(
    rf" *(?:[{BULLETS}] *|[-–—*+] +(?:\[[ xX]\] +)?|\(?\d{{1,6}}(?:\.?\)|\.-?)(?: +|(?=[^\W\d])))"
    r"(?=\S)| *[ivx]{1,4}[.)] +(?=\S)"
)
# These also begin answers (E. coli, 101 Dalmatians), so they must count up from line to line.
COUNTER = re.compile(r" *(?:#?(\d{1,6})(?: *[-–—:])?|\(?([A-Za-z])[.)]) +(?=\S)")
TIGHT_BULLET = re.compile(r" *[-*](?=[^\W\d])")
INNER_NUMBER = re.compile(r"(?<=[\s,;])\d{1,3}[.)](?:\s+(?=\S)|(?=[^\W\d]))")

WIDE_SPACE = re.compile("[\u00a0\u2002-\u200a\u202f\u3000]")
SOFT_BREAK = re.compile("[\v\f\u2028\u2029]")  # Shift+Enter in a slide or a document
BOLD = re.compile(r'(?<![\w"*])\*\*([^*"\n]{1,200})\*\*(?![\w*])')  # Markdown's


class Line(NamedTuple):
    number: int
    text: str


def numbered_lines(text: str) -> list[Line]:
    """The lines that have something on them."""
    lines = enumerate(io.StringIO(SOFT_BREAK.sub("\n", WIDE_SPACE.sub(" ", text))), 1)
    filled = (Line(number, line.rstrip("\n")) for number, line in lines if not line.isspace())
    found = list(islice(filled, LIST_ITEMS + 1))
    check_count(len(found))
    return found


def without_markers(lines: list[Line], imported: Imported) -> list[Line]:
    if "**" in imported.text:  # A line that starts with a quote is CSV, and means what it says.
        lines = [Line(at, text if text[0] == '"' else BOLD.sub(r"\1", text)) for at, text in lines]
    marker = _marker_of([line.text for line in lines[:SAMPLE]])
    if marker is None:
        return lines
    first = next(place for place, line in enumerate(lines) if marker.match(line.text))
    all_marked = all(marker.match(line.text) for line in lines[first : first + SAMPLE])
    if all_marked and len(lines) - first > 1 and not imported.reading.keep_titles:
        # What stands unmarked above a marked list is its title, unless it heads columns.
        titles = [line for line in lines[:first] if not re.search(r"[\t,;|]", line.text)]
        if len(titles) == first <= MOST_TITLES:
            for title in titles:
                imported.skip_title(Row(title.number, [title.text]))
            lines = lines[first:]
    return _strip(lines, marker, imported)


def _marker_of(sample: list[str]) -> re.Pattern[str] | None:
    if 5 * sum(bool(MARKER.match(text)) for text in sample) >= max(len(sample), 1):
        return MARKER
    counters = [found for text in sample if (found := COUNTER.match(text))]
    counts = [int(found[1]) if found[1] else ord(found[2].lower()) - 96 for found in counters]
    counts_up = all(after in (before + 1, 1) for before, after in pairwise(counts))
    if counts[:2] == [1, 2] and counts_up and 2 * len(counts) > len(sample):
        return COUNTER
    if len(sample) > 1 and all(TIGHT_BULLET.match(text) for text in sample):
        return TIGHT_BULLET
    return None


def _strip(lines: list[Line], marker: re.Pattern[str], imported: Imported) -> list[Line]:
    bare = [
        Line(number, text[found.end() :] if (found := marker.match(text)) else text)
        for number, text in lines
    ]
    imported.numbered = True
    sample = bare[:SAMPLE]
    side_by_side = 2 * sum(bool(INNER_NUMBER.search(line.text)) for line in sample) >= len(sample)
    if side_by_side and imported.reading.layout in (None, "words"):  # 1. cat   6. dog
        imported.layout = "words"
        return [Line(number, INNER_NUMBER.sub("\t", text)) for number, text in bare]
    return bare
