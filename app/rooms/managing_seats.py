"""The host's page for one player: rename them, remove them, or move their seat."""

from flask import url_for
from flask.typing import ResponseReturnValue

from ..moves import IllegalMove
from ..store import rooms, seats
from ..web.form_page import form_page
from ..web.public_links import public_url, qr_code
from ..wording import gettext as _
from . import nicknames, seating
from .access import hosted_room
from .forms import SeatForm
from .kinds import Live, live_room
from .pages import about
from .play import changing

_FOR_REMOVED = ("rename", "let_back")  # A player can be renamed before they are let back in.


def seat(code: str, seat_id: int) -> ResponseReturnValue:
    room = hosted_room(code)

    def change(form: SeatForm) -> str:
        with changing(code) as live:
            _change_seat(live, seat_id, form)
            live.seats_changed()
        if form.action.data == "hand_over":
            return url_for(".seat", code=code, seat_id=seat_id)
        return url_for(".manage", code=code)

    return form_page("rooms/seat.html", SeatForm, change, lambda: _show(live_room(room), seat_id))


def _change_seat(live: Live, seat_id: int, form: SeatForm) -> None:
    action, database, players = form.action.data, live.database, live.players()
    everyone = players + live.players(removed=True)
    seat = seating.among(everyone if action in _FOR_REMOVED else players, seat_id)
    if action == "let_back":
        seating.let_back(live, seat)
    elif action == "rename":
        names = [one.name for one in everyone if one != seat]
        nicknames.refuse_taken(form.name.data, names)
        name = form.name.data or nicknames.pick([*names, seat.name], ())[0]
        seats.update(database, seat, name=name)
    elif action == "team" and live.teams and not live.has_sides:
        seats.update(database, seat, team=live.team_numbered(form.team.count))
    elif action == "give_back":
        seating.give_back(live, seat)
    elif action == "hand_over" and not seat.pupil:
        seats.offer_handover(database, seat)
    elif action == "remove":
        seats.remove(database, seat)
    elif action == "remove_later":
        for later in players[players.index(seat) :]:
            seats.remove(database, later)
        rooms.set_locked(database, seat.room, True)  # Stop the removed players from joining again.
    else:
        raise IllegalMove(_("A player can be renamed, removed, or moved to a new device."))


def _show(live: Live, seat_id: int) -> dict[str, object]:
    players = live.players()
    seat, handover = seating.among(players + live.players(removed=True), seat_id), None
    if seat.handover_code and seat.handover_until > live.room.read_at:
        link = public_url(url_for(".player", code=seat.handover_code))
        handover = (seat.handover_code, qr_code(link, _("QR code that takes over this seat")))
    return about(live) | {
        "player": {"name": seat.name, "avatar": seat.avatar, "team": seat.team},
        "removed": seat.removed,
        "later": sum(other.id > seat.id for other in players),
        "teams": [] if live.has_sides else live.team_choices,
        "handover": handover,
    }
