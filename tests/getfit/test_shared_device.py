"""Pupils who take turns on one device: "Next child", codes and "Forget my steps"."""

from app.limits import STEP_CODE_TRIES, UNDO_FORGET_SECONDS
from app.store.expiry import sweep
from tests.helpers import school
from tests.helpers.pages import Visitor
from tests.helpers.sending_steps import (
    EVERY_DAY,
    SOME_DAYS,
    TWO_PEOPLE,
    pass_time,
    plain,
    stored_bytes,
    upload,
)


def test_two_pupils_take_turns_and_each_gets_their_own_steps_back(visitor):
    first = upload(visitor, plain(SOME_DAYS), goal=5000)
    freed = first.send(action="leave")
    assert (freed.phase, freed.fact("code")) == ("setup", None)
    assert first.fact("code") not in freed.html
    freed = freed.reload()
    assert freed.soup.select_one("#goal")["value"] == "10000"
    assert not freed.soup.select("[name=key]")
    visitor.open("/getfit/steps.csv", 404)

    second = upload(visitor, plain(EVERY_DAY))
    assert (second.fact("week"), second.fact("total")) == ("1", "85797")
    assert "Next child" in freed.send(action="return", code=first.fact("code")).fact("message")
    spaced = first.soup.select_one("[data-fact=code]").text
    back = second.send(action="leave").send(code=spaced, action="return")
    assert (back.fact("total"), back.fact("reached")) == ("64369", "6")

    freed = back.send(action="leave")
    for _ in range(2):
        assert freed.send(action="return", code=second.fact("code")).fact("total") == "85797"


def test_the_code_is_folded_away_and_goes_once_it_is_written_down(visitor):
    page = upload(visitor, plain(SOME_DAYS))
    assert page.soup.select("#my-code:not([open]) [data-fact=code]")
    code, noted = page.fact("code"), page.send(action="noted")
    for later in (noted, upload(visitor, ""), upload(visitor, plain(EVERY_DAY))):
        assert (later.fact("code"), code in later.html) == (None, False)
    assert noted.send(action="leave").send(action="return", code=code).phase == "chart"


def test_an_old_tab_cannot_hide_a_code_that_nobody_has_seen(visitor):
    old = upload(visitor, plain(SOME_DAYS))
    old.send(action="forget")
    old.send(action="noted")
    code = upload(visitor, plain(EVERY_DAY)).fact("code")
    assert len(code) == 16
    assert old.send(action="noted").fact("code") == code


def test_the_next_child_is_offered_no_way_back_to_the_last_ones_steps(visitor):
    freed = upload(visitor, plain(SOME_DAYS)).send(action="leave")
    assert (freed.phase, freed.soup.select("[name=key]")) == ("setup", [])


def test_a_code_opens_the_one_history_on_any_device(app, visitor):
    at_school = upload(visitor, plain(SOME_DAYS))
    at_home = Visitor(app).open("/getfit/").send(action="return", code=at_school.fact("code"))
    assert (at_home.fact("total"), at_home.fact("code")) == ("64369", None)
    upload(at_home.visitor, plain(EVERY_DAY))
    assert at_school.reload().fact("total") == "85797"

    forgotten = at_home.send(action="forget")
    assert at_school.reload().phase == "setup"
    refused = at_school.reload().send(action="return", code=at_school.fact("code"))
    assert "No steps were put away" in refused.fact("message")
    forgotten.send(action="unforget")
    assert refused.send(action="return", code=at_school.fact("code")).fact("total") == "85797"


def test_a_code_cannot_be_guessed(visitor):
    page = upload(visitor, plain(SOME_DAYS))
    code, freed = page.fact("code"), page.send(action="leave")
    assert len(code) == 16
    for guess in ("", code[:6], code[-6:], *["1"] * (STEP_CODE_TRIES - 3)):
        assert "No steps were put away" in freed.send(action="return", code=guess).fact("message")
    assert "Too many wrong codes" in freed.send(action="return", code=code).fact("message")


