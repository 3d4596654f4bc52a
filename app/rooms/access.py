"""Finds the room for a code, for those who may have it, and slows anyone who guesses codes.

A browser that keeps guessing must wait. A script can pose as any number of browsers, so an address
that keeps guessing is slowed as well, but never shut out: a whole class may share it. Hosts,
seated players and whoever has the QR code or a long code are not slowed at all.
"""

import hmac
import threading
import time
from typing import NoReturn

from flask import abort, make_response, render_template, request, session

from ..limits import MINUTE, WRONG_CODES_PER_ADDRESS, WRONG_CODES_PER_BROWSER
from ..store import room_codes, rooms, seats
from ..store.room_codes import ROOM_CODE_LENGTH
from ..store.rooms import Room
from ..store.seats import Seat
from ..store.tries import TryLimit
from ..waiting import stepping_aside
from ..web import hosting
from ..web.language import fix_language
from ..web.site import site
from ..web.visitor import known_visitor, visitor_id
from ..wording import Fact, Plural, Sentence
from ..wording import gettext as _
from ..words.letters import tidy

BY_BROWSER = TryLimit("room codes by browser", WRONG_CODES_PER_BROWSER, MINUTE)
BY_ADDRESS = TryLimit("room codes by address", WRONG_CODES_PER_ADDRESS, 5 * MINUTE)
PAUSE_SECONDS = 1.0
# Each pause takes a thread, so only so many may pause at once. A pupil who types a code
# has our cookie by then, and so does not queue behind a script that has none.
_pausing_browsers, _pausing_strangers = threading.Semaphore(16), threading.Semaphore(8)

NO_SUCH_ROOM = Sentence(
    "rooms.no_such_room",
    "No room has that code. Check it on the screen; an old room may have been deleted.",
)()
NOT_THE_HOST = Sentence(
    "rooms.not_the_host",
    "Only this room's host can open this page. To host here, open its private link.",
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


def own_seat(room: Room) -> Seat | None:
    return seats.of_visitor(site().database, room.code, known_visitor())


def hosts(room: Room) -> bool:
    return rooms.is_host(site().database, room.code, known_visitor()) and not hosting.signed_out()


def ticket_for(room: Room) -> str:
    """Proof that a code was not guessed. It is in the QR code, the long code and the join form."""
    digest = hmac.digest(room.private_key.encode(), b"ticket", "sha256")
    return room_codes.ticket(room.code, int.from_bytes(digest, "big"))


def long_code(room: Room) -> str:
    return room.code + ticket_for(room)


def room_of_long_code(code: str) -> Room | None:
    room = rooms.by_code(site().database, code[:ROOM_CODE_LENGTH])
    return room if room and code == long_code(room) else None


def room_and_seat(code: str) -> tuple[Room, Seat | None]:
    room, seat = _find(code)
    fix_language(room.interface)
    return room, seat


def _find(code: str) -> tuple[Room, Seat | None]:
    room = rooms.by_code(site().database, code)
    if room and (seat := own_seat(room)):
        return room, seat
    if room and (hosts(room) or request.values.get("t") == ticket_for(room)):
        return room, None
    if room is None and code == session.get("room"):
        # Its phones all ask at once, and guess nothing.
        abort(404, _("This room has been deleted."))
    slow_guessers(code)
    return room or wrong_code(code), None


def hosted_room(code: str) -> Room:
    if hosting.signed_out():
        hosting.require_host()
    room = room_and_seat(code)[0]
    return room if hosts(room) else abort(403, str(NOT_THE_HOST))


def slow_guessers(typed: str) -> None:
    """Call before saying whether a short code is right, or the refusal itself would tell."""
    database = site().database
    if wait := BY_BROWSER.wait(database, known_visitor()):
        _ask_again(typed, 429, MUST_WAIT(num=wait))
    if BY_ADDRESS.wait(database, request.remote_addr or ""):
        places = _pausing_browsers if known_visitor() else _pausing_strangers
        if not places.acquire(blocking=False):
            _ask_again(typed, 429, SOMEONE_GUESSES)
        try:
            with stepping_aside():
                time.sleep(PAUSE_SECONDS)
        finally:
            places.release()


def wrong_code(typed: str) -> NoReturn:
    """Counts the try, and asks again."""
    database = site().database
    BY_ADDRESS.spend(database, request.remote_addr or "")
    if visitor := known_visitor():
        BY_BROWSER.spend(database, visitor)
    _ask_again(typed, 404, NO_SUCH_ROOM)


def code_page(typed: str = "", refusal: str = "") -> str:
    visitor_id()  # From now on, this browser can be told apart from its class.
    last_room = session.get("room")
    return render_template("rooms/code.html", typed=typed, refusal=refusal, last_room=last_room)


def _ask_again(typed: str, status: int, refusal: Fact) -> NoReturn:
    abort(make_response(code_page(tidy(typed), str(refusal)), status))
