"""Guess the Word: one player hides a word, the other guesses it, and then they swap."""

from dataclasses import dataclass, replace

from ..moves import IllegalMove, Phase
from ..words import guessing
from ..words.alphabets import RARE_KEYS
from ..words.entries import Unplayable, make_entry
from ..words.letters import is_letter, is_mark, keys_in, tidy
from ..words.phrase import Phrase

ATTEMPTS = 8  # One for each stroke of the ambulance
FEWEST_LETTERS, MOST_LETTERS = 2, 30
_SIGNS = " -‐–'’‘ʼʻ"


@dataclass(frozen=True)
class State:
    """Players are 0 and 1."""

    rounds: int = 0
    wins: tuple[int, int] = (0, 0)
    round: guessing.Round | None = None

    @property
    def mid_round(self) -> bool:
        return self.round is not None and self.round.phase == "playing"

    @property
    def guesser(self) -> int:
        """Who guesses, or guessed, the latest word."""
        return self.rounds % 2

    @property
    def next_hider(self) -> int:
        return self.guesser  # The roles swap.

    @property
    def winner(self) -> int | None:
        if self.round is None or self.mid_round:
            return None
        return self.guesser if self.round.solved else 1 - self.guesser


@dataclass(frozen=True)
class View:
    phase: Phase
    guesser: int
    next_hider: int
    winner: int | None
    wins: tuple[int, int]
    round: guessing.View | None


def hide_word(state: State, typed: str) -> State:
    if state.mid_round:
        raise IllegalMove("Finish this word first.")
    # Every rare letter of the script is on offer, so that the keys say nothing of the word.
    phrase = Phrase.hide(_checked(typed), RARE_KEYS)
    return replace(state, rounds=state.rounds + 1, round=guessing.Round(phrase, ATTEMPTS))


def _checked(typed: str) -> str:
    word = tidy(typed)
    if not all(is_letter(char) or is_mark(char) or char in _SIGNS for char in word):
        raise IllegalMove("The word can only have letters, spaces, hyphens and apostrophes.")
    if not FEWEST_LETTERS <= len(keys_in(word)) <= MOST_LETTERS:
        raise IllegalMove(f"Type a word of {FEWEST_LETTERS} to {MOST_LETTERS} letters.")
    try:
        return make_entry(word).answer
    except Unplayable as reason:
        raise IllegalMove(str(reason)) from None


def cancel(state: State) -> State:
    """Takes back a mistyped word. Nobody scores, and the same player hides another."""
    if not state.mid_round:
        raise IllegalMove("There is no round to cancel.")
    return replace(state, rounds=state.rounds - 1, round=None)


def guess_letter(state: State, letter: str) -> State:
    if state.round is None:
        raise IllegalMove("Hide a word first.")
    state = replace(state, round=guessing.play(state.round, letter))
    first, second = state.wins
    return replace(state, wins=(first + (state.winner == 0), second + (state.winner == 1)))


def view(state: State) -> View:
    return View(
        phase=state.round.phase if state.round else "setup",
        guesser=state.guesser,
        next_hider=state.next_hider,
        winner=state.winner,
        wins=state.wins,
        round=guessing.view(state.round, blank="*") if state.round else None,
    )
