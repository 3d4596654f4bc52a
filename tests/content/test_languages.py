"""What every language's puzzles and words must be. A new folder is checked with no change here."""

import csv
from collections import Counter
from statistics import mean

import pytest

from app.words import builtin
from app.words.languages import find_language
from app.words.phrase import Phrase
from data import sort_words
from data.sort_words import rude_word_in, rude_words, solvers_misses, spelling

CODES = sorted(folder.name for folder in builtin.BY_LANGUAGE.iterdir() if folder.is_dir())


@pytest.fixture(params=CODES)
def code(request):
    return request.param


def answers(*lists):
    return [entry.answer for words in lists for entry in words.entries]


def every_list(code):
    return [builtin.puzzles_in(code).all, *builtin.word_piles(code).values()]


def test_there_are_200_puzzles_in_categories_that_each_fill_a_game(code):
    puzzles = builtin.puzzles_in(code)
    assert len(puzzles.all.entries) >= 200
    assert len(puzzles.categories) >= 8
    assert [one.title for one in puzzles.categories.values() if len(one.entries) < 10] == []


def test_there_are_500_words_and_50_at_each_level(code):
    sizes = [len(builtin.word_piles(code)[level].entries) for level in builtin.LEVELS]
    assert sum(sizes) >= 500
    assert min(sizes) >= 50


def test_every_letter_is_in_the_languages_alphabet(code):
    keys = set(find_language(code).keys)
    assert [text for text in answers(*every_list(code)) if set(spelling(text, code)) - keys] == []


def test_a_word_is_3_to_14_letters_and_nothing_else(code):
    words = answers(*builtin.word_piles(code).values())
    assert [word for word in words if not (word.isalpha() and 3 <= len(word) <= 14)] == []


def test_puzzles_fit_a_phone_in_tiles_that_can_be_read(code):
    texts = answers(builtin.puzzles_in(code).all)
    boards = {text: Phrase.hide(text, language=code).board() for text in texts}
    assert [text for text, board in boards.items() if len(text) > 44 or board.columns > 14] == []


def test_nothing_comes_twice(code):
    folder = sort_words.DATA if code == "en" else builtin.BY_LANGUAGE / code
    with (folder / "puzzles.csv").open(encoding="utf-8-sig", newline="") as file:
        puzzles = [row[0] for row in csv.reader(file) if row]
    for texts in (puzzles, answers(*builtin.word_piles(code).values())):
        spellings = Counter(spelling(text, code) for text in texts)
        assert [text for text in texts if spellings[spelling(text, code)] > 1] == []


def test_no_board_can_show_a_rude_word(code):
    packs = [pack for pack in builtin.packs().values() if code in ("en", pack.language)]
    rude = rude_words(code)
    assert len(rude) >= 20
    found = {text: rude_word_in(text, rude, code) for text in answers(*every_list(code), *packs)}
    assert {text: word for text, word in found.items() if word} == {}


@pytest.mark.parametrize(
    ("text", "shows"),
    [("COUNTING SHEEP", "CUNT"), ("a t-shirt", "SHIT"), ("glass", "ASS"), ("ashes", "")],
)
def test_a_half_uncovered_rude_word_is_found(text, shows):
    assert rude_word_in(text, rude_words("en"), "en") == shows


def test_the_solver_misses_more_at_each_level(code):
    piles = builtin.word_piles(code)
    missed = solvers_misses(answers(*piles.values()), code)
    beginner, medium, hard = (
        mean(missed[word] for word in answers(piles[level])) for level in builtin.LEVELS
    )
    assert beginner < medium < hard


def test_each_words_csv_is_what_the_script_makes():
    for code in set(CODES) - {"en"}:
        written = (builtin.BY_LANGUAGE / code / "words.csv").read_text(encoding="utf-8")
        assert written == sort_words.sorted_words(code), f"Run: python -m data.sort_words {code}"
