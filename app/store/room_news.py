"""Stamps: a page of a room is up to date for as long as its stamp stays the same."""

from typing import NamedTuple

import msgspec

from .database import Database
from .expiry import now
from .rooms import DOOR_TOKEN, HOST_TOKEN, Room
from .seats import Seat

# Every page that can poll. A timer that runs out changes a page, though nothing is written.
_TIME_UP = "CASE WHEN deadline BETWEEN 1 AND ?1 THEN 't' ELSE '' END"
_HOST = f"SELECT code, poll_token AS token, (version + host_version) || {_TIME_UP} AS stamp"
_DOOR = "SELECT code, door_token AS token, door_version || '' AS stamp"
_SEAT = f"SELECT code, seats.poll_token AS token, (rooms.version + seats.version) || {_TIME_UP}"
_PAGES = {
    HOST_TOKEN: f"{_HOST} FROM rooms WHERE expires_at > ?1",
    DOOR_TOKEN: f"{_DOOR} FROM rooms WHERE expires_at > ?1",
    "": f"{_SEAT} AS stamp FROM seats JOIN rooms ON code = room WHERE expires_at > ?1",
}


class Latest(NamedTuple):
    room: str
    stamp: str


def stamp_of(room: Room, seat: Seat | None) -> str:
    """For a page made from these rows: the seat's, or else the projector's."""
    version = room.version + (seat.version if seat else room.host_version)
    return f"{version}t" if 0 < room.deadline <= room.read_at else str(version)


def latest_stamp(database: Database, token: str) -> Latest | None:
    """One indexed read. None once the seat or the room has gone."""
    pages = _PAGES.get(token[:1], _PAGES[""])
    row = database.row(f"SELECT code, stamp FROM ({pages}) WHERE token = ?2", (now(), token))
    return Latest(*row) if row else None


def page_stamps(database: Database, code: str) -> dict[str, str]:
    """By token, for all of a room's pages."""
    pages = " UNION ALL ".join(f"{pages} AND code = ?2" for pages in _PAGES.values())
    return _mapping(database, f"SELECT json_group_object(token, stamp) FROM ({pages})", code)


def room_stamps(database: Database, codes: list[str]) -> dict[str, str]:
    """By code. A room's stamp changes whenever that of any of its pages does."""
    versions = "version + host_version + door_version + seats_version"
    return _mapping(
        database,
        f"SELECT json_group_object(code, ({versions}) || {_TIME_UP})"
        " FROM rooms WHERE expires_at > ?1 AND code IN (SELECT value FROM json_each(?2))",
        msgspec.json.encode(codes).decode(),
    )


def _mapping(database: Database, sql: str, value: str) -> dict[str, str]:
    # Fetch one JSON row: with many, the event loop would wait for the GIL after each.
    [(found,)] = database.rows(sql, (now(), value))
    return msgspec.json.decode(found, type=dict[str, str])
