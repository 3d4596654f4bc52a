"""Each pupil's weeks and tests in order: what the year's table and the reports are made from."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from ...store import assignments, scores, set_work
from ...store.assignments import Assignment
from ...store.database import Database
from ...store.pupils import Pupil
from ...store.scores import Score
from ..work.timetable import monday_of


class WorkResult(NamedTuple):
    assignment: Assignment
    monday: date
    score: Score | None  # None if they typed no word. For a test, they were absent.
    has_played: bool  # In a game that does not test spelling


class History(NamedTuple):
    pupil: Pupil
    tests: list[WorkResult]  # Oldest first
    practice: list[WorkResult]

    @property
    def by_week(self) -> dict[date, list[WorkResult]]:
        weeks = defaultdict(list)
        for result in (*self.tests, *self.practice):
            weeks[result.monday].append(result)
        return weeks

    @property
    def test_total(self) -> Score:
        return _total(self.tests)

    @property
    def practice_total(self) -> Score:
        return _total(self.practice)

    @property
    def lists_begun(self) -> int:
        return sum(bool(result.score or result.has_played) for result in self.practice)


def _total(results: Sequence[WorkResult]) -> Score:
    found = [result.score for result in results if result.score]
    return Score(sum(score.right for score in found), sum(score.tried for score in found))


def histories(
    database: Database, code: str, pupils: Sequence[Pupil], since: date = date.min
) -> list[History]:
    """A history has only the work that its pupil had."""
    found = {pupil.id: History(pupil, [], []) for pupil in pupils}
    in_order = "class_code = ? AND set_on >= ? ORDER BY set_on, id"
    for work in assignments.where(database, in_order, code, str(since)):
        scored = scores.of_assignment(database, work)
        players: set[int] = set()
        had_it = set(scored)
        if not had_it.issuperset(found):
            players = scores.players_of(database, work)
            had_it.update(set_work.who_had(database, work))
            if work.is_test:
                had_it -= scores.excused_from(database, work).difference(scored)
        monday, is_test = monday_of(work.set_on), work.is_test
        for pupil in had_it.intersection(found):
            results = found[pupil].tests if is_test else found[pupil].practice
            results.append(WorkResult(work, monday, scored.get(pupil), pupil in players))
    return list(found.values())
