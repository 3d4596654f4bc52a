"""Finds the room for a code, for those who may have it, and slows anyone who guesses codes.

A browser that keeps guessing must wait. A script can pose as any number of browsers, so an address
that keeps guessing is slowed as well, but never shut out: a whole class may share it. Hosts,
seated players and whoever scans the QR code are not slowed at all.
"""

import hmac
import threading
import time
from typing import NoReturn

from flask import abort, make_response, render_template, request, session

from ..limits import MINUTE, WRONG_CODES_PER_ADDRESS, WRONG_CODES_PER_BROWSER
from ..store import rooms, seats
from ..store.rooms import Room
from ..store.seats import Seat
from ..store.tries import TryLimit
from ..web.site import site
from ..web.visitor import visitor_id
from ..words.letters import tidy

BY_BROWSER = TryLimit("room codes by browser", WRONG_CODES_PER_BROWSER, MINUTE)
BY_ADDRESS = TryLimit("room codes by address", WRONG_CODES_PER_ADDRESS, 5 * MINUTE)
PAUSE_SECONDS = 1.0
_pausing = threading.Semaphore(16)  # The other threads stay free for the games.

NO_SUCH_ROOM = "No room has that code. Check it on the screen; an old room may have been deleted."
NOT_THE_HOST = "Only this room's host can open this page. To host here, open its private link."


def _visitor() -> str:
    """Empty for a browser that is new here, which a lookup has no need to name."""
    return str(session.get("visitor", ""))


def own_seat(room: Room) -> Seat | None:
    return seats.of_visitor(site().database, room.code, _visitor())


def hosts(room: Room) -> bool:
    return rooms.is_host(site().database, room.code, _visitor())


def ticket_for(room: Room) -> str:
    """Goes in the QR code and the join form, as proof that the code was not guessed."""
    return hmac.digest(room.private_key.encode(), b"ticket", "sha256").hex()[:8]


def room_and_seat(code: str) -> tuple[Room, Seat | None]:
    room = rooms.by_code(site().database, code)
    if room and (seat := own_seat(room)):
        return room, seat
    if room and (hosts(room) or request.values.get("t") == ticket_for(room)):
        return room, None
    if room is None and code == session.get("room"):
        abort(404, "This room has been deleted.")  # Its phones all ask at once, and guess nothing.
    slow_guessers()
    return room or wrong_code(code), None


def hosted_room(code: str) -> Room:
    room, _ = room_and_seat(code)
    return room if hosts(room) else abort(403, NOT_THE_HOST)


def slow_guessers() -> None:
    """Call before saying whether a code is right, or the refusal itself would tell."""
    database = site().database
    if wait := BY_BROWSER.wait(database, _visitor()):
        abort(429, f"Too many wrong codes. Scan the QR code, or try again in {wait} seconds.")
    if BY_ADDRESS.wait(database, request.remote_addr or ""):
        if not _pausing.acquire(blocking=False):
            abort(429, "Someone here is guessing codes. Scan the QR code, or try again.")
        try:
            time.sleep(PAUSE_SECONDS)
        finally:
            _pausing.release()


def wrong_code(typed: str) -> NoReturn:
    """Counts the try, and asks again."""
    database = site().database
    BY_ADDRESS.spend(database, request.remote_addr or "")
    if visitor := _visitor():
        BY_BROWSER.spend(database, visitor)
    visitor_id()  # From now on, this browser can be told apart from its class.
    page = render_template("rooms/code.html", typed=tidy(typed), refusal=NO_SUCH_ROOM)
    abort(make_response(page, 404))
