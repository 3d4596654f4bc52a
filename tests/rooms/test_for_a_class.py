"""Rooms that seat a class's pupils by their own names."""

from datetime import date, timedelta

import pytest

from app import limits
from tests.challenges.test_pages import own_days, type_days
from tests.challenges.test_teams import EMPTY, entry_page, in_week
from tests.classes.test_managing import on_disk
from tests.helpers import school
from tests.helpers.classroom import (
    act,
    has_news,
    join,
    manage,
    open_room,
    results,
    seat_page,
    stage,
)
from tests.helpers.pages import Visitor


@pytest.fixture
def teacher(app):
    return school.make_class(app, ("Wilhelmina", "Ben", "Ben"))


def open_for(teacher, **fields):
    words = school.save_list(teacher, school.WEEK_1)
    form = teacher.visitor.open(f"/rooms/?class={teacher.fact('code')}")
    chosen = form.soup.select_one("#class [selected]")["value"]
    return form.send(**{"kind": "test", "list": words, "class": chosen, **fields})


def seat(app, teacher, name):
    return school.sign_in(app, teacher, name).send(action="join")


def word(host):
    return host.visitor.open(f"{host.url}words").fact("word")


@pytest.mark.parametrize("kind", ["race", "test", "show", "duel"])
def test_a_pupil_joins_in_one_tap_by_their_own_name_and_on_any_device(app, teacher, kind):
    host = open_for(teacher, kind=kind, names="typed")
    first, second = (seat(app, teacher, "Ben (2)") for _ in "12")
    assert host.reload().facts("player") == ["Ben (2)"]
    assert [(page.reload().fact("player"), page.fact("pin")) for page in (first, second)] == [
        ("Ben (2)", None)
    ] * 2


def test_the_rooms_code_leads_through_the_classs_door(app, teacher):
    host = open_for(teacher)
    door = Visitor(app).open(f"/join/{host.fact('code')}")
    token = door.soup.select_one("[name=csrf_token]")["value"]
    door.visitor.post(f"/join/{host.fact('code')}", {"csrf_token": token, "name": "Eve"})
    asked = door.send(pupil=school.names_at(door)["Ben"])
    back = school.tap(asked, school.pupil_page(teacher, "Ben").fact("secret"))
    assert (back.fact("pupil"), host.reload().facts("player")) == ("Ben", [])
    assert back.send(action="join", name="Eve").fact("player") == "Ben"


def test_not_you_signs_the_pupil_out_and_keeps_their_seat(app, teacher):
    host = open_for(teacher)
    ben = seat(app, teacher, "Ben")
    act(host, "start")
    door = ben.reload().send(guess="zzz").send(action="leave")
    assert school.names_at(door) == school.names_at(ben.reload()) != {}
    other = school.sign_in(app, teacher, "Wilhelmina", ben.visitor).send(action="join")
    assert (other.fact("player"), other.fact("typed")) == ("Wilhelmina", None)
    assert seat(app, teacher, "Ben").fact("typed") == "zzz"


def test_a_removed_pupil_stays_out_on_every_device(app, teacher):
    host = open_for(teacher)
    seat(app, teacher, "Ben")
    removed = seat_page(host, "Ben").send(action="remove")
    door = school.sign_in(app, teacher, "Ben").send(403, action="join")
    removed.send(action="let_back")
    assert door.reload().fact("player") == "Ben"


def test_only_its_teacher_opens_a_room_for_a_class_and_only_its_pupils_join(app, teacher):
    assert "your own classes" in open_room(app, **{"class": teacher.fact("code")}).fact("message")
    host = open_for(teacher)
    outsider = school.sign_in(app, school.make_class(app), "Ada")
    assert outsider.fact("room") is None
    assert "Wilhelmina" in school.names_at(outsider.visitor.open(f"/join/{host.fact('code')}"))


