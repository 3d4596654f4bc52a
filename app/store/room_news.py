"""Stamps: a page of a room is up to date for as long as its stamp stays the same."""

from .database import Database
from .expiry import now
from .rooms import HOST_TOKEN, Room
from .seats import Seat

_FOR_HOST = "SELECT version + host_version, deadline, expires_at FROM rooms WHERE poll_token = ?"
_FOR_SEAT = (
    "SELECT rooms.version + seats.version, deadline, expires_at"
    " FROM seats JOIN rooms ON code = room WHERE seats.poll_token = ?"
)


def _stamp(version: int, deadline: int, moment: int) -> str:
    # A timer that runs out changes the page, though nothing is written.
    return f"{version}t" if 0 < deadline <= moment else str(version)


def stamp_of(room: Room, seat: Seat | None) -> str:
    """For a page made from these rows: the seat's, or else the projector's."""
    version = room.version + (seat.version if seat else room.host_version)
    return _stamp(version, room.deadline, room.read_at)


def latest_stamp(database: Database, token: str) -> str | None:
    """One indexed read. None once the seat or the room has gone."""
    row = database.row(_FOR_HOST if token.startswith(HOST_TOKEN) else _FOR_SEAT, (token,))
    moment = now()
    return _stamp(row[0], row[1], moment) if row and row[2] > moment else None
