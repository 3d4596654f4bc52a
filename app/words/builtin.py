"""The content that comes with Recess: puzzles and words in each language, and classroom packs."""

import csv
import io
import re
from collections import defaultdict
from functools import cache, cached_property
from pathlib import Path

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from ..chance import digest
from ..paths import DATA
from .entries import Entry, Unplayable, WordList, make_entry, rare_keys_in

BY_LANGUAGE = DATA / "languages"  # A folder for each
LEVELS = ("beginner", "medium", "hard")


class BrokenPuzzles(ValueError):
    """A puzzles file cannot be played. The text names the file, the line and the cause."""


class Puzzles:
    """A file of `PUZZLE,category` lines, read when first needed."""

    def __init__(self, path: Path | None = None, language: str = "") -> None:
        self._path, self._language = path or DATA / "puzzles.csv", language
        self._id = f"{language}-puzzles" if language else "puzzles"

    @cached_property
    def all(self) -> WordList:
        return _word_list(self._id, "All puzzles", _read(self._path), self._language)

    @cached_property
    def categories(self) -> dict[str, WordList]:
        """One list for each category, by its id."""
        groups = defaultdict(list)
        for entry in self.all.entries:
            groups[f"{self._id}-{_slug(entry.clue)}"].append(entry)
        return {
            id_: _word_list(id_, found[0].clue, found, self._language)
            for id_, found in sorted(groups.items())
        }


class DictionaryWord(Struct, frozen=True):
    word: str
    pos: tuple[str, ...]  # Its parts of speech
    rank: int  # 1 is the most familiar
    level: str = ""  # One of LEVELS, or a task of the campaign


@cache
def content_languages() -> tuple[str, ...]:
    """The codes of those that have puzzles and words of their own."""
    return ("en", *sorted(path.parent.name for path in BY_LANGUAGE.glob("*/words.csv")))


def content_language(code: str) -> str:
    """Whose puzzles and words suit a reader: `pt-BR`, or else `pt`, or else `en`."""
    return next(one for one in (code, code.split("-")[0], "en") if one in content_languages())


@cache
def puzzles_in(language: str) -> Puzzles:
    return Puzzles(None if language == "en" else BY_LANGUAGE / language / "puzzles.csv", language)


def english_words() -> list[DictionaryWord]:
    """The most familiar first."""
    return msgspec.json.decode((DATA / "words.json").read_bytes(), type=list[DictionaryWord])


@cache
def word_piles(language: str) -> dict[str, WordList]:
    """A language's words, by level. No word is in two levels."""
    if language == "en":
        rows = [(word.word, word.level) for word in english_words()]
    else:
        rows = [(row.answer, row.clue) for row in _read(BY_LANGUAGE / language / "words.csv")]
    piles = defaultdict(list)
    for word, level in rows:
        piles[level].append(Entry(word))
    return {
        level: _word_list(f"{language}-{level}", "Built-in words", pile, language)
        for level, pile in piles.items()
    }


@cache
def packs() -> dict[str, WordList]:
    """The classroom packs, by id."""
    folder, lists = DATA / "packs", {}
    for pack in msgspec.json.decode((folder / "index.json").read_bytes()):
        id_, entries = f"pack-{pack['id']}", _read(folder / f"{pack['id']}.csv")
        lists[id_] = _word_list(id_, pack["title"], entries, pack["language"])
    return lists


def _slug(category: str) -> str:
    slug = "-".join(re.findall(r"\w+", category.lower()))
    return slug if slug.isascii() and len(slug) <= 30 else digest(slug)


def _word_list(id_: str, title: str, entries: list[Entry], language: str = "") -> WordList:
    by_place = (replace(entry, id=place) for place, entry in enumerate(entries, 1))
    return WordList(id_, title, tuple(by_place), rare_keys_in(entries, language), language)


def _read(path: Path) -> list[Entry]:
    rows = csv.reader(io.StringIO(_text_of(path), newline=""), strict=True)
    entries: dict[str, Entry] = {}
    try:
        for row in rows:
            if cells := [cell for cell in row if cell.strip()]:
                if len(cells) != 2:
                    raise Unplayable("Write PUZZLE,category, with quotes round text with a comma.")
                entry = make_entry(cells[0], cells[1], forms=())  # AC/DC is one puzzle.
                entries.setdefault(entry.answer.casefold(), entry)
    except (Unplayable, csv.Error) as fault:
        raise BrokenPuzzles(f"{path}, line {rows.line_num}: {fault}") from None
    if not entries:
        raise BrokenPuzzles(f"{path} holds no puzzles.")
    return list(entries.values())


def _text_of(path: Path) -> str:
    try:
        return path.read_bytes().decode("utf-8-sig")
    except OSError as fault:
        raise BrokenPuzzles(f"{path} cannot be read: {fault.strerror}.") from None
    except UnicodeDecodeError as fault:
        line = fault.object.count(b"\n", 0, fault.start) + 1
        raise BrokenPuzzles(f"{path}, line {line}: Save the file as CSV UTF-8.") from None
