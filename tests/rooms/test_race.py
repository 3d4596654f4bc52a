"""A race, through its pages."""

import json
import re

import pytest

from app.rooms.race_clocks import keep_race_clocks
from app.rooms.rules.rounds import leaders_among
from app.store import bin
from tests.helpers.classroom import act, fill, has_news, join, open_room, results, seat_page, stage
from tests.helpers.scripted import PUZZLE
from tests.helpers.storing_lists import add_list

HIDDEN = "_________'_ ___"


def solve(page):
    return page.reload().send(action="solve", guess=PUZZLE)


@pytest.fixture
def saved_list(database):
    return lambda text: add_list(database, "teacher", "Spellings", text, shared=True)


def test_a_race_from_the_lobby_to_the_podium(room, spins, clock):
    spins(900)
    host, ada, ben = room("Ada", "Ben", rounds=2, start=False)
    assert (host.facts("player"), ada.phase) == (["Ada", "Ben"], "ready")
    act(host, "start")
    ben = ben.reload().send(action="spin").send(letter="t")
    assert (ben.fact("board"), ben.fact("score")) == ("______TT_'_ ___", "1800")
    assert solve(ada).fact("points") == "1000"
    clock(20)
    ben = solve(ben)
    assert (ben.phase, ben.fact("points"), ben.fact("place")) == ("won", "2700", "1")

    host = host.reload()
    assert (stage(host), host.fact("answer")) == ("between", PUZZLE)
    assert (host.facts("player"), host.facts("points")) == (["Ben"], ["2700"])
    act(host, "next")
    assert (ada.reload().fact("round"), ada.reload().fact("board")) == ("2", HIDDEN)
    clock(1000)
    solve(ada)
    host = act(host, "next")
    assert (stage(host), host.fact("message")) == ("ended", "Ben wins!")
    assert ada.reload().fact("message") == "You came 2nd!"
    assert [list(row.values()) for row in results(host)] == [
        ["Ada", "1", PUZZLE, "solved", "0", "0", "1000", "1500"],
        ["Ada", "2", PUZZLE, "solved", "0", "1000", "500", "1500"],
        ["Ben", "1", PUZZLE, "solved", "0", "20", "2700", "2700"],
        ["Ben", "2", PUZZLE, "did not play", "0", "", "0", "2700"],
    ]


def test_everyone_gets_the_same_spins(room):
    def spun(page):
        said = []
        for letter in "BDFGJK":
            page = page.send(action="spin")
            said.append(page.fact("message"))
            page = page.send(letter=letter) if page.fact("spin") else page
        return said

    _, ada, ben = room("Ada", "Ben")
    ada.visitor.audit = ben.visitor.audit = False
    assert spun(ada) == spun(ben)


@pytest.mark.parametrize(
    ("game", "giving_up"),
    [("wheel", [{"action": "quit"}]), ("wordguesser", [{"letter": key} for key in "DFGIJKM"])],
)
def test_no_letter_is_given_away_while_a_round_runs(room, game, giving_up):
    host, ada, ben, cat = room("Ada", "Ben", "Cat", game=game, list="puzzles", level="hard")
    solve(ada)
    for move in giving_up:
        ben = ben.send(**move)
    assert ben.phase in ("quit", "lost")
    for page in (host.reload(), ben, cat.reload()):
        assert page.fact("board") == HIDDEN
        assert not re.search("charlot", page.html, re.IGNORECASE)
        assert {tile.text for tile in page.soup.select(".board b")} == {"", "'"}
    assert results(host) == []
    act(host, "reveal")
    assert [page.reload().fact("answer") for page in (host, ben, cat)] == [PUZZLE] * 3


