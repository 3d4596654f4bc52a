"""Quotas bound the disk. A full one refuses what is new: nothing is deleted to make room."""

import logging
import sqlite3
from dataclasses import dataclass

from ..limits import KB

ROW_BYTES = 4 * KB  # What a row counts for besides its content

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
    where: str = "true"  # Which rows count, if two quotas share the table

    def admit(self, connection: sqlite3.Connection, owner: str, size: int) -> None:
        """Call in the transaction that adds a row. Raises QuotaFull."""
        count = f"SELECT count(*) FROM {self.table} WHERE owner = ? AND ({self.where})"
        if connection.execute(count, (owner,)).fetchone()[0] >= self.most_per_owner:
            raise QuotaFull(f"You have {self.most_per_owner} {self.things}. Delete one first.")
        self.require_room(connection, size)

    def require_room(self, connection: sqlite3.Connection, growth: int) -> None:
        """Call before the rows grow by so many bytes. What does not grow is never refused."""
        if growth > 0 and self.used_bytes(connection) + growth > self.most_bytes:
            log.warning("The quota for %s is full: `recess admin` helps to clear up.", self.things)
            raise QuotaFull(f"This server has no room for more {self.things}. Tell its host.")

    make_room = require_room

    def used_bytes(self, connection: sqlite3.Connection) -> int:
        total = f"SELECT total(size) FROM {self.table} WHERE {self.where}"
        return int(connection.execute(total).fetchone()[0])
