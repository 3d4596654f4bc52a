"""The set of words that each pupil is in the middle of. No copied cookie can rewind it."""

from .assignments import Assignment
from .database import Database
from .pupils import Pupil


def load(database: Database, pupil: Pupil, work: Assignment) -> tuple[int, bytes]:
    """The number of moves so far, and the state. A set of earlier work counts for nothing."""
    query = "SELECT move, state FROM pupil_sets WHERE pupil = ? AND assignment = ?"
    row = database.row(query, (pupil.id, work.id))
    return (row["move"], row["state"]) if row else (0, b"")


def save(database: Database, pupil: Pupil, work: Assignment, move: int, state: bytes) -> None:
    row = (pupil.id, work.id, move, state)
    database.rows("INSERT OR REPLACE INTO pupil_sets VALUES (?, ?, ?, ?)", row)
