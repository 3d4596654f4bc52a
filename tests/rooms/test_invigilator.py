"""While a test is on, its words cannot be read on the devices that sit it."""

import re
from urllib.parse import urlsplit

import pytest

from app.limits import TEST_SECONDS
from app.words import scheme
from tests.helpers import school
from tests.helpers.classroom import act, join, open_room, results, stage
from tests.helpers.lending import spare_code
from tests.helpers.pages import Visitor

PACK, WEEK = "pack-space", "year-3-week-2"


@pytest.fixture
def teacher(app):
    return school.assign(school.make_class(app), school.WEEK_1)


def class_test(teacher, list_id="", visitor=None):
    form = (visitor or teacher.visitor).open("/rooms/")
    fields = {"list": list_id or teacher.fact("list"), "class": teacher.fact("code")}
    return form.send(kind="test", **fields)


def enter(pupil, host):
    return pupil.visitor.open(f"/join/{host.fact('code')}").send(action="join")


def is_shut(visitor, path):
    response = visitor.client.get(path, follow_redirects=True)
    return response.status_code == 403 and "closed until" in response.text


def test_a_seated_device_gets_no_words_from_any_source(app):
    host, race = open_room(app, kind="test", list=PACK), open_room(app, list=PACK)
    ada = join(app, host).visitor
    begun = ada.open(f"/wheel/?list={PACK}").send(action="start")
    paths = [
        *("/wheel/", "/wheel/today/", "/wordguesser/", "/rooms/", "/lists/", "/mine/"),
        *(f"/spell/?list={PACK}", f"/lists/{PACK}/cards", f"/lists/{PACK}/print/wordsearch"),
        f"/join/{race.fact('code')}",
    ]
    assert not any(is_shut(ada, path) for path in paths)
    act(host, "start")
    assert [path for path in paths if not is_shut(ada, path)] == []
    assert stage(school.follow(begun.send(403, action="quit"), "main a.primary")) == "playing"
    assert not any(is_shut(host.visitor, path) for path in paths)
    assert [path for path in paths if is_shut(Visitor(app), path)] == [
        f"/lists/{PACK}/cards",
        f"/lists/{PACK}/print/wordsearch",
    ]
    for path in ("/", "/tictactoe/", "/getfit/", "/join/"):
        ada.open(path)
    act(host, "end")
    assert begun.reload().phase == "playing"


def test_a_page_that_is_added_later_is_closed_too(make_app):
    app = make_app()
    app.add_url_rule("/new/", "new", lambda: "because")
    host = open_room(app, kind="test", list=PACK)
    ada = join(app, host).visitor
    act(host, "start")
    assert is_shut(ada, "/new/")


def test_a_signed_in_pupil_can_only_join_or_sign_out(app, teacher):
    practice = school.start(school.sign_in(app, teacher, "Ada"))
    host = act(class_test(teacher, PACK), "start")
    assert is_shut(practice.visitor, f"/wheel/?list={teacher.fact('list')}")
    door = practice.reload()
    assert ("closed until" in door.text, door.fact("category")) == (True, None)
    assert stage(door.send(action="join")) == "playing"
    ben = school.sign_in(app, teacher, "Ben", door.send(action="leave").visitor)
    assert enter(ben, host).fact("player") == "Ben"


def test_a_test_left_unfinished_lets_go_until_it_goes_on(app, teacher, clock):
    ada, host = school.sign_in(app, teacher, "Ada").visitor, act(class_test(teacher), "start")
    clock(TEST_SECONDS + 1)
    assert not is_shut(ada, "/wheel/")
    act(host, "next")
    assert is_shut(ada, "/wheel/")


@pytest.mark.parametrize(("second_list", "hidden"), [("", True), (PACK, False)])
def test_one_groups_marks_wait_while_another_writes_those_words(app, teacher, second_list, hidden):
    first = class_test(teacher)
    ada = enter(school.sign_in(app, teacher, "Ada"), first)
    act(act(first, "start"), "end")
    second = act(class_test(teacher, second_list), "start")
    assert is_shut(ada.visitor, ada.url) == hidden
    act(second, "end")
    assert re.search("because|friend|island", ada.reload().text.lower())


def test_a_late_answer_is_taken_while_the_marks_wait(app, teacher):
    first = class_test(teacher)
    ada = enter(school.sign_in(app, teacher, "Ada"), first)
    act(first, "start")
    ada = ada.reload()
    second = act(class_test(teacher), "start")
    act(first, "end")
    assert "closed until" in ada.send(403, guess="late").text
    act(second, "end")
    assert [row["Typed"] for row in results(first)] == ["late"]


