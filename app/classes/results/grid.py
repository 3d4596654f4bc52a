"""Pupils by words: what the teacher sees of one list."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Literal, NamedTuple

from msgspec import Struct

from ...store import assignments, played_words, results, scores, set_work
from ...store.assignments import AssignedWord, Assignment
from ...store.database import Database
from ...store.played_words import PlayedWord
from ...store.pupils import Pupil
from ...store.results import Attempt
from ...wording import gettext as _
from ...words.marking import Rules
from ...words.mistakes import Mistake, kind_of_mistake
from ...words.supports import SUPPORT

Outcome = Literal["first", "later", "wrong", "untried", "done", "unsolved"]


class Cell(NamedTuple):
    word: AssignedWord
    attempts: Sequence[Attempt]  # Typed spellings
    plays: Sequence[PlayedWord]  # In other games

    @property
    def outcome(self) -> Outcome:
        """Another game counts only while the pupil has not typed the word."""
        if not (self.attempts or self.plays):
            return "untried"
        if not self.attempts:
            return "done" if any(play.solved for play in self.plays) else "unsolved"
        if self.attempts[0].right:
            return "first"
        return "later" if self.attempts[-1].right else "wrong"


class PupilRow(NamedTuple):
    pupil: Pupil
    cells: list[Cell]
    group: str = ""  # The name of the pupil's group when they had this work
    is_excused: bool = False  # From a test, as they had sat its list before

    def how_many(self, outcome: Outcome) -> int:
        return sum(cell.outcome == outcome for cell in self.cells)

    @property
    def has_started(self) -> bool:
        return any(cell.outcome != "untried" for cell in self.cells)

    @property
    def tried(self) -> int:
        """How many of the words the pupil has typed."""
        return sum(bool(cell.attempts) for cell in self.cells)


class Grid(Struct, frozen=True):
    assignment: Assignment
    words: list[AssignedWord]
    rows: list[PupilRow]

    def to_reteach(self) -> list[tuple[AssignedWord, int]]:
        """Each word that was missed, and by how many. The most missed come first."""
        missed = Counter(
            cell.word
            for row in self.rows
            for cell in row.cells
            if not (cell.word.is_dropped or all(attempt.right for attempt in cell.attempts))
        )
        return sorted(missed.items(), key=lambda pair: (-pair[1], pair[0].id))

    @property
    def rules(self) -> Rules:
        return Rules.of(self.assignment.list_of(self.words))

    def with_mistakes(self) -> Iterator[tuple[PupilRow, Cell, list[Mistake]]]:
        """Each cell, with the kind of each of its misses. One with nothing written has no kind."""
        rules, in_list = self.rules, [word.entry.shown for word in self.words]
        kind = cache(lambda typed, entry: kind_of_mistake(typed, entry, rules, in_list))
        for row in self.rows:
            for cell in row.cells:
                misses = (it.typed for it in cell.attempts if it.typed and not it.right)
                yield row, cell, [kind(typed, cell.word.entry) for typed in misses]

    def not_started(self) -> list[Pupil]:
        """In a test, these were absent."""
        return [row.pupil for row in self.rows if not (row.has_started or row.is_excused)]

    @property
    def has_other_games(self) -> bool:
        return any(cell.plays for row in self.rows for cell in row.cells)


def grid_of(database: Database, assignment: Assignment, pupils: list[Pupil]) -> Grid:
    """Has a row for each of these pupils who had the work."""
    words = assignments.words_of(database, assignment)
    only = pupils[0] if len(pupils) == 1 else None
    attempts: dict[tuple[int, int], list[Attempt]] = defaultdict(list)
    for answer in results.of_assignment(database, assignment, only):
        so_far = attempts[answer.pupil, answer.word]
        if so_far[-1:] != [answer.attempt] or not answer.day:  # Repeats are shown once.
            so_far.append(answer.attempt)
    plays: dict[tuple[int, int], list[PlayedWord]] = defaultdict(list)
    for play in played_words.of_assignment(database, assignment, only):
        plays[play.pupil, play.word].append(play)

    def cell(pupil: Pupil, word: AssignedWord) -> Cell:
        key = (pupil.id, word.id)
        return Cell(word, attempts.get(key, ()), plays.get(key, ()))

    had = set_work.who_had(database, assignment)
    excused = scores.excused_from(database, assignment) if assignment.is_test else set()
    rows = [
        PupilRow(pupil, [cell(pupil, word) for word in words], had[pupil.id], pupil.id in excused)
        for pupil in pupils
        if pupil.id in had
    ]
    return Grid(assignment, words, rows)


def grids_of_pupil(database: Database, pupil: Pupil) -> list[Grid]:
    """One for each of the class's weeks and tests, newest first."""
    weeks = assignments.of_class(database, pupil.class_code)
    return [grid_of(database, week, [pupil]) for week in weeks]


def outcome_names() -> dict[Outcome, str]:
    return {
        "first": _("right first time"),
        "later": _("right later"),
        "wrong": _("still wrong"),
        "untried": _("not tried"),
        "done": _("done in a game"),
        "unsolved": _("not solved in a game"),
    }


def support_names() -> dict[str, str]:
    return {choice.value: str(choice.label) for choice in SUPPORT.choices}
