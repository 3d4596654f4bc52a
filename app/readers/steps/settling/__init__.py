"""From tallies to one person's days. Whatever is still open becomes a question, one at a time."""

from collections.abc import Sequence

from msgspec.structs import replace

from ....wording import Fact
from .. import sentences as say
from ..outcomes import EXAMPLES, Pending, Question, Steps
from ..quoting import label
from ..tally import Detail, NoSteps
from .choosing import one_column, one_person, one_table
from .date_order import DateColumn
from .days import DayTable, day_table
from .merging import merge, rivals
from .time_zone import zones


def settle(pending: Pending) -> Steps | Question:
    chosen = one_person(pending)
    chosen = chosen if isinstance(chosen, Question) else one_column(chosen)
    return chosen if isinstance(chosen, Question) else _steps_in(chosen)


def _steps_in(pending: Pending) -> Steps | Question:
    """Each tally has one series by now. A table that is not about days is left out."""
    every_day = DateColumn(e.day for tally in pending.tallies for e in tally.series[0].entries)
    shared_order = every_day.order(pending.choices.date_order)
    tables, left_out = [], []
    for tally in pending.tallies:
        table = day_table(tally, pending, shared_order)
        if isinstance(table, Question):
            return table
        if isinstance(table, DayTable):
            tables.append(table)
            continue
        left_out.append(say.LEFT_OUT(name=label(tally.part or tally.file), reason=table))
        if len(left_out) == len(pending.tallies):
            raise NoSteps(table)
    if differing := rivals(tables):
        chosen = one_table(pending, differing)
        return chosen if isinstance(chosen, Question) else _steps_in(chosen)
    if not pending.choices.time_zone and _needs_a_zone(tables):
        return Question("time_zone", say.WHICH_ZONE(), tuple(zones().items()), (), pending)
    return _without_bad_rows(tables, pending, left_out[:EXAMPLES])


def _needs_a_zone(tables: Sequence[DayTable]) -> bool:
    """Whether any steps are timed in UTC, on a day for which no table has a total."""
    timed = {
        day.day for it in tables if it.is_dated for day in it.days if day.quarters and day.steps
    }
    totalled = (it for it in tables if it.tally.detail > Detail.SAMPLES and not it.tally.in_utc)
    return bool(timed - {day.day for it in totalled for day in it.days})


def _without_bad_rows(
    tables: Sequence[DayTable], pending: Pending, notes: list[Fact]
) -> Steps | Question:
    bad = [(table.tally, row) for table in tables for row in table.bad_rows]
    rows = [(t.place(row.line, len(tables) > 1), row.text, row.reason) for t, row in bad[:EXAMPLES]]
    if not any(table.days for table in tables):
        faults = [say.FAULT(place=place, text=text, reason=why) for place, text, why in rows[:2]]
        raise NoSteps(say.SEND_DAYS(reason=say.NOTHING_READABLE(faults=[*faults])))
    steps = merge(tables)
    if bad:
        some = dict.fromkeys(place for place, _, _ in rows)
        more = len(bad) - len(rows)
        places = say.SOME_OF(items=[*some], num=more) if more else say.ALL_OF(items=[*some])
        if not pending.choices.skip_bad_rows:
            headings = (say.WHERE(), say.IT_SAYS(), say.IS_WRONG())
            text = say.GO_ON_WITHOUT(places=places)
            return pending.ask("skip_bad_rows", text, {"yes": say.GO_ON()}, headings, rows)
        notes = [*notes, say.SKIPPED(places=places)]
    return replace(steps, notes=(*steps.notes, *notes, *pending.notes))
