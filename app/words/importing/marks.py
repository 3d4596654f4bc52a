"""The dashes, colons and other marks that people type between a word and its clue."""

import re
from collections import Counter

from ...tables import Row
from .lines import Line
from .titles import is_heading

COMMAS = ",;|،؛，、•"
COMMA = re.compile(f"[{COMMAS}]")
# What people, and Quizlet's custom exports, put between a word and its clue.
PLAIN_MARKS = {
    "arrow": r"<?[-=]{1,2}>(?= )|(?<=\w)[-=]>|[→⇒↔]",
    "doubled": r"(?P<sign>[#@~*^$%|;:=])(?P=sign){1,4}(?!(?P=sign))",
    "dash": r"(?<= )[-–—]{1,3}|[-–—]{1,3}(?= )|[–—]|--",
    "colon": r":(?= )|：",
    "equals": r"=(?= )|(?<= )=",
}
# These turn up inside answers too, so they count only if nearly every line has one.
DOUBTFUL_MARKS = {
    "sign": r"[=~@#>]|:(?!//)",
    "slash": r"(?<= )/(?= )",
    "sounds": r" (?=/[^/ ][^/]{0,40}/)",  # though /ðəʊ/ despite
    "dots": r"(?<![.…])(?:\.{4,}+|…{2,}+)",
    "bracket": r"(?<= )\((?=[^()]*+\)$)",
    "gap": r"(?<=\S)  +(?=[^\s\-–—=:])",
}
MARKS = {name: re.compile(mark) for name, mark in (PLAIN_MARKS | DOUBTFUL_MARKS).items()}
ANY_PLAIN_MARK = re.compile("|".join(PLAIN_MARKS.values()))
LOOKED_AT = 400  # Characters of a line: a mark that comes later has no answer before it.


def mark_of(sample: list[str]) -> str | None:
    """The name of the mark that parts words from clues, if no table's separator does."""
    if 4 * sum("\t" in text.strip() for text in sample) > len(sample):
        return None
    firsts = Counter(first_mark(text.strip()[:LOOKED_AT]) for text in sample)
    plain = Counter({name: firsts[name] for name in PLAIN_MARKS})
    if 2 * plain.total() >= len(sample) and plain.total() > firsts["comma"]:
        return plain.most_common(1)[0][0]
    nearly_all = max(2, len(sample) - 1, 0.9 * len(sample) if len(sample) > 2 else 0)
    return next((name for name in DOUBTFUL_MARKS if firsts[name] >= nearly_all), None)


def first_mark(text: str) -> str:
    if text.startswith('"'):
        return "comma"
    for names in (PLAIN_MARKS, DOUBTFUL_MARKS):
        found = [(mark.start(), name) for name in names if (mark := MARKS[name].search(text, 1))]
        if found:
            start, name = min(found, key=lambda pair: pair[0])
            return "comma" if COMMA.search(text, 0, start) else name
    return "comma" if COMMA.search(text) else ""


def split_at(mark: re.Pattern[str], line: Line) -> Row:
    text = line.text.strip()
    if mark is MARKS["gap"]:
        return Row.tidy(line.number, re.split(r"  +", text))
    found = mark.search(text, 1)
    if found and mark is MARKS["bracket"]:
        text = text.removesuffix(")")
    if not found and not is_heading(text):
        found = ANY_PLAIN_MARK.search(text, 1)
    cells = [text[: found.start()], text[found.end() :]] if found else [text]
    return Row.tidy(line.number, cells)
