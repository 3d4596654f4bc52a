"""A file can hold several tables. A section is the start of one: enough to judge it by."""

from collections import deque
from dataclasses import dataclass

from ....tables import Row
from .. import apps
from ..cells.dates import Form, form_in
from ..tally import NoSteps
from .columns import Sample
from .cursor import SAMPLE_WEIGHT, Cursor, weight
from .layout import Layout, find_layout
from .mending import rejoin_all
from .row_kinds import is_data, is_heading, is_text, may_hold_steps

SAMPLE_ROWS = 120
TITLE_ROWS = 10


@dataclass(frozen=True)
class Section:
    above: list[Row]  # Titles and headings
    rows: list[Row]  # The first rows of data
    names: tuple[str, ...]  # What its sheet and its file are called
    has_commas: bool

    @property
    def headers(self) -> list[Row]:
        """The rows that could be the headings."""
        wide = [row for row in self.above[-3:] if len(row.cells) > 1]
        return [row for row in wide if "".join(row.cells).strip("-:= ")]

    @property
    def may_be_more_days(self) -> bool:
        has_days = form_in(self.rows[0].cells[0]) >= Form.LABEL
        return has_days and not any(map(is_heading, self.above))

    def names_above(self, header: Row | None) -> list[str]:
        titles = self.above[: self.above.index(header)] if header in self.above else self.above
        return [*(" ".join(row.cells[:3]) for row in reversed(titles)), *self.names]

    def split_at(self, header: Row | None) -> tuple[list[Row], list[Row]]:
        """The rows before the data, and the data. A mistyped first day is no title."""
        start = self.above.index(header) + 1 if header else len(self.above)
        while not header and start and may_hold_steps(self.above[start - 1].cells[0]):
            start -= 1
        return self.above[:start], self.above[start:] + self.rows

    def best_layout(self, chosen_column: str | None) -> tuple[Row | None, Layout]:
        """Try each row above as the headings. A short one may be only a title with a comma."""
        layouts: list[tuple[Row | None, Layout]] = []
        width = len(self.rows[0].cells)
        has_headings = any(len(row.cells) >= width or is_heading(row) for row in self.headers)
        for header in [*reversed(self.headers), None]:
            is_worth_trying = header or not (layouts or has_headings)
            if is_worth_trying and (layout := find_layout(self._sample(header), chosen_column)):
                layouts.append((header, layout))
        if not layouts:
            raise NoSteps
        header, layout = max(layouts, key=lambda pair: pair[1].certainty)
        if layout.days.form == Form.PERIOD:
            periods = [layout.days.stamp(row) for row in self._sample(header).rows]
            are_totals = layout.people or 2 * len(set(periods)) > len(periods)
            raise NoSteps(apps.PERIOD_TOTALS if are_totals else apps.UNNAMED_DAYS)
        return header, layout

    def _sample(self, header: Row | None) -> Sample:
        headings = [apps.plain_heading(cell) for cell in header.cells] if header else []
        rows = [cells for _, cells in self.rows if len(cells) > 1 or form_in(cells[0])]
        if self.has_commas:
            rows = rejoin_all(rows, len(headings))
        last = len(headings)
        if header and all(len(row) == last + 1 and form_in(row[-1]) >= Form.LABEL for row in rows):
            headings.append("")  # The days are in a last column, with no heading
        return Sample(headings, rows, self.names_above(header))


def next_rows(cursor: Cursor) -> tuple[list[Row], list[Row]]:
    """The titles and headings that come next, and the first rows of data under them."""
    above: deque[Row] = deque(maxlen=TITLE_ROWS)
    rows: list[Row] = []
    size = 0
    for row in cursor.search():
        if not rows and not is_data(row):
            above.append(row)
        elif rows and (is_heading(row) or (is_text(row) and row.line > rows[-1].line + 1)):
            titles = [rows.pop()] if len(rows[-1].cells) == 1 else []
            cursor.put_back([*titles, row])
            break
        else:
            rows.append(row)
            size += weight(row.cells)
            if len(rows) == SAMPLE_ROWS or size > SAMPLE_WEIGHT:
                break
    return list(above), rows


def skip(section: Section, cursor: Cursor) -> int:
    """Go on to the next row that could be a title or a heading. Returns the weight passed."""
    passed = 0
    cursor.put_back(section.rows)
    for row in cursor.search():
        if not is_data(row):
            cursor.put_back([row])
            break
        passed += weight(row.cells)
    return passed
