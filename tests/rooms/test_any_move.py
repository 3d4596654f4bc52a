"""Whatever is sent, by whoever and whenever, the answer is a page of the room."""

import random

import pytest

from tests.helpers.classroom import join, open_room
from tests.helpers.pages import ONE_TRIP
from tests.helpers.storing_lists import add_list

GAMES = {
    "race": ("wheel", "wordguesser"),
    "show": ("wheel", "wordguesser"),
    "duel": ("tictactoe", "guess-the-word"),
    "steps": ("getfit",),
}
ACTIONS = ("start", "next", "reveal", "skip", "undo", "spin", "solve", "pass", "quit", "again", "?")
ACTIONS += ("pause", "resume", "stay")
TEXTS = ("", "t", "E", "4", "9", "charlottes web", "ß", "<b>", "\0", "x" * 300)
FIELDS = ("letter", "guess", "cell", "word", "day0", "week", "answer", "move")


@pytest.mark.parametrize(("kind", "game"), [(k, game) for k in GAMES for game in GAMES[k]])
def test_no_move_breaks_a_room(app, kind, game):
    chance = random.Random(game)
    host = open_room(app, kind=kind, game=game, tv="on", rounds=8)
    token = "[name=csrf_token]"
    pages = [host, join(app, host), join(app, host)]
    tokens = [page.visitor.open("/").soup.select_one(token)["value"] for page in pages]
    for turn in range(70):
        who = 0 if turn == 60 else chance.randrange(len(pages))
        sent = {chance.choice(FIELDS): chance.choice(TEXTS), "csrf_token": tokens[who]}
        if turn == 60:
            sent = {"action": "end", "csrf_token": tokens[who]}
        elif chance.random() < 0.5:
            sent["action"] = chance.choice(ACTIONS)
        page = pages[who].visitor.post(pages[who].url, sent)
        assert page.fact("code") == host.fact("code")
        if turn == 60:
            assert page.phase == "quit"


@pytest.mark.usefixtures("clock")
@pytest.mark.parametrize("kind", ["race", "show", "test"])
def test_a_scripts_move_gets_the_page_that_a_reload_would(room, database, kind):
    words = add_list(database, "teacher", "Week 1", "because\nfriend", shared=True)
    _, ada = room("Ada", kind=kind, list=words)
    hidden = {tag["name"]: tag["value"] for tag in ada.soup.select("[name=csrf_token]")}
    sent = {**hidden, "action": "solve", "guess": "no idea"}
    answer = ada.visitor.client.post(ada.url, data=sent, headers=ONE_TRIP)
    assert answer.headers["Content-Location"] == f"/join/{ada.fact('code')}"
    assert answer.text == ada.reload().html != ada.html


def test_forms_that_are_rendered_once_carry_each_visitors_own_token(room):
    pupils = room("Ada", "Ben")[1:]
    ada, ben = ({tag["value"] for tag in page.soup.select("[name=csrf_token]")} for page in pupils)
    assert (len(ada), len(ben), len(ada | ben)) == (1, 1, 2)
