"""The table of pupils by weeks, the reports for parents, and moving on."""

from urllib.parse import urlsplit

import pytest

from app.classes.results.chart import chart_of
from app.store.scores import Score
from tests.helpers import on_paper, school
from tests.helpers.grouping import put_in_group
from tests.helpers.pages import Visitor
from tests.helpers.school import teachers


@pytest.fixture
def term(app, teacher, wait):
    """Two weeks. Ada practised in the first, and was away for the second test."""
    school.play_set(school.sign_in(app, teacher, "Ada"), {"friend": "frend"})
    on_paper.enter(teacher, {"Ada:island": "iland"})
    wait(days=7)
    school.assign(teacher, school.WEEK_2, "Level 1")
    on_paper.enter(teacher, {"Ben:weird": "wierd"}, absent=["Ada"])
    return teacher


def year(teacher, query=""):
    rows = teachers(teacher, f"year{query}").soup.select("#year tbody tr")
    return {row.bdi.text: [" ".join(td.get_text(" ").split()) for td in row("td")] for row in rows}


def test_the_table_has_the_latest_week_first_and_an_absence_is_no_zero(term):
    assert year(term)["Ada"] == ["2/3", "Test absent not started", "Test 2/3 2/3"]
    assert year(term)["Ben"] == ["4/5", "Test 1/2 not started", "Test 3/3 not started"]


def test_an_absence_leaves_a_gap_in_the_chart():
    chart = chart_of([Score(4, 4), Score(2, 4), None, Score(0, 4)], 80, 20)
    assert chart == ("M10 0L30 10M70 20", "M10 0h0M30 10h0M70 20h0")


def test_the_table_can_count_from_a_date(term):
    monday = teachers(term, "year").fact("monday")
    assert year(term, f"?from={monday}")["Ben"] == ["1/2", "Test 1/2 not started"]
    assert "date" in teachers(term, "year?from=autumn", 400).text


def test_a_report_has_one_child_and_no_group_or_list(term):
    put_in_group(term, "Support", "Ada")
    page = school.follow(teachers(term, "year"), "#reports")
    ada, _ben, _cy = (" ".join(report.text.split()) for report in page.soup.select(".report"))
    assert "Words spelt right in 1 test: 2 of 3." in ada
    assert "absent" in ada
    assert page.facts("word") == ["island", "weird"]
    assert not [text for text in ("Ben", "Cy", "Support", "Level 1", "weird") if text in ada]
    assert school.follow(school.pupil_page(term, "Ben"), "#report").facts("pupil") == ["Ben"]


def test_two_weeks_with_one_title_and_day_are_told_apart(teacher):
    page = school.assign(teacher, school.WEEK_2)
    assert page.soup.select_one("#week-title").text.strip().startswith("Week (2), ")
    assert page.fact("week").startswith("Week, ")


def second_class(teacher):
    return teacher.visitor.open("/classes/").send(title="Bats", names="Di")


def move(name, old, new):
    page = school.follow(school.pupil_page(old, name), "#move")
    return page.send(action="move", to=new.fact("code"))


def test_a_pupil_takes_their_history_which_outlasts_the_old_class(app, term):
    school.set_needs(term, "Ada", easy_text="on")
    bats, before = second_class(term), year(term)
    review = school.pupil_page(term, "Ada").facts("review")
    for name in ("Ada", "Ben"):
        move(name, term, bats)
    assert year(term) == {"Cy": before["Cy"]}
    teachers(term, "delete").send(action="erase")
    assert year(bats) == {"Ada": before["Ada"], "Ben": before["Ben"], "Di": ["", "", ""]}
    assert len(bats.reload().facts("week")) == 3  # Ada and Ben share four.
    assert school.pupil_page(bats, "Ada").facts("review") == review == ["friend", "island"]
    assert school.sign_in(app, bats, "Ada").soup.html["class"] == ["easy-text"]


def test_a_pupil_who_comes_back_leaves_nothing_behind(term):
    bats, before = second_class(term), school.rows(term)
    move("Ada", term, bats)
    move("Ada", bats, term)
    assert (school.rows(term), school.rows(bats)) == (before, [])
    assert teachers(bats, "year").facts("monday") == []


