"""The daily challenges, the streak, personal bests, and the way through a list."""

from datetime import date, timedelta

import pytest

from app.streak import Streak
from app.web import player
from tests.helpers.pages import Visitor
from tests.helpers.school import make_class, sign_in
from tests.helpers.scripted import PUZZLE

FRIDAY = date(2030, 2, 1)


@pytest.fixture
def go_to(monkeypatch):
    """`go_to(3)` makes it three days after a Friday."""

    def go(days):
        monkeypatch.setattr(player, "today", lambda: FRIDAY + timedelta(days))

    go(0)
    return go


def start_daily(visitor, game):
    return visitor.open(f"/{game}/today/").send(action="start")


@pytest.mark.parametrize(
    ("solved_on", "today", "length"),
    [
        ([-1, 0], 1, 2),
        ([-1, 0], 3, 2),  # Monday is not over.
        ([-1, 0], 4, 0),
        ([0, 3], 3, 2),
        ([0, 1, 2, 3], 3, 4),
        ([-1], 1, 0),  # Friday was missed.
        ([-1, 1], 3, 1),
        ([0, 0], 0, 1),
        ([0, 3, -400, -399], -399, 3),  # The clock was put back.
    ],
)
def test_only_a_missed_school_day_breaks_a_streak(solved_on, today, length):
    streak = Streak()
    for day in solved_on:
        streak = streak.solved_on(FRIDAY + timedelta(day))
    assert streak.length_on(FRIDAY + timedelta(today)) == length


def test_the_whole_school_has_one_puzzle_a_day(app, go_to):
    def puzzle():
        return start_daily(Visitor(app, audit=False), "wheel").send(action="quit").fact("answer")

    answers = []
    for day in range(5):
        go_to(day)
        answers.append({puzzle(), puzzle()})
    assert [len(of_a_day) for of_a_day in answers] == [1] * 5
    assert len(set().union(*answers)) == 5


def test_a_challenge_is_played_once_a_day_and_builds_the_streak(
    one_puzzle, one_word, visitor, go_to
):
    assert visitor.open("/").facts("daily") == ["waiting", "waiting"]
    won = start_daily(visitor, "wordguesser").send(guess="hello")
    assert (won.phase, won.fact("streak")) == ("won", "1")
    home = visitor.open("/")
    assert (home.facts("daily"), home.fact("streak")) == (["waiting", "done"], "1")
    assert home.send(action="start").send(guess=PUZZLE).fact("streak") == "1"
    assert visitor.open("/").send(action="start").phase == "won"
    go_to(3)
    visitor.close_browser()
    assert start_daily(visitor, "wheel").send(action="quit").fact("streak") == "1"
    assert start_daily(visitor, "wordguesser").send(guess="hello").fact("streak") == "2"
    go_to(5)
    assert visitor.open("/").fact("streak") is None


def test_an_old_page_costs_nothing_today(one_word, visitor, go_to):
    old = start_daily(visitor, "wordguesser")
    go_to(2)
    page = old.send(letter="Z")
    assert (page.phase, page.send(action="start").fact("attempts")) == ("setup", "9")


def test_a_challenge_that_spans_midnight_counts_for_its_own_day(one_word, visitor, go_to):
    begun = start_daily(visitor, "wordguesser").send(letter="Z")
    go_to(1)
    won = begun.send(letter="L").send(guess="hello")
    assert (won.phase, won.fact("streak")) == ("won", "1")
    assert visitor.open("/").facts("daily") == ["waiting", "waiting"]
    todays = won.send(action="start")
    assert (todays.fact("attempts"), todays.send(guess="hello").fact("streak")) == ("9", "2")
    go_to(2)
    assert todays.reload().phase == "setup"


def test_finishing_yesterdays_late_keeps_today_in_the_streak(one_puzzle, one_word, visitor, go_to):
    go_to(3)
    begun = start_daily(visitor, "wordguesser")
    go_to(4)
    start_daily(visitor, "wheel").send(guess=PUZZLE)
    begun.send(guess="hello")
    go_to(5)
    assert visitor.open("/").fact("streak") == "1"


