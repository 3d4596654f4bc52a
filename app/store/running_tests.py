"""Spelling tests that are under way, and whom they concern.

A test is under way from its first word until it is marked, or is left for TEST_SECONDS.
"""

import json
from typing import NamedTuple

from ..limits import ROOM_SECONDS, TEST_SECONDS
from ..words.directions import other_way_id
from .database import Database
from .expiry import now

OWN_LISTS = "own lists"  # As a room's `tested_list`: its state names the lists.

_UNDER_WAY = """
    SELECT code, class_code, created_at FROM rooms
    WHERE expires_at > ?1 AND kind = 'test' AND stage NOT IN ('lobby', 'ended')
"""
_SEATED = "EXISTS (SELECT 1 FROM seats WHERE room = rooms.code AND visitor = ?2)"
_ONCE_SEATED = """EXISTS (
    SELECT 1 FROM former_holders AS former JOIN seats ON id = seat
    WHERE room = rooms.code AND former.visitor = ?2
)"""


class RunningTest(NamedTuple):
    code: str
    class_code: str | None
    created_at: int


def _tests(database: Database, condition: str, *values: object) -> list[RunningTest]:
    # A room expires ROOM_SECONDS after the host's last move, which gives that move's time.
    recent = now() + ROOM_SECONDS - TEST_SECONDS
    found = database.rows(f"{_UNDER_WAY} AND ({condition})", (recent, *values))
    return [RunningTest(*row) for row in found]


def sat_by(database: Database, visitor: str, class_code: str | None, known: list[str]) -> list[str]:
    """The codes of the tests that this browser joined or is `known` to sit, or this class sits."""
    is_known = "code IN (SELECT value FROM json_each(?4))"
    condition = f"{_SEATED} OR {_ONCE_SEATED} OR class_code = ?3 OR {is_known}"
    found = _tests(database, condition, visitor, class_code, json.dumps(known))
    return [test.code for test in found]


def on_list(database: Database, list_id: str) -> list[RunningTest]:
    """The tests on this list. Either way round shows both of its sides."""
    state = "CAST(state AS TEXT)"
    condition = f"""tested_list IN (?2, ?3, ?4) AND (
        tested_list != ?4 OR json_extract({state}, '$.list_id') IN (?2, ?3) OR EXISTS (
            SELECT 1 FROM json_each({state}, '$.others')
            WHERE json_extract(value, '$.list_id') IN (?2, ?3)
        )
    )"""
    return _tests(database, condition, list_id, other_way_id(list_id), OWN_LISTS)
