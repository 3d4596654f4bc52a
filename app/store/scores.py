"""Each pupil's score in each of a class's weeks and tests, worked out from the answers."""

from collections.abc import Sequence
from typing import NamedTuple

from . import assignments
from .assignments import Assignment
from .database import Database
from .pupils import Pupil
from .results import IN_GRID
from .sittings import NOT_STRUCK

_WORDS = "SELECT id FROM assigned_words WHERE assignment = ?"
# With min(), SQLite takes the other columns from that same row: the pupil's first answer.
_FIRST_ANSWERS = f"""
    SELECT pupil, is_right, min(id) FROM answers
    WHERE {IN_GRID} AND {NOT_STRUCK} GROUP BY word, pupil
"""


class Score(NamedTuple):
    right: int  # First time
    tried: int  # A word that was not asked, or not reached, is no miss.


def of_assignment(database: Database, assignment: Assignment) -> dict[int, Score]:
    """By pupil's id, for those who typed a word."""
    query = f"SELECT pupil, sum(is_right), count(*) FROM ({_FIRST_ANSWERS}) GROUP BY pupil"
    rows = database.rows(query, (assignment.id,))
    return {pupil: Score(right, tried) for pupil, right, tried in rows}


def players_of(database: Database, assignment: Assignment) -> set[int]:
    """The ids of the pupils who played its words in a game that does not test spelling."""
    query = f"SELECT DISTINCT pupil FROM played_words WHERE word IN ({_WORDS}) AND {NOT_STRUCK}"
    return {pupil for (pupil,) in database.rows(query, (assignment.id,))}


def missed_words(database: Database, pupil: Pupil, among: Sequence[Assignment]) -> list[str]:
    """Those of the last week or test come first."""
    missed = f"""assignment = ? AND NOT is_dropped AND EXISTS (
        SELECT 1 FROM answers WHERE word = assigned_words.id AND pupil = ?
        AND NOT is_right AND NOT is_review AND {NOT_STRUCK}
    )"""
    words = (assignments.words_where(database, missed, it.id, pupil.id) for it in reversed(among))
    return list(dict.fromkeys(word.entry.shown for some in words for word in some))


def number_among_alike(database: Database, week: Assignment) -> int:
    """From 1: its number among the class's lists that have the same title, kind and day."""
    title = "json_extract(CAST({}.source AS TEXT), '$.title')"
    source = "{0}.list_id, {0}.copy_of IS NULL"
    lists = database.rows(
        f"SELECT other.id, ({source.format('other')}) = ({source.format('week')})"
        " FROM assignments AS week"
        " JOIN assignments AS other USING (class_code, kind, set_on) WHERE week.id = ?"
        f" AND {title.format('other')} = {title.format('week')}"
        # A retest has its own number.
        + (f" GROUP BY {source.format('other')}" if week.is_test else "")
        + " ORDER BY other.id",
        (week.id,),
    )
    is_this = (same_list if week.is_test else id_ == week.id for id_, same_list in lists)
    return next((number for number, found in enumerate(is_this, 1) if found), 1)


def excused_from(database: Database, test: Assignment) -> set[int]:
    """The ids of those who sat its list before. To sit out a retest or a catch-up is no absence."""
    if test.is_paper and not test.retest:  # The teacher has ticked who was absent.
        return set()
    before = """kind = 'test' AND (set_on < ?2 OR set_on = ?2 AND id < ?1)
        AND (class_code, list_id) = (SELECT class_code, list_id FROM assignments WHERE id = ?1)"""
    return {
        pupil
        for earlier in assignments.where(database, before, test.id, str(test.set_on))
        if earlier.source.id == test.source.id
        for pupil in of_assignment(database, earlier)
    }
