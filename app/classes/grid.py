"""Pupils by words: what the teacher sees of one list."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec import Struct

from ..spell.supports import SUPPORT
from ..store import assignments, results
from ..store.assignments import Assignment, Word
from ..store.database import Database
from ..store.pupils import Pupil
from ..store.results import Attempt, Outcome, Results
from ..wording import gettext as _


class Cell(NamedTuple):
    word: Word
    outcome: Outcome
    attempts: Sequence[Attempt]


class Row(NamedTuple):
    pupil: Pupil
    cells: list[Cell]

    def how_many(self, outcome: Outcome) -> int:
        return sum(cell.outcome == outcome for cell in self.cells)


class Grid(Struct, frozen=True):
    assignment: Assignment
    words: list[Word]
    rows: list[Row]

    def to_reteach(self) -> list[tuple[Word, int]]:
        """Each word that was missed, and by how many. The most missed come first."""
        missed = Counter(
            cell.word
            for row in self.rows
            for cell in row.cells
            if not all(attempt.right for attempt in cell.attempts)
        )
        return sorted(missed.items(), key=lambda pair: (-pair[1], pair[0].id))

    def not_started(self) -> list[Pupil]:
        return [row.pupil for row in self.rows if row.how_many("untried") == len(self.words)]


def grid_of(
    database: Database, assignment: Assignment, pupils: list[Pupil], known: Results | None = None
) -> Grid:
    words = assignments.words_of(database, assignment)
    found = results.of_assignment(database, assignment) if known is None else known

    def cell(word: Word, pupil: Pupil) -> Cell:
        attempts = found.get((word.id, pupil.id), ())
        return Cell(word, results.outcome_of(attempts), attempts)

    return Grid(
        assignment, words, [Row(one, [cell(word, one) for word in words]) for one in pupils]
    )


def outcome_names() -> dict[Outcome, str]:
    return {
        "first": _("right first time"),
        "later": _("right later"),
        "wrong": _("still wrong"),
        "untried": _("not tried"),
    }


def support_names() -> dict[str, str]:
    return {choice.value: str(choice.label) for choice in SUPPORT.choices}


def spreadsheet(grids: Iterator[Grid]) -> Iterator[list[str]]:
    """A row for each pupil and word."""
    outcomes, supports = outcome_names(), support_names()
    kinds = {True: _("Test"), False: _("Set work")}
    yield [
        *(_("Pupil"), _("Word"), _("Result"), _("Typed")),
        *(_("Support"), _("List"), _("Kind"), _("Date")),
    ]
    for grid in grids:
        work = grid.assignment
        about = (work.source.title, kinds[work.is_test], str(work.set_on))
        for pupil, cells in grid.rows:
            for word, outcome, attempts in cells:
                typed = " | ".join(attempt.typed for attempt in attempts)
                helped = " | ".join(supports.get(attempt.support, "") for attempt in attempts)
                yield [pupil.label, word.entry.answer, outcomes[outcome], typed, helped, *about]
