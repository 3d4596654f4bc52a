"""Who else has a list, a folder, a class or a room: giving a link, and taking it back."""

from datetime import date

from flask import abort, url_for
from flask.typing import ResponseReturnValue

from ..access.desks import held_ids, may, reachable, require
from ..moves import IllegalMove
from ..site import site
from ..store import shares
from ..store.reach import Kind, Level
from ..web.form_page import form_page
from ..wording import gettext as _
from .forms import UNKNOWN_ACTION, ShareForm
from .things import find_thing


def sharing(kind: Kind, thing: str) -> ResponseReturnValue:
    require("use", kind, thing)
    found = find_thing(kind, thing) or abort(404)

    def show() -> dict[str, object]:
        links = shares.of_thing(site().database, kind, thing) if may("own", kind, thing) else []
        return {
            "kind": kind,
            "thing": thing,
            "name": found.title,
            "back": url_for("rooms.manage", code=thing) if kind == "room" else found.page,
            "level": reachable(kind).get(thing, "own"),
            "is_given": found.desk not in held_ids(),
            "links": [(link, _days_opened(link)) for link in links],
        }

    return form_page("desk/sharing.html", ShareForm, lambda form: _change(kind, thing, form), show)


def _days_opened(link: shares.Share) -> list[date]:
    opened = shares.opened_by(site().database, link)
    return [date.fromtimestamp(moment) for _desk, moment in opened]


def _change(kind: Kind, thing: str, form: ShareForm) -> str:
    database, action = site().database, form.action.data
    if action == "give_up":
        return _give_up(kind, thing)
    require("own", kind, thing)
    with database.transaction():
        links = shares.of_thing(database, kind, thing)
        if action == "take_back":
            for link in links:
                if str(link.id) == form.share.data:
                    _take_back(link)
            made = None
        elif action == "share" and kind != "room":
            level: Level = "edit" if form.level.data == "edit" else "use"
            asked = form.label.data, level
            twin = next((link for link in links if (link.label, link.level) == asked), None)
            made = (twin or shares.add(database, kind, thing, level, form.label.data)).id
        else:
            raise IllegalMove(UNKNOWN_ACTION)
    return url_for(".sharing", kind=kind, thing=thing, done=action, made=made)


def _take_back(link: shares.Share) -> None:
    """A teacher who came by the private link keeps their place when they replace it."""
    database = site().database
    shares.end(database, link)
    if not may("own", link.kind, link.thing):
        for new in shares.of_thing(database, link.kind, link.thing):
            if new.is_private_link and new.kind == link.kind:
                shares.take(database, new, held_ids()[0])


def _give_up(kind: Kind, thing: str) -> str:
    database = site().database
    with database.transaction():
        shares.give_up(database, kind, thing, held_ids())
    if may("use", kind, thing):
        raise IllegalMove(_("It stays on your desk, with the folder or class that it belongs to."))
    return url_for(".page", done="give_up")
