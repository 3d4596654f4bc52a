from urllib.parse import urlsplit

import pytest
from bs4 import BeautifulSoup

from app.web.public_links import qr_code
from tests.helpers import school
from tests.helpers.classroom import join, open_room
from tests.helpers.pages import Visitor

GAMES = ["wheel", "wordguesser", "guess-the-word", "tictactoe", "getfit"]


def resumable(visitor):
    cards = visitor.open("/").soup.select("[data-fact=game]")
    return [card["data-value"] for card in cards if "Resume" in card.text]


def test_each_game_has_a_picture_a_line_and_rules_one_tap_away(visitor):
    home = visitor.open("/")
    assert home.facts("game")[:5] == GAMES
    for card in home.soup.select("[data-fact=game]"):
        assert card.select_one(".picture svg")
        assert card.p.text
        assert visitor.open(card.a["href"]).soup.select("details.rules li")


def test_favourites_come_first_for_that_visitor_only(app, visitor):
    home = visitor.open("/")
    home.send(star="tictactoe")
    starred = home.send(star="tictactoe")  # A double tap
    assert starred.facts("game")[:2] == ["tictactoe", "wheel"]
    assert Visitor(app).open("/").facts("game")[:5] == GAMES
    assert starred.send(unstar="tictactoe").facts("game")[:5] == GAMES
    assert "no such game" in home.send(400, star="chess").fact("message")


def test_resume_is_offered_while_a_game_is_in_progress(visitor):
    wheel = visitor.open("/wheel/")
    assert resumable(visitor) == []
    wheel = wheel.send(action="start")
    visitor.open("/tictactoe/").send(action="start")
    assert resumable(visitor) == ["wheel", "tictactoe"]
    wheel.send(action="quit")
    assert resumable(visitor) == ["tictactoe"]


def test_a_pupil_finds_the_way_back_to_their_room(app, visitor):
    lobby = join(app, open_room(app, kind="race", game="wordguesser"))
    back = lobby.visitor.open("/").soup.select_one("a[href^='/join/']")
    asks = lobby.visitor.open(back["href"])
    assert ("Are you" in asks.text, asks.fact("pin")) == (True, None)
    assert asks.send(action="stay").fact("player") == lobby.fact("player")
    assert "Back to room" not in visitor.open("/").text


@pytest.fixture
def teacher(app):
    class_page = school.make_class(app)
    school.save_list(class_page, school.WEEK_1)
    return class_page.visitor.open("/rooms/").send(kind="race").visitor


def own(page):
    return [page.facts(name) for name in ("my-list", "class", "room")]


def test_lists_classes_and_rooms_are_found_together_the_next_day(app, teacher):
    teacher.close_browser()
    mine = school.follow(teacher.open("/"), ".teachers a[href*=mine]")
    assert list(map(len, own(mine))) == [1, 1, 1]
    assert own(Visitor(app).open(mine.url)) == [[], [], []]


def test_each_goes_to_another_device_by_a_qr_code_that_starts_folded_away(app, teacher):
    mine, phone = teacher.open("/mine/"), Visitor(app)
    for link, below in zip(mine.soup.select(".own a"), ("manage", "", "manage"), strict=True):
        sharing = school.follow(teacher.open(link["href"] + below), "#share")
        private, address = sharing.soup.select_one(".desk-secret"), sharing.fact("full-link")
        assert private.svg == BeautifulSoup(qr_code(address, ""), "html.parser").svg
        assert not private.has_attr("open")
        phone.open(urlsplit(address).path).send(action="open")
    assert own(phone.open("/mine/")) == own(mine)
