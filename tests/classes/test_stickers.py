"""A sticker for each week's work that is finished."""

from app.classes.playing.beach_scene import SPOTS, beaches, on_offer
from app.words.picture_names import name_of
from tests.helpers.pages import Visitor
from tests.helpers.school import (
    WEEK_1,
    WEEK_2,
    asked,
    assign,
    edit_list,
    follow,
    play_set,
    pupil_page,
    sign_in,
    start,
    teachers,
)


def beach_of(page):
    return page.visitor.open(page.url.partition("?")[0].removesuffix("/beach") + "/beach")


def test_finishing_earns_one_sticker_however_many_misses_it_took(app, teacher):
    ada, _ = play_set(sign_in(app, teacher, "Ada"), dict.fromkeys(WEEK_1, "oops"))
    ada, _ = play_set(ada)
    assert ada.fact("stickers-waiting") == "1"
    sheet = follow(ada, "#beach")
    assert "Pick one of these" in sheet.send(sticker="<b>").fact("message")
    beach = sheet.send(sticker="🦀")
    assert (beach.facts("sticker"), beach.fact("message")) == (["🦀"], "New on your beach: crab")
    assert "crab" in beach.soup.select_one(".beach")["aria-label"]
    assert "Finish your words" in sheet.send(sticker="🐙", move="").fact("message")
    assert follow(sign_in(app, teacher, "Ada"), "#beach").facts("sticker") == ["🦀"]


def test_unfinished_work_earns_none_and_a_beach_is_its_pupils_alone(app, teacher):
    ada, _ = play_set(sign_in(app, teacher, "Ada"))
    sheet = follow(ada, "#beach")
    ben = start(sign_in(app, teacher, "Ben"))
    ben = beach_of(ben.send(guess=asked(ben)))
    assert (ben.fact("beach"), ben.soup.select("[name=sticker]")) == ("0", [])
    assert Visitor(app).open(sheet.url).fact("beach") is None
    ada.send(action="leave")
    play_set(sign_in(app, teacher, "Cy", ada.visitor))
    sheet.send(403, sticker="🦀")


def test_a_child_with_fewer_words_finishes_with_those(app, teacher):
    teacher.visitor.open(pupil_page(teacher, "Ada").url + "/needs").send(words="2")
    assert play_set(sign_in(app, teacher, "Ada"))[0].fact("stickers-waiting") == "1"


def test_work_in_another_game_earns_one_too(app, teacher):
    assign(teacher, {"jam": "on toast"}, game="wheel")
    ada = sign_in(app, teacher, "Ada").send(action="start").send(action="solve", guess="jam")
    assert ada.fact("stickers-waiting") == "1"


def test_stickers_wait_and_a_double_tap_picks_one(app, teacher):
    ada, _ = play_set(sign_in(app, teacher, "Ada"))
    assign(teacher, WEEK_2)
    sheet = follow(play_set(ada)[0], "#beach")
    sheet.send(sticker="🦀")
    sheet = sheet.send(sticker="🐙")
    assert sheet.facts("sticker") == ["🦀"]
    assert sheet.send(sticker="🐙").facts("sticker") == ["🦀", "🐙"]


def test_no_change_to_a_week_takes_its_sticker_away(app, teacher):
    ada, _ = play_set(sign_in(app, teacher, "Ada"))
    edit_list(teacher, WEEK_1 | WEEK_2)
    follow(ada, "#beach").send(sticker="🦀")
    assert play_set(ada)[0].fact("stickers-waiting") == "0"
    teachers(teacher, "delete?week=1").send(action="erase")
    follow(pupil_page(teacher, "Ada"), "#delete").send(action="delete")
    bin_ = teacher.visitor.open("/mine/bin")
    bin_.send(restore=bin_.soup.select_one("[name=restore]")["value"])
    assert follow(sign_in(app, teacher, "Ada"), "#beach").facts("sticker") == ["🦀"]


def test_stickers_move_class_with_their_pupil_and_are_not_earned_twice(app, teacher):
    follow(play_set(sign_in(app, teacher, "Ada"))[0], "#beach").send(sticker="🦀")
    larks = teacher.visitor.open("/classes/").send(title="Larks", names="Di")
    teacher.visitor.open(pupil_page(teacher, "Ada").url + "/move").send(to=larks.fact("code"))
    ada = sign_in(app, larks, "Ada")
    assert (ada.fact("stickers-waiting"), follow(ada, "#beach").facts("sticker")) == ("0", ["🦀"])


def test_a_beach_lasts_a_year_and_then_another_starts():
    picked = []
    for week in range(len(SPOTS) + 1):
        assert week > 36 or len(on_offer(picked)) >= 10
        picked.append(on_offer(picked)[0])
    full, fresh = beaches(picked)
    assert (len({(spot.x, spot.y) for spot in full}), len(fresh)) == (len(SPOTS), 1)


def test_every_sticker_has_a_name_of_its_own_in_each_language():
    for language in ("ar", "de", "en", "es", "fr", "pt", "uk"):
        assert len({name_of(picture, language) for picture in SPOTS}) == len(SPOTS)
