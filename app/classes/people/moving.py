"""A pupil goes to another class, or a class to another teacher."""

from datetime import datetime

from flask import request, url_for
from flask.typing import ResponseReturnValue

from ...access import desks
from ...chance import digest
from ...limits import CLASS_LISTS, CLASS_PUPILS
from ...moves import IllegalMove
from ...readers.registers.reader import TOO_MANY_PUPILS
from ...site import site
from ...store import assignments, handing_over, pupils, running_tests, shares, transfers
from ...store.classes import Class
from ...web.form_page import form_page
from ...web.forms import Form
from ...wording import gettext as _
from ..access import find_pupil, taught_class
from ..work.choosing import other_classes
from ..work.setting import TOO_MANY_LISTS, catch_up


def move_pupil(code: str, pupil_id: str) -> ResponseReturnValue:
    """Only for the class's owner, who loses the pupil's results and has no bin to get them from."""
    class_, database = taught_class(code, "own"), site().database
    pupil = find_pupil(class_, pupil_id)
    others = [other for other in other_classes(class_) if desks.may("edit", "class", other.code)]

    def move(form: Form) -> str:
        if (to := request.form.get("to", "")) not in [other.code for other in others]:
            raise IllegalMove(_("Choose one of your own classes."))
        catch_up(database, to)  # So that a week which it shares with this class is up to date
        with database.transaction():
            if running_tests.sat_by(database, "", class_.code, []):
                raise IllegalMove(_("This class is sitting a test. Mark it first."))
            if len(pupils.of_class(database, to)) >= CLASS_PUPILS:
                raise IllegalMove(TOO_MANY_PUPILS)
            transfers.move(database, find_pupil(class_, pupil_id), to)
            if len(assignments.of_class(database, to)) > CLASS_LISTS:
                raise IllegalMove(TOO_MANY_LISTS)
        return url_for(".pupil", code=to, pupil_id=pupil.id, done="move")

    shown = {"class_": class_, "pupil": pupil, "others": others}
    return form_page("classes/move.html", Form, move, lambda: shown)


def hand_over(code: str) -> ResponseReturnValue:
    class_, database = taught_class(code, "own"), site().database

    def give(form: Form) -> str:
        with database.transaction():
            if (heir := _heirs(class_).get(request.form.get("teacher", ""))) is None:
                raise IllegalMove(_("Choose a teacher who has opened the link."))
            handing_over.hand_over(database, class_, heir[0])
        return url_for(".start", done="hand_over")

    def show() -> dict[str, object]:
        return {"class_": class_, "heirs": {key: at for key, (_id, at) in _heirs(class_).items()}}

    return form_page("classes/hand_over.html", Form, give, show)


def _heirs(class_: Class) -> dict[str, tuple[str, datetime]]:
    """The other desks that have opened its private link, and when. No page shows a desk's id."""
    database = site().database
    links = (it for it in shares.of_thing(database, "class", class_.code) if it.kind == "class")
    return {
        digest(desk): (desk, datetime.fromtimestamp(opened_at))
        for link in links
        if link.is_private_link
        for desk, opened_at in shares.opened_by(database, link)
        if desk not in desks.held_ids()
    }
