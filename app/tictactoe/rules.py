"""Tic Tac Toe: rounds between two people, or a person (X) and the computer (O)."""

from dataclasses import dataclass, replace

from ..chance import roll
from ..moves import IllegalMove, Message, Phase
from . import computer, grid
from .grid import Line

OPPONENTS = ("human", *computer.LEVELS)
CELL_NAMES = (
    *("top left", "top middle", "top right"),
    *("middle left", "centre", "middle right"),
    *("bottom left", "bottom middle", "bottom right"),
)


@dataclass(frozen=True)
class State:
    seed: int
    opponent: str = ""  # Empty until the players are chosen
    name_x: str = ""
    name_o: str = ""
    rounds: int = 0  # Before this one
    grid: str = grid.EMPTY
    last_cell: int | None = None
    wins_x: int = 0
    wins_o: int = 0
    draws: int = 0

    @property
    def turn(self) -> str:
        """X opens the first round, O the second, and so on."""
        marks = len(self.grid) - self.grid.count(grid.FREE)
        return "XO"[(self.rounds + marks) % 2]

    @property
    def mid_round(self) -> bool:
        return bool(self.opponent) and not grid.is_over(self.grid)


@dataclass(frozen=True)
class View:
    phase: Phase
    opponent: str
    names: dict[str, str]  # By mark
    typed_names: dict[str, str]
    grid: str
    turn: str
    last_cell: int | None
    lines: list[Line]
    winner: str
    wins: dict[str, int]  # By mark
    draws: int
    message: Message
    cell_names: tuple[str, ...] = CELL_NAMES


def names_for(opponent: str, name_x: str, name_o: str) -> dict[str, str]:
    """What each player is called, with or without a typed name. The computer takes nobody's."""
    second = "Computer" if opponent in computer.LEVELS else name_o or "Player O"
    return {"X": name_x or "Player X", "O": second}


def start(seed: int, opponent: str, name_x: str = "", name_o: str = "") -> State:
    """Takes one of OPPONENTS, and two clean names that differ."""
    return State(seed, opponent, name_x, name_o)


def play(state: State, cell: str) -> State:
    """Marks the cell for whoever is to move. The computer answers at once."""
    if not state.mid_round:
        raise IllegalMove("This round is over." if state.opponent else "Start a game first.")
    if cell.strip() not in set("012345678"):
        raise IllegalMove("That square is not on the board.")
    if state.grid[int(cell)] != grid.FREE:
        raise IllegalMove("That square is taken. Pick an empty one.")
    return _let_computer_move(_mark(state, int(cell)))


def play_again(state: State) -> State:
    if state.mid_round or not state.opponent:
        raise IllegalMove("Finish this round first." if state.opponent else "Start a game first.")
    fresh = replace(state, rounds=state.rounds + 1, grid=grid.EMPTY, last_cell=None)
    return _let_computer_move(fresh)


def reset_tally(state: State) -> State:
    return replace(state, wins_x=0, wins_o=0, draws=0)


def _mark(state: State, cell: int) -> State:
    marked = grid.place(state.grid, cell, state.turn)
    winner = grid.winner(marked)
    return replace(
        state,
        grid=marked,
        last_cell=cell,
        wins_x=state.wins_x + (winner == "X"),
        wins_o=state.wins_o + (winner == "O"),
        draws=state.draws + (grid.is_over(marked) and not winner),
    )


def _let_computer_move(state: State) -> State:
    if state.opponent not in computer.LEVELS or state.turn != "O" or not state.mid_round:
        return state
    cells = computer.LEVELS[state.opponent](state.grid, "O")
    return _mark(state, cells[roll(len(cells), state.seed, state.rounds, state.grid)])


def view(state: State) -> View:
    names = names_for(state.opponent, state.name_x, state.name_o)
    return View(
        phase=_phase(state),
        opponent=state.opponent,
        names=names,
        typed_names={"X": state.name_x, "O": state.name_o},
        grid=state.grid,
        turn=state.turn,
        last_cell=state.last_cell,
        lines=grid.full_lines(state.grid),
        winner=grid.winner(state.grid),
        wins={"X": state.wins_x, "O": state.wins_o},
        draws=state.draws,
        message=_message(state, names),
    )


def _phase(state: State) -> Phase:
    if not state.opponent:
        return "setup"
    if winner := grid.winner(state.grid):
        return "lost" if winner == "O" and state.opponent in computer.LEVELS else "won"
    return "playing" if state.mid_round else "drawn"


def _message(state: State, names: dict[str, str]) -> Message:
    if winner := grid.winner(state.grid):
        return Message(f"{names[winner]} wins!", "win" if _phase(state) == "won" else "bad")
    if grid.is_over(state.grid):
        return Message("It's a draw!")
    if state.last_cell is None:
        return Message(f"{names[state.turn]} goes first.")
    took = f"{names[grid.other(state.turn)]} took the {CELL_NAMES[state.last_cell]}."
    return Message(f"{took} Your turn, {names[state.turn]}.")
