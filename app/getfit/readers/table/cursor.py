"""Reads a table's records in a way that lets the reader look ahead."""

from collections import deque
from collections.abc import Iterable, Iterator
from itertools import chain, islice

from ....limits import TABLE_COLUMNS
from ....tables import Record, Row, Table, UnreadableFile
from ..budget import Budget
from .mending import split_lone_cell

BATCH_ROWS = 2000
SAMPLE_WEIGHT = 20_000  # Of the rows that a table is judged from
SEARCHED_WEIGHT = 30_000  # Of rows without steps, after which a file is given up


class Cursor:
    """Records that can be put back."""

    def __init__(self, records: Iterator[Record], budget: Budget) -> None:
        self._budget = budget
        self._waiting: deque[Record] = deque()
        self._rest = chain.from_iterable(self._batches(records, budget))

    @staticmethod
    def _batches(records: Iterator[Record], budget: Budget) -> Iterator[Iterable[Record]]:
        for number, first in enumerate(records):
            budget.read_rows(BATCH_ROWS if number else 0)  # Those of the batch before
            yield chain([first], islice(records, BATCH_ROWS - 1))

    def records(self) -> Iterator[Record]:
        waiting = self._waiting
        return chain((waiting.popleft() for _ in range(len(waiting))), self._rest)

    def rows(self) -> Iterator[Row]:
        for line, cells in Table(self.records()).rows():
            self._budget.check_time()
            if len(cells) > TABLE_COLUMNS:
                raise UnreadableFile(f"A table can have up to {TABLE_COLUMNS:,} columns.")
            yield Row(line, split_lone_cell(cells))

    def search(self) -> Iterator[Row]:
        """The next rows, for as long as it is worth looking through them."""
        looked = 0
        for row in self.rows():
            yield row
            looked += weight(row.cells)
            if looked > SEARCHED_WEIGHT:
                return

    def put_back(self, records: Iterable[Record]) -> None:
        self._waiting.extendleft(reversed(list(records)))


def weight(cells: list[str]) -> int:
    """The memory that a row takes, where a usual row of two cells is about 1."""
    return 1 + (60 * len(cells) + sum(map(len, cells))) // 200


def sample_of(records: Iterator[Record], most: int) -> list[Record]:
    """The next few records, and fewer if they are huge."""
    taken, so_far = [], 0
    for record in islice(records, most):
        taken.append(record)
        so_far += weight(record[1])
        if so_far > SAMPLE_WEIGHT:
            break
    return taken
