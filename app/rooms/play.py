"""The play loop of every room: load, check the move number, play, save, redirect."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import Any

from flask import abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from ..moves import IllegalMove
from ..store import rooms
from ..store.rooms import Room
from ..store.seats import Seat
from ..web.play import STALE
from ..web.sharing import public_url, qr_code
from ..web.site import Game, site
from . import access
from .forms import RoomMoveForm
from .kinds import Kind, kind_of
from .poll import poll_url

ENDED = "This room has ended."
UNSEATED = "You no longer have a seat here: the host removed it, or moved it to another device."

# Drawing one takes longer than the rest of the projector's page, which is fetched at every move.
_remembered_qr_code = lru_cache(maxsize=256)(qr_code)


class StaleMove(IllegalMove):
    """A double tap, Back, or a teammate who was quicker."""


@contextmanager
def changing(code: str, *, flush: bool = True) -> Iterator[Kind[Any]]:
    """The room as it stands, which nobody else can change until the block ends."""
    database = site().database
    with database.transaction(flush=flush):
        yield kind_of(rooms.by_code(database, code) or abort(404, access.NO_SUCH_ROOM))


def take_turn(room: Room, *, as_host: bool) -> ResponseReturnValue:
    """Answers a move by the host, or by this browser's seat."""
    form, seat = RoomMoveForm(), None
    try:
        # A whole school's moves cannot each wait for the disk. The host's next move flushes them.
        with changing(room.code, flush=as_host) as kind:
            room = kind.room
            seat = None if as_host else access.own_seat(room) or abort(403, UNSEATED)
            reopening = as_host and kind.can_reopen and form.action.data == "undo"
            if room.stage == "ended" and not reopening:
                raise IllegalMove(ENDED)
            ending = as_host and form.action.data == "end"  # Right from however old a page
            if form.is_stale(kind.move_number(seat)) and not ending:
                raise StaleMove
            if seat:
                kind.player_move(seat, form)
            else:
                kind.host_move(form)
    except StaleMove:
        return room_page(room, seat, notice=STALE, form=form)
    except IllegalMove as reason:
        return room_page(room, seat, refusal=str(reason), form=form)
    return redirect(request.script_root + request.path, 303)


def room_page(room: Room, seat: Seat | None, **extras: object) -> str:
    """The seat's page, or else the projector's."""
    kind = kind_of(room)
    values = about(kind) | {"move": kind.move_number(seat), "poll": poll_url(room, seat)}
    if seat:
        me = {name: getattr(seat, name) for name in ("id", "name", "avatar", "team", "score")}
        values |= {"me": me, "pin": "" if seat.pin_noted else seat.pin, "private": kind.private}
        values |= {"hosting": access.hosts(room)} | kind.player_view(seat)
    else:
        players = kind.players()
        values |= _invitation(kind, players) | kind.host_view(players)
    page = f"rooms/{room.kind}/{'player' if seat else 'host'}.html"
    return render_template(page, **{"form": None, "refusal": "", **values, **extras})


def about(kind: Kind[Any]) -> dict[str, object]:
    """What anyone who has the code may know of a room."""
    room = kind.room
    return {
        "code": room.code,
        "kind": room.kind,
        "kind_title": kind.title,
        "game": game_of(room),
        "stage": kind.state.stage,
        "locked": room.locked,
    }


def game_of(room: Room) -> Game:
    return next(game for game in site().games if game.path == f"/{room.game}/")


def _invitation(kind: Kind[Any], players: list[Seat]) -> dict[str, object]:
    room = kind.room
    link = public_url(url_for("rooms.player", code=room.code, t=access.ticket_for(room)))
    return {
        "address": public_url(url_for("home.page")).removeprefix("http://").rstrip("/"),
        "link": link,
        "qr": _remembered_qr_code(link, "QR code that joins this room"),
        "seated": access.own_seat(room) is not None,
        "full": len(players) >= kind.most_players,
        "players": [
            {"id": seat.id, "name": seat.name, "avatar": seat.avatar, "team": seat.team}
            for seat in players
        ],
    }
