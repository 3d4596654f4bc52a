"""A year at a glance: the best day, the longest streak, the trend and each month's average."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date, timedelta
from typing import NamedTuple

from ..moves import count_of
from .summary import Bar, Summary
from .weeks import WEEK_DAYS, long_date

MONTHS = 12
TREND_DAYS = 28
STEADY_PERCENT = 5  # A smaller change is no trend.


class Highlight(NamedTuple):
    value: int | str
    headline: str
    detail: str


@dataclass(frozen=True)
class Overview:
    title: str
    best_day: date
    best: Highlight
    streak: Highlight
    trend: Highlight
    months: Summary


def overview(dated: Mapping[date, int], goal: int, around: date) -> Overview | None:
    """Of the twelve months that hold `around`, counted back from the latest day.

    None if those have no more than a week of steps.
    """
    latest = _month(max(dated, default=around))
    last = latest - max(0, latest - _month(around)) // MONTHS * MONTHS
    days = {day: dated[day] for day in sorted(dated) if 0 <= last - _month(day) < MONTHS}
    if len(days) <= WEEK_DAYS:
        return None
    best_day = max(days, key=days.__getitem__)
    best = Highlight(days[best_day], count_of(days[best_day], "step"), long_date(best_day))
    title = " to ".join(dict.fromkeys(f"{day:%B %Y}" for day in (min(days), max(days))))
    trend = _trend(list(days.values()))
    return Overview(title, best_day, best, _streak(days, goal), trend, _months(days, goal))


def _month(day: date) -> int:
    return day.year * MONTHS + day.month - 1


def _streak(days: Mapping[date, int], goal: int) -> Highlight:
    """A missing day ends a streak, as a day under the goal does."""
    lengths: dict[date, int] = {}
    for day, steps in days.items():
        if steps >= goal:
            lengths[day] = lengths.get(day - timedelta(1), 0) + 1
    if not lengths:
        return Highlight(0, "None yet", "Reach your goal to start one.")
    end = max(reversed(lengths), key=lengths.__getitem__)
    return Highlight(
        lengths[end], count_of(lengths[end], "day"), f"at your goal, to {long_date(end)}"
    )


def _trend(counts: list[int]) -> Highlight:
    """Compares the latest days that have steps with as many before them."""
    span = min(TREND_DAYS, len(counts) // 2)
    before, now = sum(counts[-2 * span : -span]) // span, sum(counts[-span:]) // span
    detail = f"{now:,} a day in the last {span} days; {before:,} in the {span} before"
    if abs(now - before) * 100 <= before * STEADY_PERCENT:
        return Highlight("steady", "Steady", detail)
    if now > before:
        return Highlight("up", "Going up", detail)
    return Highlight("down", "Going down", detail)


def _months(days: Mapping[date, int], goal: int) -> Summary:
    counts = defaultdict(list)
    for day, steps in days.items():
        counts[_month(day)].append(steps)
    bars = []
    for month in range(min(counts), max(counts) + 1):
        first = date(month // MONTHS, month % MONTHS + 1, 1)
        average = sum(counts[month]) // len(counts[month]) if counts[month] else None
        bars.append(Bar(f"{first:%b}", average, str(first.year)))
    return Summary(tuple(bars), goal)
