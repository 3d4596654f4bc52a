"""Who gets a seat: a newcomer, a player with their PIN, or one whom the host sends a code."""

import hmac
from collections import Counter
from typing import Any

from ..limits import DAY, WRONG_PINS
from ..moves import IllegalMove
from ..store import seats
from ..store.room_codes import new_pin
from ..store.seats import Seat
from ..store.tries import TryLimit
from ..web.site import site
from ..web.visitor import visitor_id
from ..words.letters import essence
from ..words.rude import is_rude
from . import nicknames
from .kinds import Kind

PIN_TRIES = TryLimit("PINs by seat", WRONG_PINS, DAY)


def seat_newcomer(kind: Kind[Any], typed_name: str) -> Seat:
    """Raises IllegalMove or QuotaFull."""
    players = kind.players()
    names = [seat.name for seat in players]
    if is_rude(typed_name):
        raise IllegalMove("That name cannot go on the screen. Choose another, or ask the host.")
    nicknames.refuse_taken(typed_name, names)
    nickname, avatar = nicknames.pick(names, {seat.avatar for seat in players})
    name, team = typed_name or nickname, _smallest_team(kind, players)
    seat = seats.add(kind.database, kind.room.code, visitor_id(), name, avatar, team)
    kind.seat_taken(seat, returning=False)
    kind.seats_changed()
    return seat


def _smallest_team(kind: Kind[Any], players: list[Seat]) -> int:
    sizes = Counter(seat.team for seat in players)
    return min(range(len(kind.teams)), key=sizes.__getitem__, default=0)


def let_back(kind: Kind[Any], seat: Seat) -> None:
    """Undoes a removal. If someone has taken the name meanwhile, the player gets a friendly one."""
    players = kind.players()
    if len(players) >= kind.most_players:
        raise IllegalMove("The room is full. Remove another player first.")
    names = [other.name for other in players]
    taken = any(nicknames.look_alike(seat.name, name) for name in names)
    one_to_a_team = kind.most_players == len(kind.teams)
    team = _smallest_team(kind, players) if one_to_a_team and players else seat.team
    seats.let_back(kind.database, seat, nicknames.pick(names, ())[0] if taken else seat.name, team)
    kind.seat_taken(next(one for one in kind.players() if one.id == seat.id), returning=True)


def check_pin(seat: Seat, typed: str) -> None:
    """Raises IllegalMove. Tries are counted by seat, so a fresh browser gets no fresh ones."""
    database, lock = site().database, f"{seat.id} {seat.pin}"
    if not PIN_TRIES.spend(database, lock):
        raise IllegalMove("Too many wrong PINs. Ask the host to move your seat to this device.")
    if not hmac.compare_digest(essence(typed).encode(), seat.pin.encode()):
        raise IllegalMove("That PIN is not right. Try again, or ask the host to move your seat.")
    PIN_TRIES.refund(database, lock)


def hand_over(kind: Kind[Any], seat: Seat) -> None:
    """The host may have used the code first and seen the PIN, so each move makes a new one."""
    seats.move(kind.database, seat, visitor_id())
    seats.update(kind.database, seat, pin=new_pin(), pin_noted=False)
    kind.seat_moved(seat)
    kind.seats_changed()
