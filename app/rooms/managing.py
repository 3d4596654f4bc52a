"""The host's pages: the projector, the room's settings and the results."""

from flask import abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from ..access.desks import may, require
from ..site import site
from ..store import rooms, seats
from ..store.rooms import Room
from ..web.downloads import csv_download
from ..web.public_links import qr_file
from ..wording import gettext as _
from .access import hosted_room, long_code
from .kinds import live_room
from .pages import about, joining_link, room_page
from .play import changing, take_turn

_SWITCHES = {
    "lock": (rooms.set_locked, True),
    "unlock": (rooms.set_locked, False),
    "typed_names": (rooms.set_typed_names, True),
    "generated_names": (rooms.set_typed_names, False),
}


def projector(code: str) -> ResponseReturnValue:
    room = hosted_room(code)
    if request.method != "POST":
        return room_page(room, None)
    return _change_room(room) or take_turn(room, as_host=True)


def qr(code: str) -> ResponseReturnValue:
    return qr_file(joining_link(hosted_room(code))), {"Content-Type": "image/svg+xml"}


def words(code: str) -> ResponseReturnValue:
    """The host's private page: the words to say aloud, and the projector's buttons."""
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
        head_count=live.head_count(),
        most_players=live.most_players,
        typed_names=room.typed_names,
        long_code=long_code(room),
        private_path=may("own", "room", code) and url_for(".private_link", key=room.private_key),
    )


def _change_room(room: Room) -> ResponseReturnValue | None:
    """Changes a setting of the room. Returns None for any other action, which is a move."""
    action, database = request.form.get("action", ""), site().database
    if action == "delete":
        require("edit", "room", room.code)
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
