"""The lists that a class has been set or tested on. Write inside a transaction.

Each is a copy, so that its results outlast the list.
"""

from collections.abc import Iterable, Sequence
from datetime import date
from typing import Literal

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from ..words.directions import stored_id
from ..words.entries import Entry, WordList
from . import lists, reach
from .database import Database
from .expiry import now

Kind = Literal["work", "test"]

_read_entry = msgspec.json.Decoder(Entry).decode
_read_source = msgspec.json.Decoder(WordList).decode
_NEXT_TURN = "(SELECT coalesce(max(turn), 0) + 1 FROM assignments WHERE class_code = ?1)"
_EARLIER_TESTS = """CASE kind WHEN 'work' THEN 0 ELSE (
    SELECT count(*) FROM assignments AS other
    WHERE other.class_code = assignments.class_code AND other.kind = 'test'
    AND other.list_id = assignments.list_id AND other.set_on = assignments.set_on
    AND other.id < assignments.id AND (other.paper_of IS NULL) = (assignments.paper_of IS NULL)
    AND (other.copy_of IS NULL) = (assignments.copy_of IS NULL)
) END"""

# The `list_version` of a week that an old release stored, whose list was corrected afterwards.
# It takes those corrections alone, as the teacher never set the list's other changes.
FORMAT_2 = "format 2"


class Assignment(Struct, frozen=True):
    id: int
    kind: Kind
    game: str  # The name of the game that it was last set in
    support: str  # Empty if pupils choose
    source: WordList  # Its title and settings, and no entries
    set_on: date
    list_version: str  # Empty until it has been compared with its list
    retest: int  # How many tests of this list came before it on its day
    paper_of: int | None = None  # For a test on paper, the id of the week that it tested
    is_extra: bool = False  # Practice of one kind of mistake, and nobody's list of the week
    copy_of: int | None = None  # If it came with a pupil from another class, its first id

    def list_of(self, words: Iterable["AssignedWord"]) -> WordList:
        """Its title and settings, with these words as the entries."""
        return replace(self.source, entries=[word.entry for word in words])

    @property
    def is_test(self) -> bool:
        return self.kind == "test"

    @property
    def is_paper(self) -> bool:
        return self.paper_of is not None


class AssignedWord(Struct, frozen=True):
    id: int
    assignment: int
    entry: Entry
    is_dropped: bool  # Taken out of its list: it keeps its answers, and is asked no more.

    @property
    def spelling(self) -> str:
        """A key that matches the same word in any other list."""
        return self.entry.answer.lower()


def today() -> date:
    return date.fromtimestamp(now())


def where(database: Database, condition: str, *values: object) -> list[Assignment]:
    columns = f"id, kind, game, support, source, set_on, list_version, {_EARLIER_TESTS}"
    query = f"SELECT {columns}, paper_of, is_extra, copy_of FROM assignments WHERE {condition}"
    rows = database.rows(query, values)
    return [
        Assignment(id_, kind, game, support, _read_source(source), date.fromisoformat(day), *rest)
        for id_, kind, game, support, source, day, *rest in rows
    ]


def by_id(database: Database, assignment_id: int) -> Assignment:
    return where(database, "id = ?", assignment_id)[0]


def of_class(database: Database, code: str) -> list[Assignment]:
    """Newest first."""
    return where(database, "class_code = ? ORDER BY id DESC", code)


def of_list(database: Database, code: str, kind: Kind, list_id: str) -> list[Assignment]:
    """Oldest first, without those that came with a pupil from another class."""
    condition = "class_code = ? AND kind = ? AND list_id = ? AND copy_of IS NULL ORDER BY id"
    either_way = where(database, condition, code, kind, stored_id(list_id))
    return [one for one in either_way if one.source.id == list_id]


def latest(database: Database, code: str) -> Assignment | None:
    """What the class was last set or tested on."""
    return next(iter(where(database, "class_code = ? ORDER BY turn DESC LIMIT 1", code)), None)


def behind_their_lists(database: Database, code: str) -> list[Assignment]:
    """The assignments whose list has been edited since they were last updated from it.

    A list that has been taken back from the class's teachers sends them no more words. A week that
    came with a pupil takes its corrections whoever has the list.
    """
    edited = "list_version != (SELECT digest FROM lists WHERE id = list_id AND expires_at > ?)"
    found = where(database, f"class_code = ? AND {edited}", code, now())
    return [
        one
        for one in found
        if lists.by_id(database, one.source.id)  # It may no longer go that way round.
        if one.list_version == FORMAT_2
        or one.copy_of
        or reach.class_has_list(database, code, stored_id(one.source.id))
    ]


def classes_with_list(database: Database, list_id: str) -> list[str]:
    query = "SELECT DISTINCT class_code FROM assignments WHERE list_id = ?"
    return [code for (code,) in database.rows(query, (list_id,))]


