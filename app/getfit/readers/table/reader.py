"""The general reader: finds each table of steps among a file's rows, and tallies it."""

from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import chain, islice, pairwise
from pathlib import PurePosixPath

from ....tables import Record, Row, Table
from .. import apps
from ..budget import Budget
from ..cells.dates import Form
from ..tally import Certainty, Detail, NoSteps, Tally, clip
from . import reshaping
from .columns import Sample
from .counting import Counting
from .layout import Layout, find_layout
from .mending import rejoin, split_lone_cell
from .resplitting import resplit
from .row_kinds import form_in, is_data, is_heading, is_text, may_hold_steps

SAMPLE_ROWS = 120  # Rows that a layout is judged from
SEARCHED_ROWS = 5000  # Rows without steps, after which a file is given up
WIDEST = 400  # Columns looked at, unless they are days


@dataclass(frozen=True)
class Origin:
    file: str
    budget: Budget
    chosen_column: str | None = None
    titles: tuple[str, ...] = ()  # What the table is called, where that is not in its rows
    is_json: bool = False


class _Cursor:
    """Records that can be put back."""

    def __init__(self, records: Iterator[Record], budget: Budget) -> None:
        self._waiting: deque[Record] = deque()
        self._rest = chain.from_iterable(self._batches(records, budget))

    @staticmethod
    def _batches(records: Iterator[Record], budget: Budget) -> Iterator[Iterable[Record]]:
        for first in records:
            budget.check_time()
            yield chain([first], islice(records, 2000))

    def records(self) -> Iterator[Record]:
        waiting = self._waiting
        return chain((waiting.popleft() for _ in range(len(waiting))), self._rest)

    def rows(self) -> Iterator[Row]:
        return (Row(row.line, split_lone_cell(row.cells)) for row in Table(self.records()).rows())

    def put_back(self, records: Iterable[Record]) -> None:
        self._waiting.extendleft(reversed(list(records)))


