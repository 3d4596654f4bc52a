"""Steps that an app has timed in UTC go on the days when they were walked."""

import json
import random
from collections import Counter
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from app.readers.steps import Question, answer
from tests.helpers.reading_steps import TWO_DAYS, days, days_of, lines, question
from tests.helpers.sending_steps import download, upload

from .test_exports import EXPORTS, minutes

EVENING_IN_NEW_YORK = minutes(("13/24 15:00", 90), ("14/24 01:30", 40), ("14/24 15:00", 7))


@pytest.mark.parametrize("zone", ["America/New_York", "Asia/Kathmandu", "Pacific/Auckland", "UTC"])
def test_every_minute_goes_to_its_local_day_across_files_and_a_change_of_clocks(zone):
    chance, start = random.Random(1), datetime(2024, 11, 1, tzinfo=UTC)
    rows = [(start + timedelta(minutes=n), chance.randrange(90)) for n in range(0, 6000, 7)]
    records = [{"dateTime": f"{at:%m/%d/%y %H:%M:%S}", "value": str(n)} for at, n in rows]
    files = {f"steps-{at}.json": json.dumps(records[at : at + 101]) for at in range(0, 909, 101)}
    due = Counter()
    for at, steps in rows:
        due[str(at.astimezone(ZoneInfo(zone)).date())] += steps
    asked = Question.from_bytes(question(files).to_bytes())
    assert days_of(answer(asked, zone)) == sorted(due.items())


def test_a_takeout_has_its_steps_twice_and_they_count_once():
    moved = [("2024-01-12", 500), ("2024-01-13", 8000), ("2024-01-14", 12040)]
    assert days(EXPORTS["Fitbit Takeout"], time_zone="America/New_York") == moved


def test_days_that_are_stamped_with_their_local_midnight():
    text = lines("time,steps / 1705100400,8500 / 1705186800,12040")
    assert days_of(answer(question(text), "Europe/Berlin")) == TWO_DAYS


def test_of_two_devices_each_hour_takes_one():
    text = lines(
        "timestamp,steps,data source / 2024-01-14T01:00:00Z,90,Phone / "
        "2024-01-14T01:20:00Z,80,Charge / 2024-01-14T15:00:00Z,7,Charge"
    )
    assert days(text, time_zone="America/New_York") == [("2024-01-13", 90), ("2024-01-14", 7)]


@pytest.mark.parametrize("name", ["Samsung folder", "Simple Health Export", "Fitbit web"])
def test_local_days_need_no_question_and_are_never_moved(name):
    assert days(EXPORTS[name]) == days(EXPORTS[name], time_zone="Pacific/Auckland") == TWO_DAYS


def test_the_page_asks_where(visitor):
    asked = upload(visitor, EVENING_IN_NEW_YORK)
    places = {option["value"]: option.text for option in asked.soup.select("#answer option")[1:]}
    assert places["America/New_York"] == "United States, New York"
    assert next(iter(places)) == "Asia/Kabul"
    page = asked.send(answer="America/New_York")
    assert "Days were counted by the clock in: United States, New York." in page.facts("note")
    assert download(visitor) == ['"2024-01-13",130', '"2024-01-14",7']
