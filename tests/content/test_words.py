"""The committed dictionary is well formed, fit for class, and in step with its labels."""

import json
import re
from collections import Counter
from statistics import mean

import pytest

from data.build_words import DATA, common_uses, is_inflected, read_labels

ENTRIES = json.loads((DATA / "words.json").read_text(encoding="utf-8"))
WORDS = [entry["word"] for entry in ENTRIES]
RANK = {entry["word"]: entry["rank"] for entry in ENTRIES}
USES = {entry["word"]: entry["pos"] for entry in ENTRIES}
PARTS_OF_SPEECH = ["noun", "verb", "adjective", "adverb"]
QUARTER = len(WORDS) // 4


def test_there_are_enough_distinct_words():
    assert len(set(WORDS)) == len(WORDS) >= 5300


def test_ranks_count_up_from_one():
    assert [entry["rank"] for entry in ENTRIES] == list(range(1, len(ENTRIES) + 1))


def test_every_entry_has_a_playable_word_and_its_uses():
    for entry in ENTRIES:
        assert list(entry) == ["word", "pos", "rank", "level"], entry
        assert re.fullmatch("[a-z]{3,12}", entry["word"]), entry
        assert 0 < len(entry["pos"]) == len(set(entry["pos"]) & set(PARTS_OF_SPEECH)), entry


def test_no_removed_word_is_present():
    removed = read_labels("removed.txt")
    assert len(removed) > 1000
    assert removed.keys() & RANK.keys() == set()


@pytest.mark.parametrize(
    "word", ["sex", "heroin", "beer", "murder", "idiot", "cock", "french", "colour", "color"]
)
def test_unfit_words_names_and_local_spellings_are_absent(word):
    assert word not in RANK


def test_words_with_an_age_come_first_and_youngest_first():
    ages = {word: age for word, age in read_labels("ages.txt").items() if word in RANK}
    assert len(ages) > 3500
    assert set(WORDS[: len(ages)]) == ages.keys()
    in_rank_order = [int(ages[word]) for word in WORDS[: len(ages)]]
    assert in_rank_order == sorted(in_rank_order)


@pytest.mark.parametrize("word", ["cat", "hello", "banana", "turtle", "unicorn", "giraffe"])
def test_words_that_small_children_know_are_in_the_easiest_quarter(word):
    assert RANK[word] <= QUARTER


@pytest.mark.parametrize("word", ["policy", "economic", "strategic", "significant"])
def test_frequent_but_grown_up_words_are_in_the_harder_half(word):
    assert RANK[word] > 2 * QUARTER


def test_easy_words_are_shorter_than_hard_ones():
    assert mean(map(len, WORDS[:QUARTER])) + 2 < mean(map(len, WORDS[-QUARTER:]))


def test_places_of_worship_are_not_of_one_faith():
    assert {"church", "mosque", "synagogue", "temple", "gurdwara"} <= RANK.keys()


def test_labelled_uses_are_in_the_dictionary():
    labelled = {word: heading.split() for word, heading in read_labels("uses.txt").items()}
    labelled = {word: uses for word, uses in labelled.items() if word in USES}
    assert {word: USES[word] for word in labelled} == labelled


@pytest.mark.parametrize("use", PARTS_OF_SPEECH)
def test_each_part_of_speech_has_easy_words_with_no_other_use(use):
    assert sum(USES[word] == [use] for word in WORDS[:2500]) >= 80


@pytest.mark.parametrize(
    ("word", "uses"),
    [
        ("turtle", ["noun"]),
        ("plum", ["noun"]),
        ("shy", ["adjective"]),
        ("bear", ["noun", "verb"]),
        ("jump", ["verb", "noun"]),
        ("quickly", ["adverb"]),
    ],
)
def test_uses_are_those_that_a_child_knows(word, uses):
    assert USES[word] == uses


def test_the_build_drops_obscure_uses_and_puts_the_commonest_first():
    assert common_uses(Counter(noun=20, verb=200, adjective=1)) == ["verb", "noun"]


@pytest.mark.parametrize(
    ("word", "inflected"),
    [("hats", True), ("baked", True), ("running", True), ("tried", True), ("sing", False)],
)
def test_the_build_spots_inflected_forms(word, inflected):
    assert is_inflected(word, {"hat", "bake", "run", "try", "sin"}) is inflected
