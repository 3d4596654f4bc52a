"""WordGuesser: levels and a campaign, from the welcome to the goodbye."""

from dataclasses import dataclass, replace
from typing import Literal

from ..chance import Deck
from ..moves import IllegalMove, Phase
from ..words import guessing
from ..words.entries import Entry, WordList
from ..words.phrase import Phrase
from . import dictionary
from .dictionary import TASKS

MODES = ("levels", "campaign")
ATTEMPTS = {"beginner": 9, "medium": 8, "hard": 7}
CAMPAIGN_LEVEL = "beginner"

Screen = Literal["welcome", "choose", "ready", "play", "goodbye"]


@dataclass(frozen=True)
class State:
    deck: Deck
    screen: Screen = "welcome"
    mode: str = "levels"
    level: str = "beginner"
    list_id: str = ""  # Empty for the built-in words
    task: int = 0  # The campaign task being played, from 0
    tasks_done: int = 0
    won: int = 0
    lost: int = 0
    round: guessing.Round | None = None

    @property
    def under_way(self) -> bool:
        return self.screen in ("ready", "play")

    @property
    def mid_round(self) -> bool:
        return self.round is not None and self.round.phase == "playing"


@dataclass(frozen=True)
class View:
    screen: Screen
    phase: Phase
    mode: str
    level: str
    attempts: int
    task: int  # From 1
    tasks_done: int
    instruction: str  # Empty outside the campaign
    finale: bool
    won: int
    lost: int
    round: guessing.View | None


def new_state(seed: int) -> State:
    return State(Deck(seed))


def open_menu(state: State) -> State:
    """Goes to the screen where mode and level are chosen."""
    state = _abandon_round(state)
    if state.screen == "goodbye":
        state = replace(state, won=0, lost=0)
    return replace(state, screen="choose")


def choose(state: State, mode: str, level: str, list_id: str = "") -> State:
    """Takes a mode from MODES and a level from ATTEMPTS, and asks the player to get ready."""
    state = replace(open_menu(state), screen="ready", mode=mode, level=level, list_id=list_id)
    return _next_task(state) if mode == "campaign" else state


def _next_task(state: State) -> State:
    done = state.tasks_done % len(TASKS)  # A finished campaign starts over.
    return replace(state, level=CAMPAIGN_LEVEL, list_id="", task=done, tasks_done=done)


def next_round(state: State, own_words: WordList | None = None) -> State:
    if state.mid_round:
        raise IllegalMove("Finish this word first.")
    if state.mode == "campaign":
        state = _next_task(state)
        source = dictionary.task_words(state.task)
    else:
        source = own_words or dictionary.level_words(state.level)
    entry, deck = source.deal(state.deck)
    return replace(state, screen="play", deck=deck, round=new_round(entry, source, state.level))


def new_round(entry: Entry, source: WordList, level: str) -> guessing.Round:
    return guessing.Round(Phrase.hide(entry.answer, source.rare_keys), ATTEMPTS[level], entry.clue)


def play(state: State, letter: str = "", guess: str | None = None) -> State:
    if state.round is None:
        raise IllegalMove("Start a game first.")
    round_ = guessing.play(state.round, letter, guess)
    won, lost = round_.phase == "won", round_.phase == "lost"
    return replace(
        state,
        round=round_,
        won=state.won + won,
        lost=state.lost + lost,
        tasks_done=state.tasks_done + (won and state.mode == "campaign"),
    )


def leave(state: State) -> State:
    return replace(_abandon_round(state), screen="goodbye")


def _abandon_round(state: State) -> State:
    """A word left after a first guess is lost: walking away must not beat losing."""
    begun = state.round is not None and bool(state.round.phrase.tried or state.round.misses)
    return replace(state, round=None, lost=state.lost + (state.mid_round and begun))


def view(state: State) -> View:
    phases: dict[Screen, Phase] = {"ready": "ready", "goodbye": "quit"}
    campaign = state.mode == "campaign"
    return View(
        screen=state.screen,
        phase=state.round.phase if state.round else phases.get(state.screen, "setup"),
        mode=state.mode,
        level=state.level,
        attempts=ATTEMPTS[state.level],
        task=state.task + 1,
        tasks_done=state.tasks_done,
        instruction=TASKS[state.task].instruction if campaign else "",
        finale=campaign and state.tasks_done == len(TASKS),
        won=state.won,
        lost=state.lost,
        round=guessing.view(state.round) if state.round else None,
    )
