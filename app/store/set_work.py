"""Who has which work now, and who had it before. Write inside a transaction.

Work is set for the class, a group or a pupil, and each pupil has the latest that is for them.
So a pupil who joins a class or a group has its work at once. When a pupil's work changes, the
old work is noted in `had_work`.
"""

from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from datetime import date
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from . import assignments, groups
from .assignments import Assignment, today
from .database import Database
from .groups import Group
from .pupils import Pupil

WhomRow = tuple[int | None, int | None, bool]
FOR_WHOM = "group_id IS ? AND pupil IS ? AND only_ungrouped = ?"


class Whom(Struct, frozen=True):
    """A group, some pupils, those who are in no group, or else the whole class."""

    group: int | None = None
    pupils: tuple[int, ...] = ()
    only_ungrouped: bool = False

    @classmethod
    def of_row(cls, group: int | None, pupil: int | None, only_ungrouped: int) -> "Whom":
        return cls(group, (pupil,) if pupil else (), bool(only_ungrouped))

    @property
    def rows(self) -> list[WhomRow]:
        """The columns `group_id`, `pupil` and `only_ungrouped` of each row that stores it."""
        return [(None, pupil, False) for pupil in self.pupils] or [
            (self.group, None, self.only_ungrouped)
        ]


EVERYBODY = Whom()
UNGROUPED = Whom(only_ungrouped=True)


class _Held(NamedTuple):
    """One pupil's present work."""

    assignment: int
    game: str
    support: str
    group_name: str
    since: str


_HELD = """SELECT pupils.id, assignment, game, support, coalesce(pupil_groups.name, ''),
    max(work.since, CASE WHEN work.group_id THEN member.since ELSE '' END)
    FROM pupils
    LEFT JOIN group_members AS member ON member.pupil = pupils.id
    LEFT JOIN pupil_groups ON pupil_groups.id = member.group_id
    JOIN set_work AS work ON work.id = (
        SELECT max(id) FROM set_work WHERE class_code = pupils.class_code
        AND (pupil = pupils.id OR group_id = member.group_id OR coalesce(pupil, group_id) IS NULL)
        AND NOT (only_ungrouped AND member.group_id IS NOT NULL)
    )"""
_WORDS = "SELECT id FROM assigned_words WHERE assignment = ?1"
_STARTED = f"""SELECT pupil FROM answers WHERE word IN ({_WORDS}) AND NOT is_review
    UNION SELECT pupil FROM played_words WHERE word IN ({_WORDS})"""


def _held(database: Database, condition: str, *values: object) -> dict[int, _Held]:
    rows = database.rows(f"{_HELD} WHERE {condition}", values)
    return {pupil: _Held(*held) for pupil, *held in rows}


def _held_in(database: Database, code: str) -> dict[int, _Held]:
    return _held(database, "pupils.class_code = ?", code)


def _as_set(database: Database, assignment: int, game: str, support: str) -> Assignment:
    return replace(assignments.by_id(database, assignment), game=game, support=support)


def of_pupil(database: Database, pupil: Pupil) -> Assignment | None:
    """The work that they have now, with the game and the help that were set for them."""
    held = _held(database, "pupils.id = ?", pupil.id).get(pupil.id)
    return _as_set(database, *held[:3]) if held else None


def of_pupils(database: Database, code: str) -> dict[int, Assignment]:
    """As `of_pupil`, by pupil's id."""
    held = {pupil: it[:3] for pupil, it in _held_in(database, code).items()}
    work = {how: _as_set(database, *how) for how in set(held.values())}
    return {pupil: work[how] for pupil, how in held.items()}


def lists_of_the_week(database: Database, code: str) -> dict[int, Assignment]:
    """By pupil's id: their work, or the work that they had before some extra practice."""
    work = of_pupils(database, code)
    found = {pupil: week for pupil, week in work.items() if not week.is_extra}
    earlier = "class_code = ? AND kind = 'work' AND NOT is_extra ORDER BY turn DESC"
    for week in assignments.where(database, earlier, code):
        if len(found) == len(work):
            break
        found = dict.fromkeys(work.keys() & who_had(database, week), week) | found
    return work | found


def by_whom(database: Database, code: str) -> dict[Whom, Assignment]:
    """What was last set for the class, and since then for each group or pupil. Oldest first."""
    columns = "group_id, pupil, only_ungrouped, assignment, game, support"
    query = f"SELECT {columns} FROM set_work WHERE class_code = ? ORDER BY id"
    found: dict[Whom, Assignment] = {}
    for group, pupil, only_ungrouped, *how in database.rows(query, (code,)):
        whom = Whom.of_row(group, pupil, only_ungrouped)
        if whom == EVERYBODY:  # Any earlier row came back from the bin.
            found.clear()
        found[whom] = _as_set(database, *how)
    return found


def current(database: Database, code: str) -> list[Assignment]:
    """All that is set now, the latest first."""
    return list({work.id: work for work in reversed(by_whom(database, code).values())}.values())


def pupils_in(database: Database, code: str, whom: Whom) -> set[int]:
    if whom.pupils:
        return set(whom.pupils)
    members = "pupils LEFT JOIN group_members ON pupil = id"
    rows = database.rows(f"SELECT id, group_id FROM {members} WHERE class_code = ?", (code,))
    return {pupil for pupil, group in rows if whom == EVERYBODY or group == whom.group}


