"""The step challenge, through its pages."""

import io

import pytest

from tests.helpers.classroom import act, has_news, join, results, seat_page, stage
from tests.helpers.pages import Visitor

WEEK = "Mon,12345\nTue,5671\nWed,10975\nThu,8909\nFri,4655\nSat,11412\nSun,10402\n"
DAMAGED = "Mon,100\nTue,oops\nWed,300\nThu,400\n"
_ = ""


def upload(page, text):
    return page.send(file=(io.BytesIO(text.encode()), "steps.csv"))


def own_days(page):
    return [page.soup.select_one(f"#day{day}")["value"] for day in range(7)]


def type_days(page, **days):
    """As a browser does, sends the fields that were left alone too."""
    shown = {f"day{day}": count for day, count in enumerate(own_days(page))}
    return page.send(action="type", **shown | days)


def class_days(host):
    return [int(row["Class steps"]) for row in results(host)]


def move_seat(host, name, visitor):
    code = seat_page(host, name).send(action="hand_over").fact("handover")
    return visitor.open(f"/join/{code}").send(action="join")


@pytest.fixture
def challenge(room):
    """`challenge("Ada", "Ben")` gives the pages of a challenge for 4 to 10 March 2024."""
    return lambda *names, **fields: room(*names, kind="steps", week="2024-03-06", **fields)


@pytest.fixture
def ada(challenge):
    return challenge("Ada")[1]


def test_the_class_sees_its_total_and_each_pupil_their_own(challenge):
    host, ada, ben, cy = challenge("Ada", "Ben", "Cy", goal="70,000")
    ada = upload(upload(ada, WEEK), WEEK)
    assert (ada.phase, ada.fact("total"), ada.fact("average")) == ("chart", "64369", "9195")
    ben = ben.send(action="type", day0="4,321", day6="1310")
    assert (ben.fact("total"), has_news(ada)) == ("5631", False)
    assert "12,345" not in ben.html

    upload(cy, WEEK)
    upload(ben, WEEK)
    host = act(host, "end")
    assert (host.fact("total"), host.fact("message")) == ("193107", "We reached our goal!")
    assert [own for own in ("Ada", "Ben", "64,369", "12,345") if own in host.text] == []
    assert results(host)[0] == {"Day": "2024-03-04", "Class steps": "37035"}
    late = ben.send(action="type", day0="9")
    assert (late.fact("total"), late.fact("message")) == ("64369", "This room has ended.")


def test_it_stays_in_the_lobby_until_start(challenge):
    host, *pupils = challenge("Ada", "Ben", "Cy", start=False)
    for pupil, steps in zip(pupils, (4321, 5000, 6000), strict=True):
        assert type_days(pupil, day0=steps).fact("total") == str(steps)
    assert (stage(host.reload()), class_days(host)) == ("lobby", [0] * 7)
    assert act(host, "start").fact("total") == "15321"


def test_a_day_waits_for_three_pupils(challenge):
    host, ada, ben, cy, dee = challenge("Ada", "Ben", "Cy", "Dee")
    before = host.text
    type_days(ada, day0=4321, day1=5000, day2=6000)
    type_days(ben, day0=100, day1=200)
    cy = type_days(cy, day0=0, day3=300)
    assert (host.reload().text, class_days(host)) == (before, [0] * 7)

    type_days(dee, day0=20)
    assert class_days(host) == [4441, 0, 0, 0, 0, 0, 0]
    assert (host.reload().fact("total"), host.reload().fact("walkers")) == ("4441", "3")
    assert not has_news(cy)


def test_a_correction_a_latecomer_and_a_removal_wait_too(app, challenge):
    host, ada, ben, cy = challenge("Ada", "Ben", "Cy")
    ada, ben, cy = (type_days(pupil, day0=1000) for pupil in (ada, ben, cy))
    assert class_days(host)[0] == 3000
    type_days(ada, day0=700)
    type_days(join(app, host, "Dee"), day0=50)
    seat_page(host, "Ben").send(action="remove")
    assert class_days(host)[0] == 3000
    type_days(cy, day0=4)
    assert class_days(host)[0] == 754


def test_end_shows_no_pupil_says_what_it_left_out_and_can_be_undone(challenge):
    host, ada, ben, cy = challenge("Ada", "Ben", "Cy")
    type_days(ada, day0=500, day1=600)
    type_days(ben, day0=40)
    ended = act(host, "end")
    assert (stage(ended), class_days(host)) == ("ended", [0] * 7)
    assert ended.fact("message") == "Too few pupils added steps to show a total."
    assert "only when three pupils" in ended.fact("left-out")

    assert stage(ended.send(action="undo")) == "playing"
    type_days(cy, day0=3, day1=1)
    type_days(ben, day1=20)
    ended = act(host, "end")
    assert (ended.fact("total"), ended.fact("left-out")) == ("1164", None)
    seat_page(host, "Ada").send(action="remove")
    assert class_days(host)[:2] == [543, 621]


def test_ending_from_the_lobby_counts_what_three_pupils_sent(challenge):
    host, *pupils = challenge("Ada", "Ben", "Cy", start=False)
    for pupil in pupils:
        type_days(pupil, day0=1000)
    assert act(host, "end").fact("total") == "3000"


def test_end_never_shows_a_latecomer_by_difference(challenge):
    host, *pupils, dee = challenge("Ada", "Ben", "Cy", "Dee")
    for pupil in pupils:
        type_days(pupil, day0=1000)
    assert class_days(host)[0] == 3000
    type_days(dee, day0=4321)
    ended = act(host, "end")
    assert (ended.fact("total"), bool(ended.fact("left-out"))) == ("3000", True)


