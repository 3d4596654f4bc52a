"""A sitting is one sign-in of a pupil, or their paper in one test. Write inside a transaction.

The teacher can strike out one that was another child's. Its answers stay, but count nowhere.
"""

from datetime import datetime
from typing import NamedTuple

from ..chance import digest
from ..limits import SITTINGS_SHOWN
from . import pupils
from .database import Database
from .pupils import Pupil

# A condition on a row of `answers` or `played_words`
NOT_STRUCK = "(pupil, sitting) NOT IN (SELECT pupil, sitting FROM struck_sittings)"

_OF_PUPIL = f"""
    SELECT sitting, min(time) AS began, count(DISTINCT word), max(is_test), NOT ({NOT_STRUCK})
    FROM (
        SELECT pupil, sitting, word, answered_at AS time,
            during IN (SELECT id FROM assignments WHERE kind = 'test') AS is_test
        FROM answers WHERE pupil = ?1
        UNION ALL
        SELECT pupil, sitting, word, played_at, 0 FROM played_words WHERE pupil = ?1
    )
    WHERE sitting != '' GROUP BY sitting ORDER BY began DESC
"""


class Sitting(NamedTuple):
    id: str
    began: datetime
    words: int
    is_test: bool
    is_struck: bool


def of_sign_in(token: str) -> str:
    """The sitting's id, which does not give the token away."""
    return digest(token)


def of_pupil(database: Database, pupil: Pupil) -> list[Sitting]:
    """The latest, and all that are struck out. Format 2's answers are in no sitting."""
    rows = enumerate(database.rows(_OF_PUPIL, (pupil.id,)))
    return [
        Sitting(id_, datetime.fromtimestamp(began), words, bool(is_test), bool(is_struck))
        for place, (id_, began, words, is_test, is_struck) in rows
        if place < SITTINGS_SHOWN or is_struck
    ]


def strike(database: Database, pupil: Pupil, sitting: str) -> None:
    """Also ends that sign-in and the set that it was playing, since neither is the pupil's."""
    database.rows("INSERT OR IGNORE INTO struck_sittings VALUES (?, ?)", (pupil.id, sitting))
    for (token,) in database.rows("SELECT token FROM pupil_sign_ins WHERE pupil = ?", (pupil.id,)):
        if of_sign_in(token) == sitting:
            pupils.sign_out(database, token)
    database.rows(
        "UPDATE pupil_sets SET state = x'' WHERE pupil = ?"
        " AND json_extract(nullif(CAST(state AS TEXT), ''), '$.sign_in_id') = ?",
        (pupil.id, sitting),
    )


def put_back(database: Database, pupil: Pupil, sitting: str) -> None:
    database.rows(
        "DELETE FROM struck_sittings WHERE pupil = ? AND sitting = ?", (pupil.id, sitting)
    )
