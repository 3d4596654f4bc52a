"""Tests that were written on paper and marked by the teacher. Write inside a transaction.

Each is a test like any other, and its marks are answers. A pupil who had it and has no answers
was absent.
"""

import json
from collections.abc import Mapping, Sequence
from datetime import date

from msgspec.structs import replace

from ..words.capitals import capitals_of
from ..words.entries import Entry
from . import assignments
from .assignments import AssignedWord, Assignment
from .database import Database
from .pupils import Pupil
from .results import IN_GRID, Attempt, record


def of_week(database: Database, code: str, week_id: int) -> list[Assignment]:
    """Newest first."""
    condition = "class_code = ? AND paper_of = ? ORDER BY id DESC"
    return assignments.where(database, condition, code, week_id)


def add(database: Database, code: str, week: Assignment, entries: Sequence[Entry]) -> Assignment:
    """A test of some or all of the week's words, with no marks yet."""
    whole = week.list_of(assignments.words_of(database, week))
    test = assignments.add(database, code, "test", replace(whole, capitals=capitals_of(whole)))
    database.rows("UPDATE assignments SET paper_of = ? WHERE id = ?", (week.id, test.id))
    for entry in entries:
        assignments.add_word(database, test, entry)
    return assignments.by_id(database, test.id)


def change_day(database: Database, test: Assignment, day: date) -> None:
    database.rows("UPDATE assignments SET set_on = ? WHERE id = ?", (str(day), test.id))


def marks(database: Database, test: Assignment) -> dict[tuple[int, int], Attempt]:
    """By pupil's id and word's id. A paper that is struck out is here too."""
    rows = database.rows(
        f"SELECT pupil, word, typed, is_right FROM answers WHERE {IN_GRID}", (test.id,)
    )
    return {(pupil, word): Attempt(typed, "", bool(right)) for pupil, word, typed, right in rows}


def mark(
    database: Database, test: Assignment, pupil: Pupil, paper: Mapping[AssignedWord, Attempt]
) -> None:
    """In place of their whole paper. With no marks, the pupil was absent.

    A corrected mark keeps its time, so that practice since the test still counts.
    """
    database.rows(
        "DELETE FROM answers WHERE pupil = ? AND sitting = ?"
        " AND word NOT IN (SELECT value FROM json_each(?))",
        (pupil.id, sitting_of(test), json.dumps([word.id for word in paper])),
    )
    for word, attempt in paper.items():
        corrected = database.connection.execute(
            "UPDATE answers SET typed = ?, is_right = ?"
            " WHERE word = ? AND pupil = ? AND NOT is_review",
            (attempt.typed, attempt.right, word.id, pupil.id),
        )
        if not corrected.rowcount:
            record(database, pupil, word, attempt, test, sitting_of(test))


def sitting_of(test: Assignment) -> str:
    return f"paper-{test.id}"
