from datetime import date, timedelta

import pytest

from app.getfit.overview import overview
from tests.helpers.sending_steps import MONDAY, dated, days_from, follow, upload


def year_of(counts, start=MONDAY):
    days = days_from(start, counts)
    return overview(days, 10_000, max(days))


def test_the_page_shows_the_best_day_the_streak_and_the_trend(visitor):
    counts = [10_000, 19_000, 10_000, 500, *[11_000] * 4, None, *[12_000] * 3, *[900] * 9]
    page = upload(visitor, dated(counts))
    assert [page.fact(name) for name in ("best", "streak", "trend")] == ["19000", "4", "down"]
    assert "to 11 Mar 2024" in page.text
    assert follow(page, ".highlights a").fact("week") == "2024-03-04"


def test_one_week_needs_no_overview():
    assert year_of([5000] * 7) is None


@pytest.mark.parametrize(
    ("before", "now", "trend"),
    [(8000, 8400, "steady"), (8000, 8401, "up"), (8000, 7599, "down"), (0, 0, "steady")],
)
def test_the_trend_compares_four_weeks_with_the_four_before(before, now, trend):
    year = year_of([19_000] * 50 + [before] * 28 + [now] * 28)
    assert year.trend.value == trend


def test_a_year_is_twelve_months_and_follows_the_week_shown():
    days = days_from(date(2022, 1, 1), [15_000] + [5000] * 800)
    latest = overview(days, 10_000, max(days) - timedelta(200))
    assert (latest.title, latest.best.value) == ("April 2023 to March 2024", 5000)
    assert (len(latest.months.bars), latest.streak.value) == (12, 0)
    oldest = overview(days, 10_000, date(2022, 1, 3))
    assert (oldest.title, oldest.best.value) == ("January 2022 to March 2022", 15_000)


def test_a_month_without_steps_is_missing():
    year = year_of([100, 201] * 3 + [None] * 60 + [700] * 5, date(2024, 1, 1))
    assert [(bar.label, bar.steps) for bar in year.months.bars] == [
        ("Jan", 150),
        ("Feb", None),
        ("Mar", 700),
    ]


def test_a_week_that_starts_in_an_empty_year_still_has_its_overview(visitor):
    # Monday 26 February 2024 falls before the twelve months that end with February 2025.
    page = upload(visitor, dated([5000] * 360, date(2024, 3, 1)))
    assert page.visitor.open("/getfit/?week=2024-03-01").fact("best") == "5000"
