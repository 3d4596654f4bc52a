"""Whatever is sent, by whoever and whenever, the answer is a page of the room."""

import random

import pytest

from tests.helpers.classroom import join, open_room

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
