"""The key's page: its card, a new key, and taking the desk off this device."""

from datetime import date

from flask import abort, url_for
from flask.typing import ResponseReturnValue

from ..access.classes import own_classes
from ..access.desks import held_desks
from ..access.visitor import known_visitor
from ..moves import IllegalMove
from ..site import site
from ..store import desks
from ..web.form_page import form_page
from ..web.word_lists import own_lists
from ..wording import gettext as _
from .forms import UNKNOWN_ACTION, KeyForm
from .links import NO_SUCH_KEY


def key() -> ResponseReturnValue:
    return form_page("desk/key.html", KeyForm, _change, _show)


def _change(form: KeyForm) -> str:
    database, visitor, action = site().database, known_visitor(), form.action.data
    if action == "find":
        return _link_of(form.key.data)
    with database.transaction():
        held = [desk.id for desk in held_desks()]
        if form.desk.data not in held:
            abort(403, _("That desk is not on this device."))
        if action == "take_off":
            desks.take_off(database, form.desk.data, visitor)
            return url_for(".page", done=action)
        if action == "new_key":
            desks.change_key(database, form.desk.data, visitor)
        elif action == "merge" and form.desk.data != held[0]:
            desks.merge(database, form.desk.data, held[0])
        else:
            raise IllegalMove(UNKNOWN_ACTION)
    return url_for(".key", done=action)


def _link_of(typed: str) -> str:
    """For a computer with no camera, or a card that was printed with an old address."""
    desk = desks.by_key(site().database, typed.strip().rstrip("/").rpartition("/")[2])
    if desk is None:
        raise IllegalMove(NO_SUCH_KEY)
    return url_for("links.desk", key=desk.key)


def _show() -> dict[str, object]:
    classes, lists = own_classes(), own_lists()
    return {
        "cards": [
            {
                "desk": desk,
                "begun": date.fromtimestamp(desk.created_at),
                "classes": [one.title for one in classes if one.owner == desk.id],
                "list_count": sum(one.owner == desk.id for one in lists),
                "device_count": len(desks.browsers(site().database, desk.id)),
            }
            for desk in held_desks()
        ]
    }
