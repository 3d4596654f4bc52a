"""Clears the last traces of deleted rows out of the database file.

SQLite overwrites a row that is deleted, but not the stale copies that it left behind when it moved
that row between pages. Only rewriting the file removes those, and nobody can write meanwhile. So
a small file is rewritten as soon as someone erases a thing, and a large one in the next break.
"""

import sqlite3
from contextlib import suppress

from ..limits import BREAK_SECONDS, QUICK_REWRITE_BYTES, ROOM_SECONDS
from . import binned_rows
from .database import Database
from .expiry import now


def finish_erasing(database: Database) -> None:
    """Call after erasing a thing at someone's request. Never fails: the upkeep tries again."""
    database.scrub()
    with suppress(sqlite3.OperationalError):
        _delete_orphans(database)
        if database.used_bytes() <= QUICK_REWRITE_BYTES:
            database.rewrite()
    database.empty_log()


def clear_traces(database: Database) -> None:
    """For the upkeep: finishes with whatever has been deleted, or has expired."""
    if database.has_traces() and _is_break(database):
        _delete_orphans(database)
        database.rewrite()
        database.empty_log()


def erase_papers(database: Database, week: str | int) -> None:
    """A test's room has each paper too, in a seat. Call before the week's answers go.

    A removed pupil's paper is in no week, and goes with the others in its room.
    """
    papers = database.rows(
        f"WITH every AS ({_with_binned('answers', 'pupil, sitting, during')}),"
        f" tests AS ({_with_binned('rooms', 'code, created_at, kind')})"
        " SELECT DISTINCT code, pupil FROM every JOIN tests ON sitting = code || ' ' || created_at"
        " WHERE kind = 'test' AND during = ?",
        (int(week),),
    )
    for code, pupil in papers:
        for table in ("seats", "binned_seats"):
            seats = f"{table} WHERE room = ? AND (pupil = ? OR removed)"
            database.rows(f"DELETE FROM {seats}", (code, pupil))
        database.rows("UPDATE rooms SET version = version + 1 WHERE code = ?", (code,))


def _with_binned(table: str, columns: str) -> str:
    return f"SELECT {columns} FROM {table} UNION ALL SELECT {columns} FROM binned_{table}"


def _delete_orphans(database: Database) -> None:
    with database.transaction():
        weeks = "SELECT during FROM binned_answers EXCEPT SELECT id FROM assignments"
        for (week,) in database.rows(f"{weeks} EXCEPT SELECT id FROM binned_assignments"):
            erase_papers(database, week)
        binned_rows.delete_orphans(database)


def _is_break(database: Database) -> bool:
    since = now() - BREAK_SECONDS
    latest_answer = "SELECT answered_at FROM answers ORDER BY id DESC LIMIT 1"
    # A room expires ROOM_SECONDS after the host's last move, which gives that move's time.
    return not database.row(
        f"SELECT 1 WHERE ({latest_answer}) BETWEEN ?1 AND ?2"
        " OR EXISTS (SELECT 1 FROM rooms WHERE expires_at - ?3 BETWEEN ?1 AND ?2)",
        (since, now(), ROOM_SECONDS),
    )
