"""Keeps a device that is sitting a spelling test away from every page that could show a word.

The same word may be in any list, pack or game, so pages are closed unless known to be wordless.
"""

import sqlite3

from flask import Response, after_this_request, render_template, request, session
from flask.typing import ResponseReturnValue

from ..access import child
from ..access.desks import may
from ..access.visitor import known_visitor
from ..classes.playing.signing_in import asked_room, must_ask_who
from ..middleware.language import fix_language
from ..site import site
from ..store import rooms, running_tests
from ..store.codes import read_code
from ..store.pupils import Pupil
from ..store.rooms import Room
from ..web.site import all_games
from . import access
from .kinds import KINDS
from .kinds.dictation import DictationRoom

# Endpoints, and whole blueprints, that show no word of any list. A game says so with `wordless`.
_WORDLESS = {
    "static",
    "start",
    "lock",
    "home.page",
    "home.favourite",
    "next_child",
    "admin.health",
    "admin.sign_in",
    "classes.card",
    "rooms.ask_code",
    "rooms.open_now",
    "rooms.private_link",
}


def keep_to_the_test() -> ResponseReturnValue | None:
    """Runs before every request, and answers in place of a page that is closed."""
    if request.endpoint is None or _is_wordless():
        return None
    try:
        pupil, tests = _who_sits_what()
    except sqlite3.DatabaseError:  # Keep solo games open. No test runs without a database.
        return None
    if not tests:
        return None
    code = read_code((request.view_args or {}).get("code", ""))
    if request.endpoint == "rooms.player":
        room = rooms.by_code(site().database, code)
        if room is None or _may_show(room, tests):  # No room: a long code, which only redirects
            return None
        if room.kind == "test" and request.method == "POST":  # A late answer must still count.
            after_this_request(lambda reply: _with_page(reply, _closed_page(pupil, tests)))
            return None
    at_class_door = request.endpoint == "classes.door"
    if at_class_door and not _asks_for_set_work(code, pupil):
        return None
    return _closed_page(pupil, tests), 200 if at_class_door and request.method == "GET" else 403


@child.leaving.connect
def _note_tests(_sender: object) -> None:
    """Notes a leaving child's tests in the session: one may have begun since their last page."""
    _who_sits_what()


def _is_wordless() -> bool:
    games = {game.name for game in all_games() if game.wordless}
    return request.endpoint in _WORDLESS or request.blueprint in _WORDLESS | games


def _closed_page(pupil: Pupil | None, tests: list[Room]) -> str:
    fix_language(tests[0].interface)
    seated = [test.code for test in tests if access.own_seat(test)]
    return render_template("rooms/sitting.html", pupil=pupil, seated=seated)


def _with_page(reply: Response, page: str) -> Response:
    reply.set_data(page)
    return reply


def _who_sits_what() -> tuple[Pupil | None, list[Room]]:
    database, pupil = site().database, child.pupil()
    known = session.get("tests", [])  # Signing out of the class must not open the words.
    if not (pupil or known or known_visitor()):
        return None, []
    class_code = pupil.class_code if pupil else None
    sat = running_tests.sat_by(database, known_visitor(), class_code, known)
    codes = [code for code in sat if not may("use", "room", code)]  # Nothing is kept from a host.
    if codes != known:
        session["tests"] = codes
    return pupil, [room for code in codes if (room := rooms.by_code(database, code))]


def _may_show(room: Room, tests: list[Room]) -> bool:
    """Other tests stay open, unless their marks would show a word of the tests being sat."""
    if room.kind != "test":
        return not KINDS[room.kind].shows_words
    return room.stage != "ended" or not any(_words(room) & _words(test) for test in tests)


def _words(room: Room) -> set[str]:
    entries = [entry for it in DictationRoom(room).state.lists for entry in it.deal.entries]
    return {form.casefold() for entry in entries for form in (entry.answer, *entry.forms)}


def _asks_for_set_work(class_code: str, pupil: Pupil | None) -> bool:
    """Whether this request is for set work, and not to sign in or out or to reach a room."""
    if pupil is None or pupil.class_code != class_code:
        return False
    if request.method == "POST":
        return request.form.get("action") not in ("leave", "stay") and "pupil" not in request.form
    return not (must_ask_who() or asked_room())
