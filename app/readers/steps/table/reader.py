"""The general reader: finds each table of steps among a file's rows, and tallies it."""

from collections.abc import Iterable
from itertools import chain, islice

from msgspec import Struct
from msgspec.structs import replace

from .... import limits
from ....wording import Fact
from ...tables import UnreadableFile
from ...tables.table import Table, TidyRow
from .. import apps
from .. import sentences as say
from ..cells import vocabulary
from ..cells.dates import DayForm, form_in
from ..quoting import clip, label
from ..tally import Certainty, Detail, NoSteps, Tally
from .columns import Sample
from .counting import Counting
from .layout import Layout, find_layout
from .mending import rejoin_all
from .reshaping import upright
from .sections import Section, is_heading, may_hold_steps, sections
from .totals import add_up

SEARCHED_ROWS = 30_000  # Rows without steps, after which the rest of a table is given up
SECTION_ROWS = 10  # What each section adds to the count of searched rows
SAMPLE_CELLS = 60_000
NAMED = 5  # Tables or headings in one sentence


class Origin(Struct, frozen=True):
    file: str
    chosen_column: str | None
    row_word: str = "line"


def read_tables(tables: Iterable[Table], origin: Origin) -> list[Tally]:
    """Of one file's tables, those that most surely hold steps. Raises NoSteps if none does."""
    tallies: list[Tally] = []
    refusal = Fact()
    for number, table in enumerate(tables, start=1):
        _check_tables(number)
        found = _read_table(table, origin)
        if isinstance(found, Fact):
            refusal = refusal or found
        else:
            tallies += found
    if not tallies:
        raise NoSteps(refusal or _describe([]))
    best = max(tally.certainty for tally in tallies)
    unsure = [label(tally.part or "Table 1") for tally in tallies if tally.certainty < best]
    notes = [say.UNNAMED_TABLES(names=[*unsure[:NAMED]])] if unsure else []
    return _noted([tally for tally in tallies if tally.certainty == best], notes)


def _read_table(table: Table, origin: Origin) -> list[Tally] | Fact:
    """At least one tally, or what the table holds instead."""
    found: list[Tally] = []
    notes: list[Fact] = []
    refusal, passed = Fact(), 0
    headings: list[str] = []
    for section in chain.from_iterable(map(upright, sections(table.records))):
        top, rows = section.top, section.first_rows
        headings = headings or max((row.cells for row in top.above(None)), key=len, default=[])
        tally = _tally(section, table, origin) if rows else Fact()
        if isinstance(tally, Tally):
            is_nameless = found and tally.part == found[0].part
            found.append(replace(tally, part=f"Table {len(found) + 1}") if is_nameless else tally)
            _check_tables(len(found))
            continue
        refusal = tally or refusal
        has_days = rows and form_in(rows[0].cells[0]) >= DayForm.LABEL
        if found and has_days and not any(map(is_heading, top.rows)):
            notes.append(say.TABLE_LEFT_OUT(line=str(rows[0].line)))
        passed += SECTION_ROWS + len(top.rows + rows)
        passed += sum(1 for _ in islice(section.rest, SEARCHED_ROWS))
        if passed > SEARCHED_ROWS:
            notes.append(say.REST_LEFT_OUT())
            break
    return _noted(found, notes[-3:]) if found else refusal or _describe(headings)


