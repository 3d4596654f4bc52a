"""Guess a word before the attempts run out: the engine of WordGuesser and Guess the Word."""

from dataclasses import dataclass, replace

from ..chance import digest
from ..moves import IllegalMove, Message, Phase
from .board import Board, Keyboard
from .letters import essence
from .phrase import Phrase


@dataclass(frozen=True)
class Round:
    phrase: Phrase
    attempts: int  # At the start
    clue: str = ""
    misses: int = 0
    wrong_words: tuple[str, ...] = ()  # Their digests
    solved: bool = False
    message: Message = Message("Pick a letter.")

    @property
    def phase(self) -> Phase:
        if self.solved:
            return "won"
        return "lost" if self.misses >= self.attempts else "playing"


@dataclass(frozen=True)
class View:
    phase: Phase
    board: Board
    keyboard: Keyboard
    clue: str
    attempts: int
    misses: int
    message: Message
    answer: str  # Empty until the round ends

    @property
    def attempts_left(self) -> int:
        return self.attempts - self.misses

    def strokes(self, whole_picture: int) -> int:
        """How many strokes are drawn: more with each miss, and all just at the last."""
        return self.misses * whole_picture // self.attempts


def play(round_: Round, letter: str = "", guess: str | None = None) -> Round:
    """Guesses a letter or, if only that is given, the whole word."""
    if round_.phase != "playing":
        raise IllegalMove("This round is over.")
    if guess is None or letter.strip():
        return _guess_letter(round_, letter)
    if lone := round_.phrase.lone_letter(guess):
        return _guess_letter(round_, lone)
    return _guess_word(round_, guess)


def _guess_letter(round_: Round, typed: str) -> Round:
    key = round_.phrase.read_key(typed)
    round_ = replace(round_, phrase=round_.phrase.with_tried(key))
    if not round_.phrase.count(key):
        return _miss(round_, f"Sorry, {key} is not in the word.")
    if round_.phrase.hidden:
        return replace(round_, message=Message(f"Yes! {key} is in the word.", "good"))
    return replace(round_, solved=True, message=Message("You found every letter!", "win"))


def _guess_word(round_: Round, typed: str) -> Round:
    if round_.phrase.is_answer(typed):
        return replace(round_, solved=True, message=Message("Yes! That is the word!", "win"))
    word = digest(essence(typed))
    if word in round_.wrong_words:
        raise IllegalMove("You have already tried that word.")
    round_ = replace(round_, wrong_words=(*round_.wrong_words, word))
    return _miss(round_, "Sorry, that is not the word.")


def _miss(round_: Round, text: str) -> Round:
    misses = round_.misses + 1
    if misses >= round_.attempts:
        text += " No attempts are left."
    return replace(round_, misses=misses, message=Message(text, "bad"))


def view(round_: Round, blank: str = "_") -> View:
    phase, phrase = round_.phase, round_.phrase
    return View(
        phase=phase,
        board=phrase.board(solved=phase == "won", given_up=phase == "lost", blank=blank),
        keyboard=phrase.keyboard(),
        clue=round_.clue,
        attempts=round_.attempts,
        misses=round_.misses,
        message=round_.message,
        answer="" if phase == "playing" else phrase.answer,
    )
