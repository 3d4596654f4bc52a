"""The spellings that pupils have typed. Write inside a transaction.

Later play never rewrites an answer. Grids and the words that come back are worked out from them.
"""

from collections.abc import Callable, Sequence
from datetime import date
from itertools import groupby
from typing import NamedTuple

from ..limits import ANSWER_LENGTH, KEPT_MISSES, REVIEW_DAYS
from ..words.directions import other_way_id
from ..words.editions import same_words
from ..words.entries import Entry, WordList
from . import assignments, classes
from .assignments import AssignedWord, Assignment, today
from .database import Database
from .expiry import now
from .pupils import Pupil
from .sittings import NOT_STRUCK

# A condition on `answers`: to one assignment's words, but not when they came back for review
IN_GRID = "word IN (SELECT id FROM assigned_words WHERE assignment = ?) AND NOT is_review"


class Attempt(NamedTuple):
    typed: str
    support: str  # The most help that the pupil had seen
    right: bool


class Answer(NamedTuple):
    id: int
    pupil: int
    word: int
    attempt: Attempt
    during: int  # The work being done, which for a review word is not the word's own
    day: date | None  # Format 2 kept none.
    sitting: str


def _answers(database: Database, condition: str, *values: object) -> list[Answer]:
    """Oldest first, without those of struck-out sittings."""
    return _even_if_struck(database, f"{condition} AND {NOT_STRUCK}", *values)


def _even_if_struck(database: Database, condition: str, *values: object) -> list[Answer]:
    columns = "id, pupil, word, typed, support, is_right, during, answered_at, sitting"
    rows = database.rows(f"SELECT {columns} FROM answers WHERE {condition} ORDER BY id", values)
    return [
        Answer(id_, pupil, word, Attempt(typed, support, bool(right)), during, _day_of(time), when)
        for id_, pupil, word, typed, support, right, during, time, when in rows
    ]


def _day_of(time: int | None) -> date | None:
    return None if time is None else date.fromtimestamp(time)


def of_assignment(
    database: Database, assignment: Assignment, pupil: Pupil | None = None
) -> list[Answer]:
    """Without the answers that its words got when they came back in later weeks."""
    if pupil is None:
        return _answers(database, IN_GRID, assignment.id)
    # The plus stops SQLite from using the index by pupil, which would read their whole year.
    return _answers(database, f"{IN_GRID} AND +pupil = ?", assignment.id, pupil.id)


def of_pupil(database: Database, pupil: Pupil) -> list[Answer]:
    return _answers(database, "pupil = ?", pupil.id)


def words_met(database: Database, pupil: Pupil) -> list[AssignedWord]:
    answered = "id IN (SELECT word FROM answers WHERE pupil = ?)"
    return assignments.words_where(database, answered, pupil.id)


def entries_met(database: Database, list_id: str) -> set[int]:
    """The ids of a list's entries that a pupil has answered, or that are in a test's room."""
    answered = assignments.words_where(
        database,
        "assignment IN (SELECT id FROM assignments WHERE list_id = ?)"
        " AND EXISTS (SELECT 1 FROM answers WHERE word = assigned_words.id)",
        list_id,
    )
    tests = "SELECT CAST(state AS TEXT) AS test FROM rooms WHERE kind = 'test' AND class_code != ''"
    in_tests = database.rows(
        f"WITH tests AS ({tests}), tested AS ("
        " SELECT test FROM tests UNION ALL SELECT value FROM tests, json_each(test, '$.others'))"
        " SELECT json_extract(value, '$.id') FROM tested, json_each(test, '$.deal.entries')"
        " WHERE json_extract(test, '$.list_id') IN (?, ?)",
        (list_id, other_way_id(list_id)),
    )
    return {word.entry.id for word in answered} | {id_ for (id_,) in in_tests}


def record(
    database: Database,
    pupil: Pupil,
    word: AssignedWord,
    attempt: Attempt,
    during: Assignment,
    sitting: str,
) -> None:
    """`sitting` tells one occasion from another: it is a sign-in, or one run of a test."""
    is_review = word.assignment != during.id
    database.insert(
        "answers",
        pupil=pupil.id,
        word=word.id,
        typed=attempt.typed[:ANSWER_LENGTH],
        support=attempt.support,
        is_right=attempt.right,
        is_review=is_review,
        during=during.id,
        sitting=sitting,
        answered_at=now(),
    )
    same = "word = ? AND pupil = ? AND is_review = ?"
    answers = _answers(database, same, word.id, pupil.id, is_review)
    kept = _worth_keeping(answers)
    for doubted in {answer.sitting for answer in answers}:  # It may yet be struck out.
        kept |= _worth_keeping([answer for answer in answers if answer.sitting != doubted])
    for answer in set(answers) - kept:
        _delete(database, answer)


