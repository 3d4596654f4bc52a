"""Quotas bound the disk. A full one refuses what is new: nothing is deleted to make room.

However full newcomers make a quota, a teacher who has a class keeps space for a year's work.
"""

import logging
import sqlite3
from collections.abc import Collection

from msgspec import Struct

from ..limits import CLASS_YEAR_BYTES, CLASSES_WITH_ROOM, KB
from ..wording import Plural, Sentence
from .database import Database
from .erasing import finish_erasing

ROW_BYTES = 4 * KB  # What a row counts for besides its content
_ID = "rowid || '-' || created_at"  # Names a row, and tells nothing of its owner
# The first classes on the site, which later ones cannot displace
CLASSES_WITH_A_YEAR = (
    f"SELECT code, owner FROM classes ORDER BY created_at LIMIT {CLASSES_WITH_ROOM}"
)

# What a visitor is told, by a quota's `things`
_FULL = Sentence("quota.full", "This server has no room for more. Tell its admin.")
_NO_ROOM_FOR = {
    "rooms": Sentence("quota.rooms", "This server has no room for more rooms. Tell its admin."),
    "word lists": Sentence(
        "quota.lists", "This server has no room for more word lists. Tell its admin."
    ),
    "unsaved word lists": Sentence(
        "quota.drafts", "This server has no room for more unsaved word lists. Tell its admin."
    ),
    "typed words": Sentence(
        "quota.typed", "This server has no room for more typed words. Tell its admin."
    ),
    "deleted things": Sentence(
        "quota.bin", "This server has no room for more deleted things. Erase this one instead."
    ),
    "step histories": Sentence(
        "quota.histories", "This server has no room for more step histories. Tell its admin."
    ),
    "open questions": Sentence(
        "quota.questions", "This server has no room for more open questions. Tell its admin."
    ),
}
_TOO_MANY = {
    "rooms": Plural(
        "quota.own_rooms",
        "You have %(num)s room. Delete one first.",
        "You have %(num)s rooms. Delete one first.",
    ),
    "word lists": Plural(
        "quota.own_lists",
        "You have %(num)s word list. Delete one first.",
        "You have %(num)s word lists. Delete one first.",
    ),
    "classes": Plural(
        "quota.own_classes",
        "You have %(num)s class. Delete one first.",
        "You have %(num)s classes. Delete one first.",
    ),
    "deleted things": Plural(
        "quota.own_bin",
        "You have %(num)s thing in the bin. Erase one first.",
        "You have %(num)s things in the bin. Erase one first.",
    ),
    "open questions": Plural(
        "quota.own_questions",
        "You have %(num)s open question. Delete one first.",
        "You have %(num)s open questions. Delete one first.",
    ),
}

log = logging.getLogger("recess")


class QuotaFull(Exception):
    """Nothing more can be stored. Holds the fact that tells the visitor so."""


class Quota(Struct, frozen=True):
    """For a table with the columns `owner`, `size` (in bytes), `created_at` and `expires_at`."""

    table: str
    things: str  # Names them in the log, and picks the words of a refusal
    most_bytes: int
    most_per_owner: int
    where: str = "true"  # Which rows count, if two quotas share the table
    serves_classes: bool = False  # Whether a class needs these things for its year

    def admit(self, connection: sqlite3.Connection, owner: str, size: int) -> None:
        """Call in the transaction that adds a row. Raises QuotaFull."""
        count = f"SELECT count(*) FROM {self.table} WHERE owner = ? AND ({self.where})"
        if connection.execute(count, (owner,)).fetchone()[0] >= self.most_per_owner:
            raise QuotaFull(_TOO_MANY.get(self.things, _FULL)(num=self.most_per_owner))
        self.require_room(connection, size, owner)

    def require_room(self, connection: sqlite3.Connection, growth: int, owner: str = "") -> None:
        """Call before the rows grow by so many bytes. What does not grow is never refused."""
        if growth <= 0 or self.used_bytes(connection) + growth <= self.most_bytes:
            return
        log.warning("The quota for %s is full: `recess admin` helps to clear up.", self.things)
        if not (owner and self.serves_classes and growth <= self._reserved_for(connection, owner)):
            raise QuotaFull(_NO_ROOM_FOR.get(self.things, _FULL)())

    def _reserved_for(self, connection: sqlite3.Connection, owner: str) -> int:
        """The unused bytes reserved for the classes of this desk, or of this browser's desks."""
        desks = "SELECT ?1 UNION SELECT desk FROM desk_browsers WHERE visitor = ?1"
        [(classes, used)] = connection.execute(
            f"SELECT (SELECT count(*) FROM ({CLASSES_WITH_A_YEAR}) WHERE owner IN ({desks})),"
            f" total(size) FROM {self.table} WHERE owner = ?1 AND ({self.where})",
            (owner,),
        )
        return int(classes * CLASS_YEAR_BYTES - used)

    def used_bytes(self, connection: sqlite3.Connection) -> int:
        total = f"SELECT total(size) FROM {self.table} WHERE {self.where}"
        return int(connection.execute(total).fetchone()[0])

    def overview(self, database: Database) -> list[sqlite3.Row]:
        """The size and age of each row, largest first, and nothing of its owner or content."""
        return database.rows(
            f"SELECT {_ID} AS id, size, created_at, expires_at"
            f" FROM {self.table} WHERE {self.where} ORDER BY size DESC, rowid DESC"
        )

    def delete(self, database: Database, column: str, ids: Collection[str]) -> int:
        """Deletes the rows with these values in a column, or with these ids from `overview`."""
        found = database.rows(f"SELECT {column or _ID}, rowid FROM {self.table}")
        rowids = {row[0]: row[1] for row in found}
        # The id is checked again, since a rowid may be used again meanwhile.
        delete = f"DELETE FROM {self.table} WHERE rowid = ? AND {column or _ID} = ?"
        deleted = 0
        for row_id in rowids.keys() & ids:
            with database.transaction(flush=False) as connection:
                deleted += connection.execute(delete, (rowids[row_id], row_id)).rowcount
        finish_erasing(database)
        return deleted
