"""Saved word lists. A list's id lets anyone play it; reading it takes a desk or a share."""

import json
import secrets
import sqlite3
from collections.abc import Collection

import msgspec
from msgspec import Struct, structs

from ..limits import DAY, DESK_LISTS, LIST_SECONDS, LISTS_BYTES, TYPED_LISTS_BYTES
from ..words.directions import ClueSide, as_written, other_way, stored_id
from ..words.entries import WordList
from . import folders, list_editions, shares
from .binned_rows import is_taken
from .database import Database
from .expiry import now, postpone
from .list_pages import Packed, StoredEntries
from .quota import ROW_BYTES, Quota

FORMAT = 3
ID_LENGTH = 8
ID_CHARACTERS = "23456789cdfhjkmnpqrtvwx"  # No vowel, and nothing that looks like a digit
MISREADINGS = str.maketrans("zsgb", "2568")
QUOTA = Quota("lists", "word lists", LISTS_BYTES, DESK_LISTS, where="shared", serves_classes=True)
TYPED_QUOTA = Quota("lists", "typed words", TYPED_LISTS_BYTES, 1, where="NOT shared")

_WITH_FIRST_PAGE = (
    "SELECT lists.*, page FROM lists JOIN list_pages ON list_id = id AND number = 0"
    " WHERE expires_at > ?"
)


class SavedList(Struct, frozen=True):
    words: WordList
    private_key: str
    owner: str  # A desk's id, or for typed words the child's key
    shared: bool
    skipped: int
    version: str  # Changes with the title, a setting or an entry
    expires_at: int
    last_entry_id: int
    edition: int  # From 0. Goes up when the words change.
    replaced_up_to: int  # Entries up to this id are older than the last list typed over it.
    folder: str | None
    place: int  # In its folder, lowest first
    other_way: WordList | None  # Of a vocabulary list

    @property
    def id(self) -> str:
        """The same whichever way round its words are."""
        return stored_id(self.words.id)


class Contents(Struct, frozen=True):
    """All that is stored of a list's rows, undecoded."""

    pages: list[bytes]
    skipped: bytes  # As in Packed
    source: tuple[str, bytes] | None  # Format 1 has its text and its Reading instead.
    last_entry_id: int


def _saved(database: Database, condition: str, *values: str) -> list[SavedList]:
    rows = database.rows(f"{_WITH_FIRST_PAGE} AND {condition}", (now(), *values))
    return [_saved_list(database, row) for row in rows]


def _saved_list(database: Database, row: sqlite3.Row) -> SavedList:
    words = WordList(
        row["id"],
        row["title"],
        StoredEntries(database, row),
        row["rare_keys"],
        row["language"],
        bool(row["lower_case"]),
        bool(row["ignore_accents"]),
        row["capitals"],
        row["clue_language"],
        row["rule"],
    )
    side = row["clue_side"]
    return SavedList(
        as_written(words),
        row["private_key"],
        row["owner"],
        bool(row["shared"]),
        row["skipped"],
        row["digest"],
        row["expires_at"],
        row["last_entry_id"],
        row["edition"],
        row["replaced_up_to"],
        row["folder"],
        row["place"],
        other_way(words, msgspec.json.decode(side, type=ClueSide)) if side else None,
    )


def by_id(database: Database, list_id: str) -> SavedList | None:
    """Its `words` are the way round that the id asks for."""
    saved = next(iter(_saved(database, "id = ?", stored_id(list_id))), None)
    if saved is None or saved.words.id == list_id:
        return saved
    back = saved.other_way
    return structs.replace(saved, words=back, other_way=saved.words) if back else None


def by_private_key(database: Database, key: str) -> SavedList | None:
    return next(iter(_saved(database, "private_key = ? AND shared", key)), None)


def saved_from(database: Database, draft_id: str) -> SavedList | None:
    return next(iter(_saved(database, "saved_from = ?", draft_id)), None) if draft_id else None


