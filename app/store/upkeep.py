"""What the store does by itself while Recess runs: follows the clock, and deletes what expires."""

import logging
import sqlite3
import threading
import time
import weakref
from collections.abc import Callable
from contextlib import suppress

from . import erasing
from .clock import follow_clock
from .database import Database
from .expiry import now, sweep

SWEEP_SECONDS = 60
_CLOCK_CHECK_SECONDS = 0.5  # After the clock is changed, things look expired for at most this long.

log = logging.getLogger("recess")


def keep_sweeping(database: Database) -> None:
    """Sweeps in the background for as long as the database is in use."""
    threading.Thread(target=_sweep_forever, args=(weakref.ref(database),), daemon=True).start()


def every_second(database: Database, chore: Callable[[Database, int], None]) -> None:
    """Does a chore in the background, and gives it the moment when it was last done."""
    threading.Thread(target=_repeat, args=(weakref.ref(database), chore), daemon=True).start()


def _repeat(reference: weakref.ref[Database], chore: Callable[[Database, int], None]) -> None:
    done_at = now()
    time.sleep(1)
    while (database := reference()) is not None:
        with suppress(sqlite3.Error):  # The store is busy or full, and the next run catches up.
            moment = now()
            chore(database, done_at)
            done_at = moment
        del database
        time.sleep(1)


def _sweep_forever(reference: weakref.ref[Database]) -> None:
    # This thread's connection stays open, and with it the files that a read needs. So a disk that
    # fills up stops only writes.
    swept_at = 0
    time.sleep(1)  # Let the server finish starting.
    while (database := reference()) is not None:
        if abs(now() - swept_at) >= SWEEP_SECONDS:
            swept_at = now()
            try:
                if deleted := sweep(database, follow_clock(database)):
                    log.info("Expired rows deleted: %d.", deleted)
                erasing.clear_traces(database)
            except sqlite3.Error as fault:
                log.warning("Expiry will be tried again: %s", fault)
        del database
        time.sleep(_CLOCK_CHECK_SECONDS)
