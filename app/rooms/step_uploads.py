"""A pupil's move in a step challenge. A file is read before the room is held: that takes time."""

from flask import abort, redirect, url_for
from flask.typing import ResponseReturnValue

from ..getfit.forms import NO_FILE, StepsForm
from ..getfit.intake import take_steps
from ..moves import IllegalMove
from ..store.rooms import Room
from ..store.seats import Seat
from . import access
from .kinds.steps import StepsRoom
from .play import ENDED, UNSEATED, changing, room_page


def send_steps(room: Room, seat: Seat) -> ResponseReturnValue:
    form = StepsForm()
    uploaded = take_steps(form, StepsRoom(room).place)
    if form.sent is None and form.action.data != "cancel":
        form.refuse("file", NO_FILE)
    if form.errors:
        return room_page(room, seat, form=form)
    try:
        if uploaded or form.sent == "typed":
            with changing(room.code) as kind:
                room, seat = kind.room, access.own_seat(room) or abort(403, UNSEATED)
                if room.stage == "ended":
                    raise IllegalMove(ENDED)
                StepsRoom(room).add_steps(seat, form, uploaded)
    except IllegalMove as reason:
        return room_page(room, seat, form=form, refusal=str(reason))
    return redirect(url_for(".player", code=room.code), 303)
