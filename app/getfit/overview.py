"""A year at a glance: the best day, the longest streak, the trend and each month's average."""

from collections import defaultdict
from collections.abc import Mapping
from datetime import date, timedelta
from typing import NamedTuple

from msgspec import Struct

from .. import language
from ..steps.summary import Bar, Summary
from ..steps.weeks import WEEK_DAYS
from ..wording import gettext as _
from ..wording import long_date, ngettext

MONTHS = 12
TREND_DAYS = 28
STEADY_PERCENT = 5  # A smaller change is no trend.


class Highlight(NamedTuple):
    value: int | str  # For scripts, and so the same in every language
    headline: str
    detail: str


class Overview(Struct, frozen=True):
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
    most = days[best_day]
    best = Highlight(most, ngettext("%(num)s step", "%(num)s steps", most), long_date(best_day))
    title = _title(min(days), max(days))
    trend = _trend(list(days.values()))
    return Overview(title, best_day, best, _streak(days, goal), trend, _months(days, goal))


def _title(first_day: date, last_day: date) -> str:
    first, last = (language.day(day, _("LLLL y")) for day in (first_day, last_day))
    return first if first == last else _("%(first)s to %(last)s", first=first, last=last)


def _month(day: date) -> int:
    """Months since the year 0, so that they can be subtracted."""
    return day.year * MONTHS + day.month - 1


def _streak(days: Mapping[date, int], goal: int) -> Highlight:
    """A missing day ends a streak, as a day under the goal does."""
    lengths: dict[date, int] = {}
    for day, steps in days.items():
        if steps >= goal:
            lengths[day] = lengths.get(day - timedelta(1), 0) + 1
    if not lengths:
        return Highlight(0, _("None yet"), _("Reach your goal to start one."))
    end = max(reversed(lengths), key=lengths.__getitem__)
    headline = ngettext("%(num)s day", "%(num)s days", lengths[end])
    return Highlight(lengths[end], headline, _("at your goal, to %(day)s", day=long_date(end)))


def _trend(counts: list[int]) -> Highlight:
    """Compares the latest days that have steps with as many before them."""
    span = min(TREND_DAYS, len(counts) // 2)
    before, now = sum(counts[-2 * span : -span]) // span, sum(counts[-span:]) // span
    detail = ngettext(
        "%(now)s a day in the last %(num)s day; %(before)s in the %(num)s before",
        "%(now)s a day in the last %(num)s days; %(before)s in the %(num)s before",
        span,
        now=now,
        before=before,
    )
    if abs(now - before) * 100 <= before * STEADY_PERCENT:
        return Highlight("steady", _("Holding steady"), detail)
    if now > before:
        return Highlight("up", _("Going up"), detail)
    return Highlight("down", _("Going down"), detail)


def _months(days: Mapping[date, int], goal: int) -> Summary:
    counts = defaultdict(list)
    for day, steps in days.items():
        counts[_month(day)].append(steps)
    bars = []
    for month in range(min(counts), max(counts) + 1):
        first = date(month // MONTHS, month % MONTHS + 1, 1)
        average = sum(counts[month]) // len(counts[month]) if counts[month] else None
        bars.append(Bar(language.day(first, "LLL"), average, language.day(first, "y")))
    return Summary(tuple(bars), goal)
