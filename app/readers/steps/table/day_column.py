"""Where a table keeps its days: in one column, in two or three, or in the name of its file."""

import re
import time
from collections.abc import Callable
from datetime import datetime, timedelta
from operator import itemgetter

from msgspec import Struct
from msgspec.structs import replace

from ....limits import DAY
from ....wording import Fact
from .. import sentences as say
from ..cells import vocabulary as words
from ..cells.dates import DayForm, date_in_name, form_of, possible_dates, split_stamp
from .columns import Column, Sample

EPOCH = re.compile(r"(\d{9,10})(?:\d{3}){0,3}(?:\.\d+)?")
SERIAL = re.compile(r"[3-6]\d{4}(?:[.,]\d+)?")


class DayColumn(Struct, frozen=True):
    stamp: Callable[[list[str]], str]  # From a row to its day, with its time if it has one
    columns: tuple[int, ...]
    form: DayForm = DayForm.DATE
    notes: tuple[Fact, ...] = ()
    in_utc: bool = False


def find_day_column(sample: Sample) -> DayColumn | Fact | None:
    candidates = [
        ((_rank(c), c.different_days), days) for c in sample.columns if (days := _days_in(c))
    ]
    # "Week 2, day 3" and "March, 14" name days, so try a column of weeks or months last.
    candidates = [pair for pair in candidates if pair[1].form != DayForm.PERIOD] or candidates
    best = max(candidates, key=lambda pair: (pair[1].form, pair[0]), default=(0, None))[1]
    if best and _spans_weeks(sample, best):
        return replace(best, form=DayForm.PERIOD)
    if best is None or best.form < DayForm.DATE:
        best = _days_in_parts(sample) or best
    times = _time_column(sample)
    if best and times and split_stamp(best.stamp(sample.rows[0])).second in (None, 0):
        return _with_times(best, times.index)
    if best or not times:
        return best
    names = [name for name in sample.names[:-1] if not words.BOOKKEEPING.found_in(name)]
    names += sample.names[-1:]
    day = next(filter(None, map(date_in_name, reversed(names))), None)
    if day is None and any(words.counts_steps(column.heading) for column in sample.columns):
        return say.ONLY_TIMES()
    index, note = times.index, say.NAMED_DATE()
    return DayColumn(lambda row: f"{day} {row[index]}", (index,), notes=(note,)) if day else None


def _spans_weeks(sample: Sample, days: DayColumn) -> bool:
    """Whether the first row ends many days after it starts, in any order of day and month."""
    row = sample.rows[0]
    starts = possible_dates(split_stamp(days.stamp(row)).day)
    for column in sample.columns:
        if column.index not in days.columns and words.ENDS.found_in(column.heading):
            ends = possible_dates(split_stamp(row[column.index]).day)
            spans = [abs(ends[order] - starts[order]).days for order in ends.keys() & starts.keys()]
            return min(spans, default=0) > 2
    return False


def _rank(column: Column) -> int:
    """Among columns of days, a date or a start beats an end, which beats a time of saving."""
    heading = column.heading
    if words.BOOKKEEPING.found_in(heading) or words.PEOPLE.make_up(heading):
        return 0
    if words.ENDS.found_in(heading):
        return 1
    if words.DATES.found_in(heading):
        return 4
    return 3 if words.STARTS.found_in(heading) else 2


def _days_in(column: Column) -> DayColumn | None:
    index, heading = column.index, column.heading
    if words.counts_steps(heading) and column.counts:
        return None
    is_headed = any(group.found_in(heading) for group in (words.DATES, words.TIMES, words.STARTS))
    if column.form and _names_a_period(heading):
        return DayColumn(itemgetter(index), (index,), DayForm.PERIOD)
    # Eight digits make a date, but just as well an ID.
    if column.form > DayForm.NUMBER and not (column.counts and words.PEOPLE.make_up(heading)):
        return DayColumn(itemgetter(index), (index,), column.form)
    if is_headed and _mostly(column, EPOCH.fullmatch):
        return DayColumn(lambda row: _from_epoch(row[index]), (index,), in_utc=True)
    if is_headed and _mostly(column, SERIAL.fullmatch) and not words.TIMES.make_up(heading):
        return DayColumn(lambda row: _from_serial(row[index]), (index,))
    is_first_count = not heading and index == 0 and column.cells[:3] == ["1", "2", "3"]
    if column.form == DayForm.NUMBER and (words.DATES.found_in(heading) or is_first_count):
        return DayColumn(itemgetter(index), (index,), DayForm.NUMBER)
    return None


def _names_a_period(heading: str) -> bool:
    is_long = any(
        words.WEEKS.has(word) or words.MONTHS.has(word) for word in words.words_of(heading)
    )
    return is_long and not words.DAY.found_in(heading) and not words.STEPS.found_in(heading)


def _mostly(column: Column, test: Callable[[str], object]) -> bool:
    return 2 * sum(bool(test(cell)) for cell in column.filled) > len(column.filled)


def _days_in_parts(sample: Sample) -> DayColumn | None:
    year, month, day = (
        next((column.index for column in sample.columns if part.make_up(column.heading)), None)
        for part in (words.YEAR, words.MONTHS, words.DAY)
    )
    if month is None or day is None:
        return None
    parts = (month, day) if year is None else (year, month, day)
    mark = "-" if sample.columns[month].counts else " "

    def stamp(row: list[str]) -> str:
        return mark.join(row[index].strip() for index in parts)

    form = form_of(stamp(sample.rows[0]))
    return DayColumn(stamp, parts, form) if form >= DayForm.YEARLESS else None


def _time_column(sample: Sample) -> Column | None:
    def is_time(cell: str) -> bool:
        stamp = split_stamp(cell)
        return stamp.second is not None and not stamp.day

    def is_time_of_day(column: Column) -> bool:
        # "Sleep time" and "Active time" are not when the steps were taken.
        is_plain = all(words.TIMES.has(word) or words.STARTS.has(word) for word in column.words)
        heading = column.heading
        is_start = words.STARTS.found_in(heading) and not words.names_something_else(heading)
        return (is_plain or is_start or not heading.isascii()) and _mostly(column, is_time)

    # With no date anywhere, as in Google Fit's day files, any language's first time will do.
    has_dates = any(column.form > DayForm.NUMBER for column in sample.columns)
    test = is_time_of_day if has_dates else lambda column: _mostly(column, is_time)
    return next(filter(test, sample.columns), None)


def _with_times(days: DayColumn, column: int) -> DayColumn:
    day_of = days.stamp

    def stamp(row: list[str]) -> str:
        day = day_of(row)
        return f"{split_stamp(day).day if ':' in day else day} {row[column]}"

    return replace(days, stamp=stamp, columns=(*days.columns, column))


def _from_epoch(text: str) -> str:
    """Seconds since 1970, or thousandths or smaller parts of them, as a UTC stamp."""
    if found := EPOCH.fullmatch(text.strip()):
        return time.strftime("%Y-%m-%d %H:%M:%S", time.gmtime(int(found[1])))
    return "1970-01-01" if text.strip() == "0" else text


def _from_serial(text: str) -> str:
    """A spreadsheet's day number, which shows where a date cell has lost its format."""
    if not SERIAL.fullmatch(text.strip()):
        return text
    seconds = round(float(text.replace(",", ".")) * DAY)
    return str(datetime(1899, 12, 30) + timedelta(seconds=seconds))
