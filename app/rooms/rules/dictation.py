"""A test: the host says each word, everyone writes it down, and nothing is marked until the end.

A class may be tested on several lists at once. Each number then has a word from each list, and
the host says which is whose by a sign that the pupils' own screens show.
"""

from collections.abc import Collection, Mapping
from itertools import pairwise
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from ...activity import NOTHING_TO_UNDO, State, View, Viewer, WordActivity
from ...chance import child_seed, in_random_order
from ...moves import IllegalMove
from ...words.clues import prompt_of, sharing_a_clue
from ...words.entries import WordList
from .rounds import Deal, Difficulty, Stage, deal, hardest_first


class TestedList(Struct, frozen=True):
    deal: Deal
    list_id: str
    pupils: frozenset[int] = frozenset()  # Their ids


class Dictation(Struct, frozen=True):
    deal: Deal  # The longest list's, which is for everybody who has none of the others
    list_id: str
    screen_speaks: bool  # Or else the host reads the words out
    stage: Stage = "lobby"  # "between" follows the last word, and still takes answers.
    number: int = 0  # Of the word, from 1
    said: int = 0  # The furthest that the host has gone
    marked: int = 0  # Pupils have seen the spellings up to here.
    marked_at: dict[int, int] = {}  # By word, when it was marked
    revealed: int = 0  # The host has put the spellings up to here on the projector.
    others: tuple[TestedList, ...] = ()
    most_words: dict[int, int] = {}  # By pupil's id, for those who stop early
    list_versions: dict[str, str] = {}  # By saved list's id, the last whose corrections it has

    @property
    def rounds(self) -> int:
        return len(self.deal.entries)

    @property
    def lists(self) -> tuple[TestedList, ...]:
        return (TestedList(self.deal, self.list_id), *self.others)

    def place_for(self, pupil: int | None) -> int:
        """Which of the lists is this pupil's."""
        return next((place for place, it in enumerate(self.lists) if pupil in it.pupils), 0)

    def sign_of(self, place: int) -> int:
        """From 0, and by chance, so that it tells nobody's level."""
        return in_random_order(range(len(self.lists)), child_seed(self.deal.seed, "signs"))[place]


class MarkedWord(NamedTuple):
    number: int
    answer: str
    typed: str  # Empty if nothing was
    right: bool
    view: View


def deal_test(words: WordList, rounds: int, seed: int, most_words: Collection[int]) -> Deal:
    """A pupil with fewer words has the list's first few, so those are said first."""
    dealt = deal(words, rounds, seed)
    ends = sorted({most for most in most_words if most < len(words.entries)})
    if not ends:
        return dealt
    places = [
        place for part in pairwise([0, *ends]) for place in in_random_order(range(*part), seed)
    ]
    first = [words.entries[place] for place in places]
    entries = [*first, *(entry for entry in dealt.entries if entry not in first)][:rounds]
    return replace(dealt, entries=tuple(entries), same_clue=sharing_a_clue(entries, words.entries))


def regrouped(test: Dictation, list_ids: Mapping[int, str]) -> Dictation:
    """Gives each of these pupils the list with that id, if the test has it."""
    tested = {it.list_id for it in test.lists}
    moving = {pupil: list_id for pupil, list_id in list_ids.items() if list_id in tested}
    others = []
    for it in test.others:
        arriving = {pupil for pupil, list_id in moving.items() if list_id == it.list_id}
        others.append(replace(it, pupils=it.pupils.difference(moving) | arriving))
    return replace(test, others=tuple(others))


def as_sat_by(test: Dictation, pupil: int | None) -> Dictation:
    """The test with this pupil's words alone. After their last, it waits for the others."""
    if not (test.others or test.most_words):
        return test
    own = test.lists[test.place_for(pupil)]
    entries = own.deal.entries[: test.most_words.get(pupil or 0)]
    spare = own.deal.entries[len(entries) :]
    last = len(entries)
    return replace(
        test,
        deal=replace(own.deal, entries=entries, same_clue=own.deal.same_clue + spare),
        list_id=own.list_id,
        stage="between" if test.stage == "playing" and test.number > last else test.stage,
        number=min(test.number, last),
        said=min(test.said, last),
        marked=min(test.marked, last),
    )


def next_word(test: Dictation) -> Dictation:
    if test.number == test.rounds:
        return replace(test, stage="between")
    number = test.number + 1
    return replace(test, stage="playing", number=number, said=max(test.said, number))


def can_go_back(test: Dictation) -> bool:
    if test.stage == "ended":
        return test.marked < test.rounds
    return test.number - (test.stage == "playing") > test.marked


def go_back(test: Dictation) -> Dictation:
    """Goes back one word. After End, goes to the first word that has not been marked."""
    if not can_go_back(test):
        raise IllegalMove(NOTHING_TO_UNDO())
    if test.stage == "ended":
        return next_word(replace(test, number=test.marked))
    return replace(test, stage="playing", number=test.number - (test.stage == "playing"))


def end(test: Dictation, now: int) -> Dictation:
    marked_at = test.marked_at | dict.fromkeys(range(test.marked + 1, test.said + 1), now)
    return replace(test, stage="ended", marked=test.said, marked_at=marked_at)


def words_gone_by(test: Dictation) -> frozenset[int]:
    """The numbers of the words that a pupil who joins now has missed."""
    return frozenset(range(1, test.number + (test.stage != "playing")))


def new_round(activity: WordActivity[State], deal: Deal, number: int) -> State:
    options = activity.test_options
    return activity.new_round(deal.entry(number), deal.source, options, deal.seed_of(number))


def question(activity: WordActivity[State], test: Dictation) -> View:
    """The view of the current word. It ignores what was typed, so it reveals no mark."""
    deal = test.deal
    entry = deal.entry(test.number)
    prompt = prompt_of(entry, among=deal.entries)
    entry = replace(entry, clue=prompt.clue, sentence=prompt.sentence)
    round_ = activity.new_round(
        entry, deal.source, activity.test_options, deal.seed_of(test.number)
    )
    return activity.view(round_, Viewer(others_playing=True))


def hardest_words(papers: list[list[MarkedWord]]) -> list[Difficulty]:
    """Ignores papers that are entirely blank."""
    sat = [paper for paper in papers if any(mark.typed for mark in paper)]
    return hardest_first(
        [Difficulty(mark.answer, 1, mark.right, not mark.right) for paper in sat for mark in paper]
    )
