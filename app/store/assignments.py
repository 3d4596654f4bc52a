"""The lists that a class has been set or tested on. Write inside a transaction."""

from collections.abc import Sequence
from datetime import date

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from ..words.entries import Entry, WordList
from .database import Database
from .expiry import now

_read_entry = msgspec.json.Decoder(Entry).decode
_read_source = msgspec.json.Decoder(WordList).decode


class Assignment(Struct, frozen=True):
    id: int
    is_test: bool
    support: str  # Empty if pupils choose
    source: WordList  # Its title and settings on the day, and no entries
    set_on: date


class Word(Struct, frozen=True):
    id: int
    assignment: int
    entry: Entry

    @property
    def spelling(self) -> str:
        """The same for this word in any other list."""
        return self.entry.answer.lower()


def today() -> date:
    return date.fromtimestamp(now())


def _assignments(database: Database, condition: str, *values: object) -> list[Assignment]:
    query = f"SELECT id, test, support, source, set_on FROM assignments WHERE {condition}"
    return [
        Assignment(id_, bool(test), support, _read_source(source), date.fromisoformat(set_on))
        for id_, test, support, source, set_on in database.rows(query, values)
    ]


def of_class(database: Database, code: str) -> list[Assignment]:
    """Newest first."""
    return _assignments(database, "class_code = ? ORDER BY id DESC", code)


def latest(database: Database, code: str, test: str = "") -> Assignment | None:
    """The work that is set now, or else the test of this name."""
    newest = "class_code = ? AND test = ? ORDER BY id DESC LIMIT 1"
    return next(iter(_assignments(database, newest, code, test)), None)


def source_of(database: Database, assignment_id: int) -> WordList:
    return _assignments(database, "id = ?", assignment_id)[0].source


def words_where(database: Database, condition: str, *values: object) -> list[Word]:
    query = f"SELECT id, assignment, entry FROM assigned_words {condition}"
    rows = database.rows(query, values)
    return [Word(id_, assignment, _read_entry(entry)) for id_, assignment, entry in rows]


def words_of(database: Database, assignment: Assignment) -> list[Word]:
    return words_where(database, "WHERE assignment = ? ORDER BY place", assignment.id)


def words_by_id(database: Database, ids: Sequence[int]) -> list[Word]:
    """Those that still exist, in this order."""
    found = words_where(database, f"WHERE id IN ({', '.join('?' * len(ids))})", *ids)
    return sorted(found, key=lambda word: ids.index(word.id))


def add(database: Database, code: str, source: WordList, support: str, test: str = "") -> int:
    """Gives the new assignment's id. It has no words yet."""
    row = (code, test, support, msgspec.json.encode(replace(source, entries=[])), str(today()))
    added = database.connection.execute("INSERT INTO assignments VALUES (NULL, ?, ?, ?, ?, ?)", row)
    return added.lastrowid or 0


def add_word(database: Database, assignment_id: int, place: int, entry: Entry) -> bool:
    """False if that place was taken."""
    row = (assignment_id, place, msgspec.json.encode(entry))
    insert = "INSERT OR IGNORE INTO assigned_words VALUES (NULL, ?, ?, ?)"
    return bool(database.connection.execute(insert, row).rowcount)


def change(database: Database, assignment: Assignment, source: WordList, support: str) -> None:
    row = (support, msgspec.json.encode(replace(source, entries=[])), assignment.id)
    database.rows("UPDATE assignments SET support = ?, source = ? WHERE id = ?", row)


def delete(database: Database, assignment: Assignment) -> None:
    database.rows("DELETE FROM assignments WHERE id = ?", (assignment.id,))
