"""Desks, and the browsers that hold them. Whatever writes belongs in the caller's transaction."""

import secrets
import sqlite3
from collections.abc import Collection
from contextlib import suppress

from msgspec import Struct

from ..limits import DAY, DESK_BROWSERS, EMPTY_DESK_SECONDS
from . import reach, shares
from .database import Database
from .expiry import now

_MISREADINGS = str.maketrans("oilzsg", "011256")  # A key has no letter after f.


class Desk(Struct, frozen=True):
    id: str
    key: str
    created_at: int
    used_at: int  # To the nearest day


def _desks(database: Database, rest: str, *values: str) -> list[Desk]:
    query = f"SELECT id, key, created_at, used_at FROM desks {rest}"
    return [Desk(*row) for row in database.rows(query, values)]


def by_id(database: Database, desk_id: str) -> Desk | None:
    return next(iter(_desks(database, "WHERE id = ?", desk_id)), None)


def by_key(database: Database, key: str) -> Desk | None:
    """The key may be typed from its card, in capitals and in groups."""
    key = "".join(filter(str.isalnum, key)).lower().translate(_MISREADINGS)
    return next(iter(_desks(database, "WHERE key = ?", key)), None)


def of_browser(database: Database, visitor: str) -> list[Desk]:
    """The one that was opened last comes first."""
    held = "JOIN desk_browsers ON desk = id WHERE visitor = ? ORDER BY desk_browsers.rowid DESC"
    return _desks(database, held, visitor) if visitor else []


def every(database: Database) -> list[Desk]:
    return _desks(database, "ORDER BY used_at DESC, rowid DESC")


def browsers(database: Database, desk_id: str) -> list[int]:
    """When each browser that holds the desk opened it."""
    query = "SELECT opened_at FROM desk_browsers WHERE desk = ? ORDER BY rowid"
    return [opened_at for (opened_at,) in database.rows(query, (desk_id,))]


def mark_used(database: Database, desk: Desk) -> None:
    """Call outside a transaction. Writes at most once a day, and never fails."""
    if abs(now() - desk.used_at) > DAY:
        with suppress(sqlite3.OperationalError):
            database.write("UPDATE desks SET used_at = ? WHERE id = ?", (now(), desk.id))


def add(database: Database, visitor: str) -> Desk:
    _delete_abandoned(database)
    desk = Desk(secrets.token_hex(8), _new_key(), now(), now())
    database.insert("desks", id=desk.id, key=desk.key, created_at=now(), used_at=now())
    open_on(database, desk.id, visitor)
    return desk


def open_on(database: Database, desk_id: str, visitor: str) -> None:
    """The browser keeps any other desk that it holds."""
    row = (desk_id, visitor, now())
    database.rows("INSERT OR REPLACE INTO desk_browsers VALUES (?, ?, ?)", row)
    database.keep_newest(DESK_BROWSERS, "desk_browsers", "desk", desk_id)


def take_off(database: Database, desk_id: str, visitor: str) -> None:
    recheck_pages(database, [desk_id])
    database.rows("DELETE FROM desk_browsers WHERE desk = ? AND visitor = ?", (desk_id, visitor))


def merge(database: Database, from_id: str, into_id: str) -> None:
    """Moves everything on one desk to another. The first desk ends, and its key with it."""
    if from_id == into_id:
        return
    recheck_pages(database, [from_id])
    ids = (into_id, from_id)
    owned = ("lists", "classes", "rooms")
    for table in (*owned, "bin", *(f"binned_{table}" for table in owned)):
        database.rows(f"UPDATE {table} SET owner = ? WHERE owner = ?", ids)
    database.rows(  # The bin's tables have no unique keys, and duplicates cannot be restored.
        "DELETE FROM binned_share_desks WHERE desk = ?2"
        " AND share IN (SELECT share FROM binned_share_desks WHERE desk = ?1)",
        ids,
    )
    for table in ("folders", "share_desks", "binned_share_desks"):
        database.rows(f"UPDATE OR IGNORE {table} SET desk = ? WHERE desk = ?", ids)
    database.rows("DELETE FROM desks WHERE id = ?", (from_id,))


def change_key(database: Database, desk_id: str, visitor: str) -> None:
    """Ends the old key, and leaves the desk to this browser alone.

    Every link that could be read on the desk ends too. Colleagues keep what they have opened.
    """
    recheck_pages(database, [desk_id])
    for kind in reach.KINDS:
        for thing, level in reach.things_of(database, [desk_id], kind).items():
            for share in shares.of_thing(database, kind, thing) if level == "own" else ():
                shares.change_key(database, share)
    database.rows("UPDATE desks SET key = ? WHERE id = ?", (_new_key(), desk_id))
    database.rows("DELETE FROM desk_browsers WHERE desk = ? AND visitor != ?", (desk_id, visitor))


def recheck_pages(database: Database, desk_ids: Collection[str]) -> None:
    """Call before these desks, or a browser that holds them, lose any access."""
    for code in reach.things_of(database, desk_ids, "room"):
        shares.recheck_hosts(database, "room", code)


def _new_key() -> str:
    return secrets.token_hex(16)


def _delete_abandoned(database: Database) -> None:
    """Desks have no quota, so each new one clears away those that have long stood empty."""
    database.rows(
        "DELETE FROM desks WHERE used_at < ?"
        " AND NOT EXISTS (SELECT 1 FROM lists WHERE owner = desks.id)"
        " AND NOT EXISTS (SELECT 1 FROM classes WHERE owner = desks.id)"
        " AND NOT EXISTS (SELECT 1 FROM rooms WHERE owner = desks.id)"
        " AND NOT EXISTS (SELECT 1 FROM bin WHERE owner = desks.id)"
        " AND NOT EXISTS (SELECT 1 FROM share_desks WHERE desk = desks.id)",
        (now() - EMPTY_DESK_SECONDS,),
    )
