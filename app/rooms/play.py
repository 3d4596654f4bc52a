"""The play loop of every room: load, check the move number, play, save, redirect."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache

from flask import abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from ..moves import IllegalMove
from ..store import rooms
from ..store.rooms import Room
from ..store.seats import Seat
from ..web import player
from ..web.forms import MoveForm, sent_move
from ..web.guessed_codes import NO_SUCH_ROOM
from ..web.play import STALE
from ..web.sharing import public_url, qr_code
from ..web.site import site
from ..wording import Sentence
from ..wording import gettext as _
from . import access
from .kinds import Live, live_room
from .poll import poll_url

ENDED = Sentence("rooms.ended", "This room has ended.")()
UNSEATED = Sentence(
    "rooms.unseated",
    "You no longer have a seat here: the host removed it, or moved it to another device.",
)()

# Drawing one takes longer than the rest of the projector's page, which is fetched at every move.
_remembered_qr_code = lru_cache(maxsize=256)(qr_code)


class StaleMove(IllegalMove):
    """A double tap, Back, or a teammate who was quicker."""


@contextmanager
def changing(code: str, *, flush: bool = True) -> Iterator[Live]:
    """The room as it stands, which nobody else can change until the block ends."""
    database = site().database
    with database.transaction(flush=flush):
        yield live_room(rooms.by_code(database, code) or abort(404, str(NO_SUCH_ROOM)))


def take_turn(room: Room, *, as_host: bool, **extras: object) -> ResponseReturnValue:
    """Answers a move by the host, or by this browser's seat."""
    if "letters" in request.form:  # The switch between capitals and lower case is not a move.
        player.choose_letters(request.form["letters"])
        return redirect(request.script_root + request.path, 303)
    form, move, seat = MoveForm(), sent_move(), None
    host_action = move["action"] if as_host else ""
    try:
        # A whole school's moves cannot each wait for the disk. The host's next move flushes them.
        with changing(room.code, flush=as_host) as live:
            room = live.room
            seat = None if as_host else access.own_seat(room) or abort(403, str(UNSEATED))
            if room.stage == "ended" and not (live.can_reopen and host_action == "undo"):
                raise IllegalMove(ENDED)
            # End means the same on however old a page.
            timeless = live.takes_late_moves if seat else host_action == "end"
            if form.is_stale(live.move_number(seat)) and not timeless:
                raise StaleMove
            if seat:
                live.player_move(seat, move)
            else:
                live.host_move(move)
    except StaleMove:
        return room_page(room, seat, notice=STALE, form=form, **extras)
    except IllegalMove as reason:
        return room_page(room, seat, refusal=str(reason), form=form, **extras)
    return redirect(request.script_root + request.path, 303)


def room_page(room: Room, seat: Seat | None, **extras: object) -> str:
    """The seat's page, or else the projector's."""
    live = live_room(room)
    values = about(live) | {"move": live.move_number(seat), "poll": poll_url(room, seat)}
    if seat:
        me = {name: getattr(seat, name) for name in ("id", "name", "avatar", "team", "score")}
        values |= {"me": me, "pin": "" if seat.pin_noted else seat.pin, "private": live.private}
        values |= {"hosting": access.hosts(room)} | live.player_view(seat)
    else:
        players = live.players()
        values |= _invitation(live, players) | live.host_view(players)
    page = f"rooms/{room.kind}/{'player' if seat else 'host'}.html"
    return render_template(page, **{"form": None, "refusal": "", **values, **extras})


def about(live: Live) -> dict[str, object]:
    """What anyone who has the code may know of a room."""
    room = live.room
    return {
        "code": room.code,
        "kind": room.kind,
        "kind_title": live.title,
        "game": live.game,
        "game_scripts": live.scripts,
        "stage": live.state.stage,
        "locked": room.locked,
        "class_door": room.class_code and url_for("classes.door", code=room.class_code),
    }


def _invitation(live: Live, players: list[Seat]) -> dict[str, object]:
    room = live.room
    link = public_url(url_for("rooms.player", code=room.code, t=access.ticket_for(room)))
    return {
        "address": public_url(url_for("home.page")).removeprefix("http://").rstrip("/"),
        "link": link,
        "qr": _remembered_qr_code(link, _("QR code that joins this room")),
        "seated": access.own_seat(room) is not None,
        "full": len(players) >= live.most_players,
        "players": [
            {"id": seat.id, "name": seat.name, "avatar": seat.avatar, "team": seat.team}
            for seat in players
        ],
    }
