"""The sticker that a pupil picks for each week's work that they finish."""

from collections.abc import Iterator
from typing import NamedTuple

from . import assignments, needs
from .database import Database
from .pupils import Pupil
from .sittings import NOT_STRUCK

_RIGHT = f"""
    SELECT word FROM answers WHERE pupil = ?1 AND is_right AND NOT is_review AND {NOT_STRUCK}
    UNION SELECT word FROM played_words WHERE pupil = ?1 AND is_solved AND {NOT_STRUCK}"""
# A week that came with a pupil from another class goes by the id of its original.
_BEGUN = f"""
    SELECT id, coalesce(copy_of, id) FROM assignments WHERE kind = 'work'
    AND id IN (SELECT assignment FROM assigned_words WHERE id IN ({_RIGHT}))
    AND coalesce(copy_of, id) NOT IN (SELECT week FROM stickers WHERE pupil = ?1)"""


class Stickers(NamedTuple):
    picked: list[str]  # Oldest first
    waiting: int  # Earned, and not yet picked


def note_finished_weeks(database: Database, pupil: Pupil) -> None:
    """Call outside a transaction. Once noted, no change to a week takes its sticker away."""
    for week in _newly_finished(database, pupil):
        with database.transaction():
            database.rows(
                "INSERT OR IGNORE INTO stickers SELECT NULL, id, ?, '' FROM pupils WHERE id = ?",
                (week, pupil.id),
            )


def _newly_finished(database: Database, pupil: Pupil) -> Iterator[int]:
    """Finished is each of their words right in the end, whatever tries and help it took."""
    right = {word for (word,) in database.rows(_RIGHT, (pupil.id,))}
    own = needs.of_pupil(database, pupil).own
    for work, week in database.rows(_BEGUN, (pupil.id,)):
        words = own(assignments.words_to_ask(database, assignments.by_id(database, work)))
        if words and all(word.id in right for word in words):
            yield week


def of_pupil(database: Database, pupil: Pupil) -> Stickers:
    rows = database.rows("SELECT picture FROM stickers WHERE pupil = ? ORDER BY id", (pupil.id,))
    picked = [picture for (picture,) in rows if picture]
    return Stickers(picked, len(rows) - len(picked))


def pick(database: Database, pupil: Pupil, picture: str) -> None:
    """Call inside a transaction."""
    first_waiting = "SELECT min(id) FROM stickers WHERE pupil = ? AND picture = ''"
    database.rows(
        f"UPDATE stickers SET picture = ? WHERE id = ({first_waiting})", (picture, pupil.id)
    )
