"""Whether a database file is whole."""

import sqlite3
import threading
import time
from contextlib import closing
from pathlib import Path

_SLOW_SECONDS = 0.25


def is_blank(path: Path) -> bool:
    """True if there is no file, or Recess has never written to it."""
    if not path.exists() or not path.stat().st_size:  # Opening an empty one would delete its log.
        return True
    with closing(sqlite3.connect(path)) as connection:
        return not connection.execute("PRAGMA user_version").fetchone()[0]


def is_sound(path: Path) -> bool:
    """Reads every page, on a new connection: an old one may remember pages from before a fault."""
    if is_blank(path):
        return False
    with closing(sqlite3.connect(path)) as connection:
        return bool(connection.execute("PRAGMA quick_check(1)").fetchone()[0] == "ok")


class DamageCheck:
    """`is_sound`, for a monitor that asks often. A large database is read only 1% of the time."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._checking = threading.Lock()
        self._sound, self._due = True, 0.0

    def passes(self) -> bool:
        if time.monotonic() >= self._due and self._checking.acquire(blocking=False):
            try:
                began = time.monotonic()
                self._sound = is_sound(self._path)
                took = time.monotonic() - began
                self._due = began + 100 * took if took > _SLOW_SECONDS else 0.0
            finally:
                self._checking.release()
        return self._sound
