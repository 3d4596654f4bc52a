"""The set that each pupil is playing. It is kept here, so that no copied cookie can rewind it.

A pupil has one for each list and game, so that going back to either resumes it.
"""

from .assignments import Assignment
from .database import Database
from .pupils import Pupil


def load(database: Database, pupil: Pupil, work: Assignment, game: str) -> tuple[int, bytes]:
    """The number of moves so far, and the state."""
    query = "SELECT move, state FROM pupil_sets WHERE pupil = ? AND assignment = ? AND game = ?"
    row = database.row(query, (pupil.id, work.id, game))
    return (row["move"], row["state"]) if row else (0, b"")


def save(
    database: Database, pupil: Pupil, work: Assignment, game: str, move: int, state: bytes
) -> None:
    """Call inside a transaction."""
    row = (pupil.id, work.id, game, move, state)
    database.rows("INSERT OR REPLACE INTO pupil_sets VALUES (?, ?, ?, ?, ?)", row)


def amend(
    database: Database, pupil: Pupil, work: Assignment, move: int, old: bytes, new: bytes
) -> None:
    """Changes a state between moves. Does nothing if a move has been saved since `old` was read."""
    change = (
        "UPDATE pupil_sets SET move = ?, state = ? WHERE pupil = ? AND assignment = ? AND state = ?"
    )
    with database.transaction(flush=False):
        database.rows(change, (move, new, pupil.id, work.id, old))
