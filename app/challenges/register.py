"""The children whose steps one grown-up may enter: a teacher's class, or a host's own players."""

from datetime import date
from typing import NamedTuple

from flask import abort

from ..access import child
from ..classes.access import taught_class
from ..limits import CLASS_PUPILS
from ..rooms import seating
from ..site import site
from ..store import class_teams, pupils, rooms, seats
from ..store.codes import read_code
from ..store.pupils import Pupil
from ..store.seats import Seat
from ..wording import gettext as _
from ..words.name_order import name_order
from .diary import Diary
from .room import KIND, ChallengeRoom
from .walkers import diary_of


class Child(NamedTuple):
    id: int  # The pupil's or, for a player who is in no class, the seat's
    name: str
    seat: Seat | None  # A pupil has none until they or their teacher first need it.
    pupil: Pupil | None = None

    @property
    def diary(self) -> Diary:
        return diary_of(self.seat) if self.seat else Diary()

    def has_sent(self, days: list[date]) -> list[bool]:
        sent = self.diary.sent
        return [day in sent for day in days]


def challenge_of_class(class_code: str, room_code: str) -> tuple[ChallengeRoom, str]:
    """For the class's teacher. Also gives the class's code as it is stored."""
    code = taught_class(class_code).code
    found = {room.code: room for room in rooms.for_class(site().database, code)}
    room = found.get(read_code(room_code))
    if room is None or room.kind != KIND:
        abort(404, _("This class is not in that challenge."))
    return ChallengeRoom(room), code


def class_children(challenge: ChallengeRoom, class_code: str) -> list[Child]:
    """Empty once the class has withdrawn."""
    database, room = challenge.database, challenge.room
    if room.class_code != class_code and not class_teams.of_class(database, room.code, class_code):
        return []
    everyone = (
        Child(one.id, one.label, seats.of_visitor(database, room.code, child.pupil_key(one)), one)
        for one in pupils.of_class(database, class_code)
    )
    return [one for one in everyone if not (one.seat and one.seat.removed)]


def sections(challenge: ChallengeRoom) -> list[tuple[str, list[Child]]]:
    """The host's own players by team, in parts that are small enough for one form."""
    players = sorted(challenge.players(), key=lambda seat: name_order(seat.name))
    found = []
    for team, name in enumerate(challenge.state.teams or [""]):
        members = [Child(seat.id, seat.name, seat) for seat in players if seat.team == team]
        for first in range(0, len(members), CLASS_PUPILS):
            found.append((name, members[first : first + CLASS_PUPILS]))
    return found


def seat_of(challenge: ChallengeRoom, one: Child) -> Seat:
    """Call inside a transaction. Raises QuotaFull."""
    return one.seat or seating.seat_newcomer(challenge, "", pupil=one.pupil)
