"""Guess a word before the attempts run out: the engine of WordGuesser and Guess the Word."""

from msgspec import Struct
from msgspec.structs import replace

from ..activity import ALONE, ROUND_OVER, Viewer
from ..moves import IllegalMove, Phase
from ..wording import Fact, Sentence
from .board import Board, Keyboard
from .clues import Prompt
from .phrase import Phrase, kept_guess

NEW = Sentence("guessing.new", "Pick a letter.")
HIT = Sentence("guessing.hit", "Yes! %(letter)s is in the word.", tone="good")
MISS = Sentence("guessing.miss", "Sorry, %(letter)s is not in the word.", tone="bad")
LAST_MISS = Sentence(
    "guessing.last_miss", "Sorry, %(letter)s is not in the word. No attempts are left.", tone="bad"
)
WRONG = Sentence("guessing.wrong", "Sorry, that is not the word.", tone="bad")
LAST_WRONG = Sentence(
    "guessing.last_wrong", "Sorry, that is not the word. No attempts are left.", tone="bad"
)
ALL_FOUND = Sentence("guessing.all_found", "You found every letter!", tone="win")
RIGHT = Sentence("guessing.right", "Yes! That is the word!", tone="win")
TRIED_BEFORE = Sentence("guessing.tried_before", "You have already tried that word.")


class Round(Struct, frozen=True):
    phrase: Phrase
    attempts: int  # At the start
    clue: str = ""
    misses: int = 0
    wrong_words: tuple[str, ...] = ()  # Their digests
    solved: bool = False
    message: Fact = NEW()
    guess: str = ""  # The latest whole word
    sentence: str = ""
    picture: str = ""

    @property
    def phase(self) -> Phase:
        if self.solved:
            return "won"
        return "lost" if self.misses >= self.attempts else "playing"

    @property
    def begun(self) -> bool:
        return bool(self.phrase.tried or self.misses or self.solved)


class View(Struct, frozen=True):
    phase: Phase
    board: Board
    keyboard: Keyboard
    prompt: Prompt
    attempts: int
    misses: int
    message: Fact
    answer: str  # Empty until the round ends

    @property
    def attempts_left(self) -> int:
        return self.attempts - self.misses

    def strokes(self, whole_picture: int) -> int:
        """How many of the picture's strokes to draw. Only the last miss completes it."""
        return self.misses * whole_picture // self.attempts


def play(round_: Round, letter: str = "", guess: str | None = None) -> Round:
    """Guesses a letter or, if only that is given, the whole word."""
    if round_.phase != "playing":
        raise IllegalMove(ROUND_OVER())
    if guess is None or letter.strip():
        return _guess_letter(round_, letter)
    if lone := round_.phrase.lone_letter(guess):
        return _guess_letter(round_, lone)
    return _guess_word(replace(round_, guess=kept_guess(guess)), guess)


def _guess_letter(round_: Round, typed: str) -> Round:
    key = round_.phrase.read_key(typed)
    round_ = replace(round_, phrase=round_.phrase.with_tried(key))
    if not round_.phrase.count(key):
        return _miss(round_, MISS(letter=key), LAST_MISS(letter=key))
    if round_.phrase.hidden:
        return replace(round_, message=HIT(letter=key))
    return replace(round_, solved=True, message=ALL_FOUND())


def _guess_word(round_: Round, typed: str) -> Round:
    if round_.phrase.is_answer(typed):
        return replace(round_, solved=True, message=RIGHT())
    word = round_.phrase.digest_of(typed)
    if word in round_.wrong_words:
        raise IllegalMove(TRIED_BEFORE())
    return _miss(replace(round_, wrong_words=(*round_.wrong_words, word)), WRONG(), LAST_WRONG())


def _miss(round_: Round, message: Fact, if_last: Fact) -> Round:
    misses = round_.misses + 1
    return replace(round_, misses=misses, message=message if misses < round_.attempts else if_last)


def view(round_: Round, viewer: Viewer = ALONE, blank: str = "_") -> View:
    phase, message = viewer.ending(round_.phase, round_.message)
    board, answer = round_.phrase.seen(phase, viewer, blank)
    return View(
        phase=phase,
        board=board,
        keyboard=round_.phrase.keyboard(),
        prompt=Prompt(round_.clue, round_.sentence, round_.picture),
        attempts=round_.attempts,
        misses=round_.misses,
        message=message,
        answer=answer,
    )
