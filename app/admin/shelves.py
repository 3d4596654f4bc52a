"""The things on this server, as the admin page shows them: a shelf for each kind."""

import sqlite3
from collections.abc import Callable

from flask import url_for
from msgspec import Struct

from ..site import site
from ..store import bin, classes, list_drafts, lists, rooms, steps
from ..store.database import Database
from ..store.quota import Quota

WORDS_SHOWN = 3


class Shelf(Struct, frozen=True):
    field: str  # Its name in forms and addresses
    quota: Quota
    rows: Callable[[Database], list[sqlite3.Row]]
    id_column: str = "id"
    name_column: str = ""  # Empty for what is private: the admin sees only its size and age.

    def id_of(self, row: sqlite3.Row) -> str:
        return str(row[self.id_column])

    def name_of(self, row: sqlite3.Row) -> str:
        return str(row[self.name_column]) if self.name_column else ""

    def link_to(self, row: sqlite3.Row) -> str:
        is_typed = self.field == "list" and not row["shared"]
        if not self.name_column or is_typed:
            return ""
        return url_for("admin.open_", kind=self.field, thing=self.id_of(row))

    def delete(self, ids: list[str]) -> int:
        column = self.id_column if self.name_column else ""
        return self.quota.delete(site().database, column, ids) if ids else 0

    def percent_full(self) -> int:
        return 100 * self.quota.used_bytes(site().database.connection) // self.quota.most_bytes


def all_shelves() -> list[Shelf]:
    private = {
        "typed": lists.TYPED_QUOTA,
        "draft": list_drafts.QUOTA,
        "binned": bin.QUOTA,
        "history": steps.HISTORIES,
        "question": steps.QUESTIONS,
    }
    return [
        Shelf("room", rooms.QUOTA, rooms.overview, "code", "code"),
        Shelf("list", lists.QUOTA, lists.overview, "id", "title"),
        Shelf("class", classes.QUOTA, classes.overview, "code", "title"),
        *(Shelf(field, quota, quota.overview) for field, quota in private.items()),
    ]


def first_words(list_id: str) -> str:
    saved = lists.by_id(site().database, list_id)
    entries = saved.words.entries if saved else []
    shown = ", ".join(entry.answer for entry in entries[:WORDS_SHOWN])
    return f"{shown}…" if len(entries) > WORDS_SHOWN else shown