@pytest.mark.parametrize("is_deleted", [False, True])
def test_a_correction_follows_a_pupil_to_a_colleagues_class(app, is_deleted):
    owls = school.assign(school.make_class(app), {"freind": "a pal", "island": "land"})
    on_paper.enter(owls, {"Ada:freind": "friend"})
    bats = school.make_class(app, ["Di"])
    owls.visitor.open(school.private_link(teachers(bats, "manage")))
    move("Ada", owls, bats)
    teachers(bats, "manage").send(action="new_link")  # Now none of its teachers has the list.
    school.edit_list(owls, {"friend": "a pal", "island": "land", "other": "new"})
    if is_deleted:
        owls.visitor.open(f"/lists/{owls.fact('list')}/delete").send(action="delete")
    assert school.results_of(bats, "Ada") == dict.fromkeys(["friend", "island"], "right first time")
    assert school.pupil_page(bats, "Ada").facts("review") == []


def test_a_class_that_is_set_a_newcomers_old_list_gets_its_own_week(teacher):
    on_paper.enter(teacher, {"Ada:friend": ""})
    bats = second_class(teacher)
    move("Ada", teacher, bats)
    bats.reload().send(action="assign", list=teacher.fact("list"))
    results = on_paper.enter(bats)
    assert results.soup.select_one("#week-title").text.strip().startswith("Paper test: Week (2)")
    assert len(results.facts("week")) == 3


def test_a_pupil_cannot_be_moved_to_a_strangers_class(app, teacher):
    refused = move("Ada", teacher, school.make_class(app))
    assert refused.fact("message") == "Choose one of your own classes."


def test_a_class_goes_to_next_years_teacher(app, term):
    before, card = year(term), school.card_of(term, "Ada")
    waiting = school.follow(teachers(term, "manage"), "#hand-over")
    assert waiting.fact("waiting")
    link = urlsplit(waiting.fact("private-link")).path
    heir = Visitor(app).open(link)
    ready = waiting.reload()
    ready.send(action="hand_over", teacher=ready.soup.select_one("[name=teacher]")["value"])
    teachers(term, status=403)
    term.visitor.open(link, 404)
    assert year(heir) == before
    assert Visitor(app).open(card).fact("player") == "Ada"


def restore(teacher, title):
    bin_ = teacher.visitor.open("/mine/bin")
    [button] = [
        it for it in bin_.soup.select("[name=restore]") if title in it.find_parent("section").text
    ]
    bin_.send(restore=button["value"])


@pytest.mark.parametrize("is_binned_meanwhile", [False, True])
def test_a_week_from_the_bin_follows_a_pupil_who_has_moved(term, is_binned_meanwhile):
    bats, before = second_class(term), year(term)
    teachers(term, "delete?week=1").send(action="delete")
    move("Ada", term, bats)
    if is_binned_meanwhile:
        school.follow(school.pupil_page(bats, "Ada"), "#delete").send(action="delete")
    restore(term, "Week")
    if is_binned_meanwhile:
        restore(term, "Ada")
    assert teachers(bats, "slips").facts("tricky") == ["friend", "island"]
    assert year(bats)["Ada"] == before.pop("Ada")
    assert year(term) == before


@pytest.mark.parametrize("is_binned_meanwhile", [False, True])
@pytest.mark.parametrize("week", [1, 2], ids=["work", "test"])
def test_a_week_from_the_bin_is_one_with_the_copy_that_came_back(term, week, is_binned_meanwhile):
    bats, before = second_class(term), (year(term), school.rows(term), term.reload().facts("week"))
    move("Ada", term, bats)
    teachers(term, f"delete?week={week}").send(action="delete")
    move("Ada", bats, term)
    if is_binned_meanwhile:
        school.follow(school.pupil_page(term, "Ada"), "#delete").send(action="delete")
    restore(term, "Week")
    assert year(term)["Ben"] == before[0]["Ben"]
    if is_binned_meanwhile:
        restore(term, "Ada")
    assert (year(term), school.rows(term), term.reload().facts("week")) == before


def test_a_copy_from_the_bin_is_one_with_a_classmates_copy(term):
    bats, before = second_class(term), year(term)
    move("Ada", term, bats)
    teachers(bats, "delete?week=6").send(action="delete")
    move("Ben", term, bats)
    restore(bats, "Week")
    assert year(bats) == {"Ada": before["Ada"], "Ben": before["Ben"], "Di": ["", "", ""]}
    assert len(bats.reload().facts("week")) == 3


def test_nobody_was_absent_from_the_tests_of_a_newcomer_who_is_deleted(term):
    bats = second_class(term)
    move("Ada", term, bats)
    school.follow(school.pupil_page(bats, "Ada"), "#delete").send(action="delete")
    assert teachers(bats, "year").facts("test") == []
