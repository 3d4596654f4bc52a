"""Turns the days of a tally, as they were written, into one total for each day."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import date
from itertools import groupby, pairwise
from statistics import median

from msgspec import Struct
from msgspec.structs import replace

from ....limits import DAY_STEPS, HOUR, MINUTE
from ....wording import Fact
from .. import sentences as say
from ..cells.dates import YEARS, DayForm, form_of
from ..outcomes import Pending, Question, Text
from ..quoting import clip, written
from ..tally import BadRow, DayCount, Detail, Repeats, Tally
from .date_order import DateColumn, days_apart
from .time_zone import AS_WRITTEN, local_days

HUGE_DAY = 30_000  # More steps than anybody's usual day
LONG_DAY = 20_000  # Figures that rise day by day to more than this may be a running total.
QUIET_WEEK = 15_000  # Counts a week apart that are larger than this are weekly totals.
TINY_DAY = 50  # Fractions below this are kilometres, or thousands of steps.
SPACED_DAYS = 100  # Enough to show how far apart a table's days are
REPEAT_NOTES = {
    None: say.TWICE,
    "add": say.ROWS_ADDED,
    "largest": say.LARGEST_ROW,
    "once": say.WALK_ONCE,
}


class DayTable(Struct, frozen=True):
    """A tally once it is settled: one entry for each day, in order."""

    tally: Tally
    is_dated: bool
    days: list[DayCount]
    bad_rows: list[BadRow]
    notes: list[Fact]


def day_table(tally: Tally, pending: Pending, any_order: str | None) -> DayTable | Question | Fact:
    """The table, or why it is not daily steps. `any_order` is the whole upload's date order."""
    series, choices = tally.series[0], pending.choices
    bad_rows, notes = list(series.bad_rows), []
    column = DateColumn(entry.day for entry in series.entries)
    if is_dated := column.is_mostly_dates:
        order = column.order(tally.date_order or choices.date_order) or any_order
        if order is None or order not in column.fitting:
            return _which_order(column, pending)
        dates = column.dates[order]
        if not any(day.year in YEARS for day in dates.values()):
            return say.UNSET_CLOCK(year=str(min(dates.values()).year))
        if column.order_matters and not tally.date_order:
            notes.append(say.ORDERS[order]())
        groups, odd_rows = _by_date(series.entries, dates)
        bad_rows += odd_rows
    else:
        groups = _by_label(tally)

    repeats = tally.repeats or choices.repeats
    differing = [e for group in groups if len({e.steps for e in group}) > 1 for e in group]
    if not repeats and (series.doubt or differing):
        return _what_repeats_mean(tally, differing, pending)
    if (series.doubt or any(len(group) > 1 for group in groups)) and tally.repeats != "largest":
        notes.append(REPEAT_NOTES[repeats]())
    days = [_total(group, repeats) for group in groups]
    zone = choices.time_zone or AS_WRITTEN
    if zone != AS_WRITTEN and is_dated and any(day.quarters for day in days):
        days = local_days(days, zone)
        notes.append(say.IN_ZONE(zone=zone))
    elif tally.in_utc:
        notes.append(say.IN_UTC())
    return _judged(DayTable(tally, is_dated, days, bad_rows, notes), pending)


def _judged(table: DayTable, pending: Pending) -> DayTable | Question | Fact:
    """Whether its figures can be each day's steps. One that is too large becomes a bad row."""
    apart = days_apart([day.day for day in table.days[:SPACED_DAYS]])
    if refusal := _other_figures([day.steps for day in table.days], apart):
        return refusal
    notes = [*table.notes, say.FAR_APART()] if apart >= 7 and len(table.days) > 2 else table.notes
    too_large = (
        BadRow(day.line, clip(f"{day.day}, {day.steps:,.0f}"), say.TOO_MANY_STEPS())
        for day in table.days
        if day.steps > DAY_STEPS
    )
    bad_rows = sorted([*table.bad_rows, *too_large], key=lambda row: row.line)
    days = [day for day in table.days if day.steps <= DAY_STEPS]
    if _may_be_running(table.tally, days):
        if not pending.choices.rising:
            return _what_rising_means(table.tally, days, pending)
        days = _differences(days) if pending.choices.rising == "running" else days
    return replace(table, days=days, bad_rows=bad_rows, notes=notes)


def _by_date(
    entries: Iterable[DayCount], dates: dict[str, date]
) -> tuple[list[list[DayCount]], list[BadRow]]:
    groups, bad_rows = defaultdict(list), []
    for entry in entries:
        day = dates.get(entry.day)
        if day and day.year in YEARS:
            groups[day].append(entry._replace(day=day.isoformat()))
        else:
            reason = say.ODD_YEAR(year=str(day.year)) if day else say.ODD_DATE()
            bad_rows.append(BadRow(entry.line, clip(entry.day), reason))
    return [groups[day] for day in sorted(groups)], bad_rows


