"""One row for each player in a room. Whatever writes belongs in the caller's transaction.

A seat outlives its browser: it can be left, moved or removed, and keeps its name and its game.
"""

import secrets
from typing import Literal

from msgspec import Struct

from ..limits import HANDOVER_SECONDS, KB
from . import rooms
from .codes import LONG_CODE_LENGTH, new_pin, unused_code
from .database import Database
from .expiry import now

SEAT_BYTES = 4 * KB  # Set aside for each seat, with its longest game
_NOBODY = "nobody:"  # Starts the `visitor` of a seat that no browser holds

Why = Literal["left", "moved", "removed"]  # Stored too: "barred", see `free_browser`


class Seat(Struct, frozen=True):
    id: int
    room: str
    visitor: str  # The browser that holds it or, in a class's room, the pupil on any browser
    pupil: int | None
    poll_token: str
    name: str
    avatar: str
    team: int
    score: int
    move: int
    version: int
    handover_code: str | None
    handover_until: int
    pin: str
    pin_noted: bool  # Until then it is on show, and not behind "Change device".
    removed: bool
    state: bytes

    @property
    def is_held(self) -> bool:
        return not self.visitor.startswith(_NOBODY)


_COLUMNS = ", ".join(Seat.__struct_fields__)


def _find(database: Database, condition: str, *values: object) -> list[Seat]:
    found = database.rows(f"SELECT {_COLUMNS} FROM seats WHERE {condition}", values)
    return [Seat(*row) for row in found]


def in_room(database: Database, code: str, *, removed: bool = False) -> list[Seat]:
    """The players, or else the removed ones, in the order in which they joined."""
    return _find(database, "room = ? AND removed = ? ORDER BY id", code, removed)


def by_id(database: Database, code: str, seat_id: int) -> Seat | None:
    return next(iter(_find(database, "room = ? AND id = ?", code, str(seat_id))), None)


def of_visitor(database: Database, code: str, visitor: str) -> Seat | None:
    return next(iter(_find(database, "room = ? AND visitor = ?", code, visitor)), None)


def by_handover_code(database: Database, code: str, visitor: str) -> Seat | None:
    """The code's seat. The browser that holds it may reuse the code, as in a double tap."""
    condition = "handover_code = ? AND (handover_until - ? BETWEEN 1 AND ? OR visitor = ?)"
    return next(iter(_find(database, condition, code, now(), HANDOVER_SECONDS, visitor)), None)


def why_unseated(database: Database, code: str, visitor: str) -> Why | None:
    """Why this browser may not simply join again: a seat was removed from it, or moved away."""
    found = database.rows(
        "SELECT why FROM former_holders AS former JOIN seats ON id = seat"
        " WHERE former.visitor = ? AND room = ?",
        (visitor, code),
    )
    if any(row["why"] in ("removed", "barred") for row in found):
        return "removed"
    return "moved" if any(row["why"] == "moved" for row in found) else None


def left_behind(database: Database, code: str) -> dict[int, str]:
    """Maps each seat freed with "Next child" to its last browser, unless that has a new seat."""
    found = database.rows(
        "SELECT id, former.visitor FROM seats JOIN former_holders AS former ON former.rowid ="
        " (SELECT max(rowid) FROM former_holders WHERE seat = id)"
        " WHERE room = ?1 AND why = 'left' AND seats.visitor = ?2 || id"
        " AND former.visitor NOT IN (SELECT visitor FROM seats WHERE room = ?1)",
        (code, _NOBODY),
    )
    return {row["id"]: row["visitor"] for row in found}


def place_of(database: Database, seat: Seat) -> int:
    """From 1. Equal scores share a place."""
    ahead = "SELECT count(*) FROM seats WHERE room = ? AND score > ? AND NOT removed"
    return int(database.rows(ahead, (seat.room, seat.score))[0][0]) + 1


def all_finished(database: Database, code: str, round_number: int) -> bool:
    """False for an empty room."""
    query = "SELECT min(finished) FROM seats WHERE room = ? AND NOT removed"
    [(least,)] = database.rows(query, (code,))
    return least is not None and least >= round_number


