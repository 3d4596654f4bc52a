"""The bin: a deleted list, class, pupil or week waits here, and can come back whole."""

import sqlite3
from collections.abc import Callable
from datetime import date
from typing import Literal

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from ..limits import BIN_BYTES, BIN_SECONDS, BIN_THINGS, CLASS_LISTS, CLASS_PUPILS, MINUTE
from ..moves import IllegalMove
from ..wording import Sentence
from ..words.entries import WordList
from . import assignments, binned_rows, classes, lists, pupils, transfers
from .database import Database
from .erasing import erase_papers, finish_erasing
from .expiry import now
from .quota import ROW_BYTES, Quota

Kind = Literal["list", "class", "pupil", "week"]

QUOTA = Quota("bin", "deleted things", BIN_BYTES, BIN_THINGS, serves_classes=True)
CLASS_IS_FULL = Sentence(
    "bin.class_is_full", "Its class is full. Delete another there first, then restore this one."
)()
_TABLES: dict[Kind, str] = {
    "list": "lists",
    "class": "classes",
    "pupil": "pupils",
    "week": "assignments",
}


class Item(Struct, frozen=True):
    id: int
    kind: Kind
    thing: str  # Its id or code
    title: str
    class_code: str  # Of a pupil or a week
    deleted_at: int
    expires_at: int
    set_on: date | None = None  # A week's date
    is_test: bool = False


def on_desks(database: Database, desk_ids: list[str], class_codes: list[str]) -> list[Item]:
    """The lists and classes that these desks could delete, and these classes' pupils and weeks.

    The latest to be deleted comes first.
    """
    desks, codes = (msgspec.json.encode(ids).decode() for ids in (desk_ids, class_codes))
    one_of = "IN (SELECT value FROM json_each(?2))"

    def find(table: str, condition: str, values: str) -> list[sqlite3.Row]:
        return database.rows(
            "SELECT binned.*, thing, bin.created_at AS deleted_at, bin.expires_at AS kept_until"
            f" FROM bin JOIN binned_{table} AS binned ON item = bin.id"
            f" WHERE bin.expires_at > ?1 AND ({condition})",
            (now(), values),
        )

    def owned(share_column: str) -> str:
        return (
            f"binned.owner {one_of} OR thing IN (SELECT {share_column} FROM binned_shares"
            " JOIN binned_share_desks ON share = binned_shares.id"
            f" WHERE level = 'own' AND desk {one_of})"
        )

    found = [
        *(_item("list", row, row["title"]) for row in find("lists", owned("list_id"), desks)),
        *(_item("class", row, row["title"]) for row in find("classes", owned("class_code"), desks)),
        *(_pupil(row) for row in find("pupils", f"class_code {one_of}", codes)),
        *(_week(row) for row in find("assignments", f"class_code {one_of}", codes)),
    ]
    return sorted(found, key=lambda item: item.id, reverse=True)


def _item(kind: Kind, row: sqlite3.Row, title: str, class_code: str = "") -> Item:
    times = row["deleted_at"], row["kept_until"]
    return Item(row["item"], kind, row["thing"], title, class_code, *times)


def _pupil(row: sqlite3.Row) -> Item:
    pupil = pupils.Pupil(*(row[name] for name in pupils.Pupil.__struct_fields__))
    return _item("pupil", row, pupil.label, pupil.class_code)


def _week(row: sqlite3.Row) -> Item:
    title = msgspec.json.decode(row["source"], type=WordList).title
    item = _item("week", row, title, row["class_code"])
    return replace(item, set_on=date.fromisoformat(row["set_on"]), is_test=row["kind"] == "test")


def throw_away(database: Database, kind: Kind, thing: str | int, owner: str) -> None:
    """Moves a thing to the bin. Raises QuotaFull."""
    table = _TABLES[kind]
    with database.transaction() as connection:
        if not binned_rows.exists(database, table, thing):
            return  # A double tap
        item = connection.execute(
            "INSERT INTO bin VALUES (NULL, ?, ?, '', 0, ?, ?)",
            (table, thing, now(), now() + BIN_SECONDS),
        ).lastrowid
        before = database.used_bytes()
        binned_rows.copy_out(database, item or 0, table, thing)
        size = ROW_BYTES + database.used_bytes() - before
        QUOTA.admit(connection, owner, size)
        database.rows("UPDATE bin SET owner = ?, size = ? WHERE id = ?", (owner, size, item))
        _delete(database, kind, thing)


def erase_at_once(database: Database, kind: Kind, thing: str | int) -> None:
    """Erases a thing that is not in the bin, with whatever of it is."""
    with database.transaction():
        if kind == "week":
            erase_papers(database, thing)
        _delete(database, kind, thing)
    finish_erasing(database)


def erase(database: Database, items: list[Item]) -> None:
    for item in items:
        database.write("DELETE FROM bin WHERE id = ?", (item.id,))
    finish_erasing(database)


def _delete(database: Database, kind: Kind, thing: str | int) -> None:
    table = _TABLES[kind]
    if kind == "list":
        lists.discard_edits(database, str(thing))
    in_class = f"SELECT class_code FROM {table} WHERE id = ?"
    changed = database.rows(in_class, (thing,)) if kind in ("pupil", "week") else []
    binned_rows.delete_original(database, table, thing)
    for (code,) in changed:
        classes.resize(database, code, may_refuse=False)


def restore(database: Database, item: Item) -> None:
    """Raises IllegalMove or QuotaFull, and then the thing stays in the bin."""
    with database.transaction():
        row = database.row(f"SELECT * FROM binned_{_TABLES[item.kind]} WHERE item = ?", (item.id,))
        if row is None or (item.class_code and not classes.by_code(database, item.class_code)):
            return  # A double tap, or its class went a moment ago
        _MAKE_WAY[item.kind](database, row)
        whole_minutes = max(0, now() - item.deleted_at) // MINUTE * MINUTE
        binned_rows.move_back(database, item.id, waited=whole_minutes)
        database.rows("DELETE FROM bin WHERE id = ?", (item.id,))
        if item.kind == "pupil":
            pupils.settle_in(database, item.class_code, item.thing)
        if item.kind != "list":
            transfers.follow_moved_pupils(database, item.class_code or item.thing)
        if item.class_code:
            classes.resize(database, item.class_code)


def _make_way_for_list(database: Database, row: sqlite3.Row) -> None:
    lists.QUOTA.admit(database.connection, row["owner"], row["size"])


def _make_way_for_class(database: Database, row: sqlite3.Row) -> None:
    classes.QUOTA.admit(database.connection, row["owner"], row["size"])


def _make_way_for_pupil(database: Database, row: sqlite3.Row) -> None:
    if len(pupils.of_class(database, row["class_code"])) >= CLASS_PUPILS:
        raise IllegalMove(CLASS_IS_FULL)


def _make_way_for_week(database: Database, row: sqlite3.Row) -> None:
    if len(assignments.of_class(database, row["class_code"])) >= CLASS_LISTS:
        raise IllegalMove(CLASS_IS_FULL)


_MAKE_WAY: dict[Kind, Callable[[Database, sqlite3.Row], None]] = {
    "list": _make_way_for_list,
    "class": _make_way_for_class,
    "pupil": _make_way_for_pupil,
    "week": _make_way_for_week,
}