def test_the_timer_ends_the_round_for_everyone_without_a_write(room, clock, make_app):
    host, ada = room("Ada", seconds=30)
    restarted = ada.visitor.client.application = host.visitor.client.application = make_app()
    database = restarted.extensions["recess"].database
    clock(29)
    assert (has_news(host), has_news(ada)) == (False, False)
    assert ada.reload().soup.select_one("[role=timer] b").text == "1"
    clock(1)
    writes = database.connection.total_changes
    assert (has_news(host), has_news(ada)) == (True, True)
    late = ada.reload()
    assert (late.phase, late.fact("answer"), has_news(late)) == ("lost", PUZZLE, False)
    assert stage(host.reload()) == "between"
    assert database.connection.total_changes == writes
    assert ada.send(action="solve", guess=PUZZLE).fact("points") == "0"
    assert act(host, "next").soup.select_one("[role=timer] b").text == "30"


def test_a_move_is_news_for_the_projector_and_no_other_phone(room):
    host, ada, ben = room("Ada", "Ben")
    moved = ada.send(action="spin")
    assert [has_news(page) for page in (host, ada, moved, ben)] == [True, True, False, False]
    act(host, "next")
    assert (has_news(moved), has_news(ben)) == (True, True)


def test_a_move_is_news_for_the_projector_only_if_it_changes_it(room):
    host, ada = room("Ada", game="wordguesser", list="puzzles")
    ada = ada.send(letter="z")
    host = host.reload()
    missed = ada.send(letter="q")
    assert (has_news(host), has_news(ada)) == (False, True)
    assert host.reload().soup.select_one("#game") == host.soup.select_one("#game")
    missed.send(letter="t")
    assert has_news(host)


def test_only_a_spelling_race_keeps_the_words_that_share_a_clue(room, saved_list, database):
    words = saved_list("\n".join(f"{word}\tPet" for word in ("cat", "dog", "rabbit")))
    for game, spare in (("wheel", 0), ("spell", 2)):
        [host] = room(game=game, list=words, rounds=1, start=False)
        [(state,)] = database.rows("SELECT state FROM rooms WHERE code = ?", (host.fact("code"),))
        assert len(json.loads(state)["deal"]["same_clue"]) == spare


def test_a_double_tap_counts_once(room):
    host, ada = room("Ada", game="wordguesser", list="puzzles")
    ada.send(letter="z")
    again = ada.send(letter="q")
    assert (again.fact("attempts"), "out of date" in again.fact("notice")) == ("8", True)
    host.send(action="next")
    assert host.send(action="next").fact("round") == "2"
    assert again.send(letter="q").fact("attempts") == "9"  # Meant for the round before


def test_a_latecomer_plays_the_round_in_hand(app, room):
    host, _ = room("Ada")
    act(host, "next")
    late = join(app, host, "Ben")
    assert (late.phase, late.fact("round"), solve(late).phase) == ("playing", "2", "won")


def test_removing_the_last_who_is_still_playing_ends_the_round(room):
    host, ada, _ = room("Ada", "Ben")
    solve(ada)
    seat_page(host, "Ben").send(action="remove")
    assert stage(host.reload()) == "between"


def test_the_hardest_word_comes_first_and_one_that_nobody_missed_is_left_out(room, saved_list):
    words = saved_list("cat\nhorse\ngiraffe")
    host, ada, ben = room("Ada", "Ben", game="wordguesser", list=words)
    for _ in range(3):
        word = {3: "cat", 5: "horse", 7: "giraffe"}[len(host.fact("board"))]
        ada.reload().send(guess=word)
        missed = ben.reload().send(letter="z") if word != "cat" else ben.reload()
        missed.send(guess=word if word != "horse" else "house")
        host = act(host, "next")
    assert host.facts("hardest") == ["horse", "giraffe"]


def test_a_list_that_is_too_short_is_pointed_out_and_its_word_counted_once(room, saved_list):
    words = saved_list("cat")
    assert "twice" not in room(list=words, rounds=1, start=False)[0].text
    host, ada = room("Ada", game="wordguesser", list=words, rounds=2, start=False)
    assert "words will come twice" in host.text
    for action, guess in (("start", "cat"), ("next", "dog")):
        act(host, action)
        ada.reload().send(guess=guess)
    cells = act(host, "next").soup.select("#hardest tbody :is(th, td)")
    assert [cell.text for cell in cells] == ["cat", "1 of 2", "1"]


