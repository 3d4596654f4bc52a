"""A step challenge: everyone's week of steps adds up towards one goal."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import date

from ...getfit import weeks
from ...getfit.readers import Steps
from ...getfit.summary import Bar
from ...getfit.weeks import WEEK_DAYS, Week
from ...moves import count_of
from .rounds import Stage

DAILY_SHARE = 7000  # Each pupil's part of the goal, unless the host sets one

Counts = tuple[int | None, ...]  # From Monday to Sunday; none for a missing day


@dataclass(frozen=True)
class Challenge:
    monday: date
    goal: int = 0  # 0 lets it grow with the class
    stage: Stage = "lobby"

    @property
    def days(self) -> list[date]:
        return weeks.dates_from(self.monday)

    def goal_for(self, players: int) -> int:
        return self.goal or DAILY_SHARE * WEEK_DAYS * max(1, players)


@dataclass(frozen=True)
class Walk:
    """One pupil's week. Only they ever see it."""

    counts: Counts = (None,) * WEEK_DAYS
    note: str = ""  # How their last file was read

    @property
    def begun(self) -> bool:
        return any(count is not None for count in self.counts)


def start(challenge: Challenge) -> Challenge:
    return replace(challenge, stage="playing")


def end(challenge: Challenge) -> Challenge:
    return replace(challenge, stage="ended")


def with_typed(challenge: Challenge, walk: Walk, days: Mapping[date, int | None]) -> Walk:
    """None clears a day."""
    return Walk(tuple(map(days.get, challenge.days, walk.counts)))


def with_upload(challenge: Challenge, walk: Walk, steps: Steps) -> Walk:
    """A day that comes again replaces the old one, so no step is counted twice."""
    counts, note = _dated(challenge, steps) if steps.dated else _undated(challenge, steps)
    merged = tuple(map(counts.get, range(WEEK_DAYS), walk.counts))
    return Walk(merged, f"Counted {count_of(len(counts), 'day')}{note}.")


def _dated(challenge: Challenge, steps: Steps) -> tuple[dict[int, int], str]:
    dated = weeks.by_date(steps)
    days, note = [day for day in challenge.days if day in dated], " of the challenge's week"
    if not days:
        first = min(dated) if weeks.is_one_week(steps) else weeks.week_start(max(dated))
        days = [day for day in dated if day >= first]
        note = f", from {weeks.long_date(min(days))}: your file has none of the challenge's week"
    return {day.weekday(): dated[day] for day in days}, note


def _undated(challenge: Challenge, steps: Steps) -> tuple[dict[int, int], str]:
    *earlier, week = weeks.split_undated(steps.days)
    note = ", from your file's last week" if earlier else ""
    weekdays = {f"{day:%a}".casefold(): day.weekday() for day in challenge.days}
    named = {weekdays.get(label[:3].casefold(), -1): count for label, count in week}
    if -1 not in named and len(named) == len(week):
        return named, note
    return dict(enumerate(count for _, count in week)), f"{note}, taken in order from Monday"


def week_of(challenge: Challenge, counts: Counts) -> Week:
    known = zip(challenge.days, counts, strict=True)
    return weeks.dated_week(challenge.monday, {day: n for day, n in known if n is not None})


def class_bars(challenge: Challenge, walks: list[Walk]) -> tuple[Bar, ...]:
    """Each day's sum, with nothing left of who walked what."""
    totals = (sum(walk.counts[day] or 0 for walk in walks) for day in range(WEEK_DAYS))
    return week_of(challenge, tuple(totals)).bars
