"""The rooms and lists on this server, as the host's page shows them."""

import sqlite3
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date

from flask import url_for

from ..moves import count_of
from ..store import lists, rooms
from ..store.database import Database
from ..store.quota import Quota
from ..web.site import site

WORDS_SHOWN = 3


@dataclass(frozen=True)
class Item:
    id: str
    name: str
    about: str
    link: str  # Empty if it has no page
    made: date
    goes: date


@dataclass(frozen=True)
class Shelf:
    """One kind of stored thing."""

    noun: str
    field: str  # Its name in forms and addresses
    id_column: str
    name_column: str
    quota: Quota
    rows: Callable[[Database], list[sqlite3.Row]]
    describe: Callable[[sqlite3.Row], tuple[str, str]]  # What it is, and a link to it
    delete: Callable[[Database, str], bool]

    def item(self, row: sqlite3.Row) -> Item:
        made, goes = (date.fromtimestamp(row[when]) for when in ("created_at", "expires_at"))
        return Item(row[self.id_column], row[self.name_column], *self.describe(row), made, goes)

    def matches(self, row: sqlite3.Row, text: str) -> bool:
        return text.casefold() in f"{row[self.id_column]} {row[self.name_column]}".casefold()


def _describe_room(row: sqlite3.Row) -> tuple[str, str]:
    room = rooms.by_code(site().database, row["code"])
    about = f"{row['kind'].capitalize()}, {count_of(row['players'], 'player')}"
    link = url_for("rooms.private_link", key=room.private_key) if room else ""
    return f"{about}, ended" if row["stage"] == "ended" else about, link


def _describe_list(row: sqlite3.Row) -> tuple[str, str]:
    saved = lists.by_id(site().database, row["id"])
    answers = [entry.answer for entry in saved.words.entries[:WORDS_SHOWN]] if saved else []
    more = "…" if row["entries"] > WORDS_SHOWN else ""
    about = f"{count_of(row['entries'], 'word')}: {', '.join(answers)}{more}"
    return about, url_for("lists.private", key=saved.private_key) if saved and saved.shared else ""


SHELVES = (
    Shelf(
        "room", "room", "code", "code", rooms.QUOTA, rooms.overview, _describe_room, rooms.delete
    ),
    Shelf(
        "word list",
        "list",
        "id",
        "title",
        lists.QUOTA,
        lists.overview,
        _describe_list,
        lists.delete,
    ),
)
