"""Turns tables that run sideways into the usual kind, with one day to a row."""

from collections.abc import Iterable, Iterator

from ....tables import Record, Row
from ..cells import vocabulary
from ..cells.counts import is_blank, is_number
from ..cells.dates import WEEKS, Form
from .row_kinds import form_in

TURNED_HEADINGS = ["Date", "Name", "Steps"]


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
    labelled = [(" ".join(filter(None, row.cells[: columns[0]])), row) for row in rows]
    steps = [(label, row) for label, row in labelled if vocabulary.counts_steps(label)]
    corner = " ".join(top.cells[: columns[0]])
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


def block_width(headings: list[str]) -> int | None:
    """The width of each, where copies of a table stand side by side: Date, Steps, Date, Steps."""
    first = next((heading for heading in headings if heading), "")
    if not vocabulary.DATES.found_in(first) or headings.count(first) < 2:
        return None
    start = headings.index(first)
    width = headings.index(first, start + 1) - start
    return width if all(headings[i] == headings[i % width] for i in range(len(headings))) else None


def stack(records: Iterable[Record], width: int) -> list[Record]:
    blocks = [
        (start, line, cells[start : start + width])
        for line, cells in records
        for start in range(0, len(cells), width)
    ]
    return [(line, cells) for _, line, cells in sorted(blocks)]
