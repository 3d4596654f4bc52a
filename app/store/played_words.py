"""The words that pupils have played as set work in games that do not test their spelling."""

from typing import NamedTuple

from ..limits import KEPT_PLAYS
from .assignments import AssignedWord, Assignment
from .database import Database
from .expiry import now
from .pupils import Pupil
from .sittings import NOT_STRUCK


class PlayedWord(NamedTuple):
    pupil: int
    word: int
    game: str
    solved: bool  # At least once


def of_assignment(
    database: Database, assignment: Assignment, pupil: Pupil | None = None
) -> list[PlayedWord]:
    rows = database.rows(
        "SELECT pupil, word, game, max(is_solved) FROM played_words"
        " JOIN assigned_words ON assigned_words.id = word"
        f" WHERE assignment = ? AND pupil = coalesce(?, pupil) AND {NOT_STRUCK}"
        " GROUP BY game, pupil, word ORDER BY game",
        (assignment.id, pupil and pupil.id),
    )
    return [PlayedWord(pupil, word, game, bool(solved)) for pupil, word, game, solved in rows]


def record(
    database: Database, pupil: Pupil, word: AssignedWord, game: str, solved: bool, sitting: str
) -> None:
    """Call inside a transaction. A few sittings are kept, since any may be struck out."""
    database.rows(
        "INSERT INTO played_words VALUES (?, ?, ?, ?, ?, ?)"
        " ON CONFLICT (word, pupil, game, sitting)"
        " DO UPDATE SET is_solved = is_solved OR excluded.is_solved",
        (word.id, pupil.id, game, solved, sitting, now()),
    )
    database.rows(
        "DELETE FROM played_words WHERE rowid IN (SELECT rowid FROM played_words"
        f" WHERE word = ? AND pupil = ? AND game = ? AND {NOT_STRUCK}"
        " ORDER BY is_solved DESC, rowid DESC LIMIT -1 OFFSET ?)",
        (word.id, pupil.id, game, KEPT_PLAYS),
    )
