"""A pupil's way in: the code, the room's door, and from then on their own page of the game."""

from typing import Any, NoReturn

from flask import abort, redirect, render_template, request, session, url_for
from flask.typing import ResponseReturnValue

from ..access import child, guessed_codes
from ..access.visitor import visitor_id
from ..middleware.language import fix_language
from ..moves import IllegalMove
from ..site import site
from ..store import rooms, seats
from ..store.codes import CLASS_CODE_LENGTH, LONG_CODE_LENGTH, read_code
from ..store.quota import QuotaFull
from ..store.rooms import Room
from ..store.seats import Seat
from ..web import word_lists
from ..web.uploads import takes_uploads
from ..wording import gettext as _
from ..words.name_order import name_order
from . import access, nicknames, poll, seating
from .forms import SeatForm
from .kinds import Live, live_room
from .pages import about, room_page
from .play import UNSEATED, changing, take_turn

_DOOR_FIELDS = {"csrf_token", "child", "t", "action", "name", "team"}
_STATUS_OF_CLOSED = {"": 200, "ended": 410, "locked": 403, "full": 403}


def ask_code() -> ResponseReturnValue:
    if typed := request.args.get("code", "").strip():
        if url := word_lists.door_for_code(typed):
            return redirect(url, 303)
        code = read_code(typed)
        could_be = code.isascii() and code.isalnum() and len(code) <= LONG_CODE_LENGTH
        if could_be and len(code) == CLASS_CODE_LENGTH:
            return redirect(url_for("classes.door", code=code, typed=1), 303)
        return _go_to(code, typed=1) if could_be else _refuse(typed)
    return guessed_codes.code_page()


def _go_to(code: str, **query: Any) -> ResponseReturnValue:
    return redirect(url_for(".player", code=code, **query), 303)


def _refuse(typed: str) -> NoReturn:
    guessed_codes.slow_guessers(typed)
    guessed_codes.wrong_code(typed)


@takes_uploads
def player(code: str) -> ResponseReturnValue:
    code = read_code(code)
    if len(code) == LONG_CODE_LENGTH:
        room = access.room_of_long_code(code)
        return _go_to(room.code, t=access.ticket_for(room)) if room else _take_over(code)
    room, seat = access.room_and_seat(code)
    action = request.form.get("action", "join")
    if action == "leave":
        class_code = pupil.class_code if (pupil := access.pupil_of(room)) else room.class_code
        child.let_go()
        return _to_class_door(room, class_code) if class_code else _go_to(code)
    if room.class_code and not access.pupil_of(room):
        return _to_class_door(room, room.class_code)
    if request.method != "POST":
        return _own_page(room, seat) if seat else _door(room)
    if action == "stay":
        return _stay(room)
    if action == "come_back" and not access.pupil_of(room):
        return _come_back(room)
    if action in ("join", "start") and not _has_move():
        return _enter(seat) if seat else _join(room)
    if seat is None:
        abort(403, str(UNSEATED) if session.get("room") == code else _("Join this room first."))
    return live_room(room).answer_player(seat) or take_turn(room, as_host=False)


def _to_class_door(room: Room, class_code: str) -> ResponseReturnValue:
    """The class's page asks who the pupil is, and then sends them back to the room."""
    return redirect(url_for("classes.door", code=class_code, room=room.code), 303)


def _has_move() -> bool:
    """Tells a move from a join, so that a browser that lost its seat is not given a new one."""
    return bool(request.files) or not _DOOR_FIELDS.issuperset(request.form)


def _own_page(room: Room, seat: Seat) -> ResponseReturnValue:
    # Whoever has just come in, by any door, may be the next child with this tablet.
    arriving = "typed" in request.args or "t" in request.args
    if child.is_arriving() and not arriving:
        return _go_to(room.code, typed=1)  # So that the page still asks when it updates itself
    unused = _("The name that you typed was not used. Here you are %(name)s.", name=seat.name)
    notice = unused if request.args.get("name") == "unused" else ""
    return room_page(room, seat, notice=notice, arriving=arriving)


def _comes_with_class(room: Room) -> bool:
    """Whether the pupil's whole class has joined, so that their place and team are settled."""
    return not room.class_code and access.pupil_of(room) is not None


def _why_closed(live: Live) -> str:
    if live.room.stage == "ended":
        return "ended"
    if _comes_with_class(live.room):
        return ""
    if live.room.locked:
        return "locked"
    return "full" if live.head_count() >= live.most_players else ""