def _by_label(tally: Tally) -> list[list[DayCount]]:
    """A weekday that comes again is in a new week. Any other label means one day."""
    groups: list[list[DayCount]] = []
    for label, same in groupby(tally.series[0].entries, key=lambda entry: entry.day):
        entries = [entry._replace(day=written(label)) for entry in same]
        is_one_day = tally.repeats or form_of(label) != DayForm.LABEL
        groups += [entries] if is_one_day else [[entry] for entry in entries]
    return groups


def _total(group: list[DayCount], repeats: Repeats | None) -> DayCount:
    if repeats == "add":
        steps = sum(entry.steps for entry in group)
    else:
        steps = max((e.once if repeats == "once" else e.largest) or e.steps for e in group)
    start, end = min(entry.start for entry in group), max(entry.end for entry in group)
    quarters = tuple(sorted(quarter for entry in group for quarter in entry.quarters))
    return DayCount(group[0].line, group[0].day, steps, start, end, quarters=quarters)


def _which_order(column: DateColumn, pending: Pending) -> Question:
    def in_words(day: date | None) -> Fact:
        return say.DATE(date=day.isoformat()) if day else say.NO_DATE()

    dmy, mdy = column.dates["dmy"], column.dates["mdy"]
    texts = [text for text in dmy | mdy if dmy.get(text) != mdy.get(text)]
    rows = [(clip(text), in_words(dmy.get(text)), in_words(mdy.get(text))) for text in texts]
    return pending.ask(
        "date_order",
        say.WHICH_ORDER(),
        {"dmy": say.DAY_FIRST_IS(date=rows[0][1]), "mdy": say.MONTH_FIRST_IS(date=rows[0][2])},
        (say.IN_THE_FILE(), say.DAY_FIRST(), say.MONTH_FIRST()),
        rows,
    )


def _what_repeats_mean(tally: Tally, differing: list[DayCount], pending: Pending) -> Question:
    def when(row: DayCount) -> str:
        time = f" {row.start // HOUR:02}:{row.start % HOUR // MINUTE:02}" if row.start else ""
        return written(row.day) + time

    series = tally.series[0]
    options: dict[str, Text] = {"add": say.ADD(), "largest": say.LARGEST()}
    if any(0 < entry.once < entry.steps for entry in series.entries):
        options["once"] = say.ONCE()
    rows = (
        (tally.place(row.line), when(row), say.COUNT(count=round(row.steps)))
        for row in series.doubted_rows or differing
    )
    headings = (say.WHERE(), say.DAY(), say.STEPS())
    return pending.ask("repeats", series.doubt or say.REPEATS(), options, headings, rows)


def _may_be_running(tally: Tally, days: list[DayCount]) -> bool:
    """Only in a table of no known app, since an app's days are each day's own."""
    steps = [day.steps for day in days]
    is_plain = tally.source in (say.TABLE(), say.SPREADSHEET()) and tally.detail == Detail.DAYS
    only_rise = len(steps) > 2 and steps == sorted(steps)
    return is_plain and only_rise and steps[-1] > LONG_DAY and steps[-1] - steps[0] > LONG_DAY / 2


def _differences(days: list[DayCount]) -> list[DayCount]:
    later = (day._replace(steps=day.steps - before.steps) for before, day in pairwise(days))
    return [days[0], *later]


def _what_rising_means(tally: Tally, days: list[DayCount], pending: Pending) -> Question:
    options: dict[str, Text] = {"daily": say.EACH_DAYS_OWN(), "running": say.ALL_SO_FAR()}
    rows = ((tally.place(day.line), day.day, say.COUNT(count=round(day.steps))) for day in days)
    return pending.ask("rising", say.RISING(), options, (say.WHERE(), say.DAY(), say.STEPS()), rows)


def _other_figures(steps: list[float], apart: int) -> Fact | None:
    """What the numbers are, if they cannot be each day's steps."""
    usual = median(steps or [0])
    only_rise = len(steps) >= 5 and all(earlier < later for earlier, later in pairwise(steps))
    if only_rise and steps[-1] > max(HUGE_DAY, 3 * (steps[-1] - steps[-2])):
        return say.RUNNING_TOTAL()
    if apart >= 7 and usual > (QUIET_WEEK if len(steps) > 2 else HUGE_DAY):
        return say.PERIOD_TOTALS()
    if len(steps) > 1 and usual > DAY_STEPS:
        return say.SEND_DAYS(reason=say.TOO_LARGE())
    are_fractions = len(steps) > 1 and 2 * sum(count % 1 > 0 for count in steps) >= len(steps)
    return say.NOT_WHOLE() if are_fractions and usual < TINY_DAY else None
