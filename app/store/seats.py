"""One row for each player in a room. Whatever writes belongs in the caller's transaction."""

import secrets
from dataclasses import dataclass, fields

from ..limits import HANDOVER_SECONDS, KB
from . import rooms
from .database import Database
from .expiry import now
from .quota import QuotaFull
from .room_codes import LONG_CODE_LENGTH, unused_code

SEAT_BYTES = 4 * KB  # Set aside for each seat, with its longest game


@dataclass(frozen=True)
class Seat:
    id: int
    room: str
    poll_token: str
    name: str
    avatar: str
    team: int
    score: int
    move: int
    version: int
    handover_code: str | None
    handover_until: int
    state: bytes


_COLUMNS = ", ".join(field.name for field in fields(Seat))


def _find(database: Database, condition: str, *values: object) -> list[Seat]:
    found = database.rows(f"SELECT {_COLUMNS} FROM seats WHERE {condition}", values)
    return [Seat(*row) for row in found]


def in_room(database: Database, code: str) -> list[Seat]:
    """In the order in which they joined."""
    return _find(database, "room = ? ORDER BY id", code)


def of_visitor(database: Database, code: str, visitor: str) -> Seat | None:
    return next(iter(_find(database, "room = ? AND visitor = ?", code, visitor)), None)


def by_handover_code(database: Database, code: str) -> Seat | None:
    return next(
        iter(_find(database, "handover_code = ? AND handover_until > ?", code, now())), None
    )


def place_of(database: Database, seat: Seat) -> int:
    """From 1. Equal scores share a place."""
    ahead = "SELECT count(*) FROM seats WHERE room = ? AND score > ?"
    return int(database.rows(ahead, (seat.room, seat.score))[0][0]) + 1


def all_finished(database: Database, code: str, round_number: int) -> bool:
    """False for an empty room."""
    [(least,)] = database.rows("SELECT min(finished) FROM seats WHERE room = ?", (code,))
    return least is not None and least >= round_number


def _new_poll_token() -> str:
    return "s" + secrets.token_urlsafe(16)


def add(database: Database, code: str, visitor: str, name: str, avatar: str, team: int) -> Seat:
    """Raises QuotaFull."""
    rooms.QUOTA.make_room(database.connection, SEAT_BYTES)
    if not _resize_room(database, code, 1):  # Making room took this very room, as part of a flood.
        raise QuotaFull("This server has no room for more players. Tell its host.")
    [row] = database.rows(
        "INSERT INTO seats (room, visitor, poll_token, name, avatar, team)"
        f" VALUES (?, ?, ?, ?, ?, ?) RETURNING {_COLUMNS}",
        (code, visitor, _new_poll_token(), name, avatar, team),
    )
    return Seat(*row)


def remove(database: Database, code: str, leaving: list[Seat]) -> None:
    database.connection.executemany("DELETE FROM seats WHERE id = ?", [(s.id,) for s in leaving])
    _resize_room(database, code, -len(leaving))


def _resize_room(database: Database, code: str, seats: int) -> bool:
    rooms.tell_host(database, code)
    resize = "UPDATE rooms SET size = size + ? WHERE code = ? RETURNING 1"
    return bool(database.rows(resize, (seats * SEAT_BYTES, code)))


def update(database: Database, seat: Seat, **columns: object) -> None:
    """Changes a seat, which is news for it and the projector, and for nobody else."""
    changes = "".join(f"{column} = ?, " for column in columns)
    database.rows(
        f"UPDATE seats SET {changes} version = version + 1 WHERE id = ?",
        (*columns.values(), seat.id),
    )
    rooms.tell_host(database, seat.room)


def offer_handover(database: Database, seat: Seat) -> None:
    code = unused_code(database, "seats", "handover_code", LONG_CODE_LENGTH)
    update(database, seat, handover_code=code, handover_until=now() + HANDOVER_SECONDS)


def hand_over(database: Database, seat: Seat, visitor: str) -> None:
    """The old device loses the seat, and the new one gives up any other that it had here."""
    if (other := of_visitor(database, seat.room, visitor)) and other.id != seat.id:
        remove(database, seat.room, [other])
    update(database, seat, visitor=visitor, poll_token=_new_poll_token(), handover_code=None)
