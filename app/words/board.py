"""A masked phrase as a player sees it. A hidden letter is never in here."""

from functools import cached_property
from itertools import pairwise
from math import ceil
from typing import Literal, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from ..wording import gettext as _
from ..wording import ngettext
from .letters import small_letters

# The widths, in tiles, that the stylesheet knows, each with the rows that a phone has room for.
_ROWS_BY_COLUMNS = {8: 1, 10: 2, 12: 3, 14: 4, 17: 5, 20: 6, 24: 7, 30: 99}
_WIDEST_ON_A_PHONE = 14  # Tiles to a row that can still be read
_LONGEST_RUN = 11  # Tiles to a row, when a wider piece is split over several rows
_HYPHENS = {"-", "‐", "–"}


class Tile(NamedTuple):
    text: str  # Empty while hidden
    kind: Literal["hidden", "found", "missed", "sign"]  # Missed: shown only as the round ended


Tiles = tuple[Tile, ...]


class Key(NamedTuple):
    letter: str
    mark: Literal["", "hit", "miss"]


class Keyboard(NamedTuple):
    keys: tuple[Key, ...]
    more: tuple[Key, ...] = ()  # Folded away, where a script's every rare letter is on offer
    language: str = ""
    lower_case: bool = False

    @property
    def has_capitals(self) -> bool:
        return any(key.letter.isupper() for key in self.keys)

    @property
    def tried(self) -> list[str]:
        return [key.letter for key in self.keys + self.more if key.mark]

    @property
    def misses(self) -> list[str]:
        return [key.letter for key in self.keys + self.more if key.mark == "miss"]


class Board(Struct, frozen=True, dict=True):
    words: tuple[Tiles, ...]
    right_to_left: bool = False
    blank: str = "_"
    language: str = ""
    lower_case: bool = False

    def in_small_letters(self) -> "Board":
        def small(word: Tiles) -> Tiles:
            tiles = [Tile(small_letters(tile.text, self.language), tile.kind) for tile in word]
            if len(word) > 1 and tiles[-1].text == "σ":
                tiles[-1] = tiles[-1]._replace(text="ς")
            return tuple(tiles)

        return replace(self, words=tuple(map(small, self.words)))

    @property
    def text(self) -> str:
        """`______TT_'S ___`"""
        return " ".join("".join([tile.text or self.blank for tile in word]) for word in self.words)

    @property
    def spoken(self) -> str:
        """For a screen reader: `2 words. Word 1, 3 letters: blank, E, blank.`"""
        names = {"": _("blank"), "-": _("hyphen"), **dict.fromkeys("'’", _("apostrophe"))}
        if len(self.words) == 1:
            return _spell(self.words[0], names)
        words = [_spell(word, names, place) for place, word in enumerate(self.words, 1)]
        return " ".join([ngettext("%(num)s word.", "%(num)s words.", len(words)), *words])

    @cached_property
    def pieces(self) -> list[list[list[Tiles]]]:
        """Each word, cut after each hyphen. Each piece is one run of tiles, or several if long."""
        return [[_runs(piece) for piece in _cut(word)] for word in self.words]

    @property
    def columns(self) -> int:
        """Tiles to a row on a wide screen, where a piece stays whole."""
        return _columns([sum(map(len, piece)) for word in self.pieces for piece in word])

    @property
    def phone_columns(self) -> int:
        """Tiles to a row where runs go on rows of their own, each with an arrow to the next."""
        pieces = [piece for word in self.pieces for piece in word]
        return _columns([len(run) + (len(piece) > 1) for piece in pieces for run in piece])


def _columns(lengths: list[int]) -> int:
    """The fewest columns, for the largest tiles, that still leave room for the keyboard."""
    for columns, rows in _ROWS_BY_COLUMNS.items():
        if max(lengths) <= columns and _rows_needed(lengths, columns) <= rows:
            return columns
    return max(_ROWS_BY_COLUMNS)


def _runs(piece: Tiles) -> list[Tiles]:
    if len(piece) <= _WIDEST_ON_A_PHONE:
        return [piece]
    length = ceil(len(piece) / ceil(len(piece) / _LONGEST_RUN))
    return [piece[start : start + length] for start in range(0, len(piece), length)]


def _cut(word: Tiles) -> list[Tiles]:
    ends = [place for place, tile in enumerate(word[:-1], 1) if tile.text in _HYPHENS]
    return [word[start:end] for start, end in pairwise([0, *ends, len(word)])]


def _rows_needed(lengths: list[int], columns: int) -> int:
    rows = free = 0
    for length in lengths:
        if length > free:
            rows, free = rows + 1, columns
        free -= length + 1  # And a space
    return rows


def _spell(word: Tiles, names: dict[str, str], place: int = 0) -> str:
    letters = len([tile for tile in word if tile.kind != "sign"])
    tiles = ", ".join([names.get(tile.text, tile.text) for tile in word])
    if not place:
        return ngettext(
            "%(num)s letter: %(tiles)s.", "%(num)s letters: %(tiles)s.", letters, tiles=tiles
        )
    return ngettext(
        "Word %(place)s, %(num)s letter: %(tiles)s.",
        "Word %(place)s, %(num)s letters: %(tiles)s.",
        letters,
        place=place,
        tiles=tiles,
    )