def words_where(database: Database, condition: str, *values: object) -> list[AssignedWord]:
    query = f"SELECT id, assignment, entry, is_dropped FROM assigned_words WHERE {condition}"
    return [
        AssignedWord(id_, assignment, _read_entry(entry), bool(is_dropped))
        for id_, assignment, entry, is_dropped in database.rows(query, values)
    ]


def words_of(database: Database, assignment: Assignment) -> list[AssignedWord]:
    return words_where(database, "assignment = ? ORDER BY place", assignment.id)


def words_to_ask(database: Database, assignment: Assignment) -> list[AssignedWord]:
    return [word for word in words_of(database, assignment) if not word.is_dropped]


def words_by_id(database: Database, ids: Sequence[int]) -> list[AssignedWord]:
    """Those that still exist, in this order."""
    found = words_where(database, f"id IN ({', '.join('?' * len(ids))})", *ids)
    return sorted(found, key=lambda word: ids.index(word.id))


def add(
    database: Database, code: str, kind: Kind, source: WordList, day: date | None = None
) -> Assignment:
    """Adds an assignment with no words. It is not yet set for anybody."""
    added = database.connection.execute(
        "INSERT INTO assignments (class_code, kind, support, source, set_on, list_id, turn)"
        f" VALUES (?1, ?2, '', ?3, ?4, ?5, {_NEXT_TURN})",
        (code, kind, _without_entries(source), str(day or today()), stored_id(source.id)),
    )
    return by_id(database, added.lastrowid or 0)


def note_set(database: Database, code: str, work: Assignment) -> None:
    """Makes it the class's latest, and keeps the game and the support that it was set with."""
    changes = f"turn = {_NEXT_TURN}, game = ?2, support = ?3"
    row = (code, work.game, work.support, work.id)
    database.rows(f"UPDATE assignments SET {changes} WHERE id = ?4", row)


def note_extra(database: Database, work: Assignment) -> None:
    database.rows("UPDATE assignments SET is_extra = 1 WHERE id = ?", (work.id,))


def change_source(database: Database, assignment: Assignment, source: WordList) -> None:
    row = (_without_entries(source), assignment.id)
    database.rows("UPDATE assignments SET source = ? WHERE id = ?", row)


def note_version(database: Database, assignment: Assignment, list_version: str) -> None:
    row = (list_version, assignment.id)
    database.rows("UPDATE assignments SET list_version = ? WHERE id = ?", row)


def delete(database: Database, assignment: Assignment) -> None:
    """Deletes a week or a test that nobody had after all, unless a pupil in the bin did."""
    words = "SELECT id FROM assigned_words WHERE assignment = ?1"
    database.rows(
        "DELETE FROM assignments WHERE id = ?1"
        f" AND NOT EXISTS (SELECT 1 FROM binned_answers WHERE word IN ({words}))"
        f" AND NOT EXISTS (SELECT 1 FROM binned_played_words WHERE word IN ({words}))",
        (assignment.id,),
    )


def add_word(database: Database, assignment: Assignment, entry: Entry) -> AssignedWord:
    """Adds a word at the end."""
    added = database.connection.execute(
        "INSERT INTO assigned_words (assignment, place, entry)"
        " SELECT ?1, coalesce(max(place), -1) + 1, ?2 FROM assigned_words WHERE assignment = ?1",
        (assignment.id, msgspec.json.encode(entry)),
    )
    return AssignedWord(added.lastrowid or 0, assignment.id, entry, False)


def change_word(database: Database, word: AssignedWord) -> None:
    row = (msgspec.json.encode(word.entry), word.is_dropped, word.id)
    database.rows("UPDATE assigned_words SET entry = ?, is_dropped = ? WHERE id = ?", row)


def put_last(database: Database, word: AssignedWord) -> None:
    last = "SELECT max(place) + 1 FROM assigned_words WHERE assignment = ?"
    row = (word.assignment, word.id)
    database.rows(f"UPDATE assigned_words SET place = ({last}) WHERE id = ?", row)


def delete_if_unanswered(database: Database, word: AssignedWord) -> None:
    database.rows(
        "DELETE FROM assigned_words WHERE id = ?1"
        " AND NOT EXISTS (SELECT 1 FROM answers WHERE word = ?1)"
        " AND NOT EXISTS (SELECT 1 FROM played_words WHERE word = ?1)"
        " AND NOT EXISTS (SELECT 1 FROM binned_answers WHERE word = ?1)"
        " AND NOT EXISTS (SELECT 1 FROM binned_played_words WHERE word = ?1)",
        (word.id,),
    )


def _without_entries(source: WordList) -> bytes:
    return msgspec.json.encode(replace(source, entries=[]))
