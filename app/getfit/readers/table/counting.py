"""Reads the rows of a table, by its layout, into a ledger for each person and column."""

import re
from collections.abc import Iterator

from ....limits import HOUR
from ....tables import Record, Row
from ..budget import Budget
from ..cells import vocabulary
from ..cells.counts import is_blank, is_number, read_count
from ..cells.dates import Form, Stamp, form_in, form_of, split_stamp
from ..ledger import Ledger, WholeDay
from ..tally import clip
from .layout import Layout
from .mending import may_be_one_count, rejoin, split_lone_cell
from .row_kinds import is_heading, is_text, may_hold_steps, names_a_measure
from .runs import REMEMBERED, KnownCounts, Run


class Counting:
    def __init__(
        self, layout: Layout, budget: Budget, comma_width: int | None, has_title: bool
    ) -> None:
        """`comma_width` is the number of cells that a row should have, if commas separate them."""
        self.ledgers: dict[tuple[str, str], Ledger] = {}
        self._has_title = has_title
        self._layout = layout
        self._budget = budget
        self._comma_width = comma_width
        self._counts = KnownCounts()
        self._forms: dict[str, Form] = {}
        self._kinds: dict[str, bool] = {}
        self._run: Run | None = None
        self._last_line = 0
        self._title: Row | None = None
        self._person = ""
        self._label, self._labels = "", 0

    def read(self, records: Iterator[Record]) -> list[Row]:
        """Read until another table begins, and return the rows of it that were taken."""
        record = next(records, None)
        while record:
            self._run = None
            if "".join(record[1]).strip() and (taken := self._read_row(*record)):
                return taken
            record = self._next_after(record, records)
        return []

    def _next_after(self, record: Record, records: Iterator[Record]) -> Record | None:
        cells, width = record[1], self._layout.width
        if not self._run or len(cells) < width or any(cells[width:]):
            return next(records, None)
        self._last_line, following = self._run.follow(record, records, self._layout, self._counts)
        return following

    def _read_row(self, line: int, written: list[str]) -> list[Row]:
        self._budget.check_time()
        layout = self._layout
        row = Row.tidy(line, written)
        after_gap, self._last_line = line > self._last_line + 1, line
        cells = self._mended(row.cells)
        padded = (cells or row.cells) + [""] * (layout.width - len(cells or row.cells))
        if layout.people:  # A name is often written only on the first of its rows
            self._person = clip(" ".join(padded[i] for i in layout.people)) or self._person
        stamp = split_stamp(layout.days.stamp(padded))
        form = self._form_of(stamp.day)
        is_day = form >= Form.LABEL or form == layout.days.form == Form.NUMBER
        title, self._title = self._title, None
        if not is_day and len(row.cells) == 1 and not may_hold_steps(row.cells[0]):
            self._title = row
        elif title and self._begins_a_table(title):
            return [title, row]
        elif not is_day and self._heads_a_table(row, bool(title) or after_gap):
            return [title, row] if title else [row]
        elif layout.kind is not None and not self._is_steps(padded[layout.kind]):
            pass
        elif not is_day:
            self._read_dayless(row, padded)
        elif cells is None:
            self._add_bad_row(row, padded, "has more cells than the table has headings")
        elif self._comma_width and stamp.second is None and self._may_be_split(cells):
            self._add_bad_row(row, padded, f"could also be {','.join(cells[-2:])} steps")
        else:
            self._count(line, padded, stamp)
            self._run = self._run if len(cells) == len(row.cells) else None
        return []

    def _heads_a_table(self, row: Row, stands_apart: bool) -> bool:
        """A remark, or a row of units under the headings, must not cut a table in two."""
        may_be_new = stands_apart and bool(self.ledgers)
        return is_heading(row) or (may_be_new and is_text(row) and names_a_measure(row))

    def _begins_a_table(self, title: Row) -> bool:
        """Under one title, such as a child's name, the next title begins the next child's rows."""
        is_next = self._has_title and bool(self.ledgers)
        is_short = len(vocabulary.words_of(title.cells[0])) <= 2
        return is_next or (is_short and vocabulary.OTHER_MEASURES.found_in(title.cells[0]))

    def _mended(self, cells: list[str]) -> list[str] | None:
        """The cells, each under its heading; None if a stray comma may have shifted the steps."""
        if len(cells) == 1:
            return split_lone_cell(cells)
        if self._comma_width is None:
            return cells
        if len(cells) <= self._layout.width:
            return self._out_of_remarks(cells) if self._layout.remarks_follow else cells
        if joined := rejoin(cells, self._layout.width):
            return joined
        column = max(self._layout.steps)
        could_shift = column > len(self._layout.days.columns) or cells[column + 1][:1].isdigit()
        return None if could_shift and len(cells) > self._comma_width else cells

    def _out_of_remarks(self, cells: list[str]) -> list[str]:
        """The 345 of 12,345 may have slid under "Notes". Joining must leave a day and a count."""
        joined = rejoin(cells, self._layout.width - 1)
        if joined and is_number(joined[-1]) and form_in(self._layout.days.stamp([*joined, ""])):
            return joined
        return cells

    def _may_be_split(self, cells: list[str]) -> bool:
        layout = self._layout
        return list(layout.steps) == [1] and not layout.repeats and may_be_one_count(cells[1:])

    def _count(self, line: int, cells: list[str], stamp: Stamp) -> None:
        layout = self._layout
        source = "" if layout.source is None else clip(cells[layout.source])
        day = self._day_of(stamp)
        can_run = len(layout.steps) == 1 and stamp.hour_start
        for column, name in layout.steps.items():
            if is_blank(cell := cells[column]):
                self._run = Run(stamp, None) if can_run else None
                continue
            ledger = self._ledger(cells, name)
            count = read_count(cell)
            if count is None:
                ledger.add_bad_row(line, cell, "is not a number of steps")
            elif not stamp.second or not layout.adds_times:
                second = stamp.second if layout.adds_times else None
                ledger.add_whole_day(day, WholeDay(line, source, count, second))
            else:
                hours, hour = ledger.hours(line, day, source, count.open_mark), stamp.second // HOUR
                hours.steps[hour] += count.steps
                hours.reach(stamp.second)
                ledger.decimal_marks.add(count.decimal_mark)
                if can_run and not count.open_mark:
                    self._run = Run(stamp, hours)

    def _day_of(self, stamp: Stamp) -> str:
        """A weekday with times gets a hidden number, or next Monday would be added to this one."""
        if stamp.second is None or self._layout.days.form != Form.LABEL:
            return stamp.day
        self._labels += stamp.day != self._label
        self._label = stamp.day
        return f"{stamp.day}\0{self._labels}"

    def _read_dayless(self, row: Row, cells: list[str]) -> None:
        labels = [cell for cell in row.cells[:20] if cell and not cell[0].isdigit()]
        has_count = any(re.search(r"\d", cells[column]) for column in self._layout.steps)
        day = self._layout.days.stamp(cells)
        if any(map(vocabulary.names_a_summary, [day, *labels[:1]])) or self._is_bare_total(cells):
            return
        if has_count or may_hold_steps(day):
            self._add_bad_row(row, cells, "has no day that can be read")

    def _is_bare_total(self, cells: list[str]) -> bool:
        """A spreadsheet's sum under the column, with no word beside it."""
        column, name = next(iter(self._layout.steps.items()))
        count = read_count(cells[column])
        if self._layout.days.stamp(cells).strip() or not count:
            return False
        return count.steps == self._ledger(cells, name).sum_of_whole_days

    def _add_bad_row(self, row: Row, cells: list[str], reason: str) -> None:
        day = self._layout.days.stamp(cells)
        for column, name in self._layout.steps.items():
            text = ", ".join(filter(None, (day, cells[column])))
            self._ledger(cells, name).add_bad_row(row.line, text, reason)

    def _ledger(self, cells: list[str], column: str) -> Ledger:
        person = self._person
        if (person, column) not in self.ledgers:
            # The people of a table share its way of writing numbers.
            marks = self._counts.decimal_marks if len(self._layout.steps) == 1 else set()
            self.ledgers[person, column] = Ledger(self._budget, marks)
        return self.ledgers[person, column]

    def _form_of(self, day: str) -> Form:
        form = self._forms.get(day)
        if form is None:
            form = form_of(day)
            if form and len(self._forms) < REMEMBERED:
                self._forms[day] = form
        return form

    def _is_steps(self, kind: str) -> bool:
        kind = kind[:100]
        if kind not in self._kinds:
            if len(self._kinds) > REMEMBERED:
                self._kinds.clear()
            self._kinds[kind] = vocabulary.counts_steps(kind)
        return self._kinds[kind]
