"""The page on which the host adds a player who has no device, and enters one player's steps."""

import secrets
from typing import Any

from flask import request, url_for
from flask.typing import ResponseReturnValue

from ..moves import IllegalMove
from ..rooms import seating
from ..rooms.forms import SeatForm
from ..rooms.pages import about
from ..rooms.play import ENDED, changing
from ..steps.forms import StepsForm
from ..store import pupils
from ..store.seats import Seat
from ..web.form_page import form_page
from ..wording import gettext as _
from .figures import week_view
from .organising import hosted_challenge
from .room import ChallengeRoom
from .walkers import diary_of


def enter_steps(code: str) -> ResponseReturnValue:
    shown = hosted_challenge(code)

    def enter(form: StepsForm | SeatForm) -> str:
        with changing(code) as live:
            if live.room.stage == "ended":
                raise IllegalMove(ENDED)
            challenge = ChallengeRoom(live.room)
            query = _save(challenge, form) if isinstance(form, StepsForm) else _add(challenge, form)
        return url_for(".enter_steps", code=code, **query)

    form_type: type[Any] = StepsForm if "seat" in request.args else SeatForm
    return form_page("challenges/entry.html", form_type, enter, lambda: _show(shown))


def _add(challenge: ChallengeRoom, form: SeatForm) -> dict[str, Any]:
    pupil = None
    if class_code := challenge.room.class_code:
        pupil = pupils.by_id(challenge.database, class_code, request.form.get("pupil", ""))
        if pupil is None:
            raise IllegalMove(_("That pupil is not in this class."))
        for seat in challenge.players() + challenge.players(removed=True):
            if seat.pupil == pupil.id:
                return {"seat": seat.id}
    seating.refuse_if_full(challenge)
    no_browser = secrets.token_hex()  # A visitor id that no device has
    seat = seating.seat_newcomer(challenge, form.name.data, form.team.count, no_browser, pupil)
    return {"seat": seat.id}


def _save(challenge: ChallengeRoom, form: StepsForm) -> dict[str, Any]:
    seat = _chosen(challenge.players())
    challenge.enter_steps(seat, form)
    saved = 1 if form.changed_days or form.action.data else None
    return {"seat": seat.id, "week": request.form.get("go", form.week.data), "saved": saved}


def _chosen(players: list[Seat]) -> Seat:
    return seating.among(players, request.args.get("seat", type=int))


def _show(challenge: ChallengeRoom) -> dict[str, object]:
    players, values = challenge.players(), about(challenge)
    if "seat" in request.args:
        seat = _chosen(players)
        values |= week_view(challenge.state, diary_of(seat).entered, challenge.open_week)
        values |= {"pupil": {"name": seat.name, "avatar": seat.avatar}}
    class_code = challenge.room.class_code
    in_class = pupils.of_class(challenge.database, class_code) if class_code else []
    seated = {seat.pupil for seat in players + challenge.players(removed=True)}
    return values | {
        "players": [(seat.id, seat.name, seat.avatar) for seat in players],
        "class_names": [(one.id, one.label) for one in in_class if one.id not in seated],
        "class_code": class_code,
        "teams": challenge.team_choices,
    }