def _tally(section: Section, table: Table, origin: Origin) -> Tally | Fact:
    """The section's tally, or why it has none. The reason is empty if it is not about steps."""
    top = section.top
    found = _best_layout(section, table, origin)
    if isinstance(found, Fact):
        return found
    header, layout = found
    usual = apps.App(say.SPREADSHEET() if table.sheet else say.TABLE())
    app = apps.recognise(_headings(header), section.first_rows[0].cells) or usual
    if app.per_device:
        layout = replace(layout, people=(), source=None, notes=(), ignores_times=True)
    in_utc = (app.in_utc or layout.days.in_utc) and not app.per_device
    layout = replace(layout, days=replace(layout.days, in_utc=in_utc))
    # Units under the headings, or a mistyped first day, were taken for text above the table.
    early = (
        r for r in top.rows if (r.line > header.line if header else may_hold_steps(r.cells[0]))
    )
    counting = Counting(layout, table)
    counting.read(chain(early, section.first_rows, section.rest))
    series, notes, is_timed = add_up(counting.ledgers, layout)
    if not series:
        return _describe([])
    are_samples = is_timed and say.TWICE() not in notes and say.REPEATS() != series[0].doubt
    return Tally(
        file=clip(origin.file),
        source=app.name,
        series=series,
        detail=app.per_device or (Detail.SAMPLES if are_samples else Detail.DAYS),
        certainty=Certainty.ASSUMED if section.was_sideways else layout.certainty,
        part=clip(f"{table.sheet} {top.title(header)}"),
        date_order=app.date_order,
        repeats="largest" if app.per_device else None,
        people_are_guessed=layout.people_are_guessed,
        row_word=origin.row_word,
        notes=(*app.notes, *layout.notes, *notes),
        in_utc=in_utc,
    )


def _best_layout(
    section: Section, table: Table, origin: Origin
) -> tuple[TidyRow | None, Layout] | Fact:
    """Try each row above as the headings. A short one may be only a title with a comma."""
    top, width = section.top, len(section.first_rows[0].cells)
    may_have_none = not any(len(row.cells) >= width or is_heading(row) for row in top.headers)
    rows = [cells for _, cells in section.first_rows if len(cells) > 1 or form_in(cells[0])]
    rows = rows[: 1 + SAMPLE_CELLS // max(map(len, rows), default=1)]
    layouts: list[tuple[TidyRow | None, Layout]] = []
    for header in [*reversed(top.headers), None]:
        if not rows or (not header and (layouts or not may_have_none)):
            break
        headings = _headings(header)
        titles = [" ".join(row.cells[:3]) for row in reversed(top.above(header))]
        mended = rejoin_all(rows, len(headings)) if table.separator == "," else rows
        sample = Sample(headings, mended, [*titles, *table.names, table.sheet, origin.file])
        is_other = section.was_sideways and sample.is_about_other
        layout = None if is_other else find_layout(sample, origin.chosen_column)
        if isinstance(layout, Layout):
            layouts.append((header, layout))
        elif layout and not layouts:
            return layout
        if header and is_heading(header):
            break
    return max(layouts, key=lambda pair: pair[1].certainty) if layouts else Fact()


def _headings(header: TidyRow | None) -> list[str]:
    """Samsung puts its table's name before a heading: com.samsung.health.step_count.speed."""
    cells = header.cells if header else []
    return [cell.rpartition(".")[2] if cell.startswith("com.") else cell for cell in cells]


def _noted(tallies: list[Tally], notes: list[Fact]) -> list[Tally]:
    return [replace(tallies[0], notes=(*tallies[0].notes, *notes)), *tallies[1:]]


def _check_tables(tables: int) -> None:
    if tables > limits.FILE_TABLES:
        raise UnreadableFile(say.SEND_LESS(limit=say.MOST_TABLES(num=limits.FILE_TABLES)))


def _describe(headings: list[str]) -> Fact:
    """Say what a table without daily steps holds."""
    named = [clip(heading) for heading in headings if heading]
    if any(map(vocabulary.names_a_workout, headings)):
        return say.WORKOUTS()
    if any(map(vocabulary.counts_steps, headings)):
        return say.SEND_DAYS(reason=say.NO_DAYS())
    some = (say.AND_MORE if len(named) > NAMED else say.ALL_OF)(items=[*named[:NAMED]])
    return say.SEND_DAYS(reason=say.HOLDS(headings=some) if len(named) > 1 else say.NO_STEPS())
