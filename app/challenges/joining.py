"""A class's own page of challenges, where its teacher enters it as a team, or takes it out."""

from flask import url_for
from flask.typing import ResponseReturnValue

from ..access import desks, guessed_codes
from ..classes.access import taught_class
from ..limits import CHALLENGE_PUPILS, CHALLENGE_TEAMS
from ..moves import IllegalMove
from ..names import same_name
from ..rooms.play import ENDED, changing
from ..site import site
from ..store import class_teams, pupils, rooms
from ..store.classes import Class
from ..store.codes import read_code
from ..web.form_page import form_page
from ..wording import gettext as _
from .figures import dates_of
from .forms import ConsentForm
from .room import KIND, ChallengeRoom
from .walkers import with_classes


def of_class(code: str) -> ResponseReturnValue:
    class_ = taught_class(code)

    def act(form: ConsentForm) -> str:
        desks.require("edit", "class", class_.code)
        room_code = read_code(form.room.data)
        if form.action.data == "withdraw":
            _withdraw(class_, room_code)
            return url_for(".of_class", code=class_.code)
        _require_challenge(room_code)
        with changing(room_code) as live:
            _join(ChallengeRoom(live.room), class_, form.team_name(class_.title))
        return url_for(".class_week", code=class_.code, room_code=room_code)

    return form_page("challenges/of_class.html", ConsentForm, act, lambda: _show(class_))


def _require_challenge(room_code: str) -> None:
    guessed_codes.slow_guessers(room_code)
    room = rooms.by_code(site().database, room_code)
    if room is None or room.kind != KIND:
        guessed_codes.count_wrong_code()
        raise IllegalMove(_("No step challenge has that code. Ask its organiser."))


def _join(challenge: ChallengeRoom, class_: Class, name: str) -> None:
    room, database = challenge.room, challenge.database
    if room.class_code == class_.code or class_teams.of_class(database, room.code, class_.code):
        return
    if room.stage == "ended":
        raise IllegalMove(ENDED)
    if room.class_code:
        raise IllegalMove(_("That challenge is for one class alone."))
    if room.locked:
        raise IllegalMove(_("The organiser has locked that challenge."))
    taken = challenge.team_names()
    if any(same_name(name, team) for team in taken[len(challenge.teams) :]):
        raise IllegalMove(_("The name %(name)s is taken. Choose another.", name=name))
    if len(with_classes(taken, [name])) > CHALLENGE_TEAMS:
        raise IllegalMove(
            _(
                "That challenge has its %(most)s teams. Use a name that the organiser gave one.",
                most=CHALLENGE_TEAMS,
            )
        )
    if challenge.head_count() + len(pupils.of_class(database, class_.code)) > CHALLENGE_PUPILS:
        raise IllegalMove(
            _(
                "That challenge has no room for this class. The most pupils is %(most)s.",
                most=CHALLENGE_PUPILS,
            )
        )
    class_teams.add(database, room.code, class_.code, name)
    rooms.renew(database, room.code, challenge.seconds_to_run)


def _withdraw(class_: Class, room_code: str) -> None:
    database = site().database
    with database.transaction():
        if team := class_teams.of_class(database, room_code, class_.code):
            class_teams.remove(database, team)


def _show(class_: Class) -> dict[str, object]:
    database = site().database
    found = [room for room in rooms.for_class(database, class_.code) if room.kind == KIND]
    return {
        "class_": class_,
        "challenges": [
            (room.code, dates_of(ChallengeRoom(room).state), team and team.name)
            for room in found
            for team in [class_teams.of_class(database, room.code, class_.code)]
        ],
    }
