"""Rooms as format 1 stored them, in the games that its recording leaves out."""

import json

from tests.helpers.classroom import act, join, open_room, results

KEYS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
DEAL = {
    "title": "Pets",
    "entries": [{"answer": "CAT", "clue": "Pet"}, {"answer": "DOG", "clue": ""}],
    "rare_keys": "",
    "seed": 7,
}
RACE = {"deal": DEAL, "level": "", "seconds": 0, "stage": "playing", "number": 1, "started_at": 100}
RUN = {
    "number": 1,
    "puzzle": {
        "phrase": {"answer": "CAT", "keys": KEYS, "tried": ""},
        "category": "Pet",
        "seed": 8943237533911981636,
        "phase": "playing",
        "score": 0,
        "spins": 0,
        "stake": 0,
        "message": {"text": "Sorry, that is not the answer. Play on!", "tone": "bad"},
    },
    "word": None,
    "results": {
        "1": {
            "found": 0,
            "misses": 1,
            "seconds": 5,
            "points": 0,
            "finished": False,
            "solved": False,
        }
    },
}
WORD = {
    "phrase": {"answer": "YOYO", "keys": KEYS, "tried": "Y"},
    "attempts": 8,
    "clue": "",
    "misses": 0,
    "wrong_words": [],
    "solved": False,
    "message": {"text": "Yes! Y is in the word.", "tone": "good"},
}
DUEL = {
    "noughts": None,
    "words": {"rounds": 3, "wins": [2, 0], "round": WORD},
    "stage": "playing",
    "outcomes": [{"number": n, "winner": 0, "word": "KIWI"} for n in (1, 2)],
}


def old_room(app, make_app, state, adas_state, **fields):
    """The host's page, Ada's and Ben's, after a start that finds the room in format 1."""
    host = open_room(app, names="typed", **fields)
    pages = [host, join(app, host, "Ada"), join(app, host, "Ben")]
    with app.extensions["recess"].database.transaction() as connection:
        stored = json.dumps(state).encode()
        connection.execute("UPDATE rooms SET format = 1, stage = 'playing', state = ?", [stored])
        for name, own in (("Ada", adas_state), ("Ben", {})):
            values = json.dumps(own).encode(), name
            connection.execute("UPDATE seats SET state = ? WHERE name = ?", values)
    make_app()
    restarted = make_app()  # The second start must find nothing left to upgrade.
    for page in pages:
        page.visitor.client.application = restarted
    return [page.reload() for page in pages]


def test_a_wheel_race_plays_on_with_its_misses(app, make_app):
    host, ada, ben = old_room(app, make_app, RACE, RUN)
    assert ada.fact("message") == "Sorry, that is not the answer. Play on!"
    assert [page.send(action="solve", guess="cat").phase for page in (ada, ben)] == ["won"] * 2
    assert [row["Misses"] for row in results(host)] == ["1", "0"]
    assert act(host, "next").fact("round") == "2"


def test_a_duel_of_words_plays_on_with_its_wins(app, make_app):
    host, _, ben = old_room(app, make_app, DUEL, {}, kind="duel", game="guess-the-word")
    assert (ben.fact("board"), ben.fact("message")) == ("Y*Y*", "Yes! Y is in the word.")
    assert ben.send(letter="o").facts("tally") == ["2", "1"]
    assert [row["Result"] for row in results(host)[:3]] == ["won", "won", "lost"]
