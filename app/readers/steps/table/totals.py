"""Turns ledgers into series: settles how numbers are written, and adds up the parts of each day."""

from collections import Counter, defaultdict

from msgspec.structs import replace

from ....limits import DAY, HOUR
from ....wording import Fact
from .. import sentences as say
from ..outcomes import EXAMPLES
from ..quoting import clip
from ..tally import QUARTER, BadRow, DayCount, Series, best_of_each_hour, without_overlap
from .counting import DayRows, Ledger
from .doubts import SAVED_LATE_STEPS, Walk, doubt_about_adding
from .layout import Layout

Sources = dict[str, DayRows]


def add_up(
    ledgers: dict[tuple[str, str], Ledger], layout: Layout
) -> tuple[tuple[Series, ...], list[Fact], bool]:
    """A series for each person and column, notes, and whether the rows have times of day."""
    columns: dict[str, list[DayRows]] = defaultdict(list)
    for (_, column), ledger in ledgers.items():
        columns[column] += (each for sources in ledger.days.values() for each in sources.values())
    # Apps stamp a whole day with midnight, so that alone is no time of day.
    is_timed = any(any(each.starts) for day_rows in columns.values() for each in day_rows)
    marks = {name: _thousands_marks(day_rows, is_timed) for name, day_rows in columns.items()}
    found, notes = [], [say.THOUSANDS()] if any("." in each for each in marks.values()) else []
    for (person, column), ledger in ledgers.items():
        days, slips = _with_marks_read(ledger, marks[column])
        bad_rows = tuple(sorted(ledger.bad_rows + slips, key=lambda row: row.line))
        series, its_notes = _with_days(Series(person, column, (), bad_rows), days, layout, is_timed)
        if series.entries or series.bad_rows:
            found.append(series)
        notes += its_notes
    return tuple(found), list(dict.fromkeys(notes)), is_timed


def _thousands_marks(column: list[DayRows], is_timed: bool) -> set[str]:
    """The marks that make 8.500 or 8,500 thousands, as the whole column shows."""
    counts = [count for day_rows in column for count in day_rows.marked.values()]
    decimal = Counter(count.decimal_mark for count in counts)
    either = Counter(count.open_mark for count in counts if count.open_mark)
    # Among day totals the majority decides, or one slip would turn every 8,500 into 8.5.
    return {mark for mark in either if decimal[mark] <= (0 if is_timed else either[mark])}


def _with_marks_read(
    ledger: Ledger, thousands: set[str]
) -> tuple[dict[tuple[str, bool], Sources], list[BadRow]]:
    """The ledger's days, and the mistyped counts removed from them: 8,50 among 8,500s."""
    days: dict[tuple[str, bool], Sources] = defaultdict(dict)
    slips = []
    for (day, are_parts), sources in ledger.days.items():
        for source, day_rows in sources.items():
            for index, (steps, decimal_mark, open_mark) in reversed(day_rows.marked.items()):
                if open_mark and open_mark not in thousands:
                    day_rows.steps[index] = steps / 1000
                elif decimal_mark in thousands and steps < 1000:
                    line = day_rows.remove(index)
                    slips.append(BadRow(line, clip(f"{day}: {steps:g}"), say.ODD_COUNT()))
            if day_rows.steps:
                days[day, are_parts][source] = day_rows
    return days, slips


