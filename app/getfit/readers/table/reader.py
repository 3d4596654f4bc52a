"""The general reader: finds each table of steps among a file's rows, and tallies it."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import pairwise
from pathlib import PurePosixPath

from ....tables import Record, Row, Table
from .. import apps
from ..budget import Budget, check_tables
from ..tally import Certainty, Detail, NoSteps, Tally, clip
from . import reshaping
from .columns import Sample
from .counting import Counting
from .cursor import SEARCHED_WEIGHT, Cursor, sample_of, weight
from .layout import Layout, find_layout
from .resplitting import resplit
from .row_kinds import is_data, is_heading
from .section import SAMPLE_ROWS, Section, next_rows, skip

TABLE_WEIGHT = 10  # What a table counts as, in day totals


@dataclass(frozen=True)
class Origin:
    file: str
    budget: Budget
    chosen_column: str | None = None
    titles: tuple[str, ...] = ()  # What the table is called, where that is not in its rows
    is_json: bool = False


class TableReader:
    def __init__(self, table: Table, origin: Origin) -> None:
        self._table = table if table.sheet or origin.is_json else resplit(table)
        self._origin = origin
        self._file = PurePosixPath(origin.file).name
        self._cursor = Cursor(self._table.records, origin.budget)
        self._passed = 0  # The weight of the rows without steps
        # A spreadsheet pads every row with commas, so the first shows how many cells are fine.
        first = sample_of(self._cursor.records(), 1)
        self._cursor.put_back(first)
        self._written_width = len(first[0][1]) if first and first[0][1][-1:] == [""] else 0

    def tallies(self) -> list[Tally]:
        """At least one tally, or `NoSteps` to say what the table holds instead."""
        found: list[Tally] = []
        notes: list[str] = []
        refusal: NoSteps | None = None
        headings: list[str] = []
        names = (*self._origin.titles, self._table.sheet, self._file)
        while self._passed < SEARCHED_WEIGHT:
            section = Section(*next_rows(self._cursor), names, self._table.separator == ",")
            headings = headings or max((row.cells for row in section.above), key=len, default=[])
            if not section.rows:
                break
            check_tables(len(found) + 1)
            try:
                tally = self._read_section(section)
            except NoSteps as error:
                refusal = error if error.args else refusal
                self._passed += TABLE_WEIGHT
                if found and section.may_be_more_days:
                    notes.append(f"The table from line {section.rows[0].line} was left out.")
                continue
            is_nameless = found and tally.part == found[0].part
            found.append(replace(tally, part=f"Table {len(found) + 1}") if is_nameless else tally)
        else:
            notes.append("The rest of the file was left out: it does not look like steps.")
        if not found:
            raise refusal or NoSteps(apps.describe(headings))
        return [replace(found[0], notes=(*found[0].notes, *notes[-3:])), *found[1:]]

    def _read_section(self, section: Section) -> Tally:
        above, rows, headers = section.above, section.rows, section.headers
        for index, (top, below) in enumerate(pairwise([*above[-1:], *rows[:4]])):
            if columns := reshaping.days_across(top, below):
                self._cursor.put_back(rows[index + (not above) :])
                return self._read_sideways(section, top, columns)
        over = headers[-2] if len(headers) > 1 else None
        if headers and (blocks := reshaping.side_by_side(headers[-1], over)):
            rows = [*rows, *map(self._kept, self._cursor.rows())]
            self._origin.budget.keep_rows(len(rows) * len(blocks) // 2)
            self._cursor.put_back(reshaping.stack(blocks, headers[-1].line, rows))
            raise NoSteps  # Not in this section, but in those that it has become
        try:
            header, layout = section.best_layout(self._origin.chosen_column)
        except NoSteps:
            self._passed += skip(section, self._cursor)
            raise
        above, rows = section.split_at(header)
        self._cursor.put_back(rows)
        return self._tally(layout, above, header.cells if header else [], self._cursor.records())

    def _read_sideways(self, section: Section, top: Row, columns: list[int]) -> Tally:
        rows: list[Row] = []
        for row in self._cursor.rows():
            if is_heading(row) or reshaping.days_across(row, Row(0, [])):
                self._cursor.put_back([row])
                break
            rows.append(self._kept(row))
        records = list(reshaping.turn(top, columns, rows))
        first_rows = [cells for _, cells in records[:SAMPLE_ROWS]]
        sample = Sample(reshaping.TURNED_HEADINGS, first_rows, section.names_above(top))
        layout = find_layout(sample, None) if records and not sample.is_about_other else None
        if layout is None:
            raise NoSteps
        layout = replace(layout, certainty=Certainty.ASSUMED, people=(1,), people_are_guessed=False)
        return self._tally(layout, section.above, [], records)

    def _kept(self, row: Row) -> Row:
        self._origin.budget.keep_rows(weight(row.cells))
        return row

    def _tally(
        self, layout: Layout, above: list[Row], headings: list[str], records: Iterable[Record]
    ) -> Tally:
        table, origin = self._table, self._origin
        app = apps.recognise(headings, layout.first_stamp, bool(table.sheet))
        if app.repeats:
            layout = replace(layout, repeats=app.repeats, adds_times=False, people=(), notes=())
        titles = [row.cells[0] for row in above if len(row.cells) == 1]
        comma_width = max(self._written_width, layout.width) if table.separator == "," else None
        counting = Counting(layout, origin.budget, comma_width, has_title=bool(titles))
        taken = counting.read(iter(records))
        if headings and len(taken) == 2 and is_data(taken[1]):
            taken.insert(1, Row(taken[0].line, headings))  # The same headings, under a new title
        self._cursor.put_back(taken)
        ledgers = counting.ledgers
        if not ledgers:
            raise NoSteps(apps.NO_STEPS)
        origin.budget.keep_rows(TABLE_WEIGHT)
        series = tuple(ledger.series(*key, layout.repeats) for key, ledger in ledgers.items())
        is_timed = any(ledger.is_timed for ledger in ledgers.values())
        notes = [*app.notes, *layout.notes, *(() if app.repeats else layout.days.notes)]
        notes += dict.fromkeys(note for ledger in ledgers.values() for note in ledger.notes)
        return Tally(
            file=clip(self._file),
            source=app.name,
            series=series,
            detail=app.detail or (Detail.SAMPLES if is_timed else Detail.DAYS),
            certainty=layout.certainty,
            part=clip(" ".join([table.sheet, *titles[-1:]])),
            date_order=app.date_order,
            repeats=layout.repeats,
            people_are_guessed=layout.people_are_guessed,
            row_word="record" if origin.is_json else "row" if table.sheet else "line",
            notes=tuple(notes),
        )
