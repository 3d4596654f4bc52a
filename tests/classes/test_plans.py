"""Lists that are set by their dates."""

import time
from datetime import date, datetime, timedelta

import pytest

from app.limits import ASSIGNED_WORDS
from app.words.scheme import code_of
from tests.helpers.at_the_desk import add_lists, make_folder
from tests.helpers.grouping import put_in_group
from tests.helpers.pages import Visitor
from tests.helpers.school import (
    WEEK_2,
    edit_list,
    follow,
    make_class,
    private_link,
    rows,
    sign_in,
    teachers,
)

MONDAY = date(2031, 9, 1)


def week(number):
    return str(MONDAY + timedelta(weeks=number))


@pytest.fixture
def go_to(monkeypatch):
    def set_clock(number, weekday=0):
        noon = datetime.fromisoformat(f"{week(number)} 12:00") + timedelta(days=weekday)
        monkeypatch.setattr(time, "time", noon.timestamp)

    set_clock(0)
    return set_clock


@pytest.fixture
def teacher(app, go_to):
    return make_class(app)


@pytest.fixture
def ids(app, teacher):
    """The lists A, B and C, in a folder."""
    found = add_lists(app.extensions["recess"].database, teacher, "ABC")
    make_folder(teacher, "Autumn", found)
    return dict(zip("ABC", found, strict=True))


def make_plan(teacher, **fields):
    page = follow(teacher.reload(), "#plan")
    folder = page.soup.select_one("[name=folder]")["value"]
    return page.send(action="plan", folder=folder, **fields)


def shown(page):
    """Such as "A0 B1": each list, and the number of its week."""
    return " ".join(
        f"{row.bdi.text}{(date.fromisoformat(row['data-value'][:10]) - MONDAY).days // 7}"
        for row in page.soup.select("[data-fact=planned]")
    )


def press(page, button, title):
    rows = (row for row in page.soup.select("[data-fact=planned]") if row.bdi.text == title)
    return page.send(**{button: next(rows).select_one(f"[name={button}]")["value"]})


def test_each_list_is_set_on_its_date_without_the_teacher(app, teacher, ids, go_to):
    assert shown(make_plan(teacher)) == "A0 B1 C2"
    card = teachers(teacher, "cards").fact("card")
    for day, title in (((0, 6), "A"), ((1, 0), "B"), ((5, 0), "C")):
        go_to(*day)
        assert app.test_client().get(card, follow_redirects=True).text.count(ids[title])
    assert {(row["List"], row["Date"]) for row in rows(teacher)} == {
        (title, week(number)) for number, title in enumerate("ABC")
    }


def test_the_page_opens_on_this_week_and_names_the_next(teacher, ids, go_to):
    make_plan(teacher)
    go_to(1, 2)
    page = teacher.reload()
    assert page.soup.select_one("#week-title bdi").text == "B"
    assert page.facts("next") == [f"{week(2)} {ids['C']}"]


def test_a_groups_plan_wins_over_the_classs_on_the_same_day(app, teacher, ids, go_to):
    put_in_group(teacher, "Support", "Ada")
    page = teachers(teacher, "plan")
    page.send(action="plan", list=[ids["C"], ids["A"]], group="Support", starts=week(1))
    make_plan(teacher)
    go_to(1)
    assert [sign_in(app, teacher, name).fact("list") for name in ("Ada", "Ben")] == [
        ids["C"],
        ids["B"],
    ]
    assert {row["List"] for row in rows(teacher) if row["Pupil"] == "Ada"} == {"A", "C"}


def test_a_plan_for_the_pupils_in_no_group_leaves_a_group_alone(teacher, ids, go_to):
    put_in_group(teacher, "Support", "Ada")
    teacher.reload().send(action="assign", list="pack-space", group="Support")
    assert make_plan(teacher, group="pupils-without-a-group").fact("plan") == "In no group"
    go_to(1)
    assert teacher.reload().facts("list") == ["pack-space", ids["B"]]


def test_holidays_are_skipped_whenever_they_are_marked(teacher, ids):
    teachers(teacher, "plan").send(action="holidays", holiday=[week(1)])
    page = make_plan(teacher)
    assert shown(page) == "A0 B2 C3"
    page = page.send(action="holidays", holiday=[week(2), week(3)])
    assert shown(page) == "A0 B1 C4"
    assert shown(page.send(action="holidays")) == "A0 B1 C2"


