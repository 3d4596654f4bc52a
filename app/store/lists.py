"""Saved word lists. Anyone with a list's id can play it; its private key also changes it."""

import secrets
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from hashlib import blake2b
from typing import overload

import msgspec

from ..limits import DAY, LIST_SECONDS, LISTS_BYTES, LISTS_PER_VISITOR, TYPED_LISTS_BYTES
from ..words.entries import Entry, WordList, rare_keys_in
from ..words.importing import Imported, Reading
from .database import Database
from .expiry import now
from .quota import ROW_BYTES, Quota

FORMAT = 1
PAGE_ENTRIES = 32
ID_LENGTH = 8
ID_CHARACTERS = "23456789bcdfghjkmnpqrstvwxz"  # No look-alikes, and no vowels to spell a word
QUOTA = Quota("lists", "word lists", LISTS_BYTES, LISTS_PER_VISITOR, where="shared")
TYPED_QUOTA = Quota("lists", "typed words", TYPED_LISTS_BYTES, 1, where="NOT shared")

_WITH_FIRST_PAGE = (
    "SELECT lists.*, page FROM lists JOIN list_pages ON list_id = id AND number = 0"
    " WHERE expires_at > ?"
)


@dataclass(frozen=True)
class SavedList:
    words: WordList
    private_key: str
    owner: str
    shared: bool
    skipped: int
    expires_at: int


class _StoredEntries(Sequence[Entry]):
    """Reads only the page that is asked for, so a long list costs no more than a short one."""

    def __init__(self, database: Database, row: sqlite3.Row) -> None:
        self._database = database
        self._row = row

    def __len__(self) -> int:
        return int(self._row["entries"])

    @overload
    def __getitem__(self, index: int) -> Entry: ...
    @overload
    def __getitem__(self, index: slice) -> list[Entry]: ...
    def __getitem__(self, index: int | slice) -> Entry | list[Entry]:
        if isinstance(index, slice):
            return [self[place] for place in range(len(self))[index]]
        number, place = divmod(range(len(self))[index], PAGE_ENTRIES)
        found = self._database.row(
            "SELECT page FROM list_pages JOIN lists ON id = list_id"
            " WHERE id = ? AND digest = ? AND number = ?",
            (self._row["id"], self._row["digest"], number),
        )
        # If the list was edited or deleted a moment ago, the first page still came with its row.
        # A newer entry would not do: it might need keys that this version lacks.
        return _entries_of((found or self._row)["page"])[place]


def _entries_of(page: bytes) -> list[Entry]:
    return [Entry(*pair) for pair in msgspec.json.decode(page, type=list[tuple[str, str]])]


def _saved(database: Database, condition: str, value: str) -> list[SavedList]:
    return [
        SavedList(
            WordList(row["id"], row["title"], _StoredEntries(database, row), row["rare_keys"]),
            row["private_key"],
            row["owner"],
            bool(row["shared"]),
            row["skipped"],
            row["expires_at"],
        )
        for row in database.rows(f"{_WITH_FIRST_PAGE} AND {condition}", (now(), value))
    ]


def by_id(database: Database, list_id: str) -> SavedList | None:
    return next(iter(_saved(database, "id = ?", list_id)), None)


def by_private_key(database: Database, key: str) -> SavedList | None:
    return next(iter(_saved(database, "private_key = ?", key)), None)


def owned_by(database: Database, owner: str) -> list[SavedList]:
    """Newest first."""
    return _saved(database, "owner = ? ORDER BY lists.rowid DESC", owner)


def overview(database: Database) -> list[sqlite3.Row]:
    """For the host: what is stored, largest first, without the words or the private keys."""
    return database.rows(
        "SELECT id, title, shared, entries, size, created_at, expires_at"
        " FROM lists WHERE expires_at > ? ORDER BY size DESC, rowid DESC",
        (now(),),
    )


def all_entries(database: Database, list_id: str) -> Iterator[Entry]:
    pages = "SELECT page FROM list_pages WHERE list_id = ? ORDER BY number"
    for (page,) in database.rows(pages, (list_id,)):
        yield from _entries_of(page)


def source_of(database: Database, list_id: str) -> tuple[str, Reading] | None:
    row = database.row("SELECT text, reading FROM list_sources WHERE list_id = ?", (list_id,))
    return (row["text"], msgspec.json.decode(row["reading"], type=Reading)) if row else None


