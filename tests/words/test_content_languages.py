"""A language's own puzzles and words, added as data files alone."""

import pytest

from app.words import builtin
from data import sort_words
from tests.helpers.classroom import act, join, open_room

CACHED = (builtin.content_languages, builtin.puzzles_in, builtin.word_piles)


@pytest.fixture
def app(make_app, tmp_path, monkeypatch):
    folder = tmp_path / "languages" / "es"
    folder.mkdir(parents=True)
    files = {
        "puzzles.csv": "FELIZ AÑO,Fiestas\n",
        "words.txt": "[8]\nniños gato pato\n[11]\ncomputadora\n[14]\npolen\n",
        "rude.txt": "puta\n",
    }
    for name, text in files.items():
        (folder / name).write_text(text, encoding="utf-8")
    (tmp_path / "es.po").touch()
    monkeypatch.setattr(builtin, "BY_LANGUAGE", folder.parent)
    monkeypatch.setattr(sort_words, "DATA", tmp_path)
    sort_words.main("es")
    for function in CACHED:
        function.cache_clear()
    yield make_app(TRANSLATIONS=tmp_path)
    for function in CACHED:
        function.cache_clear()


def test_the_script_sorts_by_age_and_guessability_and_drops_what_can_be_rude(app):
    piles = builtin.word_piles("es")
    levels = {level: {entry.answer for entry in piles[level].entries} for level in piles}
    assert levels == {"beginner": {"niños"}, "medium": {"gato", "pato"}, "hard": {"polen"}}


def test_they_are_the_readers_default_and_a_change_of_language_loses_nothing(visitor):
    page = visitor.open("/wheel/?lang=es").send(action="start", list="puzzles")
    assert (page.fact("category"), "Ñ" in page.keys) == ("Fiestas", True)
    page = visitor.open("/wheel/?lang=en").send(guess="feliz ano")
    assert page.phase == "playing"
    assert "Ñ" not in page.send(guess="feliz año").send(action="again").keys


def test_wordguesser_plays_them_but_its_campaign_stays_english(visitor):
    menu = visitor.open("/wordguesser/?lang=es").send(action="start")
    assert "The campaign’s words are in English." in menu.text
    assert menu.send(mode="levels").send(action="start").send(guess="niños").phase == "won"
    page = visitor.open("/wordguesser/").send(action="setup").send(mode="campaign")
    assert "Ñ" not in page.send(action="start").keys


def test_every_list_on_offer_can_be_opened_and_english_is_among_them(visitor):
    options = visitor.open("/wheel/?lang=es").soup.select("optgroup option")
    ids = [option["value"] for option in options]
    assert ids[:3] == ["es-puzzles-fiestas", "en-puzzles", "en-beginner"]
    for list_id in ids[:6]:
        assert visitor.open(f"/wheel/?list={list_id}").fact("list") == list_id
    assert "Ñ" not in visitor.open("/wheel/").send(action="start", list="en-puzzles").keys


@pytest.mark.parametrize("game", ["wheel", "wordguesser"])
def test_a_room_with_one_language_plays_its_words(app, game):
    host = open_room(app, game=game, interface="es")
    pupil = join(app, host)
    act(host, "start")
    assert "Ñ" in pupil.reload().keys