def _worth_keeping(answers: list[Answer]) -> set[Answer]:
    """Of one pupil's answers to one word: the first few, and those that review.py needs."""
    unlike = [next(same) for _, same in groupby(answers, lambda answer: answer.attempt)]
    misses = [answer for answer in answers if not answer.attempt.right]
    right_by_day = {answer.day: answer for answer in answers if answer.attempt.right}
    # One day more than is needed, as the day of a miss may not count.
    latest_days = list(right_by_day.values())[-REVIEW_DAYS - 1 :]
    return {*unlike[:KEPT_MISSES], *misses[-1:], *latest_days}


def _delete(database: Database, answer: Answer) -> None:
    database.rows("DELETE FROM answers WHERE id = ?", (answer.id,))


def mark_afresh(database: Database, word: AssignedWord, is_right: Callable[[str], bool]) -> None:
    for table in ("answers", "binned_answers"):  # A pupil in the bin may come back.
        typed_as = f"SELECT DISTINCT typed FROM {table} WHERE word = ? AND typed != ''"
        for (typed,) in database.rows(typed_as, (word.id,)):
            row = (is_right(typed), word.id, typed)
            database.rows(f"UPDATE {table} SET is_right = ? WHERE word = ? AND typed = ?", row)


def record_paper(
    database: Database,
    pupil: Pupil,
    source: WordList,
    sitting: str,
    answers: Sequence[tuple[Entry, Attempt]],
) -> None:
    """A pupil's whole paper in one sitting of a test, in place of any that they had in it.

    A word that is left out is "not tried". With no answers, the pupil did not sit the test.
    """
    before = _even_if_struck(database, "pupil = ? AND sitting = ?", pupil.id, sitting)
    if not (before or answers):
        return
    if before:
        test = assignments.by_id(database, before[0].during)
    else:
        test = _test_to_sit(database, pupil, source, sitting)
    words = _words_for(database, pupil, test, [entry for entry, _ in answers])
    paper = {word: attempt for word, (_, attempt) in zip(words, answers, strict=True)}
    typed = {word.id: attempt.typed[:ANSWER_LENGTH] for word, attempt in paper.items()}
    unchanged = {old.word for old in before if typed.get(old.word) == old.attempt.typed}
    for old in before:
        if old.word not in unchanged:
            _delete(database, old)
    for word, attempt in paper.items():
        if word.id not in unchanged:
            record(database, pupil, word, attempt, test, sitting)
    if not (answers or _even_if_struck(database, IN_GRID, test.id)):
        assignments.delete(database, test)
        classes.resize(database, pupil.class_code, may_refuse=False)


def test_of_sitting(database: Database, code: str, sitting: str) -> int | None:
    """The id of the class's first test that has a paper from this sitting."""
    tests = "SELECT id FROM assignments WHERE class_code = ? AND kind = 'test'"
    words = f"SELECT id FROM assigned_words WHERE assignment IN ({tests})"
    query = f"SELECT min(during) FROM answers WHERE word IN ({words}) AND sitting = ?"
    first: int | None = database.rows(f"{query} AND NOT is_review", (code, sitting))[0][0]
    return first


def _test_to_sit(database: Database, pupil: Pupil, source: WordList, sitting: str) -> Assignment:
    """The day's first test of this list that the pupil has not sat.

    So groups that take turns share a grid, and a retest has its own.
    """
    every = assignments.of_list(database, pupil.class_code, "test", source.id)
    tests = [test for test in every if not test.is_paper]

    def has_paper(test: Assignment, column: str, value: object) -> bool:
        query = f"SELECT 1 FROM answers WHERE {IN_GRID} AND {NOT_STRUCK} AND +{column} = ? LIMIT 1"
        return bool(database.row(query, (test.id, value)))

    # A paper that comes in a day late joins those of its classmates.
    day = next((test.set_on for test in tests if has_paper(test, "sitting", sitting)), today())
    for test in tests:
        if test.set_on == day and not has_paper(test, "pupil", pupil.id):
            return test
    return assignments.add(database, pupil.class_code, "test", source, day)


def _words_for(
    database: Database, pupil: Pupil, test: Assignment, entries: list[Entry]
) -> list[AssignedWord]:
    """The test's word for each entry. Those that it lacks are added."""
    known = assignments.words_of(database, test)
    places = same_words(entries, [word.entry for word in known])
    words = [
        known[places[place]] if place in places else assignments.add_word(database, test, entry)
        for place, entry in enumerate(entries)
    ]
    if len(places) < len(entries):
        classes.resize(database, pupil.class_code, may_refuse=False)
    if not {word.entry for word in known}.issuperset(entries):
        assignments.note_version(database, test, "")  # The room's copy may lack a correction.
    return words
