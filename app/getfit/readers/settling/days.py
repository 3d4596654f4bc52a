"""Turns the days of a tally, as they were written, into one total for each day."""

from collections import defaultdict
from datetime import date
from itertools import groupby, pairwise
from statistics import median

from ....limits import DAY_STEPS
from .. import apps
from ..cells.dates import YEARS, Form, form_of
from ..outcomes import Option, Remainder
from ..tally import BadRow, DayTable, Entry, NoSteps, Tally, clip
from .date_order import DateColumn, days_apart
from .questions import Unsettled

ORDER_NAMES = {"dmy": "day first", "mdy": "month first", "ymd": "year first"}
HUGE_DAY = 30_000  # Nobody's usual day
QUIET_WEEK = 15_000
TINY_DAY = 50
SPACED_DAYS = 100  # Enough to show how far apart a table's days are
FAR_APART = "The dates are a week or more apart. Each number was taken as one day's steps."
TOO_LARGE = (
    "The numbers in this file are too large for a day's steps. They may be distances, or totals "
    f"for whole weeks or months. {apps.SEND_INSTEAD}"
)
NOT_WHOLE = (
    "The numbers in this file look like distances or thousands. Write the steps in full: 8500, "
    "not 8.5."
)
UNSET_CLOCK = (
    "The dates in this file are all in {year}, so the tracker's clock was probably never set. "
    "Set it and export again, or type the days in."
)
RUNNING_TOTAL = (
    "The numbers in this file only ever go up, like a running total. Send each day's own steps."
)


def find_days(remainder: Remainder) -> list[DayTable]:
    """Each tally has one series by now. A table that is not about days is left out."""
    everyday = DateColumn(e.day for tally in remainder.tallies for e in tally.series[0].entries)
    shared_order = everyday.order(remainder.choices.date_order)
    tables, reasons = [], []
    for tally in remainder.tallies:
        try:
            tables.append(_Days(tally, remainder).table(shared_order))
        except NoSteps as reason:
            reasons.append(f"“{tally.part or tally.file}” was left out. {reason}")
            if len(reasons) == len(remainder.tallies):
                raise
    tables[0].notes.extend(reasons[:5])
    return tables