def by_ids(database: Database, ids: Collection[str]) -> list[SavedList]:
    """Newest first."""
    among = "id IN (SELECT value FROM json_each(?)) ORDER BY lists.rowid DESC"
    return _saved(database, among, json.dumps(list(ids))) if ids else []


def typed_by(database: Database, child: str) -> list[SavedList]:
    return _saved(database, "owner = ? AND NOT shared", child) if child else []


def overview(database: Database) -> list[sqlite3.Row]:
    """For the host: what is stored, largest first, without the words or the private keys."""
    return database.rows(
        "SELECT id, title, shared, entries, size, created_at, expires_at"
        " FROM lists WHERE expires_at > ? ORDER BY size DESC, rowid DESC",
        (now(),),
    )


def contents_of(database: Database, saved: SavedList) -> Contents:
    key = (saved.id,)
    pages = database.rows("SELECT page FROM list_pages WHERE list_id = ? ORDER BY number", key)
    skipped = database.row("SELECT skipped FROM list_skipped WHERE list_id = ?", key)
    source = database.row("SELECT text, reading FROM list_sources WHERE list_id = ?", key)
    return Contents(
        [page for (page,) in pages],
        skipped[0] if skipped else b"[]",
        (source["text"], source["reading"]) if source and saved.skipped else None,
        saved.last_entry_id,
    )


def mark_used(database: Database, saved: SavedList) -> None:
    """Keeps the list for LIST_SECONDS more. Writes at most once a day, and never fails."""
    if saved.expires_at < now() + LIST_SECONDS:
        postpone(database, "lists", "id", saved.id, _new_expiry())


def _new_expiry() -> int:
    return now() + DAY + LIST_SECONDS  # A day extra, since use is recorded only once a day


def discard_edits(database: Database, list_id: str) -> None:
    """Deletes any draft that is editing the list. Call inside a transaction."""
    database.rows("DELETE FROM list_drafts WHERE list_id = ?", (list_id,))


def add(
    database: Database, owner: str, title: str, words: Packed, *, shared: bool, draft_id: str = ""
) -> str:
    """Stores a list and gives its id. An unshared list replaces the owner's previous one.

    Saving the very same list again, as a double tap does, gives the same id. Raises QuotaFull.
    """
    columns = _columns(title, words, draft_id)
    with database.transaction():
        twin = database.row(
            "SELECT id FROM lists WHERE owner = ? AND shared = ? AND digest = ? AND expires_at > ?",
            (owner, shared, columns["digest"], now()),
        )
        return str(twin["id"]) if twin else _insert(database, owner, words, columns, shared=shared)


def add_to_folder(
    database: Database, desk_id: str, title: str, lessons: dict[str, Packed], draft_id: str
) -> str:
    """Stores all these lists in order, or none, and gives their folder's id. Raises QuotaFull.

    The desk's folder of that title is made if need be. A list that is in it already stays single.
    """
    with database.transaction():
        folder = folders.by_title(database, desk_id, title)
        folder_id = folder.id if folder else folders.add(database, desk_id, title)
        inside = {saved.version for saved in _saved(database, "folder = ?", folder_id)}
        for name, words in lessons.items():
            columns = _columns(name, words, draft_id)
            if columns["digest"] not in inside:
                list_id = _insert(database, desk_id, words, columns, shared=True)
                folders.put(database, list_id, folder_id)
    return folder_id


def _insert(
    database: Database, owner: str, words: Packed, columns: dict[str, object], *, shared: bool
) -> str:
    connection = database.connection
    if shared:
        QUOTA.admit(connection, owner, _size(words))
    else:
        connection.execute("DELETE FROM lists WHERE owner = ? AND NOT shared", (owner,))
        TYPED_QUOTA.require_room(connection, _size(words))
    list_id, key = _unused_id(database), secrets.token_urlsafe(16)
    columns.update(id=list_id, private_key=key, owner=owner, shared=shared, created_at=now())
    database.insert("lists", **columns)
    _write_rows(connection, list_id, words)
    if shared:
        shares.add_private_link(database, "list", list_id)
    return list_id


