"""Shares: links that give one thing to each desk that opens them, until they are taken back.

A thing's private link is its share at the level "own", and has the thing's `private_key`.
Whatever writes belongs in the caller's transaction.
"""

import secrets
from collections.abc import Collection

from msgspec import Struct

from ..limits import SHARE_DESKS, THING_SHARES
from ..wording import Plural
from .database import Database
from .expiry import now
from .quota import QuotaFull
from .reach import Kind, Level

TOO_MANY = Plural(
    "quota.shares",
    "This has been shared %(num)s time. Take one back first.",
    "This has been shared %(num)s times. Take one back first.",
)(num=THING_SHARES)

# A room comes before a class, since the share of a class's room names both.
_COLUMNS: dict[Kind, str] = {
    "list": "list_id",
    "folder": "folder_id",
    "room": "room_code",
    "class": "class_code",
}
_TABLES = {"list": ("lists", "id"), "class": ("classes", "code"), "room": ("rooms", "code")}


class Share(Struct, frozen=True):
    id: int
    key: str
    kind: Kind
    thing: str
    level: Level
    label: str
    created_at: int

    @property
    def is_private_link(self) -> bool:
        return self.level == "own"


def _shares(database: Database, column: str, value: str) -> list[Share]:
    found = []
    for row in database.rows(f"SELECT * FROM shares WHERE {column} = ? ORDER BY id", (value,)):
        kind, thing = next((kind, row[name]) for kind, name in _COLUMNS.items() if row[name])
        about = row["level"], row["label"], row["created_at"]
        found.append(Share(row["id"], row["key"], kind, thing, *about))
    return found


def by_key(database: Database, key: str) -> Share | None:
    return next(iter(_shares(database, "key", key)), None)


def of_thing(database: Database, kind: Kind, thing: str) -> list[Share]:
    """Oldest first. A class's include the private links of its rooms."""
    return _shares(database, _COLUMNS[kind], thing)


def opened_by(database: Database, share: Share) -> list[tuple[str, int]]:
    """Each desk's id, and when it opened the share."""
    query = "SELECT desk, opened_at FROM share_desks WHERE share = ? ORDER BY rowid"
    return [(desk, opened_at) for desk, opened_at in database.rows(query, (share.id,))]


def is_held(database: Database, kind: Kind, thing: str, desk_ids: Collection[str]) -> bool:
    """Whether one of these desks has opened a link to this very thing."""
    query = f"SELECT desk FROM shares JOIN share_desks ON share = id WHERE {_COLUMNS[kind]} = ?"
    return any(desk_id in desk_ids for (desk_id,) in database.rows(query, (thing,)))


def add(database: Database, kind: Kind, thing: str, level: Level, label: str) -> Share:
    """A new link, to use or to edit. Raises QuotaFull."""
    if sum(not share.is_private_link for share in of_thing(database, kind, thing)) >= THING_SHARES:
        raise QuotaFull(TOO_MANY)
    key, column = secrets.token_urlsafe(16), {_COLUMNS[kind]: thing}
    database.insert("shares", key=key, level=level, label=label, created_at=now(), **column)
    return _shares(database, "key", key)[0]


def add_private_link(database: Database, kind: Kind, thing: str) -> None:
    """For a new list, class or room."""
    table, id_column = _TABLES[kind]
    [row] = database.rows(f"SELECT * FROM {table} WHERE {id_column} = ?", (thing,))
    columns = {_COLUMNS[kind]: thing} | (
        {"class_code": row["class_code"]} if kind == "room" else {}
    )
    database.insert("shares", key=row["private_key"], level="own", created_at=now(), **columns)


def take(database: Database, share: Share, desk_id: str) -> None:
    """At the limit, the earliest desk makes way. Does nothing if the share has ended."""
    database.rows(
        "INSERT OR IGNORE INTO share_desks SELECT id, ?, ? FROM shares WHERE id = ?",
        (desk_id, now(), share.id),
    )
    database.keep_newest(SHARE_DESKS, "share_desks", "share", share.id)
    if share.kind == "class" and share.is_private_link:  # A class that was let go finds a desk.
        database.rows(
            "UPDATE classes SET owner = ? WHERE private_key = ? AND owner = ''",
            (desk_id, share.key),
        )


def end(database: Database, share: Share) -> None:
    """Takes it back from every desk that has it, and ends its link. A private link is replaced."""
    recheck_hosts(database, share.kind, share.thing)
    is_there = database.connection.execute("DELETE FROM shares WHERE id = ?", (share.id,)).rowcount
    if not (is_there and share.is_private_link):
        return
    for other in of_thing(database, share.kind, share.thing):  # Its desks could read these links.
        if other.is_private_link:
            end(database, other)
        else:
            change_key(database, other)
    _set_private_key(database, share, secrets.token_urlsafe(16))
    add_private_link(database, share.kind, share.thing)


def change_key(database: Database, share: Share) -> None:
    """Ends the link. The desks that have opened it keep the share."""
    key = secrets.token_urlsafe(16)
    database.rows("UPDATE shares SET key = ? WHERE id = ?", (key, share.id))
    if share.is_private_link:
        _set_private_key(database, share, key)


def _set_private_key(database: Database, share: Share, key: str) -> None:
    table, id_column = _TABLES[share.kind]
    database.rows(f"UPDATE {table} SET private_key = ? WHERE {id_column} = ?", (key, share.thing))


def give_up(database: Database, kind: Kind, thing: str, desk_ids: Collection[str]) -> None:
    """Takes a shared thing off these desks, a class with its rooms. The links still work."""
    recheck_hosts(database, kind, thing)
    of_this = f"SELECT id FROM shares WHERE {_COLUMNS[kind]} = ?"
    for desk_id in desk_ids:
        query = f"DELETE FROM share_desks WHERE desk = ? AND share IN ({of_this})"
        database.rows(query, (desk_id, thing))


def recheck_hosts(database: Database, kind: Kind, thing: str) -> None:
    """Makes the hosts' open pages of a room, or of a class's rooms, load again.

    The old poll ends, so a page that may no longer load hears nothing more of the room.
    """
    if kind in ("class", "room"):  # A token's first letter says whose it is, and so stays.
        database.rows(
            "UPDATE rooms SET host_version = host_version + 1,"
            " poll_token = substr(poll_token, 1, 1) || hex(randomblob(16))"
            f" WHERE {'class_code' if kind == 'class' else 'code'} = ?",
            (thing,),
        )
