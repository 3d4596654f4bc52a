"""The quick way through a file of minutes, where most rows are in the same hour as the last."""

from collections.abc import Iterator
from typing import NamedTuple

from ....limits import HOUR
from ....tables import Record
from ..cells.counts import is_blank, read_count
from ..cells.dates import Stamp, split_stamp
from ..ledger import Hours
from .layout import Layout

REMEMBERED = 20_000  # Spellings of a day, a count or a kind


class KnownCounts(dict[str, float | None]):
    """Reads each spelling of a count once. None is for a cell that needs a closer look."""

    def __init__(self) -> None:
        super().__init__({"": 0})
        self.decimal_marks: set[str] = set()

    def __missing__(self, cell: str) -> float | None:
        count = read_count(cell)
        if count is None or count.open_mark:
            return None
        self.decimal_marks.add(count.decimal_mark)
        if len(self) < REMEMBERED:
            self[cell] = count.steps
        return count.steps


class _OnlyBlanks(dict[str, float | None]):
    def __missing__(self, cell: str) -> float | None:
        return 0 if is_blank(cell) else None


class Run(NamedTuple):
    """It begins with a row that was read with care."""

    stamp: Stamp
    hours: Hours | None  # None if that row's steps are blank, which must not make a day

    def follow(
        self, first: Record, records: Iterator[Record], layout: Layout, known: KnownCounts
    ) -> tuple[int, Record | None]:
        """Add the rows like the first. Returns the last line added, and the record after it."""
        last_line, width = first[0], len(first[1])
        stamp_of = layout.days.stamp
        owner_of, owner = layout.owner_of, layout.owner_of(first[1])
        (column,) = layout.steps
        _, second, start, end = self.stamp
        hours, counts = (self.hours, known) if self.hours else (Hours(0), _OnlyBlanks())
        steps, latest, following = 0.0, "", None
        for line, cells in records:
            # Nearly all the time of a large file is spent here.
            if not (
                len(cells) == width
                and (stamp := stamp_of(cells)).startswith(start)
                and (not end or stamp.endswith(end))
                and owner_of(cells) == owner
                and (count := counts[cells[column]]) is not None
            ):
                following = (line, cells)
                break
            steps += count
            last_line, latest = line, stamp
        hours.steps[(second or 0) // HOUR] += steps
        hours.reach(split_stamp(latest).second or second or 0)
        return last_line, following