def copy(database: Database, list_id: str, desk_id: str) -> str:
    """Gives the id of a copy, whose entries keep their ids. Raises QuotaFull.

    Call inside a transaction.
    """
    columns = dict(database.rows("SELECT * FROM lists WHERE id = ?", (list_id,))[0])
    size, new_id = columns["size"] - list_editions.size(database, list_id), _unused_id(database)
    QUOTA.admit(database.connection, desk_id, size)
    columns.update(id=new_id, private_key=secrets.token_urlsafe(16), owner=desk_id, size=size)
    columns.update(created_at=now(), expires_at=_new_expiry(), saved_from="", folder=None)
    database.insert("lists", **columns)
    for table, kept in (("list_pages", "number, page"), ("list_skipped", "skipped")):
        rows = f"SELECT ?, {kept} FROM {table} WHERE list_id = ?"
        database.rows(f"INSERT INTO {table} {rows}", (new_id, list_id))
    shares.add_private_link(database, "list", new_id)
    return new_id


def replace(
    database: Database, list_id: str, title: str, words: Packed, *, version: str, draft_id: str
) -> bool:
    """Gives a list new contents under its old links. Raises QuotaFull.

    False if the list is gone, or is no longer the `version` that was edited.
    """
    columns = _columns(title, words, draft_id)
    with database.transaction() as connection:
        old = database.row("SELECT * FROM lists WHERE id = ?", (list_id,))
        if not old or old["digest"] != version:
            return bool(old and old["digest"] == columns["digest"])  # As after a double tap
        columns["edition"] = list_editions.retire(database, old, words)
        columns["size"] = size = _size(words) + list_editions.size(database, list_id)
        QUOTA.require_room(connection, size - old["size"], old["owner"])
        columns["last_entry_id"] = max(words.last_entry_id, old["last_entry_id"])
        if words.is_another_list:
            columns["replaced_up_to"] = old["last_entry_id"]
        changes = ", ".join(f"{name} = :{name}" for name in columns)
        connection.execute(f"UPDATE lists SET {changes} WHERE id = :id", dict(columns, id=list_id))
        for table in ("list_pages", "list_skipped", "list_sources"):
            connection.execute(f"DELETE FROM {table} WHERE list_id = ?", (list_id,))
        _write_rows(connection, list_id, words)
    return True


def _size(words: Packed) -> int:
    return (
        ROW_BYTES
        + sum(map(len, words.pages))
        + sum(map(len, (words.skipped, words.ids, words.clue_side)))
    )


def _columns(title: str, words: Packed, draft_id: str) -> dict[str, object]:
    return {
        "title": title,
        "language": words.language,
        "clue_language": words.clue_language,
        "clue_side": words.clue_side,
        "lower_case": words.lower_case,
        "ignore_accents": words.ignore_accents,
        "capitals": words.capitals,
        "rule": words.rule,
        "entries": words.count,
        "skipped": words.skipped_count,
        "last_entry_id": words.last_entry_id,
        "entry_ids": words.ids,
        "rare_keys": words.rare_keys,
        "digest": words.digest(title),
        "saved_from": draft_id,
        "format": FORMAT,
        "size": _size(words),
        "expires_at": _new_expiry(),
    }


def _write_rows(connection: sqlite3.Connection, list_id: str, words: Packed) -> None:
    pages = ((list_id, number, page) for number, page in enumerate(words.pages))
    connection.executemany("INSERT INTO list_pages VALUES (?, ?, ?)", pages)
    connection.execute("INSERT INTO list_skipped VALUES (?, ?)", (list_id, words.skipped))


def _unused_id(database: Database) -> str:
    while True:
        list_id = "".join(secrets.choice(ID_CHARACTERS) for _ in range(ID_LENGTH))
        if not is_taken(database, "lists", "id", list_id):
            return list_id