def who_had(database: Database, assignment: Assignment) -> dict[int, str]:
    """The pupils who have or had this work, by id, each with the name of their group at the time.

    A test counts those who sat it, and those who were noted as due to. If nobody was noted, those
    who were set its list were due, or everybody if the list was never set. But the class
    was never due to sit a test that came with a newcomer.
    """
    [(code,)] = database.rows("SELECT class_code FROM assignments WHERE id = ?", (assignment.id,))
    names = {pupil: group.name for pupil, group in groups.of_pupils(database, code).items()}
    had = _noted_or_holding(database, code, assignment)
    if assignment.is_test and not (had or assignment.copy_of):
        weeks = assignments.of_list(database, code, "work", assignment.source.id)
        for work in [week for week in weeks if week.set_on <= assignment.set_on][-1:]:
            had = _noted_or_holding(database, code, work)
        had = had or {pupil: names.get(pupil, "") for pupil in pupils_in(database, code, EVERYBODY)}
    return {pupil: names.get(pupil, "") for pupil in _started(database, assignment.id)} | had


def _noted_or_holding(database: Database, code: str, work: Assignment) -> dict[int, str]:
    noted = database.rows("SELECT pupil, group_name FROM had_work WHERE assignment = ?", (work.id,))
    holding = _held(database, "pupils.class_code = ? AND assignment = ?", code, work.id)
    return dict(map(tuple, noted)) | {pupil: it.group_name for pupil, it in holding.items()}


def _started(database: Database, assignment_id: int) -> set[int]:
    return {pupil for (pupil,) in database.rows(_STARTED, (assignment_id,))}


def may_differ(database: Database, code: str) -> bool:
    """Whether the class has groups, or a pupil has work of their own."""
    differs = (
        "SELECT 1 FROM pupil_groups WHERE class_code = ?1"
        " UNION ALL SELECT 1 FROM set_work WHERE class_code = ?1 AND pupil"
    )
    return bool(database.row(differs, (code,)))


def hides_titles(database: Database, pupil: Pupil) -> bool:
    """Where pupils' work differs, a title such as "Year 1 week 3" tells a child's level."""
    return may_differ(database, pupil.class_code)


def give(database: Database, code: str, work: Assignment, whom: Whom, day: date) -> None:
    """Sets the work, with its game and support, in place of all that these pupils had."""
    was_set = current(database, code)
    with _noting_changes(database, code, day) as before:
        if whom == EVERYBODY:
            database.rows("DELETE FROM set_work WHERE class_code = ?", (code,))
        else:
            own = [(None, pupil, False) for pupil in pupils_in(database, code, whom)]
            _delete_rows(database, code, [*whom.rows, *own])
        for columns in whom.rows:
            row = (code, *columns, work.id, work.game, work.support, str(day))
            database.rows("INSERT INTO set_work VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?)", row)
    if whom == EVERYBODY:  # That ends a week, however brief.
        for pupil, held in before.items():
            if held.assignment != work.id:
                _note(database, pupil, held)
    still_set = {it.id for it in current(database, code)}
    for old in was_set:
        if old.id not in still_set and not who_had(database, old):
            assignments.delete(database, old)
    assignments.note_set(database, code, work)


def pass_on(database: Database, code: str, old: Assignment, new: Assignment) -> None:
    """Whoever has the old work has the new in its place."""
    for pupil, held in _held_in(database, code).items():
        if held.assignment == old.id:
            _note(database, pupil, held)
    change = "UPDATE set_work SET assignment = ?, since = ? WHERE assignment = ?"
    database.rows(change, (new.id, str(today()), old.id))
    assignments.note_set(database, code, replace(new, game=old.game, support=old.support))


def take_back(database: Database, code: str, whom: Whom) -> None:
    """These pupils go back to the work of their group, or of the class."""
    with _noting_changes(database, code, today()):
        _delete_rows(database, code, whom.rows)


def _delete_rows(database: Database, code: str, rows: Iterable[WhomRow]) -> None:
    delete = f"DELETE FROM set_work WHERE class_code = ? AND {FOR_WHOM}"
    for row in rows:
        database.rows(delete, (code, *row))


def regroup(database: Database, code: str, pupil_ids: Collection[int], group: Group | None) -> None:
    with _noting_changes(database, code, today()):
        groups.put(database, pupil_ids, group)


def note_had(database: Database, assignment: Assignment, pupil_ids: Iterable[int]) -> None:
    """Counts these pupils in a test or a week, whether or not they answer."""
    name = "SELECT name FROM pupil_groups JOIN group_members ON group_id = id WHERE pupil = ?2"
    for pupil_id in pupil_ids:
        database.rows(
            f"INSERT OR IGNORE INTO had_work VALUES (?1, ?2, coalesce(({name}), ''), ?3)",
            (assignment.id, pupil_id, str(assignment.set_on)),
        )


@contextmanager
def _noting_changes(database: Database, code: str, day: date) -> Iterator[dict[int, _Held]]:
    """Notes the work that pupils lose, unless they got it that day and have not started.

    So setting a list for the class and then another for one group leaves that group out of the
    first list's grid.
    """
    before = _held_in(database, code)
    yield before
    after = _held_in(database, code)
    for pupil, held in before.items():
        new = after.get(pupil)
        has_changed = not new or (new.assignment, new.since) != (held.assignment, held.since)
        if has_changed and (held.since < str(day) or _has_begun(database, pupil, held.assignment)):
            _note(database, pupil, held)


def _has_begun(database: Database, pupil: int, assignment_id: int) -> bool:
    """Even with a word that came back from an earlier week."""
    begun = f"""SELECT 1 FROM answers WHERE pupil = ?2 AND during = ?1
        UNION ALL SELECT 1 FROM played_words WHERE pupil = ?2 AND word IN ({_WORDS})"""
    return bool(database.row(begun, (assignment_id, pupil)))


def _note(database: Database, pupil: int, held: _Held) -> None:
    row = (held.assignment, pupil, held.group_name, held.since)
    database.rows("INSERT OR IGNORE INTO had_work VALUES (?, ?, ?, ?)", row)
