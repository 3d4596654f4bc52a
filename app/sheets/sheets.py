"""Shares a list's words out among sheets of paper, and says why any word is on none."""

import math
from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise
from random import Random

from msgspec import Struct

from ..grids.crossword import make_crossword
from ..grids.grid import ACROSS, DOWN, Cell, Grid, Placed
from ..grids.squares import parts_of
from ..grids.wordsearch import EASY, HARD, make_wordsearch
from ..language import listed
from ..limits import GRID_LETTERS
from ..wording import Fact, Plural, Sentence
from ..words.alphabets import Alphabet, keyboard_for
from ..words.clues import Prompt, prompt_of
from ..words.entries import Entry, WordList
from ..words.in_print import PrintedWord, in_print
from ..words.letters import alphabet_of, keys_in

NO_CLUE = Sentence("sheet.no_clue", "It has no clue.")
CLUE_IS_WORD = Sentence("sheet.clue_is_word", "Its clue is only the word itself.")
DIGIT = Sentence("sheet.digit", "It has a digit, and the squares hold only letters.")
TOO_SHORT = Sentence("sheet.too_short", "It has only one letter.")
TOO_LONG = Plural(
    "sheet.too_long", "It has more than %(num)s letter.", "It has more than %(num)s letters."
)
NO_CROSSING = Sentence(
    "sheet.no_crossing", "It shares no letter with the other words of its sheet."
)
INSIDE = Sentence(
    "sheet.inside",
    "Its letters lie inside %(words)s, so it would be found twice.",
    words=listed,
)
NO_ROOM = Sentence(
    "sheet.no_room", "No place was found for it. Shuffle again, or put fewer words on a sheet."
)

PUZZLES = ("wordsearch", "crossword")

# What fits on Letter paper, which is shorter than A4, with sheets.css
PRACTICE_LINES, PRACTICE_LINE_LENGTH = 20, 20
NOTE_LINE_LENGTH = 24  # Of the small print under a word to practise. Two of its lines make one.
SCRIPT_LINE_LENGTH = 55  # Of a sentence in a dictation script, likewise
CLUE_LINES, CLUE_LINE_LENGTH = 44, 44
PICTURE_LINES = 2
LETTERS_IN_A_GRID = 190


class SheetWord(Struct, frozen=True):
    printed: PrintedWord
    number: int  # Its place in the list, from 1
    letters: str  # One for each square
    lengths: list[int]  # Of its parts, for a crossword's (3, 5)

    @property
    def entry(self) -> Entry:
        return self.printed.entry

    @property
    def prompt(self) -> Prompt:
        return prompt_of(self.entry)


class Sheet(Struct, frozen=True):
    words: list[SheetWord]
    direction: str  # Of its alphabet: ltr or rtl
    grid: Grid = Grid([], [])

    @property
    def numbers(self) -> dict[Cell, int]:
        starts = sorted({word.start for word in self.grid.placed})
        return {start: number for number, start in enumerate(starts, 1)}

    @property
    def across_and_down(self) -> list[list[Placed]]:
        return [
            [word for word in self.grid.placed if word.direction == way] for way in (ACROSS, DOWN)
        ]


class Order(Struct, frozen=True):
    """What the teacher asked for. The same order always gives the same sheets."""

    kind: str  # practice, test, wordsearch or crossword
    places: slice  # Which of the list's entries to print
    per_sheet: int
    version: int  # Seeds the shuffle
    hard: bool


def make_sheets(source: WordList, order: Order) -> tuple[list[Sheet], list[tuple[Entry, Fact]]]:
    """Sheets for all of `source`, and the entries that are left off. Each alphabet has its own."""
    left_off = []
    by_alphabet: dict[Alphabet, list[SheetWord]] = defaultdict(list)
    for number, printed in enumerate(in_print(source.entries, source.language), 1):
        word, entry = _word(printed, order.places.start + number), printed.entry
        if reason := _why_unfit(word, order.kind):
            left_off.append((entry, reason))
        else:
            # A test is read out in the list's order, whatever its alphabets.
            first = source.entries[0] if order.kind == "test" else entry
            by_alphabet[alphabet_of(first.shown)].append(word)
    sheets = []
    for alphabet, words in by_alphabet.items():
        direction = "rtl" if alphabet.right_to_left else "ltr"
        for share in _shares(words, order):
            if order.kind not in PUZZLES:
                if order.kind == "practice" and order.version > 1:
                    share = Random(order.version).sample(share, len(share))
                sheets.append(Sheet(share, direction))
            else:
                sheets.append(Sheet(share, direction, _grid(share, source, order)))
                left_off += _unplaced(sheets[-1], order)
    return sheets, left_off