def _with_days(
    series: Series, days: dict[tuple[str, bool], Sources], layout: Layout, is_timed: bool
) -> tuple[Series, list[Fact]]:
    whole: list[DayCount] = []
    parted: dict[str, Sources] = {}
    notes = []
    for (day, are_parts), sources in days.items():
        if are_parts and (is_timed or layout.parts):
            parted[day] = sources
        else:
            best = max(sources.values(), key=lambda day_rows: max(day_rows.steps))
            whole += (DayCount(row.line, day, row.steps) for row in _walk(day, best))
        if len(sources) > 1 and not _are_merged(sources):
            notes.append(say.ESTIMATE() if day in parted else say.LARGEST_DEVICE())

    added = [_added(day, sources, is_timed) for day, sources in parted.items()]
    if is_timed and layout.days.in_utc:
        added = [day._replace(quarters=_quarters(parted[day.day])) for day in added]
    parts = [(day, day_rows) for day in parted for day_rows in parted[day].values()]
    walks = [
        _walk(*part) for part in parts if layout.parts != "columns" and _needs_checking(part[1])
    ]
    doubt, rows = doubt_about_adding(walks, sum(day.steps for day in added), is_timed)
    if not rows:
        notes = [say.TIMES_ADDED() if is_timed else say.ROWS_ADDED(), *notes] if added else notes
    elif all(len(set(day_rows.steps)) == 1 for _, day_rows in parts):
        added = [day._replace(steps=_other_ways(day, parted[day.day]).largest) for day in added]
        notes.append(say.TWICE())
    else:
        added = [_other_ways(day, parted[day.day]) for day in added]
        series = replace(series, doubt=doubt, doubted_rows=tuple(rows[:EXAMPLES]))
    return replace(series, entries=tuple(sorted(whole + added))), notes


def _walk(day: str, day_rows: DayRows) -> Walk:
    rows = zip(day_rows.lines, day_rows.steps, day_rows.starts, strict=True)
    walk = (
        DayCount(line, day, steps, start, max(start, day_rows.ends.get(line, 0) - 1))
        for line, steps, start in rows
    )
    return sorted(walk, key=lambda row: row.start)


def _are_merged(sources: Sources) -> bool:
    """Health Auto Export writes "Watch|iPhone" on rows that it has merged already."""
    return any("|" in name for name in sources)


def _added(day: str, sources: Sources, is_timed: bool) -> DayCount:
    every = sources.values()
    if len(sources) == 1 or _are_merged(sources):
        steps = sum(sum(day_rows.steps) for day_rows in every)
    else:
        steps = best_of_each_hour(map(_by_hour, every))
    start = min(min(day_rows.starts) for day_rows in every)
    end = max(max(day_rows.starts) for day_rows in every) if is_timed else DAY
    return DayCount(min(day_rows.lines[0] for day_rows in every), day, steps, start, end)


def _by_hour(day_rows: DayRows) -> list[float]:
    hours = [0.0] * 24
    for start, steps in zip(day_rows.starts, day_rows.steps, strict=True):
        hours[start // HOUR] += steps
    return hours


def _quarters(sources: Sources) -> tuple[tuple[int, float], ...]:
    """The rows that `_added` counts, by the quarter of an hour."""
    hours = {name: _by_hour(day_rows) for name, day_rows in sources.items()}
    best = [max(hours, key=lambda name: hours[name][hour]) for hour in range(24)]
    quarters: dict[int, float] = defaultdict(float)
    takes_all = _are_merged(sources)
    for name, day_rows in sources.items():
        for start, steps in zip(day_rows.starts, day_rows.steps, strict=True):
            counts = takes_all or best[start // HOUR] == name
            quarters[start - start % QUARTER] += steps if counts else 0
    return tuple(sorted(quarters.items()))


def _needs_checking(day_rows: DayRows) -> bool:
    """False for small counts at different times, which are surely parts of a day."""
    shares_times = len(set(day_rows.starts)) < len(day_rows.starts)
    return max(day_rows.steps) > SAVED_LATE_STEPS or bool(day_rows.ends) or shares_times


def _other_ways(day: DayCount, sources: Sources) -> DayCount:
    """The day, with what it comes to if its largest row is taken, or each walk counted once."""
    largest = max(max(day_rows.steps) for day_rows in sources.values())
    twice = max(sum(r.steps) - without_overlap(_walk(day.day, r)) for r in sources.values())
    return day._replace(largest=largest, once=day.steps - twice if day.end < DAY else 0)
