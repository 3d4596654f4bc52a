"""Quotas bound the disk, without letting one script lock everybody else out.

A script can pose as any number of browsers, so a limit for each visitor is not enough. When a
table is full, room is made by deleting from a flood: rows that arrived far faster than a school
makes them. If there has been no flood, nothing is deleted and the new row is refused.
"""

import logging
import sqlite3
from dataclasses import dataclass

from ..limits import DAY, KB, MINUTE

ROW_BYTES = 4 * KB  # What a row counts for besides its content
FLOOD_SHARE = 0.1  # A day that filled more of the quota than this had a flood.
_ROWS_AT_ONCE = 50

log = logging.getLogger("recess")


class QuotaFull(Exception):
    """Nothing more can be stored. The text is fit for the visitor."""


@dataclass(frozen=True)
class Quota:
    """For a table with the columns `owner`, `size` (in bytes), `created_at` and `expires_at`."""

    table: str
    things: str  # As the visitor calls them
    most_bytes: int
    most_per_owner: int

    def admit(self, connection: sqlite3.Connection, owner: str, size: int) -> None:
        """Call in the transaction that adds a row. Raises QuotaFull."""
        count = f"SELECT count(*) FROM {self.table} WHERE owner = ?"
        if connection.execute(count, (owner,)).fetchone()[0] >= self.most_per_owner:
            raise QuotaFull(f"You have {self.most_per_owner} {self.things}. Delete one first.")
        self.make_room(connection, size)

    def make_room(self, connection: sqlite3.Connection, size: int) -> None:
        """Call before a row grows by `size`. Making room may delete any row of a flood."""
        used = connection.execute(f"SELECT total(size) FROM {self.table}").fetchone()[0]
        excess = used + size - self.most_bytes
        if excess > 0:
            log.warning("The quota for %s is full.", self.things)
        while excess > 0:
            for rowid, freed in self._flood_rows(connection):
                if excess > 0:
                    connection.execute(f"DELETE FROM {self.table} WHERE rowid = ?", (rowid,))
                    excess -= freed

    def _flood_rows(self, connection: sqlite3.Connection) -> list[sqlite3.Row]:
        """From the fullest minute of the fullest day: the largest, then the longest unused."""
        day, day_bytes = self._fullest(connection, DAY, 0, 2**62)
        if day_bytes <= self.most_bytes * FLOOD_SHARE:
            raise QuotaFull(f"This server has no room for more {self.things}. Tell its host.")
        minute, _ = self._fullest(connection, MINUTE, day, day + DAY)
        return connection.execute(
            f"SELECT rowid, size FROM {self.table} WHERE created_at >= ? AND created_at < ?"
            " ORDER BY size DESC, expires_at, rowid LIMIT ?",
            (minute, minute + MINUTE, _ROWS_AT_ONCE),
        ).fetchall()

    def _fullest(
        self, connection: sqlite3.Connection, span: int, start: int, end: int
    ) -> tuple[int, int]:
        """When the span began in which most bytes arrived, and how many."""
        row = connection.execute(
            f"SELECT created_at / {span} * {span}, sum(size) FROM {self.table}"
            " WHERE created_at >= ? AND created_at < ? GROUP BY 1 ORDER BY 2 DESC LIMIT 1",
            (start, end),
        ).fetchone()
        return (row[0], row[1]) if row else (0, 0)
