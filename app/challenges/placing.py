"""Decides which days of the challenge a file's figures belong to."""

from datetime import date, timedelta
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from ..moves import IllegalMove
from ..readers.steps import Steps, split_undated
from ..readers.steps.placing import dates_by_name
from ..readers.steps.sentences import OTHER_DAYS
from ..steps import weeks
from ..steps.weeks import WEEK_DAYS, Days
from ..wording import long_date


class Placement(Struct, frozen=True):
    """How a file's days were matched to the challenge's, to tell the pupil."""

    matched_by: Literal["date", "other_week", "name", "order"]
    days: int = 0  # How many were counted
    first: date | None = None  # For "other_week", the file's own date of the first one
    last_of_several_weeks: bool = False
    days_to_come: int = 0  # How many were left out, because they have not come yet


def place(steps: Steps, dates: list[date], open_week: date, today: date) -> tuple[Days, Placement]:
    """Days without dates go into the open week. Raises IllegalMove if no day can count."""
    past = weeks.up_to(today, steps)
    placed, placement = _dated(past, dates) if past.dated else _undated(past, dates, open_week)
    counted = {day: count for day, count in placed.items() if day <= today}
    if not counted:
        raise IllegalMove(weeks.ONLY_DAYS_TO_COME)
    if placement.matched_by == "other_week" and len(dates) > WEEK_DAYS:
        raise other_week(past)
    to_come = len(steps.days) - len(past.days) + len(placed) - len(counted)
    return counted, replace(placement, days=len(counted), days_to_come=to_come)


def other_week(steps: Steps) -> IllegalMove:
    return IllegalMove(OTHER_DAYS(day=long_date(date.fromisoformat(steps.days[-1].day))))


def _dated(steps: Steps, dates: list[date]) -> tuple[Days, Placement]:
    """If none of the dates is in the challenge, the file's latest week is matched by weekday."""
    dated = weeks.by_date(steps)
    if counts := {day: dated[day] for day in dates if day in dated}:
        return counts, Placement("date")
    start = min(dated) if weeks.is_one_week(steps) else weeks.week_start(max(dated))
    days = [day for day in dated if day >= start]
    counts = {dates[day.weekday()]: dated[day] for day in days}
    return counts, Placement("other_week", first=min(days))


def _undated(steps: Steps, dates: list[date], monday: date) -> tuple[Days, Placement]:
    *earlier, last = split_undated(steps.days)
    named = dates_by_name(steps.days, weeks.dates_from(monday), dates)
    counts = named or {monday + timedelta(offset): day.steps for offset, day in enumerate(last)}
    only_last = bool(earlier) and len(counts) <= len(last)
    return counts, Placement("name" if named else "order", last_of_several_weeks=only_last)