@pytest.mark.parametrize(
    ("presses", "result"),
    [
        ("later B", "A0 B3 C4"),
        ("later B, earlier B", "A0 B1 C3"),
        ("swap B", "A0 C1 B3"),
        ("swap A", "B0 A1 C3"),
        ("repeat A", "A0 A1 B3 C4"),
        ("repeat C", "A0 B1 C3 C4"),
        ("later B, repeat A", "A0 A1 B3 C4"),
        ("remove B", "A0 C3"),
        ("remove B, earlier C", "A0 C1"),
    ],
)
def test_a_week_is_shifted_swapped_or_repeated_round_a_holiday(teacher, ids, presses, result):
    page = make_plan(teacher).send(action="holidays", holiday=[week(2)])
    for one in presses.split(", "):
        page = press(page, *one.split())
    assert shown(page) == result
    assert teacher.reload().fact("list") == ids[result[0]]


def test_a_planned_week_of_the_scheme_leads_to_its_words(teacher):
    page = teachers(teacher, "plan").send(action="plan", folder="year-3")
    assert "forgetting" in follow(page, "[data-fact=planned] a").soup.main.text


def test_a_planned_list_of_ones_own_leads_to_its_page(teacher, ids):
    links = make_plan(teacher).soup.select("[data-fact=planned] a")
    assert [link["href"] for link in links] == [f"/lists/{id_}/" for id_ in ids.values()]


def test_a_built_in_year_is_planned_and_its_pupils_see_no_year(app, teacher, go_to):
    put_in_group(teacher, "Support", "Ada")
    page = teachers(teacher, "plan").send(action="plan", folder="year-1", group="Support")
    assert page.facts("planned")[::35] == [f"{week(0)} year-1-week-1", f"{week(35)} year-1-week-36"]
    go_to(2)
    home = sign_in(app, teacher, "Ada")
    assert teacher.reload().fact("list") == "year-1-week-3"
    assert home.fact("list") == code_of("year-1-week-3")
    for seen in (home, home.send(action="start"), home.send(action="play")):
        assert "year" not in seen.text.lower()


def test_a_double_tap_shifts_once(teacher, ids):
    page = make_plan(teacher)
    press(page, "later", "B")
    assert shown(press(page, "later", "B")) == "A0 B2 C3"


def test_a_second_run_follows_on_or_takes_the_place_of_its_dates(teacher, ids):
    make_plan(teacher)
    assert shown(make_plan(teacher)) == "A0 B1 C2 A3 B4 C5"
    assert shown(make_plan(teacher, starts=week(2))) == "A0 B1 A2 B3 C4 C5"


def test_a_plan_made_in_midweek_leaves_the_work_in_hand(teacher, ids, go_to):
    teacher.send(action="assign", list="pack-space")
    go_to(0, 3)
    assert shown(make_plan(teacher)) == "A1 B2 C3"


def test_a_plan_that_began_earlier_joins_in_at_this_week(teacher, ids):
    assert shown(make_plan(teacher, starts=week(-1))) == "B0 C1"
    assert {row["List"] for row in rows(teacher)} == {"B"}


def test_one_list_is_set_from_a_date(app, teacher, ids, go_to):
    page = teacher.send(action="assign", list="pack-space", starts=week(1))
    assert (page.fact("list"), sign_in(app, teacher, "Ada").fact("list")) == (None, None)
    go_to(1)
    assert sign_in(app, teacher, "Ada").fact("list") == "pack-space"


def test_work_set_by_hand_stays_until_the_next_date(teacher, ids, go_to):
    make_plan(teacher)
    teacher.reload().send(action="assign", list="pack-space")
    go_to(0, 4)
    assert teacher.reload().fact("list") == "pack-space"
    go_to(1)
    assert teacher.reload().fact("list") == ids["B"]


def test_a_deleted_list_is_reported_and_the_plan_goes_on(teacher, ids, go_to):
    make_plan(teacher)
    teacher.visitor.open(f"/lists/{ids['B']}/delete").send(action="delete")
    assert "This list has been deleted." in teachers(teacher, "plan").text
    go_to(1)
    page = teacher.reload()
    assert (page.fact("list"), len(page.facts("plan-failed"))) == (ids["A"], 1)
    go_to(2)
    page = teacher.reload()
    assert (page.fact("list"), page.facts("plan-failed")) == (ids["C"], [])


