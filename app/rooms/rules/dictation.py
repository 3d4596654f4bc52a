"""A test: the host says each word, everyone writes it down, and nothing is marked until the end."""

from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from ...activity import NOTHING_TO_UNDO, Move, State, View, Viewer, WordActivity
from ...moves import IllegalMove
from ...wording import Sentence
from .rounds import NOT_STARTED, Deal, Difficulty, Stage, hardest_first

MARKED = Sentence("test.marked", "That word has been marked.")()


class Dictation(Struct, frozen=True):
    deal: Deal
    list_id: str
    screen_speaks: bool  # Or else the host reads the words out
    stage: Stage = "lobby"  # "between" follows the last word, and still takes answers.
    number: int = 0  # Of the word, from 1
    said: int = 0  # The furthest that the host has gone
    marked: int = 0  # Pupils have seen the spellings up to here.

    @property
    def rounds(self) -> int:
        return len(self.deal.entries)


class Paper(Struct, frozen=True):
    typed: dict[int, str] = {}  # By word


class Mark(NamedTuple):
    number: int
    answer: str
    typed: str  # Empty if nothing was
    right: bool
    view: View


def next_word(test: Dictation) -> Dictation:
    if test.stage == "between":
        return end(test)
    if test.number == test.rounds:
        return replace(test, stage="between")
    number = test.number + 1
    return replace(test, stage="playing", number=number, said=max(test.said, number))


def can_go_back(test: Dictation) -> bool:
    if test.stage == "ended":
        return test.marked < test.rounds
    return test.number - (test.stage == "playing") > test.marked


def go_back(test: Dictation) -> Dictation:
    """To the word before or, after End, to the first that has not been marked."""
    if not can_go_back(test):
        raise IllegalMove(NOTHING_TO_UNDO())
    if test.stage == "ended":
        return next_word(replace(test, number=test.marked))
    return replace(test, stage="playing", number=test.number - (test.stage == "playing"))


def end(test: Dictation) -> Dictation:
    return replace(test, stage="ended", marked=test.said)


def write(
    activity: WordActivity[State], test: Dictation, paper: Paper, number: int, guess: str
) -> Paper:
    """A slow writer's answer still counts once the host has moved on."""
    if not 1 <= number <= test.said:
        raise IllegalMove(NOT_STARTED)
    if number <= test.marked:
        raise IllegalMove(MARKED)
    # The game refuses now what it could not mark later.
    round_ = activity.play(_new_round(activity, test.deal, number), Move(guess=guess))
    return Paper({**paper.typed, number: activity.result(round_, 0).typed[-1]})


def _new_round(activity: WordActivity[State], deal: Deal, number: int) -> State:
    options = activity.test_options
    return activity.new_round(deal.entry(number), deal.source, options, deal.seed_of(number))


def question(activity: WordActivity[State], test: Dictation) -> View:
    """The same for everyone, whatever they have typed, so it can tell nobody anything."""
    return activity.view(_new_round(activity, test.deal, test.number), Viewer(others_playing=True))


def marks(activity: WordActivity[State], test: Dictation, paper: Paper) -> list[Mark]:
    found = []
    for number in range(1, test.marked + 1):
        round_ = _new_round(activity, test.deal, number)
        if typed := paper.typed.get(number, ""):
            round_ = activity.play(round_, Move(guess=typed))
        right, view = activity.result(round_, 0).solved, activity.view(round_, Viewer())
        found.append(Mark(number, test.deal.entry(number).answer, typed, right, view))
    return found


def hardest_words(papers: list[list[Mark]]) -> list[Difficulty]:
    """Among those who handed anything in."""
    sat = [paper for paper in papers if any(mark.typed for mark in paper)]
    return hardest_first(
        [Difficulty(mark.answer, 1, mark.right, not mark.right) for paper in sat for mark in paper]
    )