def add(database: Database, code: str, visitor: str, name: str, avatar: str, team: int) -> Seat:
    """Raises QuotaFull."""
    [(owner,)] = database.rows("SELECT owner FROM rooms WHERE code = ?", (code,))
    rooms.QUOTA.require_room(database.connection, SEAT_BYTES, owner)
    database.rows("UPDATE rooms SET size = size + ? WHERE code = ?", (SEAT_BYTES, code))
    database.rows(
        "INSERT INTO seats (room, visitor, poll_token, name, avatar, team, pin, pin_noted)"
        " VALUES (?, ?, ?, ?, ?, ?, ?, 1)",
        (code, visitor, _new_poll_token(), name, avatar, team, new_pin()),
    )
    rooms.tell_host(database, code)
    return _find(database, "id = last_insert_rowid()")[0]


def update(database: Database, seat: Seat, **columns: object) -> None:
    """Changes a seat. Only its own page and the projector then update."""
    _change(database, seat, columns)
    rooms.tell_host(database, seat.room)


def update_quietly(database: Database, seat: Seat, **columns: object) -> None:
    """As `update`, for a change that the projector does not show."""
    _change(database, seat, columns)
    database.rows("UPDATE rooms SET seats_version = seats_version + 1 WHERE code = ?", (seat.room,))


def _change(database: Database, seat: Seat, columns: dict[str, object]) -> None:
    changes = "".join(f"{column} = ?, " for column in columns)
    database.rows(
        f"UPDATE seats SET {changes} version = version + 1 WHERE id = ?",
        (*columns.values(), seat.id),
    )


def free(database: Database, seat: Seat, why: Why) -> None:
    """Takes the seat from its browser."""
    if seat.is_held:
        former = (seat.id, seat.visitor, why)
        database.rows("INSERT OR REPLACE INTO former_holders VALUES (?, ?, ?)", former)
    update(database, seat, visitor=f"{_NOBODY}{seat.id}", poll_token=_new_poll_token())


def move(database: Database, seat: Seat, visitor: str) -> None:
    """Gives the seat to this browser. Any other seat that it holds here is left, and kept."""
    free(database, seat, "moved")
    if other := of_visitor(database, seat.room, visitor):
        free(database, other, "left")
    database.rows(
        "UPDATE former_holders SET why = 'left' WHERE visitor = ? AND why = 'moved'"
        " AND seat IN (SELECT id FROM seats WHERE room = ?)",
        (visitor, seat.room),
    )
    update(database, seat, visitor=visitor, handover_until=0)


def free_browser(database: Database, visitor: str) -> None:
    """Its child leaves every seat, and the next child may join where a seat was moved away.

    Where the host removed a seat from it, the browser stays barred, or leaving would undo that.
    """
    for seat in _find(database, "visitor = ?", visitor):
        free(database, seat, "left")
    for was, becomes in (("moved", "left"), ("removed", "barred")):
        change = "UPDATE former_holders SET why = ? WHERE visitor = ? AND why = ?"
        database.rows(change, (becomes, visitor, was))


def remove(database: Database, seat: Seat) -> None:
    free(database, seat, "removed")
    update(database, seat, removed=True, handover_code=None)
    rooms.tell_door(database, seat.room)


def let_back(database: Database, seat: Seat, team: int) -> None:
    """Undoes a removal. The seat returns to its browser, unless another child has that by now."""
    update(database, seat, removed=False, team=team)
    holder = "FROM former_holders WHERE seat = ? AND why = 'removed'"
    for (visitor,) in database.rows(f"SELECT visitor {holder}", (seat.id,)):
        database.rows("UPDATE OR IGNORE seats SET visitor = ? WHERE id = ?", (visitor, seat.id))
    database.rows(f"DELETE {holder}", (seat.id,))
    unbar = "UPDATE former_holders SET why = 'left' WHERE seat = ? AND why = 'barred'"
    database.rows(unbar, (seat.id,))
    rooms.tell_door(database, seat.room)


def offer_handover(database: Database, seat: Seat) -> None:
    code = unused_code(database, "seats", "handover_code", LONG_CODE_LENGTH)
    update(database, seat, handover_code=code, handover_until=now() + HANDOVER_SECONDS)


def _new_poll_token() -> str:
    return "s" + secrets.token_urlsafe(16)