def make_too_long(teacher, list_id):
    edit_list(teacher, {f"word{n}": f"clue {n}" for n in range(ASSIGNED_WORDS + 1)}, list_id)


def test_the_class_page_warns_weeks_ahead_of_a_list_that_cannot_be_set(teacher, ids, monkeypatch):
    def warnings():
        return [text.partition(": ")[2] for text in teacher.reload().facts("plan-will-fail")]

    make_plan(teacher)
    assert warnings() == []
    monkeypatch.setattr("app.classes.work.setting.CLASS_LISTS", 2)
    [full] = warnings()
    assert full.startswith("C This list will not be set. This class has the results of")
    make_too_long(teacher, ids["B"])
    teacher.visitor.open(f"/lists/{ids['C']}/delete").send(action="delete")
    assert warnings() == [
        "B This list will not be set. A list that is set can have at most 500 words.",
        "C This list will not be set. This list has been deleted.",
    ]


def test_a_plan_says_which_lists_left_with_a_colleague(app, teacher, ids):
    make_plan(teacher)
    colleague = Visitor(app).open(private_link(teachers(teacher, "manage")))
    colleague.visitor.open(f"/mine/share/class/{teacher.fact('code')}").send(action="new_link")
    assert teachers(colleague, "plan").text.count("None of this class's teachers has") == 2


def test_a_week_that_failed_is_set_once_its_list_is_mended(teacher, ids, go_to):
    make_plan(teacher)
    make_too_long(teacher, ids["B"])
    go_to(1, 2)
    assert "at most 500 words" in teacher.reload().fact("plan-failed")
    assert "at most 500 words" in press(teachers(teacher, "plan"), "retry", "B").fact("message")
    edit_list(teacher, WEEK_2, ids["B"])
    press(teachers(teacher, "plan"), "retry", "B")
    page = teacher.reload()
    assert (page.fact("list"), page.facts("plan-failed")) == (ids["B"], [])


def test_a_plan_opens_on_its_weeks_and_folds_the_rest_away(teacher, ids):
    assert not make_plan(teacher).soup.select("main details[open]")
    assert teacher.reload().soup.select("#by-hand:not([open]) #assign")
    assert teachers(teacher, f"?list={ids['C']}").soup.select("#by-hand[open]")


def test_a_class_that_is_handed_over_keeps_its_plan(app, teacher, ids, go_to):
    make_plan(teacher)
    heir = Visitor(app).open(private_link(teachers(teacher, "manage")))
    ready = teachers(teacher, "hand-over")
    ready.send(action="hand_over", teacher=ready.soup.select_one("[name=teacher]")["value"])
    teacher.visitor.open(f"/lists/{ids['B']}/delete").send(action="delete")
    heir.visitor.open(f"/lists/{heir.reload().fact('list')}/delete")  # It is their own.
    assert shown(press(teachers(heir, "plan"), "repeat", "A")) == "A0 A1 B2 C3"
    assert "Owls 3 lists" in teachers(heir, "plan").text
    go_to(3)
    page = heir.reload()
    assert page.fact("list") not in ids.values()
    assert {(row["List"], row["Date"]) for row in rows(heir)} == {
        ("A", week(0)),
        ("B", week(2)),
        ("C", week(3)),
    }
    assert teacher.visitor.open(f"/lists/{ids['C']}/").fact("private-link")


def test_a_clock_that_ran_ahead_does_not_use_the_plan_up(teacher, ids, go_to):
    make_plan(teacher)
    for number, title in ((9, "C"), (0, "A"), (1, "B")):
        go_to(number)
        assert teacher.reload().fact("list") == ids[title]


@pytest.mark.parametrize(
    ("starts", "message"),
    [
        ("1/9/31", "Write the date like this: 2031-09-01"),
        ("9999-12-31", "Choose a date within 400 days of today."),
        (week(-3), "From that date, the plan would be over already."),
    ],
)
def test_a_bad_date_is_refused_and_kept(teacher, ids, starts, message):
    page = make_plan(teacher, starts=starts)
    assert (page.fact("message"), shown(page)) == (message, "")
    assert page.soup.select_one("#starts")["value"] == starts


def test_another_teachers_list_cannot_be_planned(app, ids):
    page = teachers(make_class(app), "plan").send(action="plan", list=ids["A"])
    assert "only lets you play it" in page.fact("message")
