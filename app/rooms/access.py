"""Finds the room for a code, and slows down anyone who is guessing codes.

Hosts, seated players and anyone with the QR code or a long code are never slowed down.
"""

import hmac

from flask import abort, request, session

from ..access import child, desks
from ..access.classes import signed_in_pupil
from ..access.guessed_codes import slow_guessers, wrong_code
from ..access.visitor import known_visitor
from ..middleware.language import fix_language
from ..site import site
from ..store import class_teams, classes, codes, rooms, seats
from ..store.codes import ROOM_CODE_LENGTH
from ..store.pupils import Pupil
from ..store.rooms import Room
from ..store.seats import Seat
from ..wording import Sentence
from ..wording import gettext as _

NOT_THE_HOST = Sentence(
    "rooms.not_the_host",
    "Only this room's host can open this page."
    " Ask them to share it with you, or open your own desk in this browser.",
)()


def pupil_of(room: Room) -> Pupil | None:
    """Whoever is signed in, if the room is for their class or their class has joined it."""
    if room.class_code:
        return signed_in_pupil(room.class_code)
    pupil = child.pupil()
    return pupil if pupil and has_joined(room, pupil.class_code) else None


def has_joined(room: Room, class_code: str) -> bool:
    return bool(class_code and class_teams.of_class(site().database, room.code, class_code))


def seat_visitor_id(room: Room) -> str:
    """The `visitor` that this browser's seat has. Empty if it is new, or not signed in."""
    if pupil := pupil_of(room):
        return child.pupil_key(pupil)
    return "" if room.class_code else known_visitor()


def own_seat(room: Room) -> Seat | None:
    return seats.of_visitor(site().database, room.code, seat_visitor_id(room))


def hosts(room: Room) -> bool:
    return desks.may("use", "room", room.code)


def own_rooms() -> list[Room]:
    """Those on this browser's desks, or shared with them. Newest first."""
    return rooms.by_codes(site().database, desks.reachable("room"))


def ticket_for(room: Room) -> str:
    """Proof that a code was not guessed. It is in the QR code, the long code and the join form."""
    digest = hmac.digest(room.ticket_secret.encode(), b"ticket", "sha256")
    return codes.ticket(room.code, int.from_bytes(digest, "big"))


def long_code(room: Room) -> str:
    return room.code + ticket_for(room)


def room_of_long_code(code: str) -> Room | None:
    room = rooms.by_code(site().database, code[:ROOM_CODE_LENGTH])
    return room if room and code == long_code(room) else None


def room_and_seat(code: str) -> tuple[Room, Seat | None]:
    room, seat = _find(code)
    fix_language(room.interface or _joined_class_language(room))
    return room, seat


def _joined_class_language(room: Room) -> str:
    """A class's own room took its language on opening."""
    pupil = None if room.class_code else pupil_of(room)
    class_ = classes.by_code(site().database, pupil.class_code) if pupil else None
    return class_.interface if class_ else ""


def _find(code: str) -> tuple[Room, Seat | None]:
    room = rooms.by_code(site().database, code)
    if room and (seat := own_seat(room)):
        return room, seat
    if room and (hosts(room) or pupil_of(room) or request.values.get("t") == ticket_for(room)):
        return room, None
    if room is None and code == session.get("room"):
        # All of a deleted room's phones ask for it at once. Do not count that as guessing.
        abort(404, _("This room has been deleted."))
    slow_guessers(code)
    return room or wrong_code(code), None


def hosted_room(code: str) -> Room:
    desks.require_not_shut()
    room = room_and_seat(code)[0]
    return room if hosts(room) else abort(403, str(NOT_THE_HOST))
