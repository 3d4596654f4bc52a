"""Lays out a crossword, and then improves it: takes a few words out, and fits them in again.

A set of squares is one int, with a bit for each square. So a few shifts and ANDs find every place
where a word fits, which is what makes a try quick.
"""

import math
from collections import defaultdict
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from ..limits import GRID_LETTERS
from .grid import Grid, Placed, letters_by_cell, rows_of

MOST_ROWS = 18  # More would make the squares too small to write in.
STRIDE = GRID_LETTERS + 1  # A spare column keeps a word from running on into the next row.
STEPS = (1, STRIDE)  # From one letter's bit to the next: across, and down

FRESH_STARTS, REWORKINGS = 8, 150
SQUARES_PER_LETTER = 2.6  # A fresh start's room
SQUARES_PER_CROSSING = 20  # How much larger a grid may be for one more crossing
SHARE_KEPT = 0.9  # Of the words, in a reworking
SETBACK = 10  # How much worse, in squares, a reworking may be and still be built on


class _Spot(NamedTuple):
    word: int
    square: int
    step: int


class _Frame(NamedTuple):
    rows: range
    columns: range


def make_crossword(words: Sequence[str], seed: int) -> Grid:
    """One connected grid, in which letters touch only within a word. It may lack some words."""
    chance = Random(seed)
    starts = (_fresh(words, chance) for _ in range(FRESH_STARTS))
    best = latest = max(starts, key=_Layout.merit)
    for _ in range(REWORKINGS):
        new = _reworked(latest, chance)
        if new.merit() >= latest.merit() - SETBACK:
            latest, best = new, max(best, new, key=_Layout.merit)
    return best.grid()


class _Layout:
    def __init__(self, words: Sequence[str], frame: _Frame) -> None:
        self.words = words
        line = sum(1 << column for column in frame.columns)
        self.squares = sum(line << row * STRIDE for row in frame.rows)
        self.with_letter: dict[str, int] = defaultdict(int)
        self.in_word = dict.fromkeys(STEPS, 0)
        self.spots: list[_Spot] = []

    def put(self, spot: _Spot) -> None:
        self.spots.append(spot)
        for place, letter in enumerate(self.words[spot.word]):
            square = 1 << spot.square + place * spot.step
            self.with_letter[letter] |= square
            self.in_word[spot.step] |= square

    def starts(self, word: int, step: int) -> tuple[int, int, int, int]:
        """Where the word can start: at all, and so as to cross one, two or three others."""
        letters, aside = self.words[word], sum(STEPS) - step
        filled = self.in_word[step] | self.in_word[aside]
        crossable = filled ^ self.in_word[step]
        free = self.squares & ~(filled | filled << aside | filled >> aside)
        fits = self.squares & ~(filled << step | filled >> step * len(letters))
        once = twice = thrice = 0
        for place, letter in enumerate(letters):
            crossing = (self.with_letter[letter] & crossable) >> step * place
            fits &= crossing | free >> step * place
            if not fits:
                break
            if crossing:
                thrice |= twice & crossing
                twice |= once & crossing
                once |= crossing
        return fits, fits & once, fits & twice, fits & thrice

    def fill(self, chance: Random) -> None:
        """Always places the word that crosses most. Among equals, long words tend to go first."""
        waiting = sorted(set(range(len(self.words))) - {spot.word for spot in self.spots})
        waiting.sort(key=lambda word: -len(self.words[word]) * chance.uniform(1, 2))
        while waiting:
            options = ((self.starts(word, step), word, step) for word in waiting for step in STEPS)
            starts, word, step = min(options, key=lambda option: option[0].count(0))
            if not starts[1 if self.spots else 0]:
                return
            squares = next(filter(None, reversed(starts)))
            for _ in range(chance.randrange(squares.bit_count())):
                squares &= squares - 1  # Drops the lowest bit
            self.put(_Spot(word, (squares & -squares).bit_length() - 1, step))
            waiting.remove(word)

    def outline(self) -> _Frame:
        first = [spot.square for spot in self.spots]
        last = [square + step * (len(self.words[word]) - 1) for word, square, step in self.spots]
        return _Frame(
            range(min(first) // STRIDE, max(last) // STRIDE + 1),
            range(min(end % STRIDE for end in first), max(end % STRIDE for end in last) + 1),
        )

    def merit(self) -> int:
        """In squares saved. A word placed outweighs all else."""
        if not self.spots:
            return 0
        crossings = (self.in_word[1] & self.in_word[STRIDE]).bit_count()
        area = math.prod(map(len, self.outline()))
        return 1000 * len(self.spots) + SQUARES_PER_CROSSING * crossings - area

    def grid(self) -> Grid:
        rows, columns = self.outline()
        corner = rows.start * STRIDE + columns.start
        placed = [
            Placed(word, self.words[word], divmod(square - corner, STRIDE), divmod(step, STRIDE))
            for word, square, step in sorted(self.spots, key=lambda spot: spot.square)
        ]
        return Grid(rows_of(letters_by_cell(placed), len(rows), len(columns)), placed)


def _fresh(words: Sequence[str], chance: Random) -> _Layout:
    room = SQUARES_PER_LETTER * sum(map(len, words))
    width = min(GRID_LETTERS, max(*map(len, words), math.ceil(math.sqrt(room * 1.2))))
    height = min(MOST_ROWS, math.ceil(room / width))
    top, left = (MOST_ROWS - height) // 2, (GRID_LETTERS - width) // 2
    layout = _Layout(words, _Frame(range(top, top + height), range(left, left + width)))
    layout.fill(chance)
    return layout


def _reworked(old: _Layout, chance: Random) -> _Layout:
    """Most words stay where they were, if they still fit and join on, in a frame much the same."""
    rows, columns = old.outline()
    frame = _Frame(_nudged(rows, MOST_ROWS, chance), _nudged(columns, GRID_LETTERS, chance))
    new = _Layout(old.words, frame)
    kept = [spot for spot in old.spots if chance.random() < SHARE_KEPT]
    for spot in kept * 2:  # A word may join on only by a later one.
        if spot not in new.spots:
            fits, crosses, *_ = new.starts(spot.word, spot.step)
            if (crosses if new.spots else fits) >> spot.square & 1:
                new.put(spot)
    new.fill(chance)
    return new


def _nudged(span: range, most: int, chance: Random) -> range:
    before, after = chance.choices((-1, 0, 0, 0, 1), k=2)
    return range(max(0, span.start - before), min(most, span.stop + after))