class _Days:
    def __init__(self, tally: Tally, remainder: Remainder) -> None:
        self._tally = tally
        self._remainder = remainder
        self._entries = tally.series[0].entries
        self._bad_rows = list(tally.series[0].bad_rows)
        self._notes: list[str] = []

    def table(self, shared_order: str | None) -> DayTable:
        column = DateColumn(entry.day for entry in self._entries)
        is_dated = column.is_mostly_dates()
        groups = self._by_date(self._dates(column, shared_order)) if is_dated else self._by_label()
        days = self._totals(groups)
        apart = days_apart([day.day for day in days[:SPACED_DAYS]])
        _refuse_other_figures([day.steps for day in days], apart)
        if apart >= 7 and len(days) > 2:
            self._notes.append(FAR_APART)
        for day in days:
            if day.steps > DAY_STEPS:
                text = clip(f"{day.day}, {day.steps:,.0f}")
                self._bad_rows.append(BadRow(day.line, text, "is too many steps for one day"))
        possible = [day for day in days if day.steps <= DAY_STEPS]
        return DayTable(self._tally, is_dated, possible, sorted(self._bad_rows), self._notes)

    def _dates(self, column: DateColumn, shared_order: str | None) -> dict[str, date]:
        own_order = column.order(self._tally.date_order or self._remainder.choices.date_order)
        order = own_order or shared_order
        if order is None or not column.fits(order):
            raise self._which_order(column)
        if column.order_matters() and not self._tally.date_order:
            self._notes.append(f"Dates were read with the {ORDER_NAMES[order]}.")
        dates = column.dates(order)
        if not any(day.year in YEARS for day in dates.values()):
            raise NoSteps(UNSET_CLOCK.format(year=min(dates.values()).year))
        return dates

    def _which_order(self, column: DateColumn) -> Unsettled:
        dmy, mdy = column.dates("dmy"), column.dates("mdy")
        texts = [text for text in dmy | mdy if dmy.get(text) != mdy.get(text)]
        rows = [(clip(text), _in_words(dmy.get(text)), _in_words(mdy.get(text))) for text in texts]
        return Unsettled(
            self._remainder,
            "date_order",
            "Which comes first in these dates, the day or the month?",
            [
                Option("dmy", f"Day first: {rows[0][1]}"),
                Option("mdy", f"Month first: {rows[0][2]}"),
            ],
            [("In the file", "Day first", "Month first"), *rows],
        )

    def _by_date(self, dates: dict[str, date]) -> list[list[Entry]]:
        groups = defaultdict(list)
        for entry in self._entries:
            day = dates.get(entry.day)
            if day and day.year in YEARS:
                groups[day].append(entry._replace(day=day.isoformat()))
            else:
                reason = f"is in the year {day.year}" if day else "is not a date like the others"
                self._bad_rows.append(BadRow(entry.line, clip(entry.day), reason))
        return [groups[day] for day in sorted(groups)]

    def _by_label(self) -> list[list[Entry]]:
        """A weekday that comes again is in a new week. Any other label means one day."""
        groups: list[list[Entry]] = []
        for label, same in groupby(self._entries, key=lambda entry: entry.day):
            entries = [entry._replace(day=clip(label.partition("\0")[0])) for entry in same]
            is_one_day = self._tally.repeats or form_of(label) != Form.LABEL
            groups += [entries] if is_one_day else [[entry] for entry in entries]
        return groups

    def _totals(self, groups: list[list[Entry]]) -> list[Entry]:
        repeated = [group for group in groups if len(group) > 1]
        repeats = self._tally.repeats or self._remainder.choices.repeats
        if repeated and not repeats:
            if differing := [g for g in repeated if len({entry.steps for entry in g}) > 1]:
                raise self._add_or_largest(differing)
            self._notes.append("Rows that were there twice were counted once.")
        elif repeated and repeats == "add":
            self._notes.append("Rows for the same day were added up.")
        elif repeated and not self._tally.repeats:
            self._notes.append("Where a day has several rows, the largest was taken.")
        return [
            group[0]._replace(
                steps=(sum if repeats == "add" else max)(entry.steps for entry in group),
                start=min(entry.start for entry in group),
                end=max(entry.end for entry in group),
            )
            for group in groups
        ]

    def _add_or_largest(self, groups: list[list[Entry]]) -> Unsettled:
        rows = (
            (self._tally.place(entry.line), entry.day, f"{entry.steps:,.0f}")
            for group in groups
            for entry in group
        )
        options = [
            Option("add", "Each row is a part of the day: add them up"),
            Option("largest", "Each row is the day's steps so far: take the largest"),
        ]
        text = "Some days have more than one row. What do those rows mean?"
        return Unsettled(
            self._remainder, "repeats", text, options, [("Where", "Day", "Steps"), *rows]
        )


def _in_words(day: date | None) -> str:
    return f"{day.day} {day:%B} {day.year}" if day else "no date"


def _refuse_other_figures(steps: list[float], apart: int) -> None:
    usual = median(steps or [0])
    only_rise = len(steps) >= 5 and all(earlier < later for earlier, later in pairwise(steps))
    if only_rise and steps[-1] > max(HUGE_DAY, 3 * (steps[-1] - steps[-2])):
        raise NoSteps(RUNNING_TOTAL)
    if apart >= 7 and usual > (QUIET_WEEK if len(steps) > 2 else HUGE_DAY):
        raise NoSteps(apps.PERIOD_TOTALS)
    if len(steps) > 1 and usual > DAY_STEPS:
        raise NoSteps(TOO_LARGE)
    if (
        len(steps) > 1
        and usual < TINY_DAY
        and 2 * sum(count % 1 > 0 for count in steps) >= len(steps)
    ):
        raise NoSteps(NOT_WHOLE)
