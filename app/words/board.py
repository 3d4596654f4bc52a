"""A masked phrase as a player sees it. A hidden letter is never in here."""

import textwrap
from dataclasses import dataclass
from typing import Literal, NamedTuple

# The widths, in tiles, that the stylesheet knows, each with the rows that a phone has room for.
_ROWS_BY_COLUMNS = {8: 1, 10: 2, 12: 3, 14: 4, 17: 5, 20: 6, 24: 7, 30: 99}


class Tile(NamedTuple):
    text: str  # Empty while hidden
    kind: Literal["hidden", "found", "missed", "sign"]  # Missed: shown only as the round ended


class Key(NamedTuple):
    letter: str
    mark: Literal["", "hit", "miss"]


class Keyboard(NamedTuple):
    keys: tuple[Key, ...]
    more: tuple[Key, ...] = ()  # Folded away, where a script's every rare letter is on offer

    @property
    def tried(self) -> list[str]:
        return [key.letter for key in self.keys + self.more if key.mark]

    @property
    def misses(self) -> list[str]:
        return [key.letter for key in self.keys + self.more if key.mark == "miss"]


@dataclass(frozen=True)
class Board:
    words: tuple[tuple[Tile, ...], ...]
    right_to_left: bool = False
    blank: str = "_"

    @property
    def text(self) -> str:
        """`______TT_'S ___`"""
        return " ".join("".join(tile.text or self.blank for tile in word) for word in self.words)

    @property
    def spoken(self) -> str:
        """For a screen reader: `2 words. Word 1, 3 letters: blank, E, blank.`"""
        if len(self.words) == 1:
            return _spell(self.words[0])
        spelled = (f"Word {place}, {_spell(word)}" for place, word in enumerate(self.words, 1))
        return f"{len(self.words)} words. {' '.join(spelled)}"

    @property
    def columns(self) -> int:
        """The fewest tiles to a row, so the largest tiles, that fit the phrase on a phone."""
        shape = " ".join("x" * len(piece) for word in self.words for piece in pieces(word))
        longest = max(map(len, shape.split()))
        for columns, rows in _ROWS_BY_COLUMNS.items():
            if longest <= columns and len(textwrap.wrap(shape, columns)) <= rows:
                return columns
        return max(_ROWS_BY_COLUMNS)


def pieces(word: tuple[Tile, ...]) -> list[tuple[Tile, ...]]:
    """The word, cut where a row may break: after each hyphen."""
    ends = [place for place, tile in enumerate(word[:-1], 1) if tile.text in ("-", "‐", "–")]
    return [word[start:end] for start, end in zip([0, *ends], [*ends, len(word)], strict=True)]


def _spell(word: tuple[Tile, ...]) -> str:
    names = {"": "blank", "'": "apostrophe", "’": "apostrophe", "-": "hyphen"}
    letters = sum(tile.kind != "sign" for tile in word)
    tiles = ", ".join(names.get(tile.text, tile.text) for tile in word)
    return f"{letters} letter{'' if letters == 1 else 's'}: {tiles}."
