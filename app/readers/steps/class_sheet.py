"""A teacher's sheet of names and days: a row for each pupil, or a row for each pupil's day."""

from collections import Counter
from collections.abc import Sequence
from datetime import date, timedelta
from itertools import islice
from typing import NamedTuple

from ...limits import CHALLENGE_WEEKS, CLASS_PUPILS, CLASS_SHEET_COLUMNS, CLASS_SHEET_NAMES
from ...moves import IllegalMove
from ...wording import Sentence
from ..tables.table import Table
from .cells.counts import LONGEST_COUNT, is_blank, is_number, read_count
from .cells.dates import DayForm, form_in, possible_dates, split_stamp
from .outcomes import Day
from .placing import dates_by_name

WEEK_DAYS = 7
MOST_ROWS = 1 + CLASS_PUPILS * WEEK_DAYS * CHALLENGE_WEEKS  # With a row for each pupil's day
TITLE_ROWS = 10  # That may stand above the headings
INITIALS = ("mtwtf", "mtwtfss")
LONGEST_NAME = 60  # Characters of a name or a heading that the preview shows

NO_FIGURES = Sentence(
    "sheet.no_figures", "No steps were found. Give each pupil a row: their name, then the days."
)
TOO_LARGE = Sentence(
    "sheet.too_large", "That sheet is too large. The most is %(names)s names by %(days)s columns."
)(names=CLASS_SHEET_NAMES, days=CLASS_SHEET_COLUMNS)
NEEDS_HEADINGS = Sentence(
    "sheet.needs_headings", "Put the days above the columns, as names such as Mon, or as dates."
)
OTHER_DATES = Sentence("sheet.other_dates", "None of that sheet's dates is in the challenge.")
DAY_TWICE = Sentence(
    "sheet.day_twice", "Two columns are for %(day)s. Keep one, or give them dates."
)

Rows = list[list[str]]


class Sheet(NamedTuple):
    """One week of it."""

    monday: date
    rows: list[tuple[str, list[str]]]  # A name, and the text for each day from Monday
    left_out: list[str]  # The headings of other columns


def read_sheet(table: Table, dates: Sequence[date], open_week: date) -> Sheet:
    """Takes the open week if the sheet has it, or else its latest. Raises IllegalMove."""
    rows = [row.cells for row in islice(table.rows(), MOST_ROWS + 1)]
    if len(rows) > MOST_ROWS or any(len(row) > CLASS_SHEET_COLUMNS for row in rows):
        raise IllegalMove(TOO_LARGE)
    headings, rows = _day_by_day(rows) or _headed(rows)
    columns = _columns(headings, dates, open_week)
    mondays = {day - timedelta(day.weekday()) for day in columns}
    monday = open_week if open_week in mondays else max(mondays)
    places = [columns.get(monday + timedelta(day)) for day in range(WEEK_DAYS)]
    name_width = min([*_day_columns(headings), *columns.values()])
    found = [(_name(row[:name_width]), [_figure(row, at) for at in places]) for row in rows]
    found = [(name, figures) for name, figures in found if any(figures)]
    if not found:
        raise IllegalMove(NO_FIGURES())
    if len(found) > CLASS_SHEET_NAMES:
        raise IllegalMove(TOO_LARGE)
    others = (at for at in range(name_width, len(headings)) if at not in places and headings[at])
    return Sheet(monday, found, [headings[at][:LONGEST_NAME] for at in others])


def _day_columns(row: list[str]) -> list[int]:
    """Never the first, which holds names: Sam and Dom are weekdays too."""
    return [at for at in range(1, len(row)) if _is_day(row[at])]


def _is_day(cell: str) -> bool:
    return not is_number(cell) and form_in(cell) >= DayForm.LABEL


def _day_by_day(rows: Rows) -> tuple[list[str], Rows] | None:
    """Turns rows of a name, a day and its steps into a row for each name."""
    # The first row may hold the headings, and a row that ends with its day has no steps.
    if not all(_is_one_day(row) or _is_day(row[-1]) for row in rows[1:]):
        return None
    if not (entries := list(filter(_is_one_day, rows))):
        return None
    days = list(dict.fromkeys(row[-2] for row in entries))
    if (
        len(days) > CLASS_SHEET_COLUMNS
        or len({_name(row[:-2]) for row in entries}) > CLASS_SHEET_NAMES
    ):
        raise IllegalMove(TOO_LARGE)
    by_name: dict[tuple[str, int], dict[str, str]] = {}
    times = Counter[tuple[str, str]]()
    for *name, day, steps in entries:
        # A day that comes twice gets a second row, for the teacher to choose between.
        times[_name(name), day] += 1
        by_name.setdefault((_name(name), times[_name(name), day]), {})[day] = steps
    return ["", *days], [
        [name, *(figures.get(day, "") for day in days)] for (name, _), figures in by_name.items()
    ]


def _is_one_day(row: list[str]) -> bool:
    return len(row) > 2 and _is_day(row[-2]) and not _is_day(row[-1])


def _headed(rows: Rows) -> tuple[list[str], Rows]:
    """The row of headings, which may be missing, and the rows below it."""
    for place, row in enumerate(rows[:TITLE_ROWS]):
        if _day_columns(row) and not any(map(is_number, row[1:])):
            return row, rows[place + 1 :]
    if any(len(row) > 1 + WEEK_DAYS for row in rows):
        raise IllegalMove(NEEDS_HEADINGS())
    return [], rows


def _columns(headings: list[str], dates: Sequence[date], monday: date) -> dict[date, int]:
    """Which column each date is in. With no headings, they run from Monday."""
    week = [monday + timedelta(day) for day in range(WEEK_DAYS)]
    labels = {at: split_stamp(headings[at]).day for at in _day_columns(headings)}
    if not labels:
        return {day: at for at, day in enumerate(week, 1)}
    seen = [label.casefold() for label in labels.values()]
    if "".join(seen) in INITIALS:
        return dict(zip(week, labels, strict=False))
    if twice := [label for label in labels.values() if seen.count(label.casefold()) > 1]:
        raise IllegalMove(DAY_TWICE(day=twice[0]))
    if any(form_in(label) == DayForm.DATE for label in labels.values()):
        return _dated_columns(labels, dates)
    by_name = dates_by_name([Day(label, at) for at, label in labels.items()], week, dates)
    return by_name or dict(zip(week, labels, strict=False))


def _dated_columns(labels: dict[int, str], dates: Sequence[date]) -> dict[date, int]:
    """`03/04/2024` is read in the order that puts more of the columns in the challenge."""
    found: dict[str, dict[date, int]] = {}
    for at, label in labels.items():
        for order, day in possible_dates(label).items():
            if day in dates:
                found.setdefault(order, {})[day] = at
    if not found:
        raise IllegalMove(OTHER_DATES())
    return max(found.values(), key=len)


def _name(cells: Sequence[str]) -> str:
    return " ".join(cell for cell in cells if cell and not is_number(cell))[:LONGEST_NAME]


def _figure(row: list[str], column: int | None) -> str:
    """A cell that is no whole count stays as it is, for the teacher to correct."""
    cell = row[column] if column is not None and column < len(row) else ""
    if (count := read_count(cell)) and count.steps.is_integer():
        return str(int(count.steps))
    return "" if is_blank(cell) else cell[:LONGEST_COUNT]