def _door(room: Room, form: SeatForm | None = None, refusal: str = "") -> ResponseReturnValue:
    """The page of a browser without a seat: how to get one, or why it cannot."""
    live = live_room(room)
    closed, players = _why_closed(live), sorted(live.players(), key=lambda it: name_order(it.name))
    unseated = seats.why_unseated(live.database, room.code, access.seat_visitor_id(room))
    pupil = access.pupil_of(room)
    asks_pin = "pin" in request.values and unseated != "removed" and not pupil
    picks_team = live.pupils_choose_teams and not _comes_with_class(room)
    last_class = session.get("class", "")
    page = render_template(
        "rooms/come_back.html" if asks_pin else "rooms/join.html",
        **about(live),
        closed=closed,
        unseated=unseated,
        most_players=live.most_players,
        pupil=pupil and pupil.label,
        names=[] if pupil else [(seat.name, seat.id) for seat in players],
        typed_names=room.typed_names,
        teams=live.team_choices if picks_team else [],
        signed_out_of=last_class if not pupil and access.has_joined(room, last_class) else "",
        ticket=access.ticket_for(room),
        poll=f"{request.script_root}{poll.PATH}{room.door_token}?{room.door_version}",
        form=form,
        refusal=refusal,
    )
    if asks_pin:
        return page
    turned_away = unseated and request.method == "POST"
    return page, 403 if turned_away and not closed else _STATUS_OF_CLOSED[closed]


def _join(room: Room) -> ResponseReturnValue:
    form = SeatForm()
    if room.typed_names and not form.validate():
        return _door(room, form)
    try:
        with changing(room.code) as live:
            seat = access.own_seat(room)  # A double tap takes one seat.
            unseated = seats.why_unseated(live.database, room.code, access.seat_visitor_id(room))
            if not (seat or unseated or _why_closed(live)):
                name = form.name.data if room.typed_names else ""
                seat = seating.seat_newcomer(live, name, form.team.count)
    except (IllegalMove, QuotaFull) as reason:
        return _door(room, form, str(reason))
    return _enter(seat) if seat else _door(live.room)


def _enter(seat: Seat) -> ResponseReturnValue:
    """Redirects to the seat's page. The seat may have another name than the one typed."""
    session["room"] = seat.room
    typed = request.form.get("name", "")
    used = not typed.strip() or nicknames.look_alike(typed, seat.name)
    return _go_to(seat.room, name=None if used else "unused")


def _stay(room: Room) -> ResponseReturnValue:
    """Folds the PIN away, but not for "That is me", which is answered before the PIN shows."""
    with changing(room.code) as live:
        if "arriving" not in request.form and (seat := access.own_seat(room)):
            seats.update(live.database, seat, pin_noted=True)
    return _go_to(room.code)


def _come_back(room: Room) -> ResponseReturnValue:
    form, database = SeatForm(), site().database
    seat = seats.by_id(database, room.code, form.seat.count)
    if seats.why_unseated(database, room.code, visitor_id()) == "removed":
        return _door(room)
    try:
        if seat is None or seat.removed:
            raise IllegalMove(_("Choose your name."))
        seating.check_pin(seat, form.pin.data)
    except IllegalMove as reason:
        return _door(room, form, str(reason))
    with changing(room.code) as live:
        for same in live.players():  # Unless the host has just removed or moved it
            if (same.id, same.pin) == (seat.id, seat.pin):
                seats.move(database, same, visitor_id())
    return _enter(seat)


def _take_over(code: str) -> ResponseReturnValue:
    """A code from the host moves a seat to this browser, even in a locked or full room."""
    database, visitor = site().database, visitor_id()
    seat = seats.by_handover_code(database, code, visitor) or _refuse(code)
    fix_language((rooms.by_code(database, seat.room) or _refuse(code)).interface)
    if request.method != "POST":
        held = seats.of_visitor(database, seat.room, visitor)
        other = held.name if held and held.id != seat.id else ""
        return render_template(
            "rooms/take_over.html", name=seat.name, avatar=seat.avatar, other=other
        )
    with changing(seat.room) as live:
        used = _("That code has been used.")
        seat = seats.by_handover_code(database, code, visitor) or abort(410, used)
        if seat.handover_until > live.room.read_at:
            seating.hand_over(live, seat, visitor)
    return _enter(seat)
