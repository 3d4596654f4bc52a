"""Turns ledgers into series: settles how numbers are written, and adds up the parts of each day."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import replace
from itertools import chain

from ....limits import DAY, HOUR
from ....wording import Fact
from .. import sentences as say
from ..cells.counts import Count
from ..outcomes import EXAMPLES
from ..tally import BadRow, Entry, Series, best_of_each_hour, clip, without_overlap
from .counting import Ledger, Readings
from .doubts import ONE_MINUTE_STEPS, Walk, doubt_about_adding
from .layout import Layout

Values = dict[Count, float]  # The steps that each count stands for
Sources = dict[str, Readings]


def add_up(
    ledgers: dict[tuple[str, str], Ledger], layout: Layout
) -> tuple[tuple[Series, ...], list[Fact], bool]:
    """A series for each person and column, notes, and whether the rows have times of day."""
    columns: dict[str, list[Readings]] = defaultdict(list)
    for (_, column), ledger in ledgers.items():
        columns[column] += (each for sources in ledger.days.values() for each in sources.values())
    # Apps stamp a whole day with midnight, so that alone is no time of day.
    is_timed = any(any(each.starts) for readings in columns.values() for each in readings)
    values = {name: _values(readings, is_timed) for name, readings in columns.items()}
    counts = chain.from_iterable(column.items() for column in values.values())
    has_dots = any(count.open_mark == "." and steps == count.steps for count, steps in counts)
    found, notes = [], [say.THOUSANDS()] if has_dots else []
    for (person, column), ledger in ledgers.items():
        series, its_notes = _series(person, column, ledger, values[column], layout, is_timed)
        found += [series] if series.entries or series.bad_rows else []
        notes += its_notes
    return tuple(found), list(dict.fromkeys(filter(None, notes))), is_timed


def _values(column: list[Readings], is_timed: bool) -> Values:
    """Whether 8.500 is thousands, by the whole column. A slip, as 8,50 among 8,500, gets none."""
    counts = Counter(chain.from_iterable(readings.counts for readings in column))
    decimal, either = Counter[str](), Counter[str]()
    for count, times in counts.items():
        decimal[count.decimal_mark] += times
        either[count.open_mark] += times
    # Among day totals the majority decides, or one slip would turn every 8,500 into 8.5.
    decimal_marks = {mark for mark in ".," if decimal[mark] > (0 if is_timed else either[mark])}
    thousands_marks = {mark for mark in ".," if either[mark]} - decimal_marks
    return {
        count: count.steps / (1000 if count.open_mark in decimal_marks else 1)
        for count in counts
        if count.decimal_mark not in thousands_marks or count.steps >= 1000
    }


def _series(
    person: str, column: str, ledger: Ledger, values: Values, layout: Layout, is_timed: bool
) -> tuple[Series, list[Fact]]:
    whole: list[Entry] = []
    parted: dict[str, Sources] = {}
    bad_rows, notes = list(ledger.bad_rows), []
    for (day, are_parts), sources in ledger.days.items():
        sources = {name: readings for name, readings in sources.items() if readings.counts}
        for readings in () if is_timed else sources.values():
            bad_rows += (
                BadRow(line, clip(f"{day}: {count.steps:g}"), say.ODD_COUNT())
                for line, count in zip(readings.lines, readings.counts, strict=True)
                if count not in values
            )
        if sources and are_parts and (is_timed or layout.parts):
            parted[day] = sources
            notes.append(say.TIMES_ADDED() if is_timed else say.ROWS_ADDED())
        elif walks := [walk for each in sources.values() if (walk := _walk(day, each, values))]:
            whole += (Entry(row.line, day, row.steps) for row in max(walks, key=_largest))
        if len(sources) > 1 and not _are_merged(sources):
            notes.append(say.ESTIMATE() if day in parted else say.LARGEST_DEVICE())

    added = [_added(day, sources, values, is_timed) for day, sources in parted.items()]
    notable = [
        _walk(day, readings, values)
        for day, sources in parted.items()
        for readings in sources.values()
        if layout.parts != "columns" and _is_notable(readings, values)
    ]
    doubt, rows = doubt_about_adding(notable, sum(day.steps for day in added), column, is_timed)
    if rows:
        added = [_with_other_ways(day, parted[day.day].values(), values) for day in added]
        if all(len(set(each.counts)) == 1 for day in parted.values() for each in day.values()):
            added, doubt, rows = [day._replace(steps=day.largest) for day in added], say.TWICE(), []
    bad_rows.sort(key=lambda row: row.line)
    series = Series(person, column, tuple(sorted(whole + added)), tuple(bad_rows))
    if rows:
        return replace(series, doubt=doubt, doubted_rows=tuple(rows[:EXAMPLES])), notes
    return series, [*notes, doubt]


def _walk(day: str, readings: Readings, values: Values) -> Walk:
    rows = zip(readings.lines, readings.counts, readings.starts, readings.ends, strict=True)
    walk = (
        Entry(line, day, values[count], start, max(start, end - 1))
        for line, count, start, end in rows
        if count in values
    )
    return sorted(walk, key=lambda row: row.start)


def _largest(walk: Walk) -> float:
    return max((row.steps for row in walk), default=0)


def _are_merged(sources: Sources) -> bool:
    """Health Auto Export writes "Watch|iPhone" on rows that it has merged already."""
    return any("|" in name for name in sources)


def _added(day: str, sources: Sources, values: Values, is_timed: bool) -> Entry:
    devices: dict[str, list[float]] = defaultdict(lambda: [0.0] * 24)
    for name, readings in sources.items():
        hours = devices["" if _are_merged(sources) else name]
        for start, count in zip(readings.starts, readings.counts, strict=True):
            hours[start // HOUR] += values.get(count, 0)
    return Entry(
        min(readings.lines[0] for readings in sources.values()),
        day,
        best_of_each_hour(devices.values()),
        min(min(readings.starts) for readings in sources.values()),
        max(max(readings.starts) for readings in sources.values()) if is_timed else DAY,
    )


def _is_notable(readings: Readings, values: Values) -> bool:
    """Small counts, each at a time of its own, are surely parts of a day."""
    is_large = max(values.get(count, 0) for count in set(readings.counts)) > ONE_MINUTE_STEPS
    return is_large or any(readings.ends) or len(set(readings.starts)) < len(readings.starts)


def _with_other_ways(day: Entry, sources: Iterable[Readings], values: Values) -> Entry:
    walks = [_walk(day.day, readings, values) for readings in sources]
    timed = [walk for walk in walks if day.end < DAY]
    twice = max((sum(row.steps for row in w) - without_overlap(w) for w in timed), default=0)
    return day._replace(largest=max(map(_largest, walks)), once=day.steps - twice)