def test_the_teachers_own_browsers_stay_open_even_when_signed_in_as_a_pupil(app, teacher):
    second = Visitor(app)
    second.open(school.private_link(school.teachers(teacher, "manage")))
    card = school.teachers(teacher, "cards").facts("card")[0]
    for browser in (teacher.visitor, second):
        spare, stopped = spare_code(browser), browser.open(urlsplit(card).path)
        assert stopped.send(action="leave_open", pin=spare).fact("player") == "Ada"
    act(class_test(teacher), "start")
    for browser in (teacher.visitor, second):
        browser.open(f"/spell/?list={teacher.fact('list')}")


@pytest.mark.parametrize("for_the_class", [True, False])
def test_a_test_from_the_teachers_second_browser_closes_her_list(app, teacher, for_the_class):
    second, list_id = Visitor(app), teacher.fact("list")
    second.open(school.private_link(school.teachers(teacher, "manage")))
    fields = {"class": teacher.fact("code")} if for_the_class else {}
    act(second.open("/rooms/").send(kind="test", list=list_id, **fields), "start")
    closed = [
        is_shut(one, f"/spell/?list={list_id}") for one in (Visitor(app), second, teacher.visitor)
    ]
    assert closed == [True, False, False]


@pytest.mark.parametrize("game", ["wheel", "wordguesser"])
def test_leaving_the_seat_opens_no_word_that_was_begun(app, teacher, game):
    list_id = teacher.fact("list")
    host = open_room(app, kind="test", list=list_id)
    ada = join(app, host)
    begun = ada.visitor.open(f"/{game}/?list={list_id}").send(action="play", list=list_id)
    assert begun.phase == "playing"
    act(host, "start")
    ada.reload().send(action="leave")
    assert is_shut(ada.visitor, f"/{game}/")
    assert is_shut(ada.visitor, f"/spell/?list={PACK}")


def test_signing_out_opens_no_pack_until_the_test_ends(app, teacher):
    host = act(class_test(teacher, PACK), "start")
    tablet = enter(school.sign_in(app, teacher, "Ada"), host).send(action="leave").visitor
    assert is_shut(tablet, f"/lists/{PACK}/cards")
    act(host, "end")
    assert not is_shut(tablet, f"/lists/{PACK}/cards")


def test_a_pupils_own_test_neither_frees_them_nor_keeps_others_from_the_real_one(app, teacher):
    own = open_room(app, kind="test", list=PACK)
    school.sign_in(app, teacher, "Ada", own.visitor)
    ben = join(app, own)
    act(own, "start")
    host = act(class_test(teacher), "start")
    assert is_shut(own.visitor, f"{own.url}words")
    assert stage(enter(school.sign_in(app, teacher, "Ben", ben.visitor), host)) == "playing"


@pytest.mark.parametrize("list_id", [PACK, WEEK, scheme.code_of(WEEK)])
def test_a_classs_test_closes_a_built_in_list_to_a_second_browser(app, teacher, clock, list_id):
    colleague = school.make_class(app)
    host = class_test(teacher, list_id)
    clock(1)
    second = school.make_class(app)  # A pupil can make a desk and a class, and sign in to it.
    cheats = Visitor(app), second.visitor, school.sign_in(app, second, "Ada").visitor
    others = teacher.visitor, colleague.visitor, school.sign_in(app, colleague, "Ada").visitor
    paths = [
        *(f"/{page}/?list={list_id}" for page in ("spell", "wheel", "wordguesser", "rooms")),
        *(f"/lists/{list_id}/{page}" for page in ("cards", "print/practice")),
    ]
    act(host, "start")
    assert all(is_shut(cheat, path) for cheat in cheats for path in paths)
    assert not any(is_shut(other, path) for other in others for path in paths)
    assert not is_shut(cheats[0], "/spell/?list=year-3-week-3")
    assert "closed until" in open_room(app, kind="test", list=list_id).fact("message")
    act(host, "end")
    assert not any(is_shut(cheats[0], path) for path in paths)


def test_the_schemes_pages_leave_out_a_week_that_is_being_tested(app, teacher):
    word = scheme.find(WEEK).words.entries[0].answer
    act(open_room(app, kind="test", list=WEEK), "start")
    for browser, is_listed in ((Visitor(app), False), (teacher.visitor, True)):
        for path in ("/scheme/3/", f"/scheme/?find={word}"):
            assert (WEEK in browser.open(path).facts("week")) == is_listed
        assert is_shut(browser, "/scheme/3/2") != is_listed


def test_a_test_on_the_games_own_puzzles_closes_no_game_to_others(app, teacher):
    act(class_test(teacher, "puzzles"), "start")
    assert Visitor(app).open("/wheel/").send(action="start").phase == "playing"


@pytest.mark.parametrize("is_saved", [True, False])
def test_another_class_goes_on_with_the_same_list_as_set_work(app, teacher, is_saved):
    list_id = teacher.fact("list") if is_saved else PACK
    other = teacher.visitor.open("/classes/").send(title="Foxes", names="Di")
    di = school.sign_in(app, other.send(action="assign", list=list_id), "Di")
    act(class_test(teacher, list_id), "start")
    assert school.start(di).phase == "playing"
