"""Taking back an upload, and correcting or removing a week."""

from datetime import timedelta

import pytest

from app.limits import UNDO_CHANGES
from tests.helpers.sending_steps import (
    EVERY_DAY,
    MONDAY,
    SOME_DAYS,
    dated,
    download,
    follow,
    plain,
    table,
    upload,
)

TYPING = "a[href*='/type/']"


def counts(page):
    return [row[1] for row in table(page)]


def test_undo_brings_back_the_days_and_the_notes_that_an_upload_replaced(visitor):
    before = upload(visitor, dated([100, 200]))
    page = upload(visitor, dated([None, 9000, 9001])).send(action="undo")
    assert (table(page), page.facts("note")) == (table(before), before.facts("note"))
    assert "Undone" in page.fact("notice")


def test_the_example_file_can_be_taken_back(visitor):
    page = upload(visitor, visitor.client.get("/getfit/example.csv").data)
    assert page.soup.select_one("#do-undo").text == "Undo this upload"
    assert page.send(action="undo").phase == "setup"
    visitor.open("/getfit/steps.csv", 404)


def test_a_wrong_answer_can_be_taken_back(visitor):
    unclear = "Date,Steps\n03/04/2024,4000\n"
    upload(visitor, unclear).send(answer="mdy").send(action="undo")
    upload(visitor, unclear).send(answer="dmy")
    assert download(visitor) == ['"2024-04-03",4000']


@pytest.mark.parametrize("write", [dated, plain])
@pytest.mark.parametrize("earlier", [[], SOME_DAYS[:3]])
def test_an_upload_that_was_undone_by_mistake_comes_back(visitor, write, earlier):
    upload(visitor, write(earlier))
    sent = upload(visitor, write(SOME_DAYS))
    undone = sent.send(action="undo")
    for _ in range(2):
        page = undone.send(action="redo")
        assert (table(page), page.facts("note")) == (table(sent), sent.facts("note"))
    assert table(page.send(action="undo")) == table(undone)


def test_a_second_tap_undoes_no_more(visitor):
    upload(visitor, dated([100]))
    page = upload(visitor, dated([200]))
    page.send(action="undo")
    assert page.send(action="undo").fact("total") == "100"


def test_a_file_sent_twice_is_undone_once(visitor):
    upload(visitor, plain(SOME_DAYS))
    assert upload(visitor, plain(SOME_DAYS)).send(action="undo").phase == "setup"


def test_several_uploads_are_undone_one_by_one(visitor):
    for count in range(1, UNDO_CHANGES + 3):
        page = upload(visitor, dated([count]))
    for _ in range(UNDO_CHANGES):
        page = page.send(action="undo")
    assert (page.fact("total"), page.soup.select("#do-undo")) == ("2", [])


@pytest.mark.parametrize("write", [dated, plain])
def test_undo_spares_what_was_typed_since(visitor, write):
    typing = follow(upload(visitor, write([100, 200])), TYPING)
    assert typing.send(day0=100, day1=777).send(action="undo").fact("total") == "777"


def test_a_week_without_dates_can_be_corrected(visitor):
    typing = follow(upload(visitor, plain([100, 200, 300])), TYPING)
    page = typing.send(day0=100, day1="", day2=333)
    assert (page.fact("week"), counts(page)) == ("1", ["100", "missing", "333"])
    page = follow(page, TYPING).send(day0=100, day1=222, day2=333, day6=5)
    assert counts(page) == ["100", "222", "333"]


@pytest.mark.parametrize("write", [dated, plain])
def test_a_week_can_be_removed_and_put_back(visitor, write):
    before = upload(visitor, write(SOME_DAYS))
    before.send(action="remove")
    page = before.send(action="remove")  # A second tap
    assert page.phase == "setup"
    assert table(page.send(action="undo")) == table(before)


def test_weeks_keep_their_numbers(visitor):
    for week in (SOME_DAYS, EVERY_DAY, SOME_DAYS):
        page = upload(visitor, plain(week))
    assert (page.fact("week"), page.fact("total")) == ("1", "64369")
    page = page.send(action="remove")
    assert (page.fact("week"), page.fact("total")) == ("2", "85797")


def test_a_week_that_has_grown_is_the_same_week(visitor):
    upload(visitor, plain(SOME_DAYS[:3]))
    page = upload(visitor, plain(SOME_DAYS))
    assert (page.fact("week"), page.fact("total")) == ("1", "64369")
    assert counts(page.send(action="undo")) == ["12,345", "5,671", "10,975"]


@pytest.mark.parametrize("goal", [10000, 5])
def test_the_chart_shows_the_week_just_sent(visitor, goal):
    upload(visitor, dated(EVERY_DAY, MONDAY + timedelta(70)))
    page = upload(visitor, dated(SOME_DAYS), goal)
    if page.fact("kept"):
        page = page.send(goal=10000)
    assert (page.fact("week"), page.fact("total")) == (str(MONDAY), "64369")


def test_a_refused_file_leaves_the_goal(visitor):
    upload(visitor, plain(SOME_DAYS))
    assert "is as it was" in upload(visitor, b"", goal=1000).text
    assert visitor.open("/getfit/").fact("reached") == "4"


def test_the_week_arrows_save_what_was_typed(visitor):
    typing = visitor.open(f"/getfit/type/?week={MONDAY}")
    earlier = typing.soup.select_one("#go-prev")["value"]
    assert typing.send(go=earlier).fact("week") == "2024-02-26"
    refused = typing.send(go=earlier, day0=4321, day1="lots")
    assert refused.soup.select_one("#day0")["value"] == "4321"
    page = typing.send(go=earlier, day0=4321)
    assert (page.fact("week"), page.fact("message")) == ("2024-02-26", "Your steps are saved.")
    assert download(visitor) == ['"2024-03-04",4321']
