"""The step challenge."""

import io
from datetime import date

import pytest

from app.getfit.readers import Day, Steps
from app.rooms.rules import steps as rules

from .classroom import act, has_news, results

MONDAY = date(2024, 3, 4)
WEEK = b"Mon,12345\nTue,5671\nWed,10975\nThu,8909\nFri,4655\nSat,11412\nSun,10402\n"
_ = None


def upload(page, content):
    return page.send(file=(io.BytesIO(content), "steps.csv"))


@pytest.fixture
def challenge(room):
    return room("Ada", "Ben", kind="steps", week="2024-03-06", goal="70,000", start=False)


def test_the_class_sees_its_total_and_each_pupil_their_own(challenge):
    host, ada, ben = challenge
    ada = upload(upload(ada, WEEK), WEEK)
    assert (ada.phase, ada.fact("total"), ada.fact("average")) == ("chart", "64369", "9195")
    ben = ben.send(action="type", day0="4,321", day6="1310")
    assert (ben.fact("total"), has_news(ada)) == ("5631", False)
    assert "12,345" not in ben.html

    for page in (host.reload(), act(host, "end")):
        assert (page.fact("total"), page.fact("message")) == ("70000", "We reached our goal!")
        assert [own for own in ("Ada", "Ben", "64,369", "12,345") if own in page.text] == []
    assert results(host)[0] == {"Day": "2024-03-04", "Class steps": "16666"}
    assert ben.send(action="type", day0="9").fact("total") == "5631"


def test_a_typed_day_can_be_changed_or_cleared(challenge):
    _, ada, _ = challenge
    ada = ada.send(action="type", day0="100", day1="20", day2="3")
    assert ada.send(action="type", day0="", day1="50", day2="3").fact("total") == "53"


def test_bad_steps_get_a_message_and_change_nothing(challenge):
    host, ada, _ = challenge
    typed = ada.send(action="type", day0="lots", day1="500")
    assert "whole number" in typed.fact("message")
    assert typed.soup.select_one("#day1")["value"] == "500"
    assert "not the challenge" in ada.send(week="2020-01-06", day0="5").fact("message")
    assert upload(ada, b"\x89PNG\r\n\x1a\n\0\0").soup.select("#file-error")
    assert not has_news(host)


def test_a_question_about_a_file_is_asked_in_the_room(challenge):
    _, ada, _ = challenge
    asked = upload(ada, b"Mon,100\nTue,oops\nWed,300\nThu,400\n")
    assert asked.phase == "question"
    answer = asked.soup.select_one("[name=answer]")["value"]
    assert asked.send(answer=answer).fact("total") == "800"


def test_without_a_goal_it_grows_with_the_class(room):
    host, *_ = room("Ada", "Ben", kind="steps")
    assert host.fact("goal") == "98000"


@pytest.mark.parametrize(
    ("days", "counts", "note"),
    [
        ({"2024-03-03": 9, "2024-03-05": 2, "2024-03-11": 9}, (_, 2, _, _, _, _, _), "1 day of"),
        ({"2023-01-01": 7, "2023-01-02": 1}, (1, _, _, _, _, _, 7), "from 1 Jan 2023"),
        ({"2022-06-01": 9, "2023-01-03": 2}, (_, 2, _, _, _, _, _), "from 3 Jan 2023"),
        ({"Sunday": 7, "MON": 1}, (1, _, _, _, _, _, 7), "2 days."),
        ({"Day 1": 1, "Day 2": 2}, (1, 2, _, _, _, _, _), "in order from Monday"),
    ],
)
def test_which_days_of_a_file_count(days, counts, note):
    steps = Steps(tuple(map(Day._make, days.items())), dated=min(days)[0].isdigit(), notes=())
    walk = rules.with_upload(rules.Challenge(MONDAY), rules.Walk(), steps)
    assert walk.counts == counts
    assert note in walk.note
