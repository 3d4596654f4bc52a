"""The spelling scheme: six years of weekly lists. data/scheme/README.md describes its files."""

import re
from functools import cache
from zlib import crc32

from msgspec import Struct

from ..paths import DATA
from .entries import Entry, WordList
from .patterns import from_brackets

YEARS = range(1, 7)
WEEKS = range(1, 37)

_PLACES = {f"year-{year}-week-{number}": (year, number) for year in YEARS for number in WEEKS}
# No saved list's id has a vowel, so none can be the same as one of these.
_CODES = {list_id: f"a{crc32(list_id.encode()) % 10**7:07}" for list_id in _PLACES}
_IDS = {code: list_id for list_id, code in _CODES.items()}
_WEEK = re.compile(
    r"(?P<number>\d+)\. (?P<title>.+)\n"
    r"(?:Patterns: (?P<patterns>.+)\n)?"
    r"(?:Revises: (?P<revises>.+)\n)?"
    r"Rule: (?P<rule>.+)\n"
    r"(?P<words>(?s:.+))"
)
_WORD = re.compile(
    r"(?P<word>\S+)(?: \((?P<american>\S+)\))? \| (?P<sentence>[^|]+)(?: \| (?P<picture>\S+))?"
)


class Week(Struct, frozen=True):
    year: int
    number: int
    patterns: tuple[str, ...]  # Such as sh, un-, -tch and a_e. A week with a theme has none.
    revises: tuple[int, ...]  # Earlier weeks of the same year
    words: WordList


def code_of(list_id: str) -> str:
    """A week's id tells a child their level, so pupils get a code. Other ids stay as they are."""
    return _CODES.get(list_id, list_id)


def id_of(code: str) -> str:
    return _IDS.get(code, code)


def find(id_or_code: str) -> Week | None:
    if not (place := _PLACES.get(id_of(id_or_code))):
        return None
    year, number = place
    return weeks_of(year)[number - 1]


@cache
def weeks_of(year: int) -> tuple[Week, ...]:
    text = (DATA / "scheme" / f"year-{year}.txt").read_text(encoding="utf-8")
    return tuple(_week(year, block.strip()) for block in text.split("\n\n"))


def _week(year: int, block: str) -> Week:
    parts = _parts(_WEEK, block)
    number = int(parts["number"])
    lines = enumerate(parts["words"].splitlines(), 1)
    words = WordList(
        f"year-{year}-week-{number}",
        parts["title"],
        tuple(_entry(place, line) for place, line in lines),
        language="en-GB",
        lower_case=True,
        rule=parts["rule"],
    )
    revises = tuple(map(int, parts["revises"].split()))
    return Week(year, number, tuple(parts["patterns"].split()), revises, words)


def _entry(place: int, line: str) -> Entry:
    parts = _parts(_WORD, line)
    answer, marked = from_brackets(parts["word"])
    return Entry(
        answer,
        id=place,
        sentence=parts["sentence"],
        picture=parts["picture"],
        marked=marked,
        american=parts["american"],
    )


def _parts(shape: re.Pattern[str], text: str) -> dict[str, str]:
    if not (found := shape.fullmatch(text)):
        raise ValueError(f"This is not written as data/scheme/README.md describes: {text}")
    return found.groupdict("")
