"""Expiry, for every table alike: a row goes once its `expires_at` (Unix seconds) has passed."""

import logging
import sqlite3
import threading
import time
import weakref

from .database import Database

SWEEP_SECONDS = 60
_FIRST_SWEEP_SECONDS = 1  # Soon, for a laptop that serves briefly, but after the first page
_ROWS_AT_ONCE = 20  # A row may take a long list with it, and moves must not wait for that.

log = logging.getLogger("recess")


def now() -> int:
    return int(time.time())


def sweep(database: Database) -> int:
    """Deletes what has expired, and says how many rows that was."""
    tables = database.rows(
        "SELECT t.name FROM sqlite_schema t, pragma_table_info(t.name) c"
        " WHERE t.type = 'table' AND c.name = 'expires_at'"
    )
    deleted = 0
    for (table,) in tables:
        expired = f"SELECT rowid FROM {table} WHERE expires_at <= {now()} LIMIT {_ROWS_AT_ONCE}"
        while database.row(expired):
            with database.transaction() as connection:
                gone = connection.execute(f"DELETE FROM {table} WHERE rowid IN ({expired})")
                deleted += gone.rowcount
    database.scrub()
    return deleted


def keep_sweeping(database: Database) -> None:
    """Sweeps in the background for as long as the database is in use."""
    threading.Thread(target=_sweep_forever, args=(weakref.ref(database),), daemon=True).start()


def _sweep_forever(reference: weakref.ref[Database]) -> None:
    # This thread's connection stays open, and with it the files that a read needs. So a disk that
    # fills up stops only writes.
    time.sleep(_FIRST_SWEEP_SECONDS)
    while (database := reference()) is not None:
        try:
            if deleted := sweep(database):
                log.info("Expired rows deleted: %d.", deleted)
        except sqlite3.Error as fault:
            log.warning("Expiry will be tried again: %s", fault)
        del database
        time.sleep(SWEEP_SECONDS)
