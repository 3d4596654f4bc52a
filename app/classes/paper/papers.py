"""The papers of a test, as the teacher's form shows them and sends them back."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property
from typing import NamedTuple

from ...chance import digest
from ...limits import ANSWER_LENGTH
from ...moves import IllegalMove
from ...store import assignments, classes, needs, paper_tests, set_work
from ...store.assignments import AssignedWord, Assignment
from ...store.database import Database
from ...store.needs import NONE, Needs
from ...store.pupils import Pupil
from ...store.results import Attempt
from ...wording import gettext as _
from ...wording import ngettext
from ...words.letters import tidy
from ...words.marking import Rules, mark_entry

RIGHT = Attempt("", "", True)


class Ticks(NamedTuple):
    """What is on the form."""

    absent: set[str]  # Pupils' ids
    missed: set[str]  # Each a `Box.key`
    wrote: Mapping[str, str]  # By `Box.key`

    def of_pupils(self, ids: Collection[str]) -> "Ticks":
        def is_theirs(key: str) -> bool:
            return key.partition(":")[0] in ids

        wrote = {key: text for key, text in self.wrote.items() if is_theirs(key)}
        return Ticks(
            set(filter(is_theirs, self.absent)), set(filter(is_theirs, self.missed)), wrote
        )

    def fingerprint(self, pupil_id: str) -> str:
        """Changes with this pupil's marks."""
        absent, missed, wrote = self.of_pupils({pupil_id})
        written = sorted((key, tidy(text)) for key, text in wrote.items() if tidy(text))
        return digest("absent" if absent else repr((sorted(missed), written)))


class Box(NamedTuple):
    key: str  # PUPIL-ID:WORD
    word: AssignedWord
    saved: Attempt | None


@dataclass(frozen=True)
class Pile:
    """The papers of the pupils who were tested on one list."""

    assignment: Assignment  # The test if it has been saved, or else the week that it tests
    words: list[AssignedWord]
    pupils: list[Pupil]
    rules: Rules
    saved: Mapping[tuple[int, int], Attempt]
    list_size: int
    needs: Mapping[int, Needs]  # By pupil's id
    first_number: int = 1

    @property
    def week_id(self) -> int:
        return self.assignment.paper_of or self.assignment.id

    @property
    def day(self) -> date:
        return self.assignment.set_on if self.assignment.is_paper else assignments.today()

    @cached_property
    def untested(self) -> set[int]:
        """The ids of a saved test's words that are on none of its papers, and could have been."""
        sitters, marked = {pupil for pupil, _ in self.saved}, {word for _, word in self.saved}
        due = (self._usual_words(pupil) for pupil in self.pupils if pupil.id in sitters)
        return {word.id for words in due for word in words} - marked

    @cached_property
    def keys(self) -> dict[int, str]:
        """By a word's id, WEEK-ID:NUMBER, which is the same before and after the first save."""
        return {word.id: f"{self.week_id}:{place}" for place, word in enumerate(self.words, 1)}

    def words_of(self, pupil: Pupil) -> list[AssignedWord]:
        """A saved paper keeps the words that it had, even if the pupil's needs change."""
        usual = self._usual_words(pupil)
        marked = {word.id for word in self.words if (pupil.id, word.id) in self.saved}
        kept = marked | self.untested.intersection(word.id for word in usual)
        return [word for word in self.words if word.id in kept] if marked else usual

    def _usual_words(self, pupil: Pupil) -> list[AssignedWord]:
        most = self.needs.get(pupil.id, NONE).most_words
        return self.words[: max(most - self.first_number + 1, 0)] if most else self.words

    def boxes(self, pupil: Pupil) -> Iterator[Box]:
        """A word that the list has twice is told apart by a number."""
        seen: Counter[str] = Counter()
        for word in self.words_of(pupil):
            answer = word.entry.answer
            seen[answer] += 1
            key = f"{pupil.id}:{answer}" + (f":{seen[answer]}" if seen[answer] > 1 else "")
            yield Box(key, word, self.saved.get((pupil.id, word.id)))


def pile_of(
    database: Database, code: str, assignment: Assignment, pupils: list[Pupil], part: slice
) -> Pile:
    """`part` chooses a new test's words."""
    every = assignments.words_of(database, assignment)
    rules = Rules.of(assignment.list_of(every))
    own = needs.of_class(database, code)
    if assignment.is_paper:
        saved = paper_tests.marks(database, assignment)
        return Pile(assignment, every, pupils, rules, saved, len(every), own)
    asked = [word for word in every if not word.is_dropped]
    pile = Pile(assignment, asked[part], pupils, rules, {}, len(asked), own, part.start + 1)
    return replace(pile, pupils=[pupil for pupil in pupils if pile.words_of(pupil)])


def saved_ticks(piles: Sequence[Pile]) -> Ticks:
    absent: set[str] = set()
    wrote: dict[str, str] = {}
    for pile in (pile for pile in piles if pile.assignment.is_paper):
        for pupil in pile.pupils:
            marks = {box.key: box.saved for box in pile.boxes(pupil) if box.saved}
            wrote |= {key: mark.typed for key, mark in marks.items() if not mark.right}
            if not marks:
                absent.add(str(pupil.id))
    return Ticks(absent, set(wrote), wrote)


