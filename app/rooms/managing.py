"""The host's pages: the projector, the room's settings, each seat, and the results."""

from flask import abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from ..moves import IllegalMove
from ..store import rooms, seats
from ..store.rooms import Room
from ..store.seats import Seat
from ..web.downloads import csv_download
from ..web.sharing import public_url, qr_code
from ..web.site import site
from ..wording import gettext as _
from . import nicknames, seating
from .access import hosted_room, long_code
from .forms import SeatForm
from .kinds import Live, live_room
from .play import about, changing, room_page, take_turn

_SWITCHES = {
    "lock": (rooms.set_locked, True),
    "unlock": (rooms.set_locked, False),
    "typed_names": (rooms.set_typed_names, True),
    "generated_names": (rooms.set_typed_names, False),
}
_FOR_REMOVED = ("rename", "let_back")


def projector(code: str) -> ResponseReturnValue:
    room = hosted_room(code)
    if request.method != "POST":
        return room_page(room, None)
    return _change_room(room) or take_turn(room, as_host=True)


def words(code: str) -> ResponseReturnValue:
    """The projector's buttons beside what the class must not see."""
    room = hosted_room(code)
    private = live_room(room).private_view() or abort(404)
    if request.method != "POST":
        return room_page(room, None, **private)
    return _change_room(room) or take_turn(room, as_host=True, **private)


def manage(code: str) -> ResponseReturnValue:
    room = hosted_room(code)
    if request.method == "POST":
        return _change_room(room) or abort(400, _("That is not something a room can do."))
    live = live_room(room)
    return render_template(
        "rooms/manage.html",
        **about(live),
        players=[(seat.id, seat.name, seat.avatar) for seat in live.players()],
        removed=[(seat.id, seat.name, seat.avatar) for seat in live.players(removed=True)],
        left_behind=seats.left_behind(live.database, code),
        most_players=live.most_players,
        typed_names=room.typed_names,
        long_code=long_code(room),
        private_path=url_for(".private_link", key=room.private_key),
    )


def _change_room(room: Room) -> ResponseReturnValue | None:
    """None if the action is none of these, and so a move in the game."""
    action, database = request.form.get("action", ""), site().database
    if action == "delete":
        rooms.delete(database, room.code)
        return redirect(url_for(".new_room"), 303)
    if action not in _SWITCHES:
        return None
    switch, setting = _SWITCHES[action]
    with changing(room.code):
        switch(database, room.code, setting)
    return redirect(request.script_root + request.path, 303)


def results(code: str) -> ResponseReturnValue:
    live = live_room(hosted_room(code))
    return csv_download(f"room-{code}.csv", live.results(live.players()))


def seat(code: str, seat_id: int) -> ResponseReturnValue:
    room = hosted_room(code)
    if request.method != "POST":
        return _seat_page(room, seat_id)
    form = SeatForm()
    if not form.validate():
        return _seat_page(room, seat_id, form)
    try:
        with changing(code) as live:
            _change_seat(live, seat_id, form)
            live.seats_changed()
    except IllegalMove as reason:
        return _seat_page(room, seat_id, form, str(reason))
    if form.action.data == "hand_over":
        return redirect(url_for(".seat", code=code, seat_id=seat_id), 303)
    return redirect(url_for(".manage", code=code), 303)


def _among(players: list[Seat], seat_id: int) -> Seat:
    found = next((seat for seat in players if seat.id == seat_id), None)
    return found or abort(404, _("That player is no longer in the room."))


def _change_seat(live: Live, seat_id: int, form: SeatForm) -> None:
    action, database, players = form.action.data, live.database, live.players()
    # A removed player can be renamed before they are let back in.
    seat = _among(
        players + live.players(removed=True) if action in _FOR_REMOVED else players, seat_id
    )
    if action == "let_back":
        seating.let_back(live, seat)
    elif action == "rename":
        names = [one.name for one in players + live.players(removed=True) if one != seat]
        nicknames.refuse_taken(form.name.data, names)
        seats.update(
            database, seat, name=form.name.data or nicknames.pick([*names, seat.name], ())[0]
        )
    elif action == "team" and live.teams and not live.has_sides:
        if not 1 <= form.team.count <= len(live.teams):
            raise IllegalMove(_("Choose one of the teams."))
        seats.update(database, seat, team=form.team.count - 1)
    elif action == "give_back":
        seating.give_back(live, seat)
    elif action == "hand_over" and not seat.pupil:
        seats.offer_handover(database, seat)
    elif action == "remove":
        seats.remove(database, seat)
    elif action == "remove_later":
        for later in players[players.index(seat) :]:
            seats.remove(database, later)
        rooms.set_locked(database, seat.room, True)  # Or the flood would come straight back.
    else:
        raise IllegalMove(_("A player can be renamed, removed, or moved to a new device."))


def _seat_page(room: Room, seat_id: int, form: SeatForm | None = None, refusal: str = "") -> str:
    live = live_room(room)
    players = live.players()
    seat, handover = _among(players + live.players(removed=True), seat_id), None
    if seat.handover_code and seat.handover_until > room.read_at:
        link = public_url(url_for(".player", code=seat.handover_code))
        handover = (seat.handover_code, qr_code(link, _("QR code that takes over this seat")))
    return render_template(
        "rooms/seat.html",
        **about(live),
        player={"name": seat.name, "avatar": seat.avatar, "team": seat.team},
        removed=seat.removed,
        later=sum(other.id > seat.id for other in players),
        teams=[
            (number, team, "") for number, team in enumerate(live.teams, 1) if not live.has_sides
        ],
        handover=handover,
        form=form,
        refusal=refusal,
    )
