"""Turns tables that run sideways into the usual kind, with one day to a row."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from ....tables import Record, Row
from ..cells import vocabulary
from ..cells.counts import is_blank, is_number
from ..cells.dates import WEEKS, Form, form_in

TURNED_HEADINGS = ["Date", "Name", "Steps"]


class Block(NamedTuple):
    title: str
    headings: list[str]
    columns: Sequence[int]


def days_across(top: Row, below: Row) -> list[int]:
    """The columns that `top` heads with days, if that is what it does."""
    if any(map(is_number, top.cells)):
        return []
    forms = {i: form for i, cell in enumerate(top.cells) if (form := form_in(cell)) >= Form.LABEL}
    under = [cell for i, cell in enumerate(below.cells) if i in forms and not is_blank(cell)]
    filled = sum(map(bool, top.cells))
    enough = 2 if Form.DATE in forms.values() or len(forms) == filled else 3
    holds_counts = 2 * sum(map(is_number, under)) >= len(under)
    return list(forms) if len(forms) >= max(enough, filled / 2) and holds_counts else []


def turn(top: Row, columns: list[int], rows: list[Row]) -> Iterator[Record]:
    """One record for each cell. A row is a person's, a week's, or one of several measures."""
    side = slice(columns[0]) if columns[0] else slice(columns[-1] + 1, None)
    labelled = [(" ".join(cell for cell in row.cells[side] if cell), row) for row in rows]
    if not columns[0] and vocabulary.names_a_summary(" ".join(top.cells[side])):
        labelled = [("", row) for row in rows]
    steps = [(label, row) for label, row in labelled if vocabulary.counts_steps(label)]
    corner = " ".join(top.cells[side])
    are_weeks = WEEKS.found_in(corner) or all(_names_a_week(label) for label, _ in labelled)
    for label, row in steps or labelled:
        is_other = vocabulary.names_a_summary(label) or vocabulary.OTHER_MEASURES.found_in(label)
        is_other = is_other and not vocabulary.may_be_a_name(label)
        if is_other and not steps:
            continue
        is_nobody = len(steps) == 1 or (are_weeks and form_in(top.cells[columns[0]]) == Form.LABEL)
        for column in columns:
            if column < len(row.cells):
                yield row.line, [top.cells[column], "" if is_nobody else label, row.cells[column]]


def _names_a_week(label: str) -> bool:
    """A lone "May" or "June" is more likely a child."""
    is_a_time = form_in(label) >= Form.PERIOD and not label.isalpha()
    return not label or is_a_time or vocabulary.TOTALS.make_up(label)


def side_by_side(header: Row, above: Row | None) -> list[Block]:
    """The tables that stand in one: Date, Steps, Date, Steps, or Day, Week 1, Week 2."""
    headings = header.cells
    weeks = [
        i for i, cell in enumerate(headings) if re.search(r"\d", cell) and WEEKS.found_in(cell)
    ]
    if len(weeks) > 1 and weeks[0] == 1:
        return [Block(headings[index], ["Day", "Steps"], [0, index]) for index in weeks]
    first = next(heading for heading in headings if heading)
    starts = [index for index, heading in enumerate(headings) if heading == first]
    if len(starts) < 2 or not vocabulary.DATES.found_in(first):
        return []
    blocks = []
    for number, (start, end) in enumerate(pairwise([*starts, len(headings)]), start=1):
        title = " ".join(above.cells[start:end]).strip() if above and len(above.cells) > 1 else ""
        blocks.append(Block(title or f"Table {number}", headings[start:end], range(start, end)))
    return blocks


def stack(blocks: list[Block], line: int, rows: list[Row]) -> Iterator[Record]:
    """The blocks one below another, each with its title and headings on `line`."""
    for title, headings, columns in blocks:
        yield from ((line, [title]), (line, headings))
        for row in rows:
            yield row.line, [row.cells[index] for index in columns if index < len(row.cells)]
