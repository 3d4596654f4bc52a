"""The computer's three levels. Each lists the cells that it finds equally good."""

from collections.abc import Callable
from functools import cache

from .grid import free_cells, is_over, other, place, winner


def easy(grid: str, mark: str) -> list[int]:
    return free_cells(grid)


def medium(grid: str, mark: str) -> list[int]:
    return _winning_cells(grid, mark) or _winning_cells(grid, other(mark)) or free_cells(grid)


def unbeatable(grid: str, mark: str) -> list[int]:
    worth = {cell: _worth(place(grid, cell, mark), mark) for cell in free_cells(grid)}
    return [cell for cell in worth if worth[cell] == max(worth.values())]


def _winning_cells(grid: str, mark: str) -> list[int]:
    return [cell for cell in free_cells(grid) if winner(place(grid, cell, mark))]


@cache
def _worth(grid: str, mover: str) -> int:
    """How good the grid is for the player who just moved, if both now play their best."""
    if is_over(grid):
        return 1 + len(free_cells(grid)) if winner(grid) else 0  # A quicker win is worth more.
    rival = other(mover)
    return -max(_worth(place(grid, cell, rival), rival) for cell in free_cells(grid))


LEVELS: dict[str, Callable[[str, str], list[int]]] = {
    "easy": easy,
    "medium": medium,
    "unbeatable": unbeatable,
}