def test_a_tab_left_open_cannot_touch_the_next_childs_steps(visitor):
    chart = upload(visitor, plain(SOME_DAYS))
    typing = visitor.open("/getfit/type/")
    chart.send(action="leave")
    upload(visitor, plain(EVERY_DAY))
    for action in ("forget", "undo", "remove", "leave"):
        chart.send(403, action=action)
    chart.send(403, goal=2000)
    typing.send(403, day0=1)
    assert visitor.open("/getfit/").fact("total") == "85797"


def test_a_pupils_steps_follow_them_and_go_with_them(app, database):
    teacher = school.make_class(app)
    tablet = school.sign_in(app, teacher, "Ada").visitor
    page = upload(tablet, plain(SOME_DAYS))
    assert (page.fact("code"), page.send(action="leave").phase) == (None, "setup")
    assert school.names_at(school.door(app, teacher, tablet))
    assert school.sign_in(app, teacher, "Ben", tablet).visitor.open("/getfit/").phase == "setup"
    assert school.sign_in(app, teacher, "Ada").visitor.open("/getfit/").fact("total") == "64369"
    database.write("DELETE FROM pupils WHERE name = 'Ada'")
    assert database.rows("SELECT 1 FROM step_histories") == []


def test_a_guests_code_makes_the_steps_those_of_the_pupil_who_types_it(app, visitor):
    code, teacher = upload(visitor, plain(SOME_DAYS)).fact("code"), school.make_class(app)
    school.sign_in(app, teacher, "Ada", visitor)
    visitor.open("/getfit/").send(action="return", code=code)
    assert school.sign_in(app, teacher, "Ada").visitor.open("/getfit/").fact("total") == "64369"


def test_with_no_secrets_a_name_opens_no_steps(app, database):
    teacher = school.make_class(app)
    upload(school.sign_in(app, teacher, "Ben").visitor, plain(EVERY_DAY))
    database.write("UPDATE classes SET has_secrets = 0")
    code = upload(school.sign_in(app, teacher, "Ada").visitor, plain(SOME_DAYS)).fact("code")
    for name in ("Ben", "Ada"):
        page = school.sign_in(app, teacher, name).visitor.open("/getfit/")
        assert page.phase == "setup"
    assert page.send(action="return", code=code).fact("total") == "64369"
    assert school.sign_in(app, teacher, "Ada").visitor.open("/getfit/").phase == "setup"


def test_the_question_page_frees_the_device_and_does_not_offer_to_forget(visitor):
    page = upload(visitor, TWO_PEOPLE)
    assert "Forget my steps" not in page.text
    assert page.send(action="leave").phase == "setup"


def test_forgetting_spares_steps_that_were_put_away(visitor):
    code = upload(visitor, plain(SOME_DAYS)).fact("code")
    visitor.open("/getfit/").send(action="leave")
    page = upload(visitor, plain(EVERY_DAY)).send(action="forget")
    assert page.send(action="return", code=code).fact("total") == "64369"


def test_forgetting_is_undone_by_a_key_that_only_the_next_page_holds(visitor, database):
    page = upload(visitor, plain(SOME_DAYS)).send(action="forget")
    key = page.soup.select_one("[name=key]")["value"]
    assert key.encode() not in stored_bytes(database.path.parent)
    assert not [cookie for cookie in visitor.cookies if key in cookie.value]
    assert not page.reload().soup.select("#do-unforget")
    assert "gone for good" in page.send(action="unforget", key="guess").fact("message")
    for _ in range(2):
        assert page.send(action="unforget").fact("total") == "64369"


def test_forgetting_is_soon_for_good(visitor, database):
    page = upload(visitor, plain(SOME_DAYS)).send(action="forget")
    pass_time(database, UNDO_FORGET_SECONDS)
    assert sweep(database) == 1
    assert "gone for good" in page.send(action="unforget").fact("message")


def test_undoing_never_replaces_the_next_pupils_steps(visitor):
    page = upload(visitor, plain(SOME_DAYS)).send(action="forget")
    upload(visitor, plain(EVERY_DAY))
    assert page.send(action="unforget").fact("total") == "85797"