def test_quitting_a_challenge_asks_first_and_earns_no_tick(one_word, visitor, go_to):
    page = start_daily(visitor, "wheel")
    assert page.soup.select_one("details #do-quit")
    page.send(action="quit")
    start_daily(visitor, "wordguesser").send(guess="hello")
    buttons = visitor.open("/").soup.select("[data-fact=daily]")
    assert [button.text.split()[-1] for button in buttons] == ["(played)", "✓"]


def test_a_challenge_leaves_the_game_in_progress_alone(visitor):
    page = visitor.open("/wheel/").send(action="start")
    start_daily(visitor, "wheel").send(action="quit")
    assert (page.reload().phase, page.reload().fact("board")) == ("playing", page.fact("board"))


def test_only_a_higher_score_is_a_new_best(one_puzzle, visitor, spins):
    page, seen = visitor.open("/wheel/"), []
    for points, ending in ((200, "solve"), (100, "solve"), (900, "quit"), (300, "solve")):
        spins(points)
        page = page.send(action="start").send(action="spin").send(letter="T")
        page = page.send(action=ending, guess=PUZZLE)
        seen.append((page.fact("best"), "New record!" in page.text))
    assert seen == [("400", True), ("400", False), ("400", False), ("600", True)]
    assert "Best score: 600" in visitor.open("/").text


def test_a_lost_or_abandoned_word_ends_a_run(one_word, visitor):
    def win(page, times):
        for _ in range(times):
            page = page.send(action="again").send(guess="hello")
        return page

    page = win(visitor.open("/wordguesser/").send(mode="levels", level="hard"), 2)
    page = page.send(action="again")
    for letter in "ABCDFGI":
        page = page.send(letter=letter)
    page = win(page, 2)
    assert (page.fact("run"), page.fact("best"), "New record!" in page.text) == ("2", "2", False)
    page = page.send(action="again").send(letter="Z").send(action="setup").send(mode="levels")
    assert win(page, 3).fact("best") == "3"
    assert "Best run: 3 words" in visitor.open("/").text


@pytest.mark.parametrize("game", ["wheel", "wordguesser"])
def test_a_list_counts_its_words_and_ends_even_with_another_played_between(visitor, game):
    def open_list(list_id):
        door = visitor.open(f"/l/{list_id}")
        token = door.soup.select_one("[name=csrf_token]")["value"]
        return visitor.post(f"/{game}/", {"csrf_token": token, "action": "play", "list": list_id})

    def solve(page):
        return page.send(guess={2: "ox", 3: "cat", 4: "lion"}[len(page.fact("board"))])

    saved = visitor.open("/lists/").send(text="ox\ncat\nlion").send(action="save")
    list_id = saved.soup.select_one("a[href*='/l/']")["href"].rpartition("/")[2]
    page = open_list(list_id)
    assert "1 of 3" in page.text
    assert solve(page).send(action="again").fact("place") == "2"
    open_list("pack-space")
    page = open_list(list_id)
    assert (page.fact("place"), page.fact("solved")) == ("3", None)
    page = solve(page)
    assert "You finished the list! You solved 2 of 3." in page.text
    for _ in range(3):
        page = solve(page.send(action="again"))
    assert page.fact("solved") == "3"


def test_finishing_yesterdays_on_another_device_leaves_todays_done(one_word, app, go_to):
    teacher = make_class(app)
    begun = start_daily(sign_in(app, teacher, "Ada").visitor, "wordguesser")
    go_to(1)
    phone = sign_in(app, teacher, "Ada").visitor
    start_daily(phone, "wordguesser").send(guess="hello")
    assert begun.send(guess="hello").phase == "won"
    assert phone.open("/").facts("daily") == ["waiting", "done"]


@pytest.mark.parametrize(("language", "written"), [("en", "1,800"), ("de", "1.800")])
def test_the_score_and_the_best_are_written_alike(one_puzzle, visitor, spins, language, written):
    spins(900)
    page = visitor.open(f"/wheel/?lang={language}").send(action="start", list="puzzles")
    page = page.send(action="spin").send(letter="T").send(action="solve", guess=PUZZLE)
    assert (page.fact("score"), page.fact("best")) == ("1800", "1800")
    assert (page.text.count(written), page.text.count("1800")) == (2, 0)
