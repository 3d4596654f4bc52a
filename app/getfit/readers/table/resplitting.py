"""Cuts lines afresh where they were typed or pasted in a way that CSV does not know."""

import re
from collections.abc import Callable
from itertools import chain, islice

from msgspec.structs import replace

from ....tables.table import Table
from ..cells import vocabulary
from .mending import split_lone_cell

SAMPLE_LINES = 60
THOUSANDS = re.compile(r"(?<!\S)\d{1,3},\d{3}(?!\d)")
QUOTED = re.compile(r"""=".*"|'.+'""")
GAPS = (re.compile("，"), re.compile(r"\s{2,}"), re.compile(r"\s+"))


def resplit(table: Table) -> Table:
    start = list(islice(table.records, SAMPLE_LINES))
    padded_width = len(start[0][1]) if start and start[0][1][-1:] == [""] else 0
    table = replace(table, records=chain(start, table.records), padded_width=padded_width)
    rows = [cells for _, cells in start if "".join(cells).strip()]
    if any(QUOTED.fullmatch(cell) for cells in rows for cell in cells[:2]):
        return _changed(table, lambda cells: list(map(_unquoted, cells)), table.separator)
    lines = [",".join(cells).strip() for cells in rows]
    if table.separator and not (table.separator == "," and _commas_mark_thousands(lines)):
        return table
    if gap := next((gap for gap in GAPS if _makes_columns(gap, lines)), None):
        return _changed(table, lambda cells: gap.split(",".join(cells).strip()))
    return _changed(table, lambda cells: [",".join(cells)])


def _changed(table: Table, change: Callable[[list[str]], list[str]], separator: str = "") -> Table:
    records = ((line, change(cells)) for line, cells in table.records)
    return replace(table, records=records, separator=separator)


def _unquoted(cell: str) -> str:
    return cell.removeprefix("=")[1:-1] if QUOTED.fullmatch(cell) else cell


def _commas_mark_thousands(lines: list[str]) -> bool:
    """As in `Mon: 8,500`, where something else already parts the day from its steps."""
    with_commas = [line for line in lines if "," in line]
    return not any("," in THOUSANDS.sub("", line) for line in with_commas) and (
        any(len(split_lone_cell(line)) == 2 for line in with_commas)
        or _makes_columns(GAPS[1], lines)
    )


def _makes_columns(gap: re.Pattern[str], lines: list[str]) -> bool:
    """Whether it cuts a row of headings, and every line after that, into as many cells."""
    rows = [gap.split(line) for line in lines]
    for index, cells in enumerate(rows[:5]):
        has_days = any(map(vocabulary.DATES.make_up, cells[:20]))
        if has_days and len(cells) > 1 and all(len(row) == len(cells) for row in rows[index:]):
            return True
    return False
