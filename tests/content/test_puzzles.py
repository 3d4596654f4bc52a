"""The Wheel's built-in puzzles, read straight from their file."""

import csv
import re
from collections import Counter
from pathlib import Path

import pytest

PUZZLES_FILE = Path(__file__).parents[2] / "data" / "puzzles.csv"

# Players must spell the answer, so it cannot depend on where they went to school.
REGIONAL_SPELLING = re.compile(
    r"\b(AEROPLANE|AIRPLANE|ALUMINI?UM|ARMOU?R|CENT(ER|RE)|COLOU?R|CO[SZ]Y|DO(UGH)?NUT|FAVOU?RITE"
    r"|FLAVOU?R|GR[AE]Y|HARBOU?R|HONOU?R|JEWEL(LE)?RY|LIT(ER|RE)|MATHS?|MET(ER|RE)|MO?USTACHE"
    r"|M[OU]M|NEIGHBOU?R|P[AY]JAMA|PLO(W|UGH)|PRACTI[CS]E|THEAT(ER|RE)|TRAVELL?(ER|ING)|T[IY]RE"
    r"|VAPOU?R|WOOLL?Y|YOGH?URT)(S|ED|FUL)?\b"
)


@pytest.fixture(scope="module")
def rows():
    with PUZZLES_FILE.open(encoding="utf-8", newline="") as file:
        return list(csv.reader(file, strict=True))


@pytest.fixture(scope="module")
def puzzles(rows):
    return [row[0] for row in rows]


def test_every_line_is_a_puzzle_and_a_category(rows):
    assert [row for row in rows if len(row) != 2 or not all(row)] == []


def test_there_are_enough_puzzles_for_a_school_year(puzzles):
    assert len(puzzles) >= 1200


def test_there_are_many_categories_and_each_fills_a_lesson(rows):
    sizes = Counter(category for _, category in rows)
    assert len(sizes) >= 22
    assert {category: size for category, size in sizes.items() if size < 40} == {}


def test_categories_are_in_title_case(rows):
    small_words = {"and", "the", "to"}
    words = {word for _, category in rows for word in category.split(" ")}
    assert {word for word in words - small_words if not word.istitle()} == set()


def test_no_two_puzzles_have_the_same_letters(puzzles):
    spellings = Counter(re.sub("[^A-Z]", "", puzzle) for puzzle in puzzles)
    assert [letters for letters, count in spellings.items() if count > 1] == []


def test_puzzles_are_capitals_with_ordinary_punctuation(puzzles):
    word = r"[A-Z][A-Z'-]*[,!?]?"
    assert [puzzle for puzzle in puzzles if not re.fullmatch(f"{word}( {word})*", puzzle)] == []


def test_puzzles_fit_the_board(puzzles):
    assert [puzzle for puzzle in puzzles if len(puzzle) > 44] == []
    assert [word for puzzle in puzzles for word in puzzle.split() if len(word) > 14] == []


def test_most_puzzles_have_two_to_five_words(puzzles):
    phrases = [puzzle for puzzle in puzzles if 2 <= len(puzzle.split()) <= 5]
    assert len(phrases) > 0.8 * len(puzzles)


def test_common_regional_spellings_are_avoided(puzzles):
    assert [puzzle for puzzle in puzzles if REGIONAL_SPELLING.search(puzzle)] == []


def test_the_worked_example_is_a_puzzle(rows):
    assert ["CHARLOTTE'S WEB", "Title"] in rows
