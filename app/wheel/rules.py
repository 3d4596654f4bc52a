"""Wheel of Fortune: spin, call a letter, solve or quit."""

from dataclasses import dataclass, replace

from ..chance import Deck, child_seed, roll
from ..moves import IllegalMove, Message, Phase
from ..words.board import Board, Keyboard
from ..words.entries import Entry, WordList
from ..words.phrase import Phrase

WEDGES = (0, 500, 200, 800, 300, 600, 100, 900, 400, 700)  # Clockwise from the pointer

Wedges = tuple[int | str, ...]  # A wedge with words on it earns nothing and costs nothing.


@dataclass(frozen=True)
class Round:
    phrase: Phrase
    category: str
    seed: int  # Decides every spin of the round
    phase: Phase = "playing"
    score: int = 0
    spins: int = 0
    stake: int = 0  # What each letter earns, while a letter is due
    message: Message = Message("Spin the wheel, or solve the puzzle.")


@dataclass(frozen=True)
class View:
    phase: Phase
    board: Board
    keyboard: Keyboard
    category: str
    score: int
    spins: int
    wedge: int | None  # Where the wheel last stopped, as a place in `wedges`
    stake: int
    uncovered: bool  # No letter is hidden
    message: Message
    answer: str  # Empty until the round ends
    wedges: Wedges


@dataclass(frozen=True)
class State:
    """One visitor's run of rounds."""

    deck: Deck
    list_id: str = ""
    rounds: int = 0
    round: Round | None = None

    @property
    def mid_round(self) -> bool:
        return self.round is not None and self.round.phase == "playing"


def new_state(seed: int) -> State:
    return State(Deck(seed))


def next_round(state: State, puzzles: WordList) -> State:
    entry, deck = puzzles.deal(state.deck)
    round_ = new_round(entry, puzzles, child_seed(deck.seed, "round", state.rounds))
    return State(deck, puzzles.id, state.rounds + 1, round_)


def new_round(entry: Entry, source: WordList, seed: int) -> Round:
    return Round(Phrase.hide(entry.answer, source.rare_keys), entry.clue or source.title, seed)


def play(round_: Round, action: str = "", letter: str = "", guess: str = "") -> Round:
    if round_.phase != "playing":
        raise IllegalMove("This puzzle is over.")
    if action == "spin":
        return spin(round_)
    if action == "quit":
        return replace(round_, phase="quit", score=0, stake=0, message=Message("You gave up."))
    if action == "solve" or (guess and not letter):
        return _solve(round_, guess)
    if action:
        raise IllegalMove("Spin, pick a letter, solve or quit.")
    return _call_letter(round_, letter)


def spin(round_: Round, wedges: Wedges = WEDGES) -> Round:
    if round_.stake:
        raise IllegalMove(f"You spun {round_.stake}. Pick a letter before you spin again.")
    if not round_.phrase.hidden:
        raise IllegalMove("Every letter is showing. Solve the puzzle!")
    round_ = replace(round_, spins=round_.spins + 1)
    points = wedges[_last_wedge(round_, wedges)]
    if isinstance(points, str):
        return replace(round_, message=Message(f"You spun {points}.", "bad"))
    if points:
        return replace(round_, stake=points, message=Message(f"You spun {points}"))
    return replace(round_, score=0, message=Message("You spun 0. All points are lost.", "bad"))


def _last_wedge(round_: Round, wedges: Wedges) -> int:
    return roll(len(wedges), round_.seed, "spin", round_.spins)


def _call_letter(round_: Round, typed: str) -> Round:
    if not round_.stake:
        raise IllegalMove("Spin first." if round_.phrase.hidden else "Solve the puzzle!")
    key = round_.phrase.read_key(typed)
    count = round_.phrase.count(key)
    return replace(
        round_,
        phrase=round_.phrase.with_tried(key),
        score=round_.score + round_.stake * count,
        stake=0,
        message=letter_message(key, count),
    )


def letter_message(key: str, count: int) -> Message:
    if not count:
        return Message(f"Sorry, {key} is not in the puzzle.", "bad")
    found = f"is 1 {key}" if count == 1 else f"are {count} {key}'s"
    return Message(f"There {found} in the puzzle", "good")


def _solve(round_: Round, guess: str) -> Round:
    if round_.phrase.hidden and round_.phrase.lone_letter(guess):
        raise IllegalMove("That box is for the whole answer. Pick a letter with the keys.")
    if round_.phrase.hidden and not round_.phrase.is_answer(guess):
        return replace(round_, message=Message("Sorry, that is not the answer. Play on!", "bad"))
    won = Message("Congratulations! You solved the puzzle!", "win")
    return replace(round_, phase="won", stake=0, message=won)


def view(round_: Round, wedges: Wedges = WEDGES) -> View:
    phase, phrase = round_.phase, round_.phrase
    return View(
        phase=phase,
        board=phrase.board(solved=phase == "won", given_up=phase == "quit"),
        keyboard=phrase.keyboard(),
        category=round_.category,
        score=round_.score,
        spins=round_.spins,
        wedge=_last_wedge(round_, wedges) if round_.spins else None,
        stake=round_.stake,
        uncovered=not phrase.hidden,
        message=round_.message,
        answer="" if phase == "playing" else phrase.answer,
        wedges=wedges,
    )
