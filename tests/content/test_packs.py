"""The ready-made classroom packs, read straight from their files."""

import csv
import json
import re
import unicodedata
from collections import Counter
from pathlib import Path

import pytest

PACKS_FOLDER = Path(__file__).parents[2] / "data" / "packs"
INDEX = json.loads((PACKS_FOLDER / "index.json").read_text(encoding="utf-8"))
PACK_IDS = [pack["id"] for pack in INDEX]


def read_pack(pack_id):
    with (PACKS_FOLDER / f"{pack_id}.csv").open(encoding="utf-8", newline="") as file:
        return list(csv.reader(file, strict=True))


def plain(text):
    """Drop case and accents, as a player's guess does."""
    decomposed = unicodedata.normalize("NFD", text.casefold())
    return "".join(char for char in decomposed if not unicodedata.combining(char))


def repeats(texts):
    return [text for text, count in Counter(map(plain, texts)).items() if count > 1]


@pytest.fixture(params=PACK_IDS)
def entries(request):
    return read_pack(request.param)


def test_the_index_lists_each_pack_file_once():
    assert len(PACK_IDS) >= 14
    assert sorted(PACK_IDS) == sorted(path.stem for path in PACKS_FOLDER.glob("*.csv"))


def test_each_pack_has_an_id_fit_for_a_link_and_a_title_of_its_own():
    for pack in INDEX:
        assert pack.keys() == {"id", "title", "language"}
        assert re.fullmatch("[a-z]+(-[a-z]+)*", pack["id"])
        assert pack["title"].strip()
    assert repeats(pack["title"] for pack in INDEX) == []


def test_a_pack_fills_a_lesson(entries):
    assert len(entries) >= 42


def test_every_line_is_an_answer_and_a_clue(entries):
    assert [entry for entry in entries if len(entry) != 2 or not all(entry)] == []


def test_no_answer_or_clue_comes_twice(entries):
    assert repeats(answer for answer, _ in entries) == []
    assert repeats(clue for _, clue in entries) == []


def test_answers_are_words_that_fit_the_board(entries):
    word = r"[^\W\d_]{1,14}"
    answers = [answer for answer, _ in entries]
    assert [answer for answer in answers if not re.fullmatch(f"{word}([ '-]{word})*", answer)] == []
    assert [answer for answer in answers if len(answer) > 44] == []


def test_clues_are_short(entries):
    assert [clue for _, clue in entries if len(clue) >= 90] == []


def test_no_clue_holds_its_answer_or_any_word_of_it(entries):
    for answer, clue in entries:
        assert plain(answer) not in plain(clue)
        assert set(plain(answer).split()).isdisjoint(re.findall(r"\w+", plain(clue))), answer


@pytest.mark.parametrize(
    ("pack_id", "entry"),
    [
        ("first-french", ["l'école", "School"]),
        ("first-french", ["le garçon", "Boy"]),
        ("first-spanish", ["la araña", "Spider"]),
        ("first-spanish", ["adiós", "Goodbye"]),
    ],
)
def test_language_packs_keep_their_accents_and_give_nouns_their_articles(pack_id, entry):
    assert entry in read_pack(pack_id)
