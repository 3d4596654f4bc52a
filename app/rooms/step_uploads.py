"""A pupil's move in a step challenge. A file takes time, so it is read before the transaction."""

from flask import abort, redirect, request, url_for
from flask.typing import ResponseReturnValue

from ..getfit.forms import NO_FILE, StepsForm
from ..getfit.intake import take_steps
from ..moves import IllegalMove
from ..store.rooms import Room
from ..store.seats import Seat
from ..web.forms import MoveForm
from ..wording import gettext as _
from . import access
from .kinds.steps import StepsRoom, question_place
from .pages import room_page
from .play import ENDED, UNSEATED, changing


def send_steps(room: Room, seat: Seat) -> ResponseReturnValue:
    challenge = StepsRoom(room)
    if MoveForm().is_stale(challenge.move_number(seat)):
        notice = _("That page was another pupil's, so nothing was saved.")
        return room_page(room, seat, notice=notice)
    form = StepsForm()
    uploaded = take_steps(form, question_place(seat))
    if form.sent is None and form.action.data not in ("cancel", "undo"):
        form.refuse("file", NO_FILE)
    if form.errors:
        return room_page(room, seat, form=form)
    shown = challenge.open_week
    try:
        if uploaded or form.sent == "typed" or form.action.data == "undo":
            with changing(room.code) as live:
                room, held = live.room, access.own_seat(room)
                if held is None or held.id != seat.id:  # It changed hands while the file was read.
                    abort(403, str(UNSEATED))
                if room.stage == "ended":
                    raise IllegalMove(ENDED)
                shown = StepsRoom(room).change_steps(held, form, uploaded)
    except IllegalMove as reason:
        return room_page(room, seat, form=form, refusal=str(reason))
    week = request.form.get("go", shown) if challenge.state.weeks > 1 else None
    return redirect(url_for(".player", code=room.code, week=week), 303)
