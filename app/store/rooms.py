"""Rooms. Whatever writes, except `delete`, belongs in the caller's transaction."""

import json
import secrets
import sqlite3
from collections.abc import Collection

from msgspec import Struct

from ..limits import DAY, DESK_ROOMS, KB, ROOM_SECONDS, ROOMS_BYTES
from . import shares
from .codes import ROOM_CODE_LENGTH, unused_code
from .database import Database
from .expiry import now
from .quota import Quota

FORMAT = 2
QUOTA = Quota("rooms", "rooms", ROOMS_BYTES, DESK_ROOMS, serves_classes=True)
_GROWTH_BYTES = 16 * KB  # Set aside for what a game adds to its state as it goes
HOST_TOKEN = "h"  # Starts a projector's poll token, and never a seat's
DOOR_TOKEN = "d"  # Starts that of a browser that waits to be let in


class Room(Struct, frozen=True):
    read_at: int  # One moment for the whole request, so that a timer cannot run out halfway
    code: str
    owner: str  # The desk that opened it. A class's room counts there, but is the class's.
    private_key: str
    ticket_secret: str
    poll_token: str
    door_token: str
    kind: str
    game: str
    typed_names: bool
    interface: str
    class_code: str | None  # Of the class whose pupils alone may join
    locked: bool
    stage: str
    move: int
    version: int
    host_version: int
    door_version: int
    deadline: int
    created_at: int
    expires_at: int
    state: bytes


_COLUMNS = ", ".join(Room.__struct_fields__[1:])


def _find(database: Database, condition: str, value: str) -> list[Room]:
    moment = now()
    query = f"SELECT {_COLUMNS} FROM rooms WHERE expires_at > ? AND format = ? AND {condition}"
    return [Room(moment, *row) for row in database.rows(query, (moment, FORMAT, value))]


def by_code(database: Database, code: str) -> Room | None:
    return next(iter(_find(database, "code = ?", code)), None)


def by_codes(database: Database, codes: Collection[str]) -> list[Room]:
    """Newest first."""
    among = "code IN (SELECT value FROM json_each(?)) ORDER BY rowid DESC"
    return _find(database, among, json.dumps(list(codes))) if codes else []


def for_class(database: Database, class_code: str) -> list[Room]:
    """The class's own rooms, and the challenges that it has joined. Newest first."""
    codes = (
        "SELECT code FROM rooms WHERE class_code = ?3"
        " UNION SELECT room FROM class_teams WHERE class_code = ?3"
    )
    return _find(database, f"code IN ({codes}) ORDER BY rowid DESC", class_code)


def open_to_class(database: Database, class_code: str, since: int) -> list[Room]:
    """Those that have not ended and were played since that moment, newest first."""
    found = [room for room in for_class(database, class_code) if room.stage != "ended"]
    return [room for room in found if room.expires_at - ROOM_SECONDS >= since]


def in_play(database: Database, kinds: Collection[str], since: int) -> list[sqlite3.Row]:
    """The code, kind and state of each room in mid-round that was played since that moment."""
    return database.rows(
        f"SELECT code, kind, state FROM rooms WHERE kind IN ({', '.join('?' * len(kinds))})"
        " AND stage = 'playing' AND format = ? AND expires_at > ?",
        (*kinds, FORMAT, max(now(), since + ROOM_SECONDS)),
    )


def overview(database: Database) -> list[sqlite3.Row]:
    """For whoever runs the server: the rooms, newest first, without states or private keys."""
    return database.rows(
        "SELECT code, kind, game, stage, size, created_at, expires_at,"
        " (SELECT count(*) FROM seats WHERE room = code) AS players"
        " FROM rooms WHERE expires_at > ? ORDER BY rowid DESC",
        (now(),),
    )


def add(
    database: Database, owner: str, kind: str, game: str, state: bytes, **settings: object
) -> str:
    """Gives the new room's code. `settings` are more columns. Raises QuotaFull."""
    size = len(state) + _GROWTH_BYTES
    QUOTA.admit(database.connection, owner, size)
    code = unused_code(database, "rooms", "code", ROOM_CODE_LENGTH)
    database.insert(
        "rooms",
        code=code,
        private_key=secrets.token_urlsafe(16),
        ticket_secret=secrets.token_urlsafe(16),
        poll_token=HOST_TOKEN + secrets.token_urlsafe(16),
        door_token=DOOR_TOKEN + secrets.token_urlsafe(16),
        owner=owner,
        kind=kind,
        game=game,
        format=FORMAT,
        size=size,
        created_at=now(),
        expires_at=now() + ROOM_SECONDS,
        state=state,
        **settings,
    )
    shares.add_private_link(database, "room", code)
    return code


def save(
    database: Database, code: str, state: bytes, stage: str, deadline: int, *, quiet: bool = False
) -> None:
    """Stores the game. Every open page then updates or, if `quiet`, only the projector."""
    version = "host_version" if quiet else "version"
    database.rows(
        "UPDATE rooms SET state = ?, stage = ?, deadline = ?, expires_at = ?,"
        f" move = move + 1, {version} = {version} + 1 WHERE code = ?",
        (state, stage, deadline, now() + ROOM_SECONDS, code),
    )


def save_unnoticed(database: Database, code: str, state: bytes) -> None:
    """Stores a change that is no move, and that no page shows."""
    database.rows("UPDATE rooms SET state = ? WHERE code = ?", (state, code))


def set_locked(database: Database, code: str, locked: bool) -> None:
    database.rows("UPDATE rooms SET locked = ? WHERE code = ?", (locked, code))
    tell_door(database, code)
    tell_host(database, code)


def set_typed_names(database: Database, code: str, allowed: bool) -> None:
    database.rows("UPDATE rooms SET typed_names = ? WHERE code = ?", (allowed, code))


def renew(database: Database, code: str, seconds_to_run: int = 0) -> None:
    """Keeps the room for the usual time after its game is due to end, up to a year from now."""
    expiry = now() + min(seconds_to_run, 365 * DAY) + ROOM_SECONDS
    database.rows("UPDATE rooms SET expires_at = ? WHERE code = ?", (expiry, code))


def tell_host(database: Database, code: str) -> None:
    database.rows("UPDATE rooms SET host_version = host_version + 1 WHERE code = ?", (code,))


def tell_door(database: Database, code: str) -> None:
    database.rows("UPDATE rooms SET door_version = door_version + 1 WHERE code = ?", (code,))


def tell_everyone(database: Database, code: str) -> None:
    database.rows("UPDATE rooms SET version = version + 1 WHERE code = ?", (code,))


def delete(database: Database, code: str) -> None:
    """Leaves nothing of the room or its players."""
    database.write("DELETE FROM rooms WHERE code = ?", (code,))
    database.scrub()
