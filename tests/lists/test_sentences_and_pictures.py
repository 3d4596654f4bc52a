"""An entry's sentence and picture: typed or picked, shown beside its clue, and downloaded."""

import json

import pytest

from app.paths import DATA
from app.words.picture_names import find_pictures
from app.words.pictures import is_picture
from app.words.speech import speech_for
from tests.helpers import classroom, school
from tests.helpers.making_lists import check, link, on_row, retype, tap, type_words, upload
from tests.helpers.pages import Visitor

BLANKED = ("The ___ sat still.", "🐸")


def frog_list(visitor, **settings):
    page = retype(check(visitor, "frog"), "frog", sentence="The frog sat still.", picture="🐸")
    return tap(page, "#do-save", **settings)


def beside(page):
    return page.fact("sentence"), page.fact("picture")


@pytest.mark.parametrize(
    ("game", "move"),
    [
        ("wheel", {"action": "play"}),
        ("wordguesser", {"action": "play"}),
        ("spell", {"action": "start", "support": "clue"}),
    ],
)
def test_a_game_shows_the_picture_and_blanks_the_sentence(app, visitor, game, move):
    list_id = frog_list(visitor).fact("list")
    page = Visitor(app).open(
        f"/l/{list_id}" if move["action"] == "play" else f"/spell/?list={list_id}"
    )
    if move["action"] == "play":
        token = page.soup.select_one("[name=csrf_token]")["value"]
        page = page.visitor.post(f"/{game}/", {"csrf_token": token, "list": list_id, **move})
    else:
        page = page.send(**move)
    assert beside(page) == BLANKED
    assert "frog" not in page.html.lower()


@pytest.mark.parametrize("kind", ["race", "show", "test"])
def test_a_room_shows_them_on_the_projector_and_the_phones(app, visitor, kind):
    host = visitor.open("/rooms/").send(kind=kind, list=frog_list(visitor).fact("list"))
    players = [classroom.join(app, host) for _ in range(2)]
    assert beside(classroom.act(host, "start")) == BLANKED
    assert beside(players[0].reload()) == BLANKED


def test_set_work_shows_them(app):
    teacher = school.make_class(app)
    teacher.reload().send(action="assign", list=frog_list(teacher.visitor).fact("list"))
    page = school.start(school.sign_in(app, teacher, "Ada"))
    assert beside(page) == BLANKED
    assert beside(page.send(guess="frug")) == ("The frog sat still.", "🐸")


def test_cards_and_sheets_show_them(visitor):
    page = frog_list(visitor)
    cards = link(page, "#cards")
    assert beside(cards) == ("The frog sat still.", "🐸")
    assert beside(visitor.open(f"{cards.url}?start=hidden")) == BLANKED
    for kind in ("practice", "wordsearch", "crossword"):
        assert link(page, f"#print-{kind}").fact("picture") == "🐸"
    assert "The ___ sat still." in link(page, "#print-crossword").text


@pytest.mark.parametrize("sentence", ["The frog sat.", "The frog sat", "The ____ sat."])
def test_a_voice_says_the_sentence_whole(sentence):
    assert speech_for("frog", "en", sentence).text.endswith("frog.\nThe frog sat.\nfrog.")


@pytest.mark.parametrize("button", ["#find-picture", "#update"])
def test_a_picture_is_found_by_its_name(visitor, button):
    editor = on_row(check(visitor, "ribbit"), "ribbit", "edit")
    found = tap(editor, button, picture_name="Frog", clue="a sound")
    page = tap(found, "[name=picked]")
    assert (page.fact("picture"), page.fact("clue")) == ("🐸", "a sound")
    assert not page.soup.select(".editor")
    assert "No picture has" in tap(editor, button, picture_name="zzzz").text


def test_the_editor_offers_pictures_of_the_word_at_once(visitor):
    page = tap(check(visitor, "le chien"), language="fr")
    assert tap(on_row(page, "chien", "edit"), "[name=picked]").fact("picture") == "🐕"


@pytest.mark.parametrize(
    ("language", "name"),
    [("ar", "ضفدع"), ("de", "FROSCH"), ("es", "la rana"), ("fr", "grenou"), ("uk", "жаба")],
)
def test_a_name_is_in_the_teachers_language(language, name):
    assert find_pictures(name, language)[0].emoji == "🐸"


def test_every_offered_picture_is_accepted_and_none_is_too_new():
    found = json.loads((DATA / "emoji.json").read_bytes())["en"]
    assert len(found) > 1000
    assert all(map(is_picture, found))
    assert find_pictures("llama", "en")  # Version 11
    assert not find_pictures("sloth", "en")  # Version 12


def test_letters_are_no_picture_and_nothing_typed_is_lost(visitor):
    page = retype(check(visitor, "frog"), "frog", sentence="A frog.", picture="frog")
    assert "with no letters" in page.text
    assert page.soup.select_one("#sentence")["value"] == "A frog."


def test_a_form_without_the_two_fields_keeps_them(visitor):
    editor = on_row(link(frog_list(visitor), "#edit"), "frog", "edit")
    assert beside(editor.send(answer="frog", clue="It hops")) == ("The frog sat still.", "🐸")


def settings_in(page):
    chosen = page.soup.select("select[name$=language] [selected], [type=radio][checked]")
    return {(tag.get("name") or tag.parent["name"]): tag["value"] for tag in chosen}


def test_a_download_imports_with_its_language_and_settings(visitor):
    settings = {
        "language": "es",
        "clue_language": "en",
        "letters": "lower",
        "accents": "ignore",
        "capitals": "count",
    }
    page = retype(check(visitor, "el año\tyear\nrana\tfrog"), "año", forms="el año\naño")
    page = tap(
        retype(page, "rana", sentence="La rana salta.", picture="🐸"), "#do-save", **settings
    )
    again = upload(visitor, visitor.client.get(page.soup.select_one("#export")["href"]).data)
    assert settings_in(again).items() >= settings.items()
    assert (again.facts("entry"), again.facts("form")) == (["el año", "rana"], ["el año", "año"])
    assert settings_in(tap(again, language="pt"))["language"] == "pt"
    assert beside(again) == ("La rana salta.", "🐸")


def test_typed_words_come_back_to_their_box_with_their_pictures(visitor):
    page = type_words(visitor, "cat 🐈\ndog 🐕\nhen").send(action="setup")
    assert page.soup.select_one("#words").text.strip() == "cat 🐈\ndog 🐕\nhen"
