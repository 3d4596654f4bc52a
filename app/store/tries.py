"""Counts wrong tries, such as guessed room codes and passwords, across all workers."""

from msgspec import Struct

from .database import Database
from .expiry import now


class TryLimit(Struct, frozen=True):
    """At most `most` tries by one party in `seconds`."""

    name: str
    most: int
    seconds: int

    def wait(self, database: Database, who: str = "") -> int:
        """Seconds until `who` may try again; 0 if they may now."""
        row = database.row(
            "SELECT expires_at FROM tries WHERE name = ? AND who = ? AND count >= ?",
            (self.name, who, self.most),
        )
        left = row["expires_at"] - now() if row else 0
        return left if 0 < left <= self.seconds else 0  # Any longer, and the clock was set back.

    def spend(self, database: Database, who: str = "") -> bool:
        """Counts one try. False if it was one too many."""
        with database.transaction() as connection:
            party, until = (self.name, who), now() + self.seconds
            connection.execute(
                "DELETE FROM tries WHERE name = ? AND who = ? AND expires_at NOT BETWEEN ? AND ?",
                (*party, until - self.seconds + 1, until),
            )
            connection.execute(
                "INSERT INTO tries VALUES (?, ?, 1, ?)"
                " ON CONFLICT (name, who) DO UPDATE SET count = count + 1",
                (*party, until),
            )
            [(count,)] = connection.execute(
                "SELECT count FROM tries WHERE name = ? AND who = ?", party
            )
        return bool(count <= self.most)

    def refund(self, database: Database, who: str = "") -> None:
        """Takes back a try that turned out to be right."""
        refund = "UPDATE tries SET count = count - 1 WHERE name = ? AND who = ?"
        database.write(refund, (self.name, who))
