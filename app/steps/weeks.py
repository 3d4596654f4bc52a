"""Days, gathered into the weeks that a chart shows."""

from collections.abc import Mapping
from datetime import date, timedelta

from msgspec import Struct
from msgspec.structs import replace

from .. import language
from ..moves import IllegalMove
from ..readers.steps import Steps, split_undated
from ..wording import Plural, Sentence, long_date
from ..wording import gettext as _
from .summary import Bar

WEEK_DAYS = 7
YEARS = range(1900, 3000)

Days = dict[date, int]  # Steps by day
DaysTyped = Mapping[date, int | None]  # None clears a day.

ONLY_DAYS_TO_COME = Sentence(
    "getfit.only_days_to_come", "The days in that file have not come yet, so nothing was saved."
)()
DAYS_TO_COME = Plural(
    "getfit.days_to_come",
    "Left out %(num)s day that has not come yet.",
    "Left out %(num)s days that have not come yet.",
)


class Week(Struct, frozen=True):
    """A week as a page shows it, in the reader's language."""

    key: str  # Names it in a link: its first date, or its number if it has no dates
    title: str
    bars: tuple[Bar, ...]
    start: date | None = None


def short_date(day: date) -> str:
    return language.day(day, _("d MMM"))


def typed_date(text: str) -> date | None:
    try:
        day = date.fromisoformat(language.plain_digits(text).strip())
    except ValueError:
        return None
    return day if day.year in YEARS else None


def dates_from(start: date) -> list[date]:
    return [start + timedelta(offset) for offset in range(WEEK_DAYS)]


def week_start(day: date, dated: Mapping[date, int] | None = None) -> date:
    """Monday, unless all the `dated` days span exactly one week: then their first weekday."""
    if dated and len(dated) <= WEEK_DAYS and (max(dated) - min(dated)).days == WEEK_DAYS - 1:
        return day - timedelta((day - min(dated)).days % WEEK_DAYS)
    return day - timedelta(day.weekday())


def week_starts(dated: Mapping[date, int]) -> list[date]:
    """Of the weeks that have any of these days, oldest first."""
    first = week_start(min(dated, default=date.min), dated)
    numbers = {(day - first).days // WEEK_DAYS for day in dated}
    return [first + timedelta(weeks=number) for number in sorted(numbers)]


def dated_week(start: date, dated: Mapping[date, int]) -> Week:
    days = dates_from(start)
    today = date.today()
    bars = tuple(
        Bar(language.day(day, "ccc"), dated.get(day), short_date(day), is_to_come=day > today)
        for day in days
    )
    title = _("%(first)s to %(last)s", first=short_date(start), last=long_date(days[-1]))
    return Week(start.isoformat(), title, bars, start)


def undated_week(number: int, days: Mapping[str, int | None]) -> Week:
    title = _("Week %(number)s", number=str(number))
    return Week(str(number), title, tuple(Bar(*day) for day in days.items()))


def overlaid(days: Days, changes: DaysTyped) -> Days:
    """In order of date."""
    return {day: steps for day, steps in sorted({**days, **changes}.items()) if steps is not None}


def by_date(steps: Steps) -> Days:
    return {date.fromisoformat(day): count for day, count in steps.days}


def up_to(today: date, steps: Steps) -> Steps:
    """Without the dates that have not come yet. Raises IllegalMove if that leaves none."""
    days = tuple(day for day in steps.days if not steps.dated or day.day <= today.isoformat())
    if not days:
        raise IllegalMove(ONLY_DAYS_TO_COME)
    if left_out := len(steps.days) - len(days):
        return replace(steps, days=days, notes=(*steps.notes, DAYS_TO_COME(num=left_out)))
    return steps


def is_one_week(steps: Steps) -> bool:
    if not steps.dated:
        return len(split_undated(steps.days)) == 1
    dated = by_date(steps)
    return (max(dated) - min(dated)).days < WEEK_DAYS