def _word(printed: PrintedWord, number: int) -> SheetWord:
    entry, language = printed.entry, printed.language
    parts = parts_of(entry, language)
    return SheetWord(printed, number, "".join(parts), list(map(len, parts)))


def _why_unfit(word: SheetWord, kind: str) -> Fact | None:
    if kind not in PUZZLES:
        return None
    if kind == "crossword" and not word.prompt:
        return CLUE_IS_WORD() if word.entry.clue else NO_CLUE()
    if any(map(str.isdigit, word.entry.shown)):
        return DIGIT()
    if len(word.letters) > GRID_LETTERS:
        return TOO_LONG(num=GRID_LETTERS)
    return TOO_SHORT() if len(word.letters) < 2 else None


def _shares(words: list[SheetWord], order: Order) -> list[list[SheetWord]]:
    """As few equal shares as will fit, so that no sheet is left with a word or two."""
    for count in range(1, len(words) + 1):
        ends = [math.ceil(len(words) * number / count) for number in range(count + 1)]
        shares = [words[start:end] for start, end in pairwise(ends)]
        if all(_fits(share, order) for share in shares):
            break
    return shares


def _fits(words: list[SheetWord], order: Order) -> bool:
    if len(words) > order.per_sheet:
        return False
    if order.kind not in PUZZLES:
        lines = _practice_lines if order.kind == "practice" else _script_lines
        return sum(lines(word.printed) for word in words) <= PRACTICE_LINES
    prompts = [word.prompt for word in words if order.kind == "crossword"]
    letters = sum(len(word.letters) for word in words)
    return letters <= LETTERS_IN_A_GRID and sum(map(_clue_lines, prompts)) <= CLUE_LINES


def _clue_lines(prompt: Prompt) -> int:
    return math.ceil(prompt.length / CLUE_LINE_LENGTH) + (PICTURE_LINES if prompt.picture else 0)


def _practice_lines(word: PrintedWord) -> float:
    forms = (word.entry.shown, *word.other_forms)
    note_lines = math.ceil(len(word.telling_apart) / NOTE_LINE_LENGTH)
    return sum(math.ceil(len(form) / PRACTICE_LINE_LENGTH) for form in forms) + note_lines / 2


def _script_lines(word: PrintedWord) -> float:
    """A pupil's paper is shared out in the same way, so that its sheets match the script's."""
    entry = word.entry
    forms = math.ceil(len(" / ".join(entry.forms) or entry.answer) / PRACTICE_LINE_LENGTH)
    to_say = math.ceil(len(word.sentence + entry.clue) / SCRIPT_LINE_LENGTH)
    return max(1, forms * 0.6, (to_say + bool(word.sounds_like)) / 2)


def _grid(words: list[SheetWord], source: WordList, order: Order) -> Grid:
    letters = [word.letters for word in words]
    if order.kind == "crossword":
        return make_crossword(letters, order.version)
    keys = keys_in("".join(word.entry.shown for word in words))
    alphabet = keyboard_for(keys, source.rare_keys, source.language)
    return make_wordsearch(letters, alphabet, HARD if order.hard else EASY, order.version)


def _unplaced(sheet: Sheet, order: Order) -> Iterator[tuple[Entry, Fact]]:
    placed = [sheet.words[word.index] for word in sheet.grid.placed]
    for index in sorted(set(range(len(sheet.words))) - {word.index for word in sheet.grid.placed}):
        word = sheet.words[index]
        reason = NO_ROOM()
        if order.kind == "crossword":
            if all(set(word.letters).isdisjoint(other.letters) for other in placed):
                reason = NO_CROSSING()
        elif longer_words := [
            other.entry.shown
            for other in placed
            if word.letters in other.letters or (order.hard and word.letters[::-1] in other.letters)
        ]:
            reason = INSIDE(words=list(longer_words))
        yield word.entry, reason