def saved_untested(piles: Sequence[Pile]) -> set[str]:
    return {pile.keys[word] for pile in piles for word in pile.untested}


def merged(
    piles: Sequence[Pile], sent: Ticks, shown: Mapping[str, str]
) -> tuple[Ticks, list[Pupil]]:
    """Keeps the papers that another tab has saved since the form was made, if it left them alone.

    `shown` has the fingerprint that each paper had then. Also gives the pupils whom both changed.
    """
    saved, kept, clashes = saved_ticks(piles), set(), []
    for pupil in (pupil for pile in piles for pupil in pile.pupils):
        id_ = str(pupil.id)
        there, here = saved.fingerprint(id_), sent.fingerprint(id_)
        if there not in (shown.get(id_, there), here):  # Another tab has saved other marks.
            if here == shown[id_]:
                kept.add(id_)
            else:
                clashes.append(pupil)
    others = {key.partition(":")[0] for part in sent for key in part} - kept
    ours, theirs = sent.of_pupils(others), saved.of_pupils(kept)
    wrote = {**ours.wrote, **theirs.wrote}
    return Ticks(ours.absent | theirs.absent, ours.missed | theirs.missed, wrote), clashes


def require_known(piles: Sequence[Pile], ticks: Ticks) -> None:
    """A tick that fitted no box would leave a miss marked as right."""
    pupils = {str(pupil.id) for pile in piles for pupil in pile.pupils}
    keys = {box.key for pile in piles for pupil in pile.pupils for box in pile.boxes(pupil)}
    written = {key for key, text in ticks.wrote.items() if text.strip()}
    if unknown := (ticks.absent - pupils) | ((ticks.missed | written) - keys):
        tick = min(unknown)[:ANSWER_LENGTH]
        raise IllegalMove(_("This test has no such pupil or word: “%(tick)s”.", tick=tick))


def save(
    database: Database, code: str, pile: Pile, ticks: Ticks, untested: set[str], day: date
) -> Assignment:
    """Gives the test. Call inside a transaction. Raises IllegalMove or QuotaFull."""
    test, words = pile.assignment, pile.words
    left_out = {word for word in words if pile.keys[word.id] in untested}
    if len(left_out) == len(words):
        raise IllegalMove(_("There are no papers to save."))
    if not test.is_paper:
        test = paper_tests.add(database, code, test, [word.entry for word in words])
        words = assignments.words_of(database, test)
        classes.resize(database, code)
    in_test = dict(zip(pile.words, words, strict=True))
    paper_tests.change_day(database, test, day)
    is_first_save = not pile.assignment.is_paper  # A pupil who joined since was not absent.
    due = [it.id for it in pile.pupils if is_first_save or str(it.id) not in ticks.absent]
    set_work.note_had(database, test, due)
    for pupil in pile.pupils:
        paper = {} if str(pupil.id) in ticks.absent else _paper(pile, pupil, ticks, left_out)
        paper_tests.mark(database, test, pupil, {in_test[word]: paper[word] for word in paper})
    return test


def _paper(
    pile: Pile, pupil: Pupil, ticks: Ticks, left_out: set[AssignedWord]
) -> dict[AssignedWord, Attempt]:
    paper = {box.word: _mark(pupil, box, ticks, pile.rules) for box in pile.boxes(pupil)}
    for word, attempt in paper.items():
        if word in left_out and not attempt.right:
            raise IllegalMove(
                _(
                    "%(name)s is ticked as missing “%(word)s”, which was not in the test.",
                    name=pupil.label,
                    word=word.entry.answer,
                )
            )
    return {word: attempt for word, attempt in paper.items() if word not in left_out}


def _mark(pupil: Pupil, box: Box, ticks: Ticks, rules: Rules) -> Attempt:
    wrote, is_ticked = tidy(ticks.wrote.get(box.key, "")), box.key in ticks.missed
    if len(wrote) > ANSWER_LENGTH:
        raise IllegalMove(
            ngettext(
                "What %(name)s wrote for “%(word)s” is longer than %(num)s character.",
                "What %(name)s wrote for “%(word)s” is longer than %(num)s characters.",
                ANSWER_LENGTH,
                name=pupil.label,
                word=box.word.entry.answer,
            )
        )
    is_spelt_right = wrote and mark_entry(wrote, box.word.entry, rules).verdict == "right"
    if is_ticked and is_spelt_right:
        raise IllegalMove(
            _(
                "%(name)s is ticked as missing “%(word)s”, but “%(wrote)s” is right."
                " Take the tick off, or change what was written.",
                name=pupil.label,
                word=box.word.entry.answer,
                wrote=wrote,
            )
        )
    # A wrong spelling is a miss by itself, unless it is only left over from a tick taken off.
    is_new = wrote and not (box.saved and box.saved.typed == wrote)
    if is_ticked or (is_new and not is_spelt_right):
        return Attempt(wrote, "", False)
    return box.saved if box.saved and box.saved.right else RIGHT
