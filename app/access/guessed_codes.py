"""Slows anyone who guesses the codes of rooms and classes.

A browser that keeps guessing must wait. A script can pose as any number of browsers, so an address
that keeps guessing is slowed as well, but never shut out: a whole class may share it.
"""

import threading
import time
from typing import NoReturn

from flask import abort, make_response, render_template, request, session

from ..limits import (
    MINUTE,
    PAUSED_BROWSERS,
    PAUSED_STRANGERS,
    WRONG_CODES_PER_ADDRESS,
    WRONG_CODES_PER_BROWSER,
)
from ..site import site
from ..store.tries import TryLimit
from ..wording import Fact, Plural, Sentence
from ..words.letters import tidy
from .visitor import known_visitor, visitor_id

BY_BROWSER = TryLimit("room codes by browser", WRONG_CODES_PER_BROWSER, MINUTE)
BY_ADDRESS = TryLimit("room codes by address", WRONG_CODES_PER_ADDRESS, 5 * MINUTE)
PAUSE_SECONDS = 1.0
# Each pause takes a thread, so only so many may pause at once. A pupil who types a code
# has our cookie by then, and so does not queue behind a script that has none.
_pausing_browsers = threading.Semaphore(PAUSED_BROWSERS)
_pausing_strangers = threading.Semaphore(PAUSED_STRANGERS)

NO_SUCH_ROOM = Sentence(
    "rooms.no_such_room",
    "No room has that code. Check it on the screen; an old room may have been deleted.",
)()
MUST_WAIT = Plural(
    "rooms.must_wait",
    "Too many wrong codes. Try again in %(num)s second."
    " Or scan the QR code, or ask the host for the long code, under Manage.",
    "Too many wrong codes. Try again in %(num)s seconds."
    " Or scan the QR code, or ask the host for the long code, under Manage.",
)
SOMEONE_GUESSES = Sentence(
    "rooms.someone_guesses",
    "Someone here is guessing codes. Try again."
    " Or scan the QR code, or ask the host for the long code, under Manage.",
)()


def slow_guessers(typed: str) -> None:
    """Call for right and wrong short codes alike, or being slowed would give a wrong one away."""
    database = site().database
    if wait := BY_BROWSER.wait(database, known_visitor()):
        _ask_again(typed, 429, MUST_WAIT(num=wait))
    if BY_ADDRESS.wait(database, request.remote_addr or ""):
        places = _pausing_browsers if known_visitor() else _pausing_strangers
        if not places.acquire(blocking=False):
            _ask_again(typed, 429, SOMEONE_GUESSES)
        try:
            time.sleep(PAUSE_SECONDS)
        finally:
            places.release()


def wrong_code(typed: str, refusal: Fact = NO_SUCH_ROOM) -> NoReturn:
    count_wrong_code()
    _ask_again(typed, 404, refusal)


def count_wrong_code() -> None:
    database = site().database
    BY_ADDRESS.spend(database, request.remote_addr or "")
    if visitor := known_visitor():
        BY_BROWSER.spend(database, visitor)


def code_page(typed: str = "", refusal: str = "") -> str:
    visitor_id()  # From now on, this browser can be told apart from its class.
    last_room = session.get("room")
    return render_template("rooms/code.html", typed=typed, refusal=refusal, last_room=last_room)


def _ask_again(typed: str, status: int, refusal: Fact) -> NoReturn:
    abort(make_response(code_page(tidy(typed), str(refusal)), status))