def test_a_wheel_score_is_lost_when_time_is_up(room, spins):
    spins(900)
    host, ada = room("Ada")
    ada.send(action="spin").send(letter="t")
    act(host, "reveal")
    assert (ada.reload().fact("score"), ada.reload().fact("points")) == ("0", "0")


def test_a_list_that_is_deleted_mid_game_breaks_no_room(room, saved_list, database):
    words = saved_list("Straße")
    host, ada = room("Ada", game="wordguesser", list=words)
    bin.erase_at_once(database, "list", words)
    act(host, "next")
    assert ada.reload().send(letter="ß").fact("board") == "____ß_"


def test_a_move_costs_the_same_in_a_large_room_as_in_a_small_one(app, database, spins):
    """Counted in the steps of SQLite's own machine, which no other load can change."""
    spins(500)

    def cost(players):
        host = open_room(app)
        first = join(app, host)
        fill(app, host, players - 1)
        act(host, "start")
        page, steps = first.reload(), []
        database.connection.set_progress_handler(lambda: steps.append(1), 1)
        page = page.send(action="spin").send(action="solve", guess=PUZZLE)
        has_news(page)
        database.connection.set_progress_handler(None, 1)
        return len(steps), len(page.html)

    (small_steps, small_page), (large_steps, large_page) = cost(2), cost(200)
    assert large_steps <= small_steps * 1.05
    assert large_page <= small_page + 100  # Names differ in length.


def test_the_projector_never_names_who_is_last(room, clock):
    names = ["Ada", "Ben", "Cat", "Dov"]
    host, *pupils = room(*names, rounds=1)
    assert (host.facts("player"), host.facts("points")) == (names, [])
    for count, pupil in enumerate(pupils, 1):
        solve(pupil)
        clock(5)
        assert host.reload().facts("player") == names[: min(count, 3)]
    for page in (host.reload(), act(host, "next")):
        assert ("Dov" in page.html, page.facts("player")) == (False, names[:3])


@pytest.mark.parametrize(
    ("scores", "named"),
    [
        ([], 0),
        ([0, 0], 0),
        ([5], 1),
        ([5, 5], 2),
        ([9, 5], 1),
        ([9, 5, 5], 1),
        (range(30), 5),
        ([9, 8, 7, 7, 0], 4),
        ([9, 8, 7, 6, 6, 0, 0, 0], 3),
        ([9] * 7 + [0], 7),
    ],
)
def test_how_many_leaders_are_named(scores, named):
    assert leaders_among(list(scores)) == named


def test_a_second_click_on_the_way_forward_meets_nothing_that_can_be_sent(room):
    host, _ = room("Ada", start=False)
    for action in ("start", "next"):
        assert host.soup.select_one("#onward button")["value"] == action
        host = host.send(action=action)
        assert [button["type"] for button in host.soup.select("#onward button")] == ["button"]
        host = host.send(action="reveal")


@pytest.mark.parametrize("ending", ["timer", "reveal"])
def test_undo_never_reopens_a_round_whose_answer_was_shown(room, clock, ending):
    host, ada = room("Ada", seconds=30)
    clock(30) if ending == "timer" else act(host, "reveal")
    assert act(host, "undo").fact("message") == "There is nothing to undo."
    act(act(host, "next"), "end")
    host = act(act(host, "undo"), "undo")
    assert (stage(host), host.fact("round")) == ("between", "1")
    assert act(host, "undo").fact("message") == "There is nothing to undo."
    assert solve(ada).fact("points") == "0"


