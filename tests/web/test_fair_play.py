"""What the shared play loop promises for every game on one device."""

import base64
import time

import pytest

from app.limits import DAY
from tests.helpers.pages import Visitor

# How to reach mid-game, and a move from there.
GAMES = {
    "wheel": ([{"action": "start"}], {"action": "spin"}),
    "wordguesser": ([{"action": "start"}] * 3, {"letter": "Z"}),
    "guess-the-word": ([{"word": "banana"}], {"letter": "Z"}),
    "tictactoe": ([{"action": "start", "opponent": "easy"}], {"cell": "4"}),
}
each_game = pytest.mark.parametrize("game", GAMES)


def mid_game(visitor, game):
    page = visitor.open(f"/{game}/")
    for fields in GAMES[game][0]:
        page = page.send(**fields)
    assert page.phase == "playing"
    return page


def move(page, game):
    return page.send(**GAMES[game][1])


def play_area(page):
    return str(page.soup.select_one("#play"))


def game_cookie(visitor, game):
    [cookie] = [cookie for cookie in visitor.cookies if cookie.path == f"/{game}/"]
    return cookie


def put_back(visitor, cookie, value=None):
    visitor.client.set_cookie(cookie.key, value or cookie.value, path=cookie.path)


@each_game
def test_a_move_redirects_and_a_reload_changes_nothing(visitor, game):
    page = move(mid_game(visitor, game), game)
    assert [step.status_code for step in page.response.history] == [303]
    assert page.reload().html == page.html
    assert "Set-Cookie" not in page.reload().response.headers


@each_game
def test_a_stale_form_shows_the_game_as_it_stands(visitor, game):
    old = mid_game(visitor, game)
    played = move(old, game)
    again = move(old, game)
    assert play_area(again) == play_area(played) != play_area(old)
    assert "out of date" in again.fact("notice")
    assert "Set-Cookie" not in again.response.headers


@each_game
def test_an_old_cookie_rewinds_but_never_to_another_outcome(visitor, game):
    page = mid_game(visitor, game)
    copied, outcomes = game_cookie(visitor, game), set()
    for _ in range(8):
        put_back(visitor, copied)
        outcomes.add(play_area(move(page, game)))
    assert len(outcomes) == 1


def test_games_in_other_tabs_are_not_disturbed(visitor):
    tabs = {game: mid_game(visitor, game) for game in GAMES}
    played = {game: move(page, game) for game, page in tabs.items()}
    for page in played.values():
        assert page.fact("notice") is None
        assert page.reload().html == page.html


@each_game
def test_a_page_still_works_after_a_restart_and_a_long_break(make_app, monkeypatch, game):
    visitor = Visitor(make_app())
    page = mid_game(visitor, game)
    visitor.client.application = make_app()
    later = time.time() + 60 * DAY
    monkeypatch.setattr(time, "time", lambda: later)
    played = move(page, game)
    assert (played.phase, played.fact("notice")) == ("playing", None)
    assert play_area(played) != play_area(page)


@each_game
@pytest.mark.parametrize("damage", [lambda value: value[:-9], lambda value: "é" + value, str.upper])
def test_a_damaged_cookie_starts_a_fresh_game_with_a_note(visitor, game, damage):
    page = mid_game(visitor, game)
    cookie = game_cookie(visitor, game)
    put_back(visitor, cookie, damage(cookie.value))
    for fresh in (page.reload(), move(page, game)):
        assert fresh.phase == "setup"
        assert "could not be read" in fresh.fact("message")
    assert mid_game(visitor, game).fact("notice") is None


def test_one_games_cookie_is_not_taken_for_anothers(visitor):
    for game in ("wheel", "guess-the-word"):
        mid_game(visitor, game)
    put_back(visitor, game_cookie(visitor, "guess-the-word"), game_cookie(visitor, "wheel").value)
    assert "could not be read" in visitor.open("/guess-the-word/").fact("message")


def test_no_cookie_can_be_read(one_puzzle, visitor):
    page = mid_game(visitor, "wheel")
    assert "CHARLOTTE" not in page.html.upper()
    assert b"CHARLOTTE" not in base64.urlsafe_b64decode(game_cookie(visitor, "wheel").value)


@each_game
def test_a_form_without_this_visitors_token_changes_nothing(app, visitor, game):
    page = mid_game(visitor, game)
    theirs = Visitor(app).open("/").soup.select_one("[name=csrf_token]")["value"]
    for token in ("", theirs):
        refused = page.send(400, csrf_token=token, **GAMES[game][1])
        assert "Nothing was changed" in refused.fact("message")
    assert page.reload().html == page.html


@pytest.mark.parametrize("path", ["/nope", "/static/0/nope.js", "/static/0/../../wsgi.py"])
def test_an_error_page_is_ours_and_has_a_way_back(visitor, path):
    page = visitor.open(path, 404)
    assert "no page at this address" in page.fact("message")
    assert page.soup.main.select_one('a[href="/"]')
