"""The board: nine characters, row by row, each X, O or a dot."""

FREE = "."
EMPTY = FREE * 9
LINES = ((0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6))

Line = tuple[int, int, int]


def other(mark: str) -> str:
    return "O" if mark == "X" else "X"


def place(grid: str, cell: int, mark: str) -> str:
    return grid[:cell] + mark + grid[cell + 1 :]


def free_cells(grid: str) -> list[int]:
    return [cell for cell, mark in enumerate(grid) if mark == FREE]


def full_lines(grid: str) -> list[Line]:
    """The lines of three. One move can make two."""
    return [(a, b, c) for a, b, c in LINES if FREE != grid[a] == grid[b] == grid[c]]


def winner(grid: str) -> str:
    """X, O or nothing."""
    lines = full_lines(grid)
    return grid[lines[0][0]] if lines else ""


def is_over(grid: str) -> bool:
    return FREE not in grid or bool(winner(grid))
