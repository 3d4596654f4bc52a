"""Tells headings from data by the look of one row."""

import re

from ....tables import Row
from ..cells import vocabulary
from ..cells.counts import is_number
from ..cells.dates import Form, form_in, form_of, split_stamp

CELLS_SEEN = 100
SAMSUNG_TITLE = "com.samsung."  # With version numbers after it


def is_data(row: Row) -> bool:
    """Whether it has a number or a day. Past the first cell, "Sam" is no Saturday."""
    if len(row.cells) == 1 or _heads_days(row) or row.cells[0].startswith(SAMSUNG_TITLE):
        return False
    return form_in(row.cells[0]) >= Form.LABEL or any(
        is_number(cell) or (any(map(str.isdigit, cell[:20])) and _is_stamp(cell))
        for cell in row.cells[:CELLS_SEEN]
    )


def _heads_days(row: Row) -> bool:
    """After "Date", a time or a number is a heading too: `08:00`, or `10k steps?`."""
    first, second, *rest = row.cells[:3]
    if not rest or not vocabulary.DATES.make_up(first):
        return False
    is_bare = not any(map(str.isdigit, first + second))
    return ":" in second or (is_bare and vocabulary.STEPS.found_in(second))


def may_hold_steps(cell: str) -> bool:
    """A cut-off or mistyped row, such as `2024-01-` or `Tusday 5000`, as against a title."""
    is_like_a_row = re.match(r"\d+[-/.]\d|[^\W\d]+\W+\d[\d,.]{2,6}$", cell)
    if not is_like_a_row or vocabulary.names_a_summary(cell):
        return False
    return cell[0].isdigit() or not (
        form_of(cell) == Form.PERIOD or vocabulary.STEPS.found_in(cell)
    )


def _is_stamp(cell: str) -> bool:
    stamp = split_stamp(cell)
    return form_of(stamp.day) >= Form.YEARLESS or (stamp.second is not None and not stamp.day)


def is_text(row: Row) -> bool:
    return sum(map(bool, row.cells)) > 1 and not is_data(row)


def is_heading(row: Row) -> bool:
    """Whether it surely begins a table, unlike `Sports day, forgot it`."""
    cells = row.cells[:CELLS_SEEN]
    if not any(map(_mentions_time, cells)) or not is_text(row):
        return False
    return names_a_measure(row) or any(
        vocabulary.DATES.make_up(cell) or vocabulary.TIMES.make_up(cell) for cell in cells
    )


def _mentions_time(cell: str) -> bool:
    is_short = len(vocabulary.words_of(cell)) <= 2
    return is_short and (vocabulary.DATES.found_in(cell) or vocabulary.TIMES.found_in(cell))


def names_a_measure(row: Row) -> bool:
    meanings = (vocabulary.STEPS, vocabulary.OTHER_MEASURES, vocabulary.VALUES)
    return any(words.found_in(cell) for cell in row.cells[:CELLS_SEEN] for words in meanings)
