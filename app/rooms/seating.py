"""Who gets a seat: a newcomer, a player with their PIN, or one whom the host sends a code."""

import hmac
from collections import Counter

from flask import abort
from msgspec.structs import replace

from ..access import child
from ..access.visitor import visitor_id
from ..limits import DAY, WRONG_PINS
from ..moves import IllegalMove
from ..site import site
from ..store import rooms, seats
from ..store.codes import new_pin
from ..store.pupils import Pupil
from ..store.seats import Seat
from ..store.tries import TryLimit
from ..wording import gettext as _
from ..words.letters import essence
from . import access, nicknames
from .kinds import Live

PIN_TRIES = TryLimit("PINs by seat", WRONG_PINS, DAY)


def seat_newcomer(
    live: Live, typed_name: str, chosen_team: int = 0, visitor: str = "", pupil: Pupil | None = None
) -> Seat:
    """Seats whoever asks, unless a `visitor` or `pupil` is given. Teams count from 1.

    Raises IllegalMove or QuotaFull.
    """
    players = live.players()
    removed = [seat.name for seat in live.players(removed=True)]
    names = [seat.name for seat in players] + removed
    nickname, avatar = nicknames.pick(names, {seat.avatar for seat in players})
    room, team = live.room, _smallest_team(live, players)
    if chosen_team and live.pupils_choose_teams and live.teams:
        team = live.team_numbered(chosen_team)
    if not (visitor or pupil):
        pupil = access.pupil_of(room)
    if pupil or room.class_code:
        pupil = pupil or abort(403, _("Join this room first."))
        seat = seats.add(
            live.database, room.code, child.pupil_key(pupil), pupil.label, avatar, team
        )
        seats.update(live.database, seat, pupil=pupil.id)
        seat = replace(seat, pupil=pupil.id)
    else:
        nicknames.refuse_taken(typed_name, names)
        nicknames.refuse_unfit(typed_name, removed)
        name = typed_name or nickname
        seat = seats.add(live.database, room.code, visitor or visitor_id(), name, avatar, team)
        if live.runs_for_weeks:  # They are sure to need the PIN on another day.
            seats.update(live.database, seat, pin_noted=False)
    live.seat_taken(seat, returning=False)
    live.seats_changed()
    return seat


@child.leaving.connect
def _free_seats(_sender: object) -> None:
    """A seat in a class's room is the pupil's on any browser, and needs no freeing."""
    with site().database.transaction():
        seats.free_browser(site().database, visitor_id())


def _smallest_team(live: Live, players: list[Seat]) -> int:
    sizes = Counter(seat.team for seat in players)
    return min(range(len(live.teams)), key=sizes.__getitem__, default=0)


def refuse_if_full(live: Live) -> None:
    if live.head_count() >= live.most_players:
        raise IllegalMove(_("The room is full. Remove another player first."))


def among(players: list[Seat], seat_id: int | None) -> Seat:
    found = next((seat for seat in players if seat.id == seat_id), None)
    return found or abort(404, _("That player is no longer in the room."))


def let_back(live: Live, seat: Seat) -> None:
    """Undoes a removal."""
    if not seat.removed:
        return
    refuse_if_full(live)
    players = live.players()
    team = _smallest_team(live, players) if live.has_sides and players else seat.team
    seats.let_back(live.database, seat, team)
    live.seat_taken(replace(seat, team=team), returning=True)


def check_pin(seat: Seat, typed: str) -> None:
    """Raises IllegalMove. Tries are counted by seat, so changing browser gives no more."""
    database, lock = site().database, f"{seat.id} {seat.pin}"
    if not PIN_TRIES.spend(database, lock):
        raise IllegalMove(_("Too many wrong PINs. Ask the host to move your seat to this device."))
    if not hmac.compare_digest(essence(typed).encode(), seat.pin.encode()):
        raise IllegalMove(_("That PIN is not right. Try again, or ask the host to move your seat."))
    PIN_TRIES.refund(database, lock)


def give_back(live: Live, seat: Seat) -> None:
    """Undoes "Next child", for a child who has forgotten their PIN."""
    if seat.is_held:
        return
    visitor = seats.left_behind(live.database, seat.room).get(seat.id)
    if visitor is None:
        raise IllegalMove(_("That device is in use now. Move the seat to a new device."))
    hand_over(live, seat, visitor)
    rooms.tell_door(live.database, seat.room)


def hand_over(live: Live, seat: Seat, visitor: str) -> None:
    """Moves the seat to this browser, with a new PIN: the host may have seen the old one."""
    seats.move(live.database, seat, visitor)
    seats.update(live.database, seat, pin=new_pin(), pin_noted=False)
    live.seat_moved(seat)
    live.seats_changed()
