"""A pupil's way in: the code, a seat, and from then on their own page of the game."""

from collections import Counter
from typing import Any, NoReturn

from flask import abort, redirect, render_template, request, session, url_for
from flask.typing import ResponseReturnValue

from ..moves import IllegalMove
from ..store import seats
from ..store.quota import QuotaFull
from ..store.room_codes import LONG_CODE_LENGTH, read_code
from ..store.rooms import Room
from ..store.seats import Seat
from ..web.errors import error_page
from ..web.site import site
from ..web.uploads import takes_uploads
from ..web.visitor import visitor_id
from . import access, nicknames
from .forms import SeatForm
from .kinds import Kind, kind_of
from .play import UNSEATED, about, changing, room_page, take_turn
from .step_uploads import send_steps

_MOVE_FIELDS = ("move", "letter", "guess", "cell", "word", "week", "answer")


def ask_code() -> ResponseReturnValue:
    if typed := request.args.get("code", "").strip():
        code = read_code(typed)
        could_be = code.isascii() and code.isalnum() and len(code) <= LONG_CODE_LENGTH
        return _go_to(code) if could_be else _refuse(typed)
    return access.code_page()


def _go_to(code: str, **query: Any) -> ResponseReturnValue:
    return redirect(url_for(".player", code=code, **query), 303)


def _refuse(typed: str) -> NoReturn:
    access.slow_guessers(typed)
    access.wrong_code(typed)


@takes_uploads
def player(code: str) -> ResponseReturnValue:
    code = read_code(code)
    if len(code) == LONG_CODE_LENGTH:
        room = access.room_of_long_code(code)
        return _go_to(room.code, t=access.ticket_for(room)) if room else _take_over(code)
    room, seat = access.room_and_seat(code)
    if request.method != "POST":
        return _own_page(room, seat) if seat else _door(room)
    if not _is_move():
        return _enter(seat) if seat else _join(room)
    if seat is None:
        abort(403, UNSEATED if session.get("room") == code else "Join this room first.")
    return send_steps(room, seat) if room.kind == "steps" else take_turn(room, as_host=False)


def _own_page(room: Room, seat: Seat) -> str:
    unused = f"The name that you typed was not used. Here you are {seat.name}."
    return room_page(room, seat, notice=unused if request.args.get("name") == "unused" else "")


def _is_move() -> bool:
    """A move from a browser that has lost its seat must not quietly take a new one."""
    has_move = bool(request.files) or any(field in request.form for field in _MOVE_FIELDS)
    return has_move or request.form.get("action", "join") not in ("join", "start")


def _door(room: Room, form: SeatForm | None = None, refusal: str = "") -> ResponseReturnValue:
    kind = kind_of(room)
    if closed := _why_closed(kind, kind.players()):
        return error_page(*closed)
    return render_template(
        "rooms/join.html",
        **about(kind),
        typed_names=room.typed_names,
        ticket=access.ticket_for(room),
        notice=UNSEATED if session.get("room") == room.code else "",
        form=form,
        refusal=refusal,
    )


def _why_closed(kind: Kind[Any], players: list[Seat]) -> tuple[int, str, str] | None:
    back = "If you had a seat, ask the host to move it to this device."
    if kind.room.stage == "ended":
        return 410, "That room has ended", "The game in this room has ended. Ask for a new code."
    if kind.room.locked:
        return 403, "That room is locked", f"The host has locked this room. {back}"
    if len(players) >= kind.most_players:
        return 403, "That room is full", f"It is full, with {kind.most_players} players. {back}"
    return None


def _join(room: Room) -> ResponseReturnValue:
    form = SeatForm()
    if room.typed_names and not form.validate():
        return _door(room, form)
    try:
        with changing(room.code) as kind:
            players = kind.players()
            if not (seat := access.own_seat(room)):  # A double tap takes one seat.
                if closed := _why_closed(kind, players):
                    return error_page(*closed)
                seat = _seat(kind, players, form.name.data if room.typed_names else "")
    except (IllegalMove, QuotaFull) as reason:
        return _door(room, form, str(reason))
    return _enter(seat)


def _seat(kind: Kind[Any], players: list[Seat], typed: str) -> Seat:
    names = [seat.name for seat in players]
    nicknames.refuse_taken(typed, names)
    nickname, avatar = nicknames.pick(names, {seat.avatar for seat in players})
    sizes = Counter(seat.team for seat in players)
    team = min(range(len(kind.teams)), key=sizes.__getitem__, default=0)
    seat = seats.add(kind.database, kind.room.code, visitor_id(), typed or nickname, avatar, team)
    kind.seats_changed()
    return seat


def _enter(seat: Seat) -> ResponseReturnValue:
    """A typed name goes unused if the room gives out names, or this browser had a seat already."""
    session["room"] = seat.room
    typed = request.form.get("name", "")
    used = not typed.strip() or nicknames.look_alike(typed, seat.name)
    return _go_to(seat.room, name=None if used else "unused")


def _take_over(code: str) -> ResponseReturnValue:
    """A code from the host moves a seat to this browser, even in a locked or full room."""
    database = site().database
    seat = seats.by_handover_code(database, code) or _refuse(code)
    if request.method != "POST":
        return render_template("rooms/take_over.html", name=seat.name, avatar=seat.avatar)
    with changing(seat.room) as kind:
        seat = seats.by_handover_code(database, code) or abort(410, "That code has been used.")
        seats.hand_over(database, seat, visitor_id())
        kind.seats_changed()
    return _enter(seat)
