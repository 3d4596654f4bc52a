"""A tour of the home page and the solo games, in the pseudo-language."""

import pytest

from .pseudo import Foreigner

pytestmark = pytest.mark.usefixtures("one_puzzle", "one_word")


@pytest.fixture
def visitor(app):
    return Foreigner(app, own_words="Ada")


def tour(page, *moves):
    """Each move is a form's fields, or an action."""
    for move in moves:
        page = page.send(**move if isinstance(move, dict) else {"action": move})
    return page


def letters(text):
    return [{"letter": letter} for letter in text]


def test_home(visitor):
    visitor.open("/wheel/").send(action="start")
    assert visitor.open("/").send(star="tictactoe").fact("game") == "tictactoe"
    visitor.open("/").send(400, star="chess")
    visitor.open("/mine/")


def test_wheel(visitor, spins):
    spins(0, 900)
    page = tour(visitor.open("/wheel/"), "spin", "start", "start", "dance", *letters("T"), "spin")
    page = tour(page, "spin", "spin", *letters(["", "!", "ab", "ж", "T"]), {"move": "0"})
    guesses = [{"guess": guess} for guess in ("T", "1", "WRONG", "W" * 300)]
    page = tour(page, *guesses, "spin", "spin", *letters("TZ"))
    visitor.open("/wheel/?list=pack-space")
    page = tour(page, "quit", "spin", "setup", "start", {"guess": "CHARLOTTES WEB"})
    assert page.phase == "won"


def test_wordguesser(visitor):
    page = tour(visitor.open("/wordguesser/"), *letters("A"), "start", {"mode": "?", "level": "?"})
    page = tour(page, {"mode": "campaign", "words": "Ada"}, {"mode": "levels", "words": "Ada"})
    page = tour(page, "start", "again", *[{"guess": "WRONG"}] * 2, *letters("AD"), "setup")
    page = tour(page, {"mode": "campaign"}, "start")
    visitor.open("/wordguesser/?list=pack-space")
    page = tour(page, *letters("ZYXWVUTSR"), *["again", {"guess": "HELLO"}] * 10)
    assert page.fact("progress") == "10"
    assert page.send(action="leave").phase == "quit"


def test_guess_the_word(visitor):
    words = [{"word": word} for word in ("a", "r2", "学校", "OX")]
    page = tour(visitor.open("/guess-the-word/"), "undo", "cancel", *letters("A"), *words)
    assert tour(page, "cancel", "undo", *letters("ZOX")).phase == "won"


def test_tictactoe(visitor):
    def cells(text):
        return [{"cell": cell} for cell in text]

    page = tour(visitor.open("/tictactoe/"), {"opponent": "?", "name_x": "Ada", "name_o": "Ada"})
    page = tour(page, "again", {"opponent": "human", "name_x": "Ada"}, "again", *cells("009"))
    page = tour(page, *cells("31428"), "again", *cells("012435768"), "reset", "setup")
    assert tour(page, {"opponent": "easy"}, *cells("4")).phase == "playing"


def test_daily_challenges_lists_and_thinking(visitor):
    page = tour(visitor.open("/wordguesser/today/"), *letters("A"), "start")
    assert page.send(guess="HELLO").fact("streak") == visitor.open("/").fact("streak") == "1"
    page = tour(visitor.open("/wordguesser/"), {"words": "Ada"}, "start", {"guess": "ADA"})
    assert page.fact("solved") == "1"
    page = tour(visitor.open("/tictactoe/"), "show-thinking", {"opponent": "easy"}, "show-thinking")
    assert page.facts("outlook")
    visitor.open("/tictactoe/unbeatable")