def test_nobody_waits_for_a_three_while_the_projector_is_off(challenge):
    host, *pupils = challenge("Ada", "Ben", "Cy", "Dee")
    for pupil in pupils:
        type_days(pupil, day0=1000)
    assert has_news(host)
    assert host.reload().fact("total") == "4000"
    assert not has_news(host.reload())


def test_a_moved_seat_shows_no_steps_and_counts_them_once(app, challenge):
    host, ada = challenge("Ada")
    upload(type_days(ada, day0=4321), "Mon,8765\nTue,5671\n")
    laptop = move_seat(host, "Ada", host.visitor)
    assert laptop.fact("hidden-days") == "2"
    for page in (laptop, laptop.send(action="undo"), type_days(laptop)):
        seen = page.html.replace(",", "")
        assert [steps for steps in ("4321", "8765", "5671", "14436") if f'"{steps}"' in seen] == []
        assert (own_days(page), page.phase) == ([_] * 7, "setup")

    phone = move_seat(host, "Ada", Visitor(app))
    phone = upload(phone, "Mon,1\nTue,2\n").send(action="undo")
    assert (own_days(phone), phone.fact("hidden-days")) == ([_] * 7, "2")
    assert type_days(phone, day1=10).fact("hidden-days") == "1"
    for name in ("Ben", "Cy"):
        type_days(join(app, host, name), day0=100, day1=100)
    assert class_days(host)[:2] == [8965, 210]


def test_the_next_pupil_on_a_tablet_gets_nothing_of_the_last(challenge):
    host, ada, cy = challenge("Ada", "Cy")
    left_open = type_days(ada, day0=4321)
    assert upload(left_open, DAMAGED).phase == "question"
    left_open.reload().send(action="leave")
    ben = ada.visitor.open(f"/join/{host.fact('code')}").send(name="Ben")
    assert (ben.fact("player"), ben.phase, own_days(ben)) == ("Ben", "setup", [_] * 7)

    ben = type_days(ben, day0=100)
    for page in (type_days(left_open, day0=9999), upload(left_open, WEEK)):
        assert "another pupil's" in page.fact("notice")
        assert own_days(page) == ["100", _, _, _, _, _, _]
    type_days(cy, day0=1)
    assert class_days(host)[0] == 4422


def test_a_typed_day_can_be_changed_or_cleared(ada):
    ada = type_days(ada, day0="100", day1="20", day2="3")
    ada = type_days(ada, day0="", day1="50")
    assert (ada.fact("total"), ada.fact("message")) == ("53", "Saved. You have added 53 steps.")


def test_a_file_from_another_week_leaves_saved_days_alone(ada):
    ada = upload(type_days(ada, day0=4321), "2023-01-02,1\n2023-01-03,2\n")
    assert "its latest is 3 Jan 2023. Your saved days have not changed." in ada.fact("message")
    assert ada.soup.select("[data-tone=good]") == []
    assert own_days(ada.reload()) == ["4321", _, _, _, _, _, _]


def test_an_upload_can_be_taken_back(ada):
    ada = upload(upload(type_days(ada, day0=4321), WEEK), WEEK)
    assert "That replaced 1 saved day." in ada.fact("message")
    ada = type_days(ada, day1=77)
    for _tap in range(2):
        undone = ada.send(action="undo")
        assert own_days(undone) == ["4321", "77", _, _, _, _, _]
    assert undone.fact("message") == "That upload is undone. You have added 4,398 steps."
    assert undone.soup.select("#do-undo") == []


def test_bad_steps_get_a_message_and_change_nothing(challenge):
    host, ada = challenge("Ada")
    typed = ada.send(action="type", day0="lots", day1="500")
    assert "whole number" in typed.fact("message")
    assert own_days(typed)[1] == "500"
    assert "not the challenge" in ada.send(week="2020-01-06", day0="5").fact("message")
    picture = (io.BytesIO(b"\x89PNG\r\n\x1a\n\0\0"), "steps.csv")
    assert ada.send(file=picture).soup.select("#file-error")
    assert not has_news(host)


def test_a_question_about_a_file_is_asked_in_the_room(ada):
    asked = upload(ada, DAMAGED)
    assert asked.phase == "question"
    answer = asked.soup.select_one("[name=answer]")["value"]
    assert asked.send(answer=answer).fact("total") == "800"


def test_without_a_goal_it_grows_with_the_class(challenge):
    assert challenge("Ada", "Ben")[0].fact("goal") == "98000"


@pytest.mark.parametrize(
    ("file", "days", "told"),
    [
        ("2024-03-03,9\n2024-03-05,2\n2024-03-11,9", [_, "2", _, _, _, _, _], "1 day of"),
        ("2023-01-01,7\n2023-01-02,1", ["1", _, _, _, _, _, "7"], "from 1 Jan 2023"),
        ("2022-06-01,9\n2023-01-03,2", [_, "2", _, _, _, _, _], "from 3 Jan 2023"),
        ("Sunday,7\nMON,1", ["1", _, _, _, _, _, "7"], "Counted 2 days."),
        (WEEK + "Mon,1\nTue,2", ["1", "2", _, _, _, _, _], "last week"),
        ("Day,Steps\nDay 1,1\nDay 2,2", ["1", "2", _, _, _, _, _], "in order from Monday"),
    ],
)
def test_which_days_of_a_file_count(ada, file, days, told):
    ada = upload(ada, file)
    assert own_days(ada) == days
    assert told in ada.fact("message")
