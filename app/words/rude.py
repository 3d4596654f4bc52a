"""Spots rude words, however they are disguised. The words are in data/*_words.txt."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache
from itertools import groupby

from ..paths import DATA

# Digits and Cyrillic or Greek letters that pass for Latin ones
_LOOK_ALIKES = str.maketrans("0134578@$аеорсухікαεικορυ", "oieastbasaeopcyxikaeikopu")


def is_rude(text: str) -> bool:
    """Whether a name holds a rude or a playground word. Scunthorpe and Cassie do not."""
    apart = re.sub(r"(?<=[a-z]{2})(?=[A-Z])", " ", text)  # BigWord is two words.
    readings = (_words(text), _words(apart), _words(re.sub(r"\d", " ", text)))
    spaced = [" ".join(words) for words in readings]
    joined = "".join(readings[0])  # As in "w o r d"
    if re.fullmatch(r"\w\w+ \w", spaced[0]):  # A name and an initial are not one word.
        joined = f"_{joined}_"
    return any(map(_pattern().search, (*spaced, joined)))


def rude_spans(letters: str) -> Iterator[tuple[int, int]]:
    """Where each rude word starts and ends in a run of letters, such as a word search's row."""
    folded = {letter: _fold(letter) for letter in set(letters)}
    run = "".join(map(folded.__getitem__, letters))
    for word in filter(run.__contains__, _plain_words()):
        places = [place for place, letter in enumerate(letters) for _ in folded[letter]]  # ß is ss.
        for found in re.finditer(f"(?={re.escape(word)})", run):
            yield places[found.start()], places[found.start() + len(word) - 1] + 1


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", _fold(text))


def _fold(text: str) -> str:
    signs = unicodedata.normalize("NFKD", text).casefold()
    seen = (sign for sign in signs if unicodedata.category(sign) not in ("Mn", "Cf"))
    return "".join(seen).translate(_LOOK_ALIKES)


def _entries(file: str) -> list[str]:
    lines = (DATA / file).read_text(encoding="utf-8").splitlines()
    return [_fold(entry) for line in lines if not line.startswith("#") for entry in line.split()]


@cache
def _plain_words() -> list[str]:
    return [entry.strip("*") for entry in _entries("rude_words.txt")]


@cache
def _pattern() -> re.Pattern[str]:
    entries = _entries("rude_words.txt") + _entries("playground_words.txt")
    return re.compile("|".join(map(_stretched, entries)))


def _stretched(entry: str) -> str:
    """A pattern for the entry, in which any letter may be repeated."""
    runs = "".join(f"{sign}{{{len(list(run))},}}" for sign, run in groupby(entry.strip("*")))
    return ("" if entry[0] == "*" else r"\b") + runs + ("" if entry[-1] == "*" else r"s?\b")