def test_a_pupil_is_offered_only_rooms_that_are_in_use(app, teacher, clock):
    open_for(teacher)
    clock(limits.DAY)
    act(open_for(teacher), "end")
    host = open_for(teacher)
    assert school.sign_in(app, teacher, "Ben").facts("room") == [host.fact("code")]


@pytest.mark.parametrize(
    ("fields", "name"),
    [({"kind": "test"}, "Spelling test"), ({"kind": "race", "game": "spell"}, "Race: Spell it")],
)
def test_a_room_is_offered_by_its_game_only_if_one_was_chosen(app, teacher, fields, name):
    open_for(teacher, **fields)
    assert school.sign_in(app, teacher, "Ben").soup.select_one("[data-fact=room]").text == name


def test_a_test_lands_in_the_grid_and_outlasts_its_room(app, teacher):
    host = open_for(teacher)
    ben = seat(app, teacher, "Ben")
    first = word(act(host, "start"))
    ben.reload().send(guess=first)
    act(host, "end")
    second = word(act(host, "undo"))
    ben.reload().send(guess="zzz")
    act(host, "end").visitor.open(f"{host.url}manage").send(action="delete")
    assert [
        (row["Word"], row["Result"], row["Typed"])
        for row in school.rows(teacher)
        if row["Pupil"] == "Ben"
    ] == [(first, "right first time", first), (second, "still wrong", "zzz")]


def test_a_blank_is_a_miss_unless_the_whole_paper_is_blank(app, teacher):
    host = open_for(teacher)
    ben, _ = seat(app, teacher, "Ben"), seat(app, teacher, "Wilhelmina")
    first = word(act(host, "start"))
    ben.reload().send(guess=first)
    second = word(act(host, "next"))
    act(host, "end")
    ben.reload()
    assert school.results_of(teacher, "Ben") == {first: "right first time", second: "still wrong"}
    assert set(school.results_of(teacher, "Wilhelmina").values()) == {"not tried"}


def test_a_test_that_is_sat_in_groups_fills_one_grid_and_a_retest_another(app, teacher):
    words = school.save_list(teacher, school.WEEK_1)
    for name, slip in (("Ben", "z"), ("Wilhelmina", ""), ("Ben", "")):
        host = open_for(teacher, list=words)
        child = seat(app, teacher, name)
        for _ in school.WEEK_1:
            said = word(act(host, "next"))
            child.reload().send(guess=said + slip)
        act(host, "end")
    rows, words = school.rows(teacher), len(school.WEEK_1)
    assert len(rows) == 2 * 3 * words
    assert [(row["Pupil"], row["Result"]) for row in rows if row["Result"] != "not tried"] == [
        *[("Ben", "still wrong")] * words,
        *[("Wilhelmina", "right first time")] * words,
        *[("Ben", "right first time")] * words,
    ]


def test_without_secrets_a_pupils_page_shows_no_answer_and_no_mark(app):
    teacher = school.make_class(app, secrets="none")
    host = open_for(teacher)
    ada = seat(app, teacher, "Ada")
    act(host, "start")
    assert "zzz" not in ada.reload().send(guess="zzz").html
    assert results(act(host, "end"))[0]["Typed"] == "zzz"
    assert (ada.reload().fact("points"), "zzz" in ada.reload().html) == (None, False)


def test_a_renamed_pupil_is_renamed_in_the_room(app, teacher):
    host = open_for(teacher)
    seat(app, teacher, "Wilhelmina")
    host = host.reload()
    school.pupil_page(teacher, "Wilhelmina").send(action="rename", name="Ben")
    assert (has_news(host), host.reload().facts("player")) == (True, ["Ben (3)"])


