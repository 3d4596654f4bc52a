"""A list's language gives the keys, their order, the capitals and the direction."""

import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.words import guessing
from app.words.languages import LANGUAGES, find_language
from app.words.letters import key_of
from tests.helpers.scripted import phrase_of
from tests.helpers.strategies import entries

LATIN = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"


@pytest.mark.parametrize(
    ("language", "word", "keys"),
    [
        ("es", "año", "ABCDEFGHIJKLMNÑOPQRSTUVWXYZ"),
        ("es-MX", "gato", "ABCDEFGHIJKLMNÑOPQRSTUVWXYZ"),
        ("sv", "får", LATIN + "ÅÄÖ"),
        ("tr", "kilit", "ABCÇDEFGĞHIİJKLMNOÖPRSŞTUÜVYZ"),
        ("uk", "мама", "АБВГҐДЕЄЖЗИІЇЙКЛМНОПРСТУФХЦЧШЩЬЮЯ"),
        ("pl", "kot", "AĄBCĆDEĘFGHIJKLŁMNŃOÓPRSŚTUWYZŹŻ"),
        ("fr", "cœur", LATIN),
        ("en", "cœur", LATIN + "Œ"),
        ("", "cœur", LATIN + "Œ"),
        ("uk", "cat", LATIN),
        ("tr", "web", "ABCÇDEFGĞHIİJKLMNOÖPRSŞTUÜVYZW"),
    ],
)
def test_the_keys_are_the_languages_own_and_whatever_else_its_list_needs(language, word, keys):
    keyboard = phrase_of(word, language).keyboard()
    assert "".join(key.letter for key in keyboard.keys) == keys


@pytest.mark.parametrize(
    ("language", "word", "typed", "board"),
    [
        ("es", "niño", "n", "N___"),
        ("es", "niño", "n\u0303", "__Ñ_"),
        ("es", "árbol", "a", "Á____"),
        ("en", "niño", "n", "N_Ñ_"),
        ("sv", "får", "a", "___"),
        ("tr", "kilit", "i", "_İ_İ_"),
        ("tr", "kilit", "I", "_____"),
        ("tr", "ILIK", "ı", "I_I_"),
        ("tr", "millî", "İ", "_İ__Î"),
        ("fr", "élève", "e", "É_È_E"),
        ("fr", "cœur", "e", "__E__"),
        ("de", "Straße", "ß", "____ß_"),
        ("vi", "hậu", "â", "_Ậ_"),
        ("vi", "hậu", "a", "___"),
        ("ro", "şapte", "ș", "Ș____"),
        ("fa", "كتاب", "ک", "ک___"),
        ("el", "σεισμός", "ς", "Σ__Σ__Σ"),
    ],
)
def test_a_key_uncovers_its_own_letter(language, word, typed, board):
    phrase = phrase_of(word, language)
    assert phrase.with_tried(phrase.read_key(typed)).board().text == board


@pytest.mark.parametrize(
    ("language", "word", "typed", "right"),
    [
        ("es", "año", "ano", False),
        ("es", "año", "AÑO", True),
        ("", "año", "ano", True),
        ("sv", "får", "far", False),
        ("tr", "ılık", "ilik", False),
        ("tr", "ılık", "ILIK", True),
        ("tr", "kilit", "KİLİT", True),
        ("fr", "cœur", "coeur", True),
        ("fr", "coeur", "CŒUR", True),
        ("de", "schön", "schon", False),
        ("de", "Straße", "STRASSE", True),
    ],
)
def test_whole_answers(language, word, typed, right):
    assert phrase_of(word, language).is_answer(typed) is right


def test_two_words_that_differ_in_the_language_are_two_guesses():
    round_ = guessing.Round(phrase_of("gato", "es"), 9)
    assert guessing.play(guessing.play(round_, guess="ano"), guess="año").misses == 2


def test_every_letter_of_every_alphabet_has_a_key_of_its_own():
    assert len(LANGUAGES) >= 30
    for code, language in LANGUAGES.items():
        assert len(set(language.keys)) == len(language.letters) >= 18, code
        for letter, key in zip(language.letters, language.keys, strict=True):
            assert key_of(letter, code) == key_of(key, code) == key
            phrase = phrase_of(unicodedata.normalize("NFD", letter), code)
            assert (phrase.keys, phrase.answer) == (language.keys, key)
            assert phrase.board().right_to_left == language.right_to_left


@given(entries, st.sampled_from(list(LANGUAGES)))
def test_any_word_is_won_by_its_keys_or_by_typing_it_in_any_language(entry, language):
    phrase = phrase_of(entry, language)
    round_ = start = guessing.Round(phrase, attempts=1)
    for key in phrase.hidden:
        round_ = guessing.play(round_, key)
    assert round_.solved
    for typed in (entry.answer, *entry.forms, guessing.view(round_).board.text):
        assert guessing.play(start, guess=typed).solved


def test_a_tag_finds_its_language():
    found = [find_language(tag) for tag in ("PT_br", "no", "zh", "")]
    assert [language and language.code for language in found] == ["pt", "nb", None, None]


@pytest.mark.parametrize("game", ["wheel", "wordguesser"])
def test_a_packs_words_and_keys_are_marked_with_its_language(visitor, game):
    page = visitor.open(f"/{game}/").send(action="play", list="pack-first-spanish")
    assert "Ñ" in page.keys
    assert {tag["lang"] for tag in page.soup.select(".word, .keys button")} == {"es"}
