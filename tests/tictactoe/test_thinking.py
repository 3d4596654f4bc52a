"""The switch that labels each empty square, and the page that explains Unbeatable."""

import inspect

import pytest

from app.tictactoe import computer


@pytest.mark.parametrize(
    ("grid", "mark", "outlooks"),
    [
        (".........", "X", "ddddddddd"),
        ("X........", "O", "llldllll"),  # Only the centre answers a corner.
        ("XX.OO....", "X", "wdlll"),
    ],
)
def test_outlooks_of_known_positions(grid, mark, outlooks):
    assert "".join(one[0] for one in computer.outlooks(grid, mark).values()) == outlooks


def test_the_switch_labels_each_empty_square_until_it_is_switched_off(visitor):
    page = visitor.open("/tictactoe/").send(opponent="unbeatable")
    assert page.facts("outlook") == []
    page = page.send(action="show-thinking")
    assert page.facts("outlook") == ["draw"] * 9
    assert page.soup.select_one("[name=cell]")["aria-label"] == "top left: draw"
    page = page.send(cell="0")
    assert len(page.facts("outlook")) == 7
    assert page.send(action="hide-thinking").facts("outlook") == []


def test_two_friends_get_no_help(visitor):
    page = visitor.open("/tictactoe/").send(opponent="human")
    assert page.soup.select("#do-thinking") == []
    assert page.send(action="show-thinking").facts("outlook") == []


def test_the_explanation_has_the_real_function_and_a_true_example(visitor):
    page = visitor.open("/tictactoe/unbeatable")
    assert inspect.getsource(computer.worth) in page.soup.code.text
    squares = [square.text.strip() for square in page.soup.select(".grid div")]
    assert squares == ["X", "draw", "lose", "draw", "O", "draw", "lose", "draw", "X"]