@pytest.mark.parametrize("kind", ["race", "test", "show", "duel"])
def test_deleting_a_pupil_or_the_class_erases_them_from_rooms(app, database, teacher, kind):
    host = open_for(teacher, kind=kind, game="spell" if kind == "race" else "")
    child, ben = (seat(app, teacher, name) for name in ("Wilhelmina", "Ben"))
    act(host, "start")
    if kind != "show":  # There a guess is the team's, and nothing says who typed it.
        child.reload().send(guess="fwendzz")
    host = host.reload()
    assert b"Wilhelmina" in on_disk(database)
    school.follow(school.pupil_page(teacher, "Wilhelmina"), "#delete").send(action="erase")
    assert (b"Wilhelmina" in on_disk(database), b"fwendzz" in on_disk(database)) == (False, False)
    assert (has_news(host), ben.reload().fact("player")) == (True, "Ben")
    results(act(host, "end"))
    school.teachers(teacher, "delete").send(action="erase")
    host.reload(404)
    assert database.rows("SELECT * FROM seats") == []


def test_set_work_waits_while_its_words_are_tested(app, teacher):
    words = school.assign(teacher, school.WEEK_1).fact("list")
    practice = school.start(school.sign_in(app, teacher, "Wilhelmina"))
    host = open_for(teacher, list=words)
    act(host, "start")
    assert "closed until" in practice.send(403, guess="zzz").text
    menu = practice.visitor.open(f"/c/{teacher.fact('code')}")
    assert (menu.phase, host.fact("code") in menu.html) == ("setup", True)
    act(host, "end")
    assert menu.reload().phase == "playing"


def walker(app, teacher, name, visitor=None):
    page = school.sign_in(app, teacher, name, visitor)
    page = school.follow(page, ".class-room a")
    return page.send(action="join") if page.fact("pupil") else page


def test_steps_follow_a_pupil_with_a_secret_to_any_device(app, teacher):
    last_week = date.today() - timedelta(7)
    act(open_for(teacher, kind="steps", week=last_week), "start")
    tablet = type_days(walker(app, teacher, "Ben"), day0=4321)
    assert own_days(type_days(walker(app, teacher, "Ben"), day1=5))[:2] == ["4321", "5"]
    assert own_days(tablet.reload())[:2] == ["4321", "5"]
    tablet.send(action="leave")
    assert own_days(walker(app, teacher, "Wilhelmina", tablet.visitor)) == EMPTY
    school.teachers(teacher, "manage").send(action="save", secrets="none")
    assert own_days(walker(app, teacher, "Ben")) == EMPTY


def test_with_no_secrets_steps_show_only_in_the_sign_in_that_sent_them(app, clock):
    teacher = school.make_class(app, ("Wilhelmina", "Ben", "Ben"), secrets="none")
    last_week = date.today() - timedelta(7)
    host = act(open_for(teacher, kind="steps", week=last_week, weeks=4), "start")
    names = ["Ben", "Ben (2)", "Wilhelmina"]
    ben, *_ = [type_days(walker(app, teacher, name), day0=4321) for name in names]
    assert "4321" not in walker(app, teacher, "Ben").html
    assert own_days(ben.reload())[0] == "4321"
    ben.send(action="leave")
    ben = walker(app, teacher, "Ben", ben.visitor)
    assert (own_days(ben), ben.fact("hidden-days")) == (EMPTY, "1")
    assert own_days(type_days(in_week(ben, last_week), day1=5))[:2] == ["", "5"]
    assert host.reload().fact("total") == "12968"
    clock(limits.PUPIL_SIGN_IN_SECONDS + 1)
    assert walker(app, teacher, "Ben", ben.visitor).fact("total") == "5"


def test_a_step_challenge_does_not_stand_above_the_set_work(app, teacher):
    open_for(school.assign(teacher, school.WEEK_1), kind="steps")
    menu = school.sign_in(app, teacher, "Ben")
    assert menu.soup.select("#work ~ .class-room") == menu.soup.select(".class-room") != []
    assert school.start(menu).fact("room") is None


def test_a_pupil_of_a_class_chooses_their_team(app, teacher):
    open_for(teacher, kind="steps", teams="Owls,Foxes")
    door = school.follow(school.sign_in(app, teacher, "Ben"), ".class-room a")
    assert door.send(action="join", team=2).fact("team") == "Foxes"


