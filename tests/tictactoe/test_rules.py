from collections import Counter
from functools import cache

import pytest

from app.tictactoe import computer, grid, rules


def test_the_known_totals():
    positions = {}

    @cache
    def games(state):
        positions[state.grid] = rules.view(state)
        if not state.mid_round:
            return 1
        return sum(games(rules.play(state, str(cell))) for cell in grid.free_cells(state.grid))

    assert games(rules.start(0, "human")) == 255_168
    assert len(positions) == 5_478
    endings = Counter(view.winner for view in positions.values() if view.phase != "playing")
    assert endings == {"X": 626, "O": 316, "": 16}


@pytest.mark.parametrize("opener", "XO")
def test_unbeatable_loses_no_possible_game_and_never_puts_off_a_win(opener):
    @cache
    def winners(board, turn):
        if grid.is_over(board):
            return {grid.winner(board)}
        cells = grid.free_cells(board)
        if turn == "O":
            wins = [cell for cell in cells if grid.winner(grid.place(board, cell, "O"))]
            cells = computer.unbeatable(board, "O")
            assert not wins or cells == wins
        after = (winners(grid.place(board, cell, turn), grid.other(turn)) for cell in cells)
        return set().union(*after)

    assert winners(grid.EMPTY, opener) == {"O", ""}


@pytest.mark.parametrize(
    ("board", "cells"),
    [("XX.OO.X..", [5]), ("XX..O....", [2]), ("X...O...X", [1, 2, 3, 5, 6, 7])],
    ids=["takes a win", "blocks a loss", "is otherwise free"],
)
def test_medium(board, cells):
    assert computer.medium(board, "O") == cells


@pytest.mark.parametrize(
    ("level", "replies"), [("easy", {0, 1, 2, 3, 5, 6, 7, 8}), ("unbeatable", {0, 2, 6, 8})]
)
def test_the_computer_varies_among_equal_moves(level, replies):
    assert {rules.play(rules.start(seed, level), "4").last_cell for seed in range(80)} == replies
