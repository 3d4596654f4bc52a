"""The computer's three levels. Each lists the cells that it finds equally good."""

from collections.abc import Callable
from functools import cache

from .grid import free_cells, other, place, winner


def easy(grid: str, mark: str) -> list[int]:
    return free_cells(grid)


def medium(grid: str, mark: str) -> list[int]:
    return _winning_cells(grid, mark) or _winning_cells(grid, other(mark)) or free_cells(grid)


def unbeatable(grid: str, mark: str) -> list[int]:
    """Tries every empty cell, and keeps the best."""
    scores = {}
    for cell in free_cells(grid):
        scores[cell] = worth(place(grid, cell, mark), mark)
    best = max(scores.values())
    return [cell for cell in scores if scores[cell] == best]


@cache
def worth(grid: str, mover: str) -> int:
    """How good this is for the player who just moved."""
    if winner(grid):
        return 1 + len(free_cells(grid))  # Quicker is better.
    if not free_cells(grid):
        return 0  # A draw
    rival = other(mover)
    replies = [place(grid, cell, rival) for cell in free_cells(grid)]
    # The rival's best reply is our worst news.
    return -max(worth(reply, rival) for reply in replies)


def outlooks(grid: str, mark: str) -> dict[int, str]:
    """What each empty cell leads to for `mark`, if both sides then play their best."""
    scores = {cell: worth(place(grid, cell, mark), mark) for cell in free_cells(grid)}
    return {cell: "win" if it > 0 else "lose" if it < 0 else "draw" for cell, it in scores.items()}


def _winning_cells(grid: str, mark: str) -> list[int]:
    return [cell for cell in free_cells(grid) if winner(place(grid, cell, mark))]


LEVELS: dict[str, Callable[[str, str], list[int]]] = {
    "easy": easy,
    "medium": medium,
    "unbeatable": unbeatable,
}
