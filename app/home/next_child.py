"""The control "Next child", and the check that a form is not an earlier child's."""

import sqlite3
from contextlib import suppress

from flask import Blueprint, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from ..access import child, lock
from ..access.desks import held_desks
from ..access.visitor import known_visitor
from ..site import site
from ..store import desks, reach
from ..store.desks import Desk
from ..web.site import all_games
from ..web.word_lists import own_lists
from ..wording import gettext as _

blueprint = Blueprint("next_child", __name__)

_CHILDS_PAGES = {"home.page", "classes.door", "classes.beach", "rooms.player", "next_child.page"}


@blueprint.app_template_global()
def childs_turn() -> str:
    """Empty unless this page holds a child's things, as every game's pages do."""
    if request.endpoint == "classes.door" and not is_pupil():
        return ""
    return child.turn() if _is_game() or request.endpoint in _CHILDS_PAGES else ""


@blueprint.app_template_global()
def is_pupil() -> bool:
    with suppress(sqlite3.DatabaseError):  # The home page works without the store.
        return child.pupil() is not None
    return False


@blueprint.app_template_global()
def way_back_to_class() -> str:
    """On a game's page, the address of the signed-in pupil's own page."""
    with suppress(sqlite3.DatabaseError):  # The games work without the store.
        if _is_game() and (pupil := child.pupil()):
            return url_for("classes.door", code=pupil.class_code)
    return ""


@blueprint.app_template_global()
def desks_in_doubt() -> list[Desk]:
    """A guest who saves a list gets a desk too. Only a class or a PIN shows a teacher's."""
    with suppress(sqlite3.DatabaseError):  # The games work without the store.
        return [
            desk
            for desk in held_desks()
            if not (lock.has_pin(desk) or reach.things_of(site().database, [desk.id], "class"))
        ]
    return []


def _is_game() -> bool:
    return request.blueprint in [game.name for game in all_games()]


@blueprint.route("/next-child", methods=["GET", "POST"])
def page() -> ResponseReturnValue:
    pupil, in_doubt = child.pupil(), desks_in_doubt()
    if request.method != "POST":
        owners = {desk.id for desk in in_doubt}
        lists = [one.words.title for one in own_lists() if one.owner in owners] if owners else []
        return render_template("home/next_child.html", pupil=pupil, desks=in_doubt, lists=lists)
    if request.form.get("action") == "leave_with_desk":
        with site().database.transaction():
            for desk in in_doubt:
                desks.take_off(site().database, desk.id, known_visitor())
    child.let_go()
    there = url_for("classes.door", code=pupil.class_code) if pupil else url_for("home.page")
    return redirect(there, 303)


def refuse_earlier_childs_form() -> None:
    """A script may leave the field out."""
    if request.method == "POST" and request.form.get("child", child.turn()) != child.turn():
        abort(403, _("That page was another child’s, so nothing was changed."))
