"""A duel: Tic Tac Toe or Guess the Word between sides 0 and 1, each on its own device."""

from dataclasses import dataclass, field, replace

from ...guess_the_word import rules as guess_the_word
from ...limits import DUEL_RESULTS
from ...moves import IllegalMove
from ...tictactoe import grid
from ...tictactoe import rules as tictactoe
from .rounds import NOT_STARTED, Stage

MARKS = ("X", "O")  # By side


@dataclass(frozen=True)
class Outcome:
    number: int  # Of the round, from 1
    winner: int | None  # A side; none for a draw
    word: str = ""


@dataclass(frozen=True)
class Duel:
    noughts: tictactoe.State | None = None  # None in a duel of Guess the Word
    words: guess_the_word.State = field(default_factory=guess_the_word.State)
    stage: Stage = "lobby"
    ended_from: Stage = "playing"
    outcomes: tuple[Outcome, ...] = ()
    holders: tuple[int, ...] = (0, 0)  # By side, the id of its latest seat; 0 if unknown
    earlier: tuple[int, ...] = (0, 0)  # By side, the rounds that were over before that seat came

    @property
    def turn(self) -> int:
        """The side that marks, guesses or hides next."""
        if self.noughts:
            return MARKS.index(self.noughts.turn)
        return self.words.guesser if self.words.mid_round else self.words.next_hider

    @property
    def wins(self) -> tuple[int, int]:
        return (self.noughts.wins_x, self.noughts.wins_o) if self.noughts else self.words.wins


def of_tictactoe() -> Duel:
    return Duel(noughts=tictactoe.start(0, "human"))  # Only the computer needs a seed.


def start(duel: Duel, players: int) -> Duel:
    if players < len(MARKS):
        raise IllegalMove("A duel needs two players. Wait for both to join.")
    return replace(duel, stage="playing") if duel.stage == "lobby" else duel


def rematch(duel: Duel) -> Duel:
    if duel.stage == "lobby":
        raise IllegalMove(NOT_STARTED)
    if duel.noughts is None:
        raise IllegalMove("The next round starts when its word is hidden.")
    return replace(duel, noughts=tictactoe.play_again(duel.noughts), stage="playing")


def end(duel: Duel) -> Duel:
    return replace(duel, stage="ended", ended_from=duel.stage)


def reopen(duel: Duel) -> Duel:
    """Takes back End."""
    if duel.stage != "ended":
        raise IllegalMove("There is nothing to undo.")
    return replace(duel, stage=duel.ended_from)


def change_player(duel: Duel, side: int, seat_id: int) -> Duel:
    """A newcomer takes over the side and its board, but none of its wins."""

    def put(pair: tuple[int, ...], value: int) -> tuple[int, int]:
        return (pair[0], value) if side else (value, pair[1])

    if duel.stage == "between":  # The finished board would name the newcomer as its winner.
        duel = (
            rematch(duel) if duel.noughts else replace(duel, words=replace(duel.words, round=None))
        )
    wins, played = put(duel.wins, 0), duel.outcomes[-1].number if duel.outcomes else 0
    return replace(
        duel,
        noughts=duel.noughts and replace(duel.noughts, wins_x=wins[0], wins_o=wins[1]),
        words=replace(duel.words, wins=wins),
        holders=put(duel.holders, seat_id),
        earlier=put(duel.earlier, played),
    )


def play(duel: Duel, side: int, cell: str = "", word: str = "", letter: str = "") -> Duel:
    if duel.stage == "lobby":
        raise IllegalMove(NOT_STARTED)
    if side != duel.turn and not (duel.noughts and duel.stage == "between"):
        raise IllegalMove("It is not your turn.")
    if duel.noughts:
        return _mark(duel, tictactoe.play(duel.noughts, cell))
    if word or not (duel.words.mid_round or letter):
        return replace(duel, words=guess_the_word.hide_word(duel.words, word), stage="playing")
    return _guess(duel, guess_the_word.guess_letter(duel.words, letter))


def _mark(duel: Duel, noughts: tictactoe.State) -> Duel:
    duel = replace(duel, noughts=noughts)
    if noughts.mid_round:
        return duel
    mark = grid.winner(noughts.grid)
    return _with_outcome(duel, Outcome(noughts.rounds + 1, MARKS.index(mark) if mark else None))


def _guess(duel: Duel, words: guess_the_word.State) -> Duel:
    duel = replace(duel, words=words)
    if words.round is None or words.mid_round:
        return duel
    return _with_outcome(duel, Outcome(words.rounds, words.winner, words.round.phrase.answer))


def _with_outcome(duel: Duel, outcome: Outcome) -> Duel:
    return replace(duel, stage="between", outcomes=(*duel.outcomes, outcome)[-DUEL_RESULTS:])
