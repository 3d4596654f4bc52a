"""Makes one run of days from several tables. The same steps are never counted twice."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Sequence
from itertools import islice

from .... import limits
from ..budget import SEND_LESS
from ..cells import vocabulary
from ..cells.dates import WEEKS, Form, form_of
from ..cells.vocabulary import words_of
from ..outcomes import Day, Steps
from ..tally import DayTable, Detail, Entry, StopsUpload

COMPARED_TABLES = 100
OVERLAP = "Some days were in more than one table or file. They were counted only once."
UNDATED = "The days have no full date, so they are shown just as they were written."

Claim = tuple[DayTable, Entry]  # What one table says about one day


def rivals(tables: Sequence[DayTable]) -> list[DayTable]:
    """Tables that look like different people's, such as a sheet for each child."""
    daily = list(islice((t for t in tables if t.tally.detail == Detail.DAYS), COMPARED_TABLES))
    for table in daily:
        if others := [other for other in daily if other is not table and _clash(table, other)]:
            return [table, *others]
    return []


def _clash(one: DayTable, other: DayTable) -> bool:
    shared = one.steps_by_day.keys() & other.steps_by_day.keys()
    differing = sum(one.steps_by_day[day] != other.steps_by_day[day] for day in shared)
    in_one_file = one.tally.file == other.tally.file and one.tally.part != other.tally.part
    if not one.is_dated:
        return in_one_file and differing > 0 and _is_a_name(one) and _is_a_name(other)
    # Two exports by one person differ too, but only on the day that the older one ends.
    return 2 * differing > len(shared) and differing >= (1 if in_one_file else 3)


def _is_a_name(table: DayTable) -> bool:
    part = table.tally.part
    is_a_time = WEEKS.found_in(part) or form_of(part) > Form.NONE
    is_plain = all(vocabulary.SHEETS.has(w) or vocabulary.STEPS.has(w) for w in words_of(part))
    return not is_a_time and not is_plain


def merge(tables: Sequence[DayTable]) -> Steps | None:
    filled = [table for table in tables if table.days]
    dated = [table for table in filled if table.is_dated]
    used = dated or filled
    if not used:
        return None
    notes = [*_recognised(used), *(note for table in used for note in table.tally.notes)]
    notes += [note for table in tables for note in table.notes]
    if dated and len(dated) < len(filled):
        notes.append("Days without a full date were left out, because the others have dates.")
    days = _by_date(dated, notes) if dated else _in_order(filled, notes)
    if len(days) > limits.STEP_DAYS:
        raise StopsUpload(f"GetFit can chart up to {limits.STEP_DAYS:,} days. {SEND_LESS}")
    if any(abs(day.steps - round(day.steps)) > 1e-6 for day in days):
        notes.append("Parts of a step were rounded to the nearest whole step.")
    rounded = tuple(Day(day.day, int(round(day.steps, 6) + 0.5)) for day in days)
    return Steps(rounded, bool(dated), tuple(dict.fromkeys(notes)))


def _recognised(tables: Sequence[DayTable]) -> list[str]:
    sources = " and ".join(dict.fromkeys(table.tally.source for table in tables))
    files = len({table.tally.file for table in tables})
    if files == 1 and sources in ("a spreadsheet", "a table of steps"):
        return []
    return [f"This was read as {sources}" + (f", from {files:,} files." if files > 1 else ".")]


def _in_order(tables: Sequence[DayTable], notes: list[str]) -> list[Entry]:
    distinct = {(t.tally.part, *((day.day, day.steps) for day in t.days)): t for t in tables}
    notes += [OVERLAP] if len(distinct) < len(tables) else []
    days: list[Entry] = []
    for table in distinct.values():
        # "Feb 12" is the same day in any file, whereas each file has its own "Mon".
        again = {label for label in table.steps_by_day if form_of(label) == Form.YEARLESS}
        notes += [UNDATED] if again else []
        if any(day.day in again for day in days):
            notes.append(OVERLAP)
        days = [day for day in days if day.day not in again] + table.days
        if len(days) > limits.STEP_DAYS:
            break
    return days


def _by_date(tables: Sequence[DayTable], notes: list[str]) -> list[Entry]:
    claims: dict[str, list[Claim]] = defaultdict(list)
    # An export that ends later is newer, and so is one that has more steps on the same last day.
    for table in sorted(tables, key=lambda table: (table.days[-1].day, table.days[-1].steps)):
        for entry in table.days:
            claims[entry.day].append((table, entry))
    if any(len(day) > 1 for day in claims.values()):
        notes.append(OVERLAP)
    return [_one_day(claims[day]) for day in sorted(claims)]


def _one_day(claims: list[Claim]) -> Entry:
    detail = max(table.tally.detail for table, _ in claims)
    best = [(table, entry) for table, entry in claims if table.tally.detail == detail]
    newest = best[-1][1]
    if detail > Detail.SAMPLES:
        return newest
    alike = defaultdict(list)
    for table, entry in best:
        alike[table.tally.source, table.tally.series[0].column].append(entry)
    return newest._replace(steps=max(map(_without_overlap, alike.values())))


def _without_overlap(parts: list[Entry]) -> float:
    """The most steps in parts of a day that do not overlap. A day can straddle two files."""
    ends, most = [-1], [0.0]
    for part in sorted(parts, key=lambda part: part.end):
        before = most[bisect_left(ends, part.start) - 1]
        ends.append(part.end)
        most.append(max(most[-1], before + part.steps))
    return most[-1]
