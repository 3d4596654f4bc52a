"""Puts every room on the play loop: its state is kept in the room and its seats."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass

from flask import abort
from flask.typing import ResponseReturnValue
from werkzeug import Response

from ..access.guessed_codes import NO_SUCH_ROOM
from ..moves import IllegalMove
from ..site import site
from ..store import rooms
from ..store.rooms import Room
from ..store.seats import Seat
from ..web.forms import MoveForm, sent_move
from ..web.play import Keeper, back_to_page, play_loop
from ..wording import Sentence
from . import access
from .kinds import Live, live_room
from .pages import room_page

ENDED = Sentence("rooms.ended", "This room has ended.")()
UNSEATED = Sentence(
    "rooms.unseated",
    "You no longer have a seat here: the host removed it, or moved it to another device.",
)()


_Place = tuple[Live, Seat | None]  # A room, and the mover's seat in it. The host has none.


def _load(code: str) -> Live:
    return live_room(rooms.by_code(site().database, code) or abort(404, str(NO_SUCH_ROOM)))


@contextmanager
def changing(code: str, *, flush: bool = True) -> Iterator[Live]:
    """The room as it stands, which nobody else can change until the block ends."""
    with site().database.transaction(flush=flush):
        yield _load(code)


@dataclass
class _RoomKeeper(Keeper[_Place]):
    code: str
    as_host: bool
    page_values: dict[str, object]

    def lock(self) -> AbstractContextManager[object]:
        # A whole school's moves cannot each wait for the disk. The host's next move flushes them.
        return site().database.transaction(flush=self.as_host)

    def load(self) -> _Place:
        live = _load(self.code)
        if self.as_host:
            return live, None
        return live, access.own_seat(live.room) or abort(403, str(UNSEATED))

    def is_stale(self, kept: _Place, form: MoveForm) -> bool:
        live, seat = kept
        counts_from_any_page = live.takes_late_moves if seat else form.action.data == "end"
        if counts_from_any_page or _is_too_late(kept, form):  # "Ended" tells more than "stale".
            return False
        return form.is_stale(live.move_number(seat))

    def play(self, kept: _Place, form: MoveForm) -> _Place:
        live, seat = kept
        if _is_too_late(kept, form):
            raise IllegalMove(ENDED)
        if seat:
            live.player_move(seat, sent_move())
        else:
            live.host_move(sent_move())
        return kept

    def save(self, kept: _Place) -> Response:
        """The move has written the rows that it changed, and the end of the lock commits them."""
        return back_to_page()

    def page(self, kept: _Place, **extras: object) -> str:
        live, seat = kept
        return room_page(live.room, seat, **{"form": self.form(), **self.page_values, **extras})


def _is_too_late(place: _Place, form: MoveForm) -> bool:
    live, seat = place
    may_follow_end = live.takes_late_moves if seat else live.may_follow_end(form.action.data)
    return live.room.stage == "ended" and not may_follow_end


def take_turn(room: Room, *, as_host: bool, **page_values: object) -> ResponseReturnValue:
    """Answers a move by the host, or by this browser's seat."""
    return play_loop(_RoomKeeper(room.code, as_host, page_values))
