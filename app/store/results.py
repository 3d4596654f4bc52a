"""Pupils' answers, the words that come back, and the set in hand. Write inside a transaction."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

import msgspec

from ..limits import ANSWER_LENGTH, KEPT_MISSES
from ..words.entries import Entry, WordList
from . import assignments, classes
from .assignments import Assignment, Word, today
from .database import Database
from .pupils import Pupil

Outcome = Literal["first", "later", "wrong", "untried"]


class Attempt(NamedTuple):
    typed: str
    support: str
    right: bool


Results = dict[tuple[int, int], list[Attempt]]  # By the ids of a word and a pupil
_read = msgspec.json.Decoder(list[Attempt]).decode


def outcome_of(attempts: Sequence[Attempt]) -> Outcome:
    if not attempts:
        return "untried"
    if attempts[0].right:
        return "first"
    return "later" if attempts[-1].right else "wrong"


def _results(database: Database, condition: str, *values: object) -> Results:
    rows = database.rows(f"SELECT word, pupil, attempts FROM word_results {condition}", values)
    return {(word, pupil): _read(attempts) for word, pupil, attempts in rows}


def of_assignment(database: Database, assignment: Assignment) -> Results:
    condition = "JOIN assigned_words ON id = word WHERE assignment = ?"
    return _results(database, condition, assignment.id)


def of_pupil(database: Database, pupil: Pupil, assignment: Assignment | None = None) -> Results:
    if assignment is None:
        return _results(database, "WHERE pupil = ?", pupil.id)
    words = "SELECT id FROM assigned_words WHERE assignment = ?"
    return _results(database, f"WHERE pupil = ? AND word IN ({words})", pupil.id, assignment.id)


def review_words(database: Database, pupil: Pupil) -> list[Word]:
    """Each once. Those met least lately come first, so that every one gets its turn."""
    words = assignments.words_where(
        database,
        "JOIN review_words ON word = id WHERE pupil = ? ORDER BY max(missed, right_on), id",
        pupil.id,
    )
    return list({word.spelling: word for word in words}.values())


def record(database: Database, pupil_id: int, word: Word, attempt: Attempt, during: int) -> None:
    """`during` is the assignment in hand, which for a review word is not the word's own."""
    key = (word.id, pupil_id)
    attempts = _results(database, "WHERE word = ? AND pupil = ?", *key).get(key, [])
    attempt = attempt._replace(typed=attempt.typed[:ANSWER_LENGTH])
    # The first attempts and the latest say the most. The same again says nothing new.
    if attempts[-1:] != [attempt]:
        attempts = [*attempts[:KEPT_MISSES], attempt]
    row = (*key, msgspec.json.encode(attempts))
    database.rows("INSERT OR REPLACE INTO word_results VALUES (?, ?, ?)", row)
    _review(database, pupil_id, word, attempt.right, during)


def _review(database: Database, pupil_id: int, word: Word, right: bool, during: int) -> None:
    """A missed word comes back until it has been right first time on two different days."""
    values = (pupil_id, word.spelling, f"{today()} {during}")
    same = "pupil = ?1 AND spelling = ?2"
    if right:
        first_time = f"{same} AND missed != ?3"  # Not just put right after a miss
        values_today = (*values, str(today()))
        second_day = f"DELETE FROM review_words WHERE {first_time} AND right_on NOT IN ('', ?4)"
        database.rows(second_day, values_today)
        database.rows(f"UPDATE review_words SET right_on = ?4 WHERE {first_time}", values_today)
    else:
        database.rows(f"UPDATE review_words SET missed = ?3, right_on = '' WHERE {same}", values)
        missed = "INSERT OR IGNORE INTO review_words VALUES (?1, ?4, ?2, ?3, '')"
        database.rows(missed, (*values, word.id))


def record_test(
    database: Database, pupil: Pupil, source: WordList, entry: Entry, attempt: Attempt
) -> None:
    """One answer in a room's test. A class with few tablets sits it in groups, so all of a day's
    tests on one list share a grid.
    """
    code, test = pupil.class_code, f"{source.id} {today()}"
    known = assignments.latest(database, code, test)
    test_id = known.id if known else assignments.add(database, code, source, attempt.support, test)
    asked = assignments.words_where(database, "WHERE assignment = ? ORDER BY place", test_id)
    place = [*(word.entry for word in asked), entry].index(entry)
    if assignments.add_word(database, test_id, place, entry):
        classes.resize(database, code, may_refuse=False)
    [word] = assignments.words_where(database, "WHERE assignment = ? AND place = ?", test_id, place)
    record(database, pupil.id, word, attempt, test_id)


def load_set(database: Database, pupil: Pupil, work: Assignment) -> tuple[int, bytes]:
    """The number of moves so far, and the state. A set of earlier work counts for nothing."""
    query = "SELECT move, state FROM pupil_sets WHERE pupil = ? AND assignment = ?"
    row = database.row(query, (pupil.id, work.id))
    return (row["move"], row["state"]) if row else (0, b"")


def save_set(database: Database, pupil: Pupil, work: Assignment, move: int, state: bytes) -> None:
    """Kept here, so that no copied cookie can rewind it."""
    row = (pupil.id, work.id, move, state)
    database.rows("INSERT OR REPLACE INTO pupil_sets VALUES (?, ?, ?, ?)", row)