def mark_used(database: Database, saved: SavedList) -> None:
    """Keeps the list for LIST_SECONDS more. Writes at most once a day, and never fails."""
    if saved.expires_at < now() + LIST_SECONDS:
        with suppress(sqlite3.OperationalError), database.transaction() as connection:
            stamp = "UPDATE lists SET expires_at = ? WHERE id = ?"
            connection.execute(stamp, (_new_expiry(), saved.words.id))


def _new_expiry() -> int:
    return now() + DAY + LIST_SECONDS  # Uses in the coming day are not stamped, but still count.


def delete(database: Database, list_id: str) -> bool:
    """False if there was no such list."""
    with database.transaction() as connection:
        edits = "list_drafts WHERE private_key = (SELECT private_key FROM lists WHERE id = ?)"
        connection.execute(f"DELETE FROM {edits}", (list_id,))
        deleted = connection.execute("DELETE FROM lists WHERE id = ?", (list_id,)).rowcount
    database.scrub()
    return bool(deleted)


class _Packed:
    """A list made ready to write, before the write lock is taken."""

    def __init__(self, title: str, imported: Imported) -> None:
        pairs = [(entry.answer, entry.clue) for entry in imported.entries]
        starts = range(0, len(pairs), PAGE_ENTRIES)
        self.pages = [msgspec.json.encode(pairs[start : start + PAGE_ENTRIES]) for start in starts]
        self.source = (msgspec.json.encode(imported.reading), imported.text)
        self.digest = blake2b(b"".join([title.encode(), *self.pages]), digest_size=16).hexdigest()
        self.size = ROW_BYTES + sum(map(len, self.pages)) + len(imported.text.encode())
        self.columns = {
            "title": title,
            "entries": len(pairs),
            "skipped": len(imported.skipped),
            "rare_keys": rare_keys_in(imported.entries),
            "digest": self.digest,
            "format": FORMAT,
            "size": self.size,
            "expires_at": _new_expiry(),
        }

    def insert(self, connection: sqlite3.Connection, list_id: str, **identity: object) -> None:
        row = {"id": list_id, **identity, **self.columns}
        connection.execute(
            f"INSERT INTO lists ({', '.join(row)}) VALUES ({', '.join('?' * len(row))})",
            tuple(row.values()),
        )
        pages = ((list_id, number, page) for number, page in enumerate(self.pages))
        connection.executemany("INSERT INTO list_pages VALUES (?, ?, ?)", pages)
        connection.execute("INSERT INTO list_sources VALUES (?, ?, ?)", (list_id, *self.source))


def add(database: Database, owner: str, title: str, imported: Imported, *, shared: bool) -> str:
    """Stores a list and gives its id. One that is not shared replaces the owner's last such.

    Saving the very same list again, as a double tap does, gives the same id. Raises QuotaFull.
    """
    packed = _Packed(title, imported)
    with database.transaction() as connection:
        twin = connection.execute(
            "SELECT id FROM lists WHERE owner = ? AND shared = ? AND digest = ? AND expires_at > ?",
            (owner, shared, packed.digest, now()),
        ).fetchone()
        if twin:
            return str(twin["id"])
        if shared:
            QUOTA.admit(connection, owner, packed.size)
        else:
            connection.execute("DELETE FROM lists WHERE owner = ? AND NOT shared", (owner,))
            TYPED_QUOTA.require_room(connection, packed.size)
        list_id, key = _unused_id(connection), secrets.token_urlsafe(16)
        packed.insert(
            connection, list_id, private_key=key, owner=owner, shared=shared, created_at=now()
        )
    return list_id


def _unused_id(connection: sqlite3.Connection) -> str:
    while True:
        list_id = "".join(secrets.choice(ID_CHARACTERS) for _ in range(ID_LENGTH))
        if not connection.execute("SELECT 1 FROM lists WHERE id = ?", (list_id,)).fetchone():
            return list_id


def replace(database: Database, list_id: str, title: str, imported: Imported) -> bool:
    """Gives a list new contents under its old links. False if it is gone. Raises QuotaFull."""
    packed = _Packed(title, imported)
    with database.transaction() as connection:
        old = connection.execute(
            "SELECT private_key, owner, shared, created_at, size FROM lists WHERE id = ?",
            (list_id,),
        ).fetchone()
        if not old:
            return False
        identity = dict(old)
        QUOTA.require_room(connection, packed.size - identity.pop("size"))
        connection.execute("DELETE FROM lists WHERE id = ?", (list_id,))
        packed.insert(connection, list_id, **identity)
    return True
