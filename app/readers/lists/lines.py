"""Text to numbered lines, without the numbers and bullets that people type before words."""

import io
import re
from collections.abc import Iterable
from itertools import groupby, islice, pairwise
from typing import NamedTuple

from ..tables.delimited import without_quoted_tabs
from .shapes import MOST_ITEMS, SAMPLE, check_count

MOST_TITLES = 5
BULLETS = "•◦▪▫■□●○◆◇‣⁃∙·➢➤►▶→✓✔☐☑★\uf0a7\uf0b7"  # The last two are Word's.
MARKER = re.compile(
    rf" *(?:[{BULLETS}] *|[-–—*+:] +(?:\[[ xX]\] +)?|\(?\d{{1,6}}(?:\.?\)|\.-?)(?: +|(?=[^\W\d])))"
    r"(?=\S)| *[ivx]{1,4}[.)] +(?=\S)"
)
# These also begin answers (E. coli, 101 Dalmatians), so they must count up from line to line.
COUNTER = re.compile(r" *(?:#?(\d{1,6})(?: *[-–—:.)])?|\(?([A-Za-z])[.)]) +(?=\S)")
TIGHT_BULLET = re.compile(r" *[-*](?=[^\W\d])")
INDEX = re.compile(rf"\(?(\d{{1,9}})[.)]?|[{BULLETS}*\-–o]|[a-z][.)]")  # As a cell of its own
BEFORE_TAB = re.compile(rf"\s*+(?:{INDEX.pattern}) *\t(?=[^\t]+\t*$)")  # A word processor's list

WIDE_SPACE = re.compile("[\u00a0\u2002-\u200a\u202f\u3000]")
SOFT_BREAK = re.compile("[\v\f\u2028\u2029]")  # Shift+Enter in a slide or a document
BOLD = re.compile(r'(?<![\w"*])\*\*([^*"\n]{1,200})\*\*(?![\w*])')  # Markdown's


class Line(NamedTuple):
    number: int
    text: str
    had_marker: bool = False  # A number or a bullet stood before the text.
    is_title: bool = False


def numbered_lines(text: str, after_line: int) -> list[Line]:
    """The lines that have something on them."""
    plain = without_quoted_tabs(SOFT_BREAK.sub("\n", WIDE_SPACE.sub(" ", text)))
    stream = io.StringIO(plain, newline=None)
    lines = enumerate(stream, after_line + 1)
    filled = (Line(number, line.rstrip("\n")) for number, line in lines if not line.isspace())
    found = list(islice(filled, MOST_ITEMS + 1))
    check_count(len(found))
    return found


def counts_up(numbers: Iterable[int]) -> bool:
    return all(after in (before + 1, 1) for before, after in pairwise(numbers))


def are_an_index(marks: list[re.Match[str] | None]) -> bool:
    """Whether these matches of INDEX are all bullets, or numbers that count up."""
    return all(marks) and counts_up(int(mark[1]) for mark in marks if mark and mark[1])


def without_markers(lines: list[Line]) -> list[Line]:
    # A line that starts with a quote is CSV, and means what it says.
    lines = [
        Line(it.number, BOLD.sub(r"\1", it.text)) if "**" in it.text and it.text[0] != '"' else it
        for it in lines
    ]
    marker = _marker_of([line.text for line in lines[:SAMPLE]])
    return _with_titles([_bare(line, marker) for line in lines]) if marker else lines


def _marker_of(sample: list[str]) -> re.Pattern[str] | None:
    tabbed = [BEFORE_TAB.match(text) for text in sample if "\t" in text.strip()]
    if len(tabbed) > 1 and are_an_index(tabbed):
        return BEFORE_TAB
    marked = sum(bool(MARKER.match(text)) for text in sample)
    counters = [found for text in sample if (found := COUNTER.match(text))]
    counts = [int(found[1]) if found[1] else ord(found[2].lower()) - 96 for found in counters]
    if counts[:2] == [1, 2] and counts_up(counts) and len(counts) > max(len(sample) / 2, marked):
        return COUNTER
    if 5 * marked >= max(len(sample), 1):
        return MARKER
    return TIGHT_BULLET if len(sample) > 1 and all(map(TIGHT_BULLET.match, sample)) else None


def _bare(line: Line, marker: re.Pattern[str]) -> Line:
    found = marker.match(line.text)
    return Line(line.number, line.text[found.end() :], had_marker=True) if found else line


def _with_titles(lines: list[Line]) -> list[Line]:
    """A few unmarked lines above marked ones are their title, unless they have columns too."""
    runs = [list(run) for _, run in groupby(lines, key=lambda line: line.had_marker)]
    result: list[Line] = []
    for run, below in pairwise([*runs, []]):
        heads = not run[0].had_marker and len(run) <= MOST_TITLES and len(below) > 1
        columns = r"[\t;|,]" if heads and "," in below[0].text else r"[\t;|]"
        for line in run:
            is_title = heads and not re.search(columns, line.text)
            result.append(line._replace(is_title=True) if is_title else line)
    return result