def test_play_on_returns_to_the_round_as_it_stood(room, clock):
    host, ada = room("Ada", game="wordguesser", list="puzzles", seconds=30)
    ada.send(letter="t")
    clock(10)
    assert "charlot" not in act(host, "end").html.lower()
    clock(500)
    assert act(host, "undo").soup.select_one("[role=timer]")["data-seconds"] == "20"
    assert (ada.reload().phase, ada.reload().fact("board")) == ("playing", "______TT_'_ ___")
    act(act(act(host, "pause"), "end"), "undo")
    assert ada.reload().send(letter="e").fact("message") == "The race is paused."


def test_the_results_add_up_in_mid_round_and_after_an_early_end(room, clock):
    def adas_points():
        rows = [row for row in results(host) if row["Player"] == "Ada"]
        return [(row["Points"], row["Total points"]) for row in rows]

    host, ada, _ = room("Ada", "Ben")
    solve(ada)
    act(host, "next")
    solve(ada)
    assert adas_points() == [("1000", "1000")]
    act(host, "end")
    assert adas_points() == [("1000", "2000")] * 2


def test_all_who_tie_for_third_are_on_the_podium(room, clock):
    host, *pupils = room("Ada", "Ben", "Cat", "Dov", "Eve", rounds=1)
    for pupil, wait in zip(pupils, (5, 5, 0, 5, 0), strict=True):
        solve(pupil)
        clock(wait)
    steps = act(host, "next").soup.select("#podium li")
    named = [[name.text for name in step.select("bdi")] for step in steps]
    assert named == [["Ada"], ["Ben"], ["Cat", "Dov"]]


@pytest.mark.parametrize("seconds", [30, ""])
def test_the_clock_stands_still_while_the_server_is_down(room, clock, database, make_app, seconds):
    host, ada = room("Ada", seconds=seconds)
    for _ in range(10):
        clock(1)
        keep_race_clocks(database)
    assert not has_news(ada)
    clock(600)
    ada.visitor.client.application = host.visitor.client.application = make_app()
    assert (has_news(ada), stage(host.reload())) == (True, "playing")
    assert solve(ada).fact("points") == "950"


def test_a_restart_does_not_reopen_a_round_that_had_timed_out(room, clock, database, make_app):
    host, _ = room("Ada", seconds=30)
    for _ in range(30):
        clock(1)
        keep_race_clocks(database)
    clock(600)
    host.visitor.client.application = make_app()
    assert stage(host.reload()) == "between"


def test_a_pause_stops_the_timer_the_bonus_and_the_players(room, clock):
    host, ada = room("Ada", seconds=30)
    clock(10)
    paused = act(host, "pause")
    clock(500)
    assert not has_news(paused)
    assert ada.reload().soup.select_one("[role=timer]:not([data-seconds]) b").text == "20"
    assert solve(ada).fact("message") == "The race is paused."
    assert act(host, "resume").soup.select_one("[role=timer]")["data-seconds"] == "20"
    assert solve(ada).fact("points") == "950"


@pytest.mark.parametrize(("wait", "said"), [(5, "This round is over."), (30, "Time is up!")])
def test_time_is_up_only_if_it_is(room, clock, wait, said):
    host, ada = room("Ada", seconds=30)
    clock(wait)
    act(host, "reveal")
    assert ada.reload().fact("message") == said


def test_the_hardest_words_count_all_who_were_there(app, room):
    host, ada, ben, *_ = room("Ada", "Ben", "Cat", "Dov", rounds=1)
    solve(ada)
    solve(ben)
    act(host, "reveal")
    join(app, host, "Late")
    assert act(host, "end").soup.select_one("#hardest td").text.strip() == "2 of 4"


def test_in_a_show_too_a_word_solved_without_a_miss_is_not_among_the_hardest(room, saved_list):
    [host] = room(kind="show", game="wordguesser", list=saved_list("cat\nhorse"), rounds=2)
    for _ in range(2):
        word = {3: "cat", 5: "horse"}[len(host.fact("board"))]
        if word == "horse":
            host = host.send(letter="z")
        host = act(host.send(guess=word), "next")
    assert host.facts("hardest") == ["horse"]