def test_the_form_offers_a_class_for_every_kind_of_room(teacher):
    form = teacher.visitor.open(f"/rooms/?class={teacher.fact('code')}")
    assert form.soup.select_one("#class").find_parent(attrs={"data-for": True}) is None


@pytest.mark.parametrize(("secrets", "shown"), [("pictures", "777"), ("none", "")])
def test_the_teacher_enters_steps_for_a_pupil_of_the_class(app, secrets, shown):
    teacher = school.make_class(app, secrets=secrets)
    host = open_for(teacher, kind="steps")
    form = entry_page(host)
    assert "not in this class" in form.send(pupil="0").fact("message")
    cy = form.soup.select("#pupil option")[-1]["value"]
    form.send(pupil=cy)
    form.send(pupil=cy).send(day0=777)
    assert host.reload().facts("player") == ["Cy"]
    assert own_days(walker(app, teacher, "Cy"))[0] == shown


@pytest.mark.parametrize("before_the_end", [True, False])
@pytest.mark.parametrize("for_the_class", [True, False])
def test_a_correction_reaches_a_tests_own_marks(app, teacher, before_the_end, for_the_class):
    words = school.save_list(teacher, {"becuase": "for the reason that"})
    host = open_for(teacher, list=words, **{} if for_the_class else {"class": ""})
    ben = seat(app, teacher, "Ben") if for_the_class else join(app, host)
    act(host, "start")
    ben.reload().send(guess="because")
    if not before_the_end:
        act(host, "end")
    school.edit_list(teacher, {"because": "for the reason that", "new": "not old"}, words)
    if before_the_end:
        act(host, "end")
    assert [(row["Word"], row["Result"]) for row in results(host)] == [("because", "right")]
    assert ben.reload().fact("points") == "1"
    if for_the_class:
        assert school.results_of(teacher, "Ben") == {"because": "right first time"}


def test_a_tests_title_spells_none_of_its_words_on_the_projector(teacher):
    words = school.save_list(teacher, school.WEEK_1, "Words like island")
    assert "Words like ___" in open_for(teacher, list=words).text


def test_manage_says_who_can_join(teacher):
    assert "Only the class’s pupils" in manage(open_for(teacher)).text


def test_an_ended_test_leads_its_classs_teachers_to_its_own_grid(app, teacher):
    host = open_for(teacher)
    ben = seat(app, teacher, "Ben")
    said = word(act(host, "start"))
    ben.reload().send(guess=said)
    assert not host.reload().soup.select("#class-grid")
    act(host, "end")
    school.assign(teacher, school.WEEK_2)
    assert school.cells(school.follow(host.reload(), "#class-grid"))["Ben", said][0] == "first"
    shared = Visitor(app).open(manage(host).fact("private")).send(action="start")
    assert (stage(shared), shared.soup.select("#class-grid")) == ("ended", [])


@pytest.mark.parametrize("kind", ["race", "rush", "test"])
def test_any_other_ended_room_leads_to_the_set_works_grid(teacher, kind):
    school.assign(teacher, school.WEEK_2)
    grid = school.follow(act(open_for(teacher, kind=kind), "end"), "#class-grid")
    assert ("Ben", "rhythm") in school.cells(grid)


def test_only_pupils_who_have_not_joined_a_challenge_can_be_added(app):
    teacher = school.make_class(app)
    host = open_for(teacher, kind="steps")
    walker(app, teacher, "Ben")
    form = entry_page(host)
    offered = {one.text.strip(): one["value"] for one in form.soup.select("#pupil option")}
    assert (list(offered), form.soup.select_one(".seats bdi").text) == (["Ada", "Cy"], "Ben")
    for pupil in offered.values():
        form.send(pupil=pupil)
    assert entry_page(host).soup.select("#add-pupil") == []
