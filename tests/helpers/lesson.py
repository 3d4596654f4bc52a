"""A site in mid-lesson, with something of every kind. `site` is the app, or a `Server`."""

from .classroom import act, join, open_room
from .pages import Visitor
from .sending_steps import SOME_DAYS, TWO_PEOPLE, as_file, dated

# What is nobody else's business, and so must reach no log
ANSWER, NAME, STEPS = "marmalade", "Wilhelmina", str(SOME_DAYS[0])


def solo_games(site, list_id=""):
    """Each game's page after a move or two."""
    pupil = Visitor(site, audit=False)
    pupil.open("/").send(star="tictactoe")
    wheel = pupil.open(f"/wheel/?list={list_id}").send(action="start").send(action="spin")
    guesser = pupil.open("/wordguesser/").send(action="start").send(mode="levels", level="beginner")
    hidden = pupil.open("/guess-the-word/").send(word=ANSWER)
    noughts = pupil.open("/tictactoe/").send(opponent="human", name_x=NAME, action="start")
    return {
        "wheel": wheel,
        "wordguesser": guesser.send(action="start").send(letter="e"),
        "guess_the_word": hidden.send(letter="a"),
        "tictactoe": noughts.send(cell=4),
        "home": pupil.open("/"),
    }


def lesson(site):
    """Everybody's page as it stands, by a name for it."""

    def someone(path):
        return Visitor(site, audit=False).open(path)

    saved = someone("/lists/").send(text=f"{ANSWER}\ton toast").send(action="save", title="Jams")
    pages = {
        **solo_games(site, saved.fact("list")),
        "list": saved,
        "draft": someone("/lists/").send(text="hedgehog\tspiky"),
        "history": someone("/getfit/").send(file=as_file(dated(SOME_DAYS)), goal=9000),
        "question": someone("/getfit/").send(file=as_file(TWO_PEOPLE), goal=9000),
    }
    rooms = {
        "race": {"game": "wordguesser", "list": saved.fact("list")},
        "show": {"list": saved.fact("list")},
        "duel": {"game": "tictactoe"},
        "steps": {"week": "2024-03-04"},
    }
    moves = {
        "race": {"letter": "a"},
        "show": {"action": "spin"},
        "duel": {"cell": 4},
        "steps": {"file": as_file(dated(SOME_DAYS))},
    }
    for kind, choices in rooms.items():
        host = open_room(site, kind=kind, names="typed", **choices)
        first, second = join(site, host, NAME), join(site, host, "Ben")
        act(host, "start")
        pages[f"{kind} player"] = first.reload().send(**moves[kind])
        assert pages[f"{kind} player"].response.history, "The move was refused."
        pages[f"{kind} rival"] = second.reload()
        pages[f"{kind} host"] = host.reload()
    return pages


def token(visitor):
    return visitor.open("/").soup.select_one("[name=csrf_token]")["value"]


def contents(database):
    """Everything that is stored, except the count of wrong tries and the time."""
    ticking = ('INSERT INTO "tries"', 'INSERT INTO "clock"')
    return [line for line in database.connection.iterdump() if not line.startswith(ticking)]
