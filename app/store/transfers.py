"""Moves a pupil to another class, with their history. Call inside a transaction.

The new class gets its own copy of each week and test that the pupil had, and their answers go
over to it. So the history stays when the old class is deleted. A copy takes its list's
corrections, and is never set again.
"""

from msgspec.structs import replace

from ..words.editions import same_words
from . import assignments, classes, pupils, results, seats, set_work
from .assignments import Assignment
from .database import Database
from .paper_tests import sitting_of
from .pupils import Pupil

_COPY = """
    INSERT INTO assignments (class_code, kind, game, support, source, set_on, list_id, copy_of,
        list_version, paper_of, is_extra)
    SELECT ?1, kind, game, support, source, set_on, list_id, coalesce(copy_of, id),
        list_version, paper_of, is_extra
    FROM assignments WHERE id = ?2
"""
_SAME = """class_code = ? AND coalesce(copy_of, id) = (
    SELECT coalesce(copy_of, id) FROM assignments WHERE id = ?
) ORDER BY id"""
# Each pupil with a row in another class's week, where either class is the one given
_LEFT_BEHIND = " UNION ".join(
    f"""SELECT pupil, assignments.class_code, pupils.class_code FROM {rows}
    JOIN assignments ON assignments.id = assignment JOIN pupils ON pupils.id = pupil
    WHERE {either}.class_code = ?1 AND assignments.class_code != pupils.class_code"""
    for either in ("assignments", "pupils")
    for rows in (
        "had_work",
        "set_work",
        "answers JOIN assigned_words ON assigned_words.id = word",
        "played_words JOIN assigned_words ON assigned_words.id = word",
    )
)


def move(database: Database, pupil: Pupil, code: str) -> None:
    """Raises QuotaFull."""
    old_code = pupil.class_code
    still_set = {work.id for work in set_work.current(database, old_code)}
    for work in _bring_history(database, pupil, old_code, code):
        if work.id not in still_set:
            assignments.delete(database, work)
    for table in ("group_members", "set_work", "planned_work", "pupil_sets", "pupil_sign_ins"):
        database.rows(f"DELETE FROM {table} WHERE pupil = ?", (pupil.id,))
    seated = (
        "SELECT room, id FROM seats JOIN rooms ON code = room WHERE pupil = ? AND class_code = ?"
    )
    for room, seat_id in database.rows(seated, (pupil.id, old_code)):
        if seat := seats.by_id(database, room, seat_id):
            seats.remove(database, seat)
    database.rows("UPDATE pupils SET class_code = ? WHERE id = ?", (code, pupil.id))
    pupils.settle_in(database, code, str(pupil.id))
    classes.resize(database, old_code, may_refuse=False)
    classes.resize(database, code)


def follow_moved_pupils(database: Database, code: str) -> None:
    """Call when anything of this class is restored: a week in the bin missed its pupil's move."""
    for pupil_id, old_code, new_code in database.rows(_LEFT_BEHIND, (code,)):
        if pupil := pupils.by_id(database, new_code, pupil_id):
            _bring_history(database, pupil, old_code, new_code)
            old_weeks = "assignment IN (SELECT id FROM assignments WHERE class_code = ?)"
            for table in ("set_work", "pupil_sets"):
                delete = f"DELETE FROM {table} WHERE pupil = ? AND {old_weeks}"
                database.rows(delete, (pupil_id, old_code))
            for changed in (old_code, new_code):
                classes.resize(database, changed, may_refuse=False)
    _merge_copies(database, code)


def _merge_copies(database: Database, code: str) -> None:
    """A pupil who arrived while a week was in the bin was given a second copy of it."""
    for copy in assignments.where(database, "class_code = ? AND copy_of IS NOT NULL", code):
        if len(assignments.where(database, _SAME, code, copy.id)) == 1:
            continue
        first = _copy_in(database, code, copy)
        if first.id != copy.id:
            for pupil_id, group in set_work.who_had(database, copy).items():
                if pupil := pupils.by_id(database, code, pupil_id):
                    _bring(database, pupil, copy, first, group)
            assignments.delete(database, copy)


def _bring_history(database: Database, pupil: Pupil, old_code: str, code: str) -> list[Assignment]:
    """Brings the pupil's weeks and tests over, and gives those that no other pupil had."""
    answered = {word.assignment for word in results.words_met(database, pupil)}
    theirs_alone = []
    for work in reversed(assignments.of_class(database, old_code)):
        had = set_work.who_had(database, work)
        if pupil.id in had or work.id in answered:
            _bring(database, pupil, work, _copy_in(database, code, work), had.get(pupil.id, ""))
        if had.keys() == {pupil.id}:
            theirs_alone.append(work)
    return theirs_alone


def _copy_in(database: Database, code: str, work: Assignment) -> Assignment:
    """Classmates who move share one copy, and a pupil who comes back gets the original."""
    for found in assignments.where(database, _SAME, code, work.id):
        if found.is_test:  # Once one pupil is noted as due, only those who are noted count.
            set_work.note_had(database, found, set_work.who_had(database, found))
        return found
    database.rows(_COPY, (code, work.id))
    return assignments.where(database, _SAME, code, work.id)[0]


def _bring(
    database: Database, pupil: Pupil, work: Assignment, copy: Assignment, group: str
) -> None:
    words, known = assignments.words_of(database, work), assignments.words_of(database, copy)
    places = same_words([word.entry for word in words], [word.entry for word in known])
    for place, word in enumerate(words):
        if place in places:
            new = known[places[place]]
        else:
            new = assignments.add_word(database, copy, word.entry)
            assignments.change_word(
                database, replace(new, is_dropped=word.is_dropped or bool(known))
            )
        for table in ("answers", "played_words"):
            _change(database, pupil, table, "word", word.id, new.id)
    _change(database, pupil, "answers", "during", work.id, copy.id)
    for table in ("answers", "struck_sittings"):
        _change(database, pupil, table, "sitting", sitting_of(work), sitting_of(copy))
    database.rows("DELETE FROM had_work WHERE pupil = ? AND assignment = ?", (pupil.id, work.id))
    row = (copy.id, pupil.id, group, str(work.set_on))
    database.rows("INSERT OR IGNORE INTO had_work VALUES (?, ?, ?, ?)", row)


def _change(
    database: Database, pupil: Pupil, table: str, column: str, old: object, new: object
) -> None:
    change = f"UPDATE OR REPLACE {table} SET {column} = ? WHERE {column} = ? AND pupil = ?"
    database.rows(change, (new, old, pupil.id))