class TableReader:
    def __init__(self, table: Table, origin: Origin) -> None:
        if not table.sheet and not origin.is_json:
            table = resplit(table)
        self._table = table
        self._origin = origin
        self._cursor = _Cursor(table.records, origin.budget)
        self._headings_seen: list[str] = []
        self._comma_width = self._written_width()

    def tallies(self) -> list[Tally]:
        """At least one tally, or `NoSteps` to say what the table holds instead."""
        found: list[Tally] = []
        refusal: NoSteps | None = None
        passed = 0
        while passed < SEARCHED_ROWS:
            above, rows = self._next_section()
            if not rows:
                break
            try:
                tally = self._read_section(above, rows)
                is_nameless = found and tally.part == found[0].part
                found.append(
                    replace(tally, part=f"Table {len(found) + 1}") if is_nameless else tally
                )
            except NoSteps as error:
                refusal = error if error.args else refusal
                passed += len(above) + len(rows)
        if found and passed >= SEARCHED_ROWS and found[-1].certainty == Certainty.NAMED:
            found[-1] = replace(found[-1], notes=(*found[-1].notes, "Later tables were left out."))
        if not found:
            raise refusal or NoSteps(apps.describe(self._headings_seen))
        return found

    def _written_width(self) -> int:
        """The cells in the first line, counting empty ones: a spreadsheet pads every row."""
        first = list(islice(self._cursor.records(), 1))
        self._cursor.put_back(first)
        return len(first[0][1]) if first else 0

    def _next_section(self) -> tuple[list[Row], list[Row]]:
        """The titles and headings that come next, and the first rows of data under them."""
        above: deque[Row] = deque(maxlen=10)
        rows: list[Row] = []
        for row in islice(self._cursor.rows(), SEARCHED_ROWS):
            if not rows and not is_data(row):
                above.append(row)
            elif rows and (is_heading(row) or (is_text(row) and row.line > rows[-1].line + 1)):
                titles = [rows.pop()] if len(rows[-1].cells) == 1 else []
                self._cursor.put_back([*titles, row])
                break
            else:
                rows.append(row)
                if len(rows) == SAMPLE_ROWS:
                    break
        if not self._headings_seen and above:
            self._headings_seen = max(above, key=lambda row: len(row.cells)).cells
        return list(above), rows

    def _read_section(self, above: list[Row], rows: list[Row]) -> Tally:
        for index, (top, below) in enumerate(pairwise([*above[-1:], *rows[:4]])):
            if columns := reshaping.days_across(top, below):
                self._cursor.put_back(rows[index + (not above) :])
                return self._read_sideways(above, top, columns)
        headers = [r for r in above[-3:] if len(r.cells) > 1 and "".join(r.cells).strip("-:= ")]
        over = headers[-2] if len(headers) > 1 else None
        if headers and (blocks := reshaping.side_by_side(headers[-1], over)):
            rows = self._all_of(self._cursor.rows(), rows)
            self._origin.budget.keep_rows(len(rows) * len(blocks) // 2)
            self._cursor.put_back(reshaping.stack(blocks, headers[-1].line, rows))
            raise NoSteps
        try:
            header, layout = self._best_layout(above, headers, rows)
        except NoSteps:
            self._skip_section(rows)
            raise
        # A mistyped first day must not pass for a title.
        start = above.index(header) + 1 if header else len(above)
        while not header and start and may_hold_steps(above[start - 1].cells[0]):
            start -= 1
        self._cursor.put_back([*above[start:], *rows])
        return self._tally(layout, above[:start], header, self._cursor.records())

    def _best_layout(
        self, above: list[Row], headers: list[Row], rows: list[Row]
    ) -> tuple[Row | None, Layout]:
        """Try each row above as the headings. A short one may be only a title with a comma."""
        layouts: list[tuple[Row | None, Layout]] = []
        has_headings = any(len(r.cells) >= len(rows[0].cells) or is_heading(r) for r in headers)
        for header in [*reversed(headers), None]:
            if header or not (layouts or has_headings):
                sample = self._sample(above, header, rows)
                if layout := find_layout(sample, self._origin.chosen_column):
                    layouts.append((header, layout))
        if not layouts:
            raise NoSteps
        header, layout = max(layouts, key=lambda pair: pair[1].certainty)
        if layout.days.form == Form.PERIOD:
            raise NoSteps(apps.PERIOD_TOTALS)
        return header, layout

    def _sample(self, above: list[Row], header: Row | None, rows: list[Row]) -> Sample:
        headings = [apps.plain_heading(cell) for cell in header.cells[:WIDEST]] if header else []
        cells = [row.cells[:WIDEST] for row in rows if len(row.cells) > 1 or form_in(row.cells[0])]
        if self._table.separator == ",":
            cells = _rejoined(cells, len(headings))
        return Sample(
            headings, cells, self._names(above[: above.index(header)] if header else above)
        )

    def _names(self, above: list[Row]) -> list[str]:
        titles = [" ".join(row.cells[:3]) for row in reversed(above)]
        stem = PurePosixPath(self._origin.file).name
        return [*titles, *self._origin.titles, self._table.sheet, stem]

    def _skip_section(self, rows: list[Row]) -> None:
        """Go on from the next row that could be a title or a heading."""
        start = next((index for index, row in enumerate(rows) if not is_data(row)), len(rows))
        self._cursor.put_back(rows[start:])
        if start == len(rows) == SAMPLE_ROWS:
            for row in islice(self._cursor.rows(), SEARCHED_ROWS):
                if not is_data(row):
                    self._cursor.put_back([row])
                    return
            self._cursor = _Cursor(iter(()), self._origin.budget)

    def _read_sideways(self, above: list[Row], top: Row, columns: list[int]) -> Tally:
        rows: list[Row] = []
        for row in self._cursor.rows():
            if is_heading(row) or reshaping.days_across(row, Row(0, [])):
                self._cursor.put_back([row])
                break
            rows = self._all_of([row], rows)
        records = list(reshaping.turn(top, columns, rows))
        names = self._names([row for row in above if row is not top])
        sample = Sample(reshaping.TURNED_HEADINGS, [c for _, c in records[:SAMPLE_ROWS]], names)
        layout = find_layout(sample, None) if records and not sample.is_about_other else None
        if layout is None:
            raise NoSteps
        layout = replace(layout, certainty=Certainty.ASSUMED, people=(1,), people_are_guessed=False)
        return self._tally(layout, above, None, records)

    def _all_of(self, rows: Iterable[Row], so_far: list[Row] | None = None) -> list[Row]:
        kept = so_far if so_far is not None else []
        for row in rows:
            self._origin.budget.keep_rows(len(row.cells) // 2 + 1)
            kept.append(row)
        return kept

    def _tally(
        self, layout: Layout, above: list[Row], header: Row | None, records: Iterable[Record]
    ) -> Tally:
        headings = header.cells if header else []
        app = apps.recognise(headings, layout.first_stamp, bool(self._table.sheet))
        if app.repeats:
            layout = replace(layout, repeats=app.repeats, adds_times=False, notes=())
        titles = [row.cells[0] for row in above if len(row.cells) == 1]
        comma_width = max(self._comma_width, layout.width) if self._table.separator == "," else None
        counting = Counting(layout, self._origin.budget, comma_width, bool(titles))
        taken = counting.read(records)
        if header and len(taken) == 2 and is_data(taken[1]):
            taken.insert(1, Row(taken[0].line, headings))  # The same headings, under a new title
        self._cursor.put_back(taken)
        series = tuple(
            ledger.series(person, column, layout.repeats)
            for (person, column), ledger in counting.ledgers.items()
        )
        if not series:
            raise NoSteps(apps.NO_STEPS)
        ledgers = counting.ledgers.values()
        is_timed = any(ledger.is_timed for ledger in ledgers)
        notes = [*app.notes, *layout.notes, *(() if app.repeats else layout.days.notes)]
        return Tally(
            clip(PurePosixPath(self._origin.file).name),
            app.name,
            series,
            app.detail or (Detail.SAMPLES if is_timed else Detail.DAYS),
            layout.certainty,
            clip(" ".join([self._table.sheet, *titles[-1:]])),
            app.date_order,
            layout.repeats,
            layout.people_are_guessed,
            "record" if self._origin.is_json else "row" if self._table.sheet else "line",
            notes=(*notes, *dict.fromkeys(note for ledger in ledgers for note in ledger.notes)),
        )


def _rejoined(rows: list[list[str]], width: int) -> list[list[str]]:
    if width:
        return [(rejoin(row, width) or row) if len(row) > width else row for row in rows]
    pairs = [row if len(row) <= 2 else rejoin(row, 2) for row in rows]
    return [pair or row for pair, row in zip(pairs, rows, strict=True)] if all(pairs) else rows
