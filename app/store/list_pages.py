"""A list's entries as they are stored: a few to a page, so that a deal reads only one."""

import sqlite3
from collections.abc import Iterable, Sequence
from functools import cached_property
from hashlib import blake2b

import msgspec
from msgspec import Struct

from ..readers.lists.shapes import PreviewRow
from ..words.directions import clue_side
from ..words.entries import EditedEntries, Entry, rare_keys_in
from .database import Database
from .upgrades.lists import forms_of_old_entry

PAGE_ENTRIES = 32


class Packed(Struct, frozen=True):
    """Entries made ready to write, before the write lock is taken."""

    pages: list[bytes]
    count: int
    language: str
    rare_keys: str
    skipped: bytes  # The rows that are not played, as JSON
    skipped_count: int
    last_entry_id: int
    ids: bytes  # Of the entries, as JSON. Empty if they are 1, 2, 3 and so on.
    lower_case: bool = False
    ignore_accents: bool = False
    capitals: str = ""
    is_another_list: bool = False  # Other words were typed over the list that it replaces.
    clue_language: str = ""
    clue_side: bytes = b""  # A ClueSide, as JSON
    rule: str = ""

    def digest(self, title: str) -> str:
        settings = f"{self.language} {self.lower_case} {self.ignore_accents}{self.capitals} {title}"
        added_later = self.clue_language + self.rule  # Empty ones leave an old digest as it was.
        content = b"".join([settings.encode(), *self.pages, added_later.encode()])
        return blake2b(content, digest_size=16).hexdigest()


def pack(
    entries: Sequence[Entry],
    language: str = "",
    skipped: Sequence[PreviewRow] = (),
    clue_language: str = "",
) -> Packed:
    """The entries of a new list have no ids yet, and are numbered by place."""
    ids = [entry.id or place for place, entry in enumerate(entries, 1)]
    plain = [_to_store(it, id_) for it, id_ in zip(entries, ids, strict=True)]
    starts = range(0, len(plain), PAGE_ENTRIES)
    pages = [msgspec.json.encode(plain[start : start + PAGE_ENTRIES]) for start in starts]
    rare_keys = rare_keys_in(entries, language)
    last_id = max((0, *ids, *(row.id for row in skipped)))
    listed = b"" if ids == [*range(1, len(ids) + 1)] else msgspec.json.encode(ids)
    return Packed(
        pages,
        len(plain),
        language,
        rare_keys,
        msgspec.json.encode(skipped),
        len(skipped),
        last_id,
        listed,
        clue_language=clue_language,
        clue_side=msgspec.json.encode(clue_side(entries, clue_language)) if clue_language else b"",
    )


def _to_store(entry: Entry, entry_id: int) -> tuple[object, ...]:
    """The fields of a `_StoredEntry`. Most entries do without the last four."""
    fields = (entry.answer, entry.clue, entry.accepting_american(False).forms, entry_id)
    if entry.marked or entry.american:
        return (*fields, entry.sentence, entry.picture, entry.marked, entry.american)
    return (*fields, entry.sentence, entry.picture) if entry.sentence or entry.picture else fields


class _StoredEntry(msgspec.Struct, array_like=True):
    answer: str
    clue: str
    forms: tuple[str, ...] | None = None  # Format 1 has none.
    id: int = 0  # Formats 1 and 2 have none: their entries are numbered by place.
    sentence: str = ""
    picture: str = ""
    marked: tuple[tuple[int, int], ...] = ()
    american: str = ""

    def entry(self, place: int) -> Entry:
        forms = forms_of_old_entry(self.answer) if self.forms is None else self.forms
        rest = (self.sentence, self.picture, self.marked, self.american)
        return Entry(self.answer, self.clue, forms, self.id or place, *rest)


def entries_in(pages: Iterable[bytes], first_page: int = 0) -> list[Entry]:
    decode = msgspec.json.Decoder(list[_StoredEntry]).decode
    stored = (one for page in pages for one in decode(page))
    return [one.entry(place) for place, one in enumerate(stored, first_page * PAGE_ENTRIES + 1)]


class StoredEntries(EditedEntries):
    """Reads only the page that is asked for, so a long list costs no more than a short one."""

    def __init__(self, database: Database, row: sqlite3.Row) -> None:
        self._database = database
        self._row = row
        self._latest: tuple[int, list[Entry]] = (-1, [])  # A page's number and its entries

    @cached_property
    def ids(self) -> Sequence[int]:
        listed = self._row["entry_ids"]
        return msgspec.json.decode(listed, type=list[int]) if listed else range(1, len(self) + 1)

    def __len__(self) -> int:
        return int(self._row["entries"])

    def _entry(self, index: int) -> Entry:
        number, place = divmod(range(len(self))[index], PAGE_ENTRIES)
        if number != self._latest[0]:
            self._latest = (number, self._page(number))
        return self._latest[1][place]

    def _page(self, number: int) -> list[Entry]:
        found = self._database.row(
            "SELECT page FROM list_pages JOIN lists ON id = list_id"
            " WHERE id = ? AND digest = ? AND number = ?",
            (self._row["id"], self._row["digest"], number),
        )
        # If the list was edited or deleted a moment ago, the first page still came with its row.
        # Use that page: an entry of the new version might need keys that this one lacks.
        return entries_in([(found or self._row)["page"]], number if found else 0)
