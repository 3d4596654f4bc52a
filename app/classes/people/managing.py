"""Holding a class, changing it or its pupils, and deleting them."""

from flask import abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from ...access import desks
from ...moves import IllegalMove
from ...site import site
from ...store import classes, needs, pupils, reach, shares, sittings
from ...store.bin import Kind
from ...store.classes import Class
from ...store.pupils import Pupil
from ...store.reach import Level
from ...web.deleting import deleting_page, wants_erasing
from ...web.form_page import form_page
from ...web.forms import Form
from ...wording import gettext as _
from ..access import GONE, asked_pupils, asked_week, find_pupil, still_there, taught_class
from ..forms import NO_SUCH_ACTION, RenameForm, SettingsForm
from ..playing.signing_in import is_guessed_at
from ..results.grid import grids_of_pupil
from ..results.review import review_words
from .enrolling import add_pupils
from .grouping import sort_pupils
from .register import is_from_preview, takes_a_register


def private_link(key: str) -> ResponseReturnValue:
    """Redirects at once, so that the key is not left in the address bar."""
    desks.require_not_shut()
    share = shares.by_key(site().database, key)
    if not (share and share.kind == "class" and classes.by_code(site().database, share.thing)):
        abort(404, str(GONE))
    desks.take_share(share)
    return redirect(url_for(".page", code=share.thing), 303)


def show_code(code: str) -> str:
    """For the projector: no name and no result."""
    return render_template("classes/code.html", class_=taught_class(code))


def cards(code: str) -> str:
    class_ = taught_class(code)
    return render_template("classes/cards.html", class_=class_, pupils=asked_pupils(class_))


@takes_a_register
def manage(code: str) -> ResponseReturnValue:
    database, action = site().database, request.form.get("action", "")
    if action == "group":
        return sort_pupils(code)
    if action == "add" or is_from_preview():
        return add_pupils(code)
    levels: dict[str, Level] = {"": "use", "let_go": "use", "new_link": "own"}
    class_ = taught_class(code, levels.get(action, "edit"))

    def change(form: Form) -> str:
        with database.transaction():
            latest = still_there(class_)
            if isinstance(form, SettingsForm):
                classes.change(database, latest, *form.settings)
            elif action == "new_link":
                classes.leave_to(database, class_.code, _desk_to_keep(latest))
            elif action == "let_go":
                classes.let_go(database, class_.code, desks.held_ids())
                return url_for("home.page")
            else:
                raise IllegalMove(NO_SUCH_ACTION)
        return url_for(".manage", code=class_.code, done=action)

    def show() -> dict[str, object]:
        return {"class_": class_, "pupils": pupils.of_class(database, class_.code)}

    form_type = SettingsForm if action == "save" else Form
    return form_page("classes/manage.html", form_type, change, show)


def _desk_to_keep(class_: Class) -> str:
    """A new link never shuts out the teacher who makes it. The server's host takes nothing over."""
    held, teachers = desks.held_ids(), reach.desks_of(site().database, "class", class_.code)
    owners = [desk_id for desk_id in held if teachers.get(desk_id) == "own"]
    return owners[0] if owners and class_.owner not in owners else class_.owner


def pupil_page(code: str, pupil_id: str) -> ResponseReturnValue:
    class_ = taught_class(code, "edit" if request.method == "POST" else "use")
    database = site().database
    pupil, action = find_pupil(class_, pupil_id), request.form.get("action", "rename")

    def change(form: Form) -> str:
        with database.transaction():
            if isinstance(form, RenameForm):
                pupils.rename(database, pupil, form.name.data)
            elif action == "strike":
                sittings.strike(database, pupil, _asked_sitting(pupil))
            elif action == "put_back":
                sittings.put_back(database, pupil, _asked_sitting(pupil))
            elif action == "reset":
                pupils.reset_secret(database, pupil)
            else:
                abort(400, str(NO_SUCH_ACTION))
        return url_for(".pupil", code=class_.code, pupil_id=pupil.id, done=action)

    def show() -> dict[str, object]:
        return {
            "class_": class_,
            "pupil": pupil,
            "grids": grids_of_pupil(database, pupil),
            "needs": needs.of_pupil(database, pupil),
            "review": review_words(database, pupil),
            "sittings": sittings.of_pupil(database, pupil),
            "is_guessed_at": is_guessed_at(pupil),
        }

    return form_page("classes/pupil.html", RenameForm if action == "rename" else Form, change, show)


def _asked_sitting(pupil: Pupil) -> str:
    asked = request.form.get("sitting", "")
    if not any(sitting.id == asked for sitting in sittings.of_pupil(site().database, pupil)):
        abort(404, _("This pupil has no such sitting."))
    return asked


def delete(code: str) -> ResponseReturnValue:
    """Deletes one pupil, one week's results, or the class. Only its owner may skip the bin."""
    is_part = "pupil" in request.values or "week" in request.values
    class_ = taught_class(code, "edit" if is_part and not wants_erasing() else "own")
    pupil = find_pupil(class_, request.values["pupil"]) if "pupil" in request.values else None
    week = asked_week(class_) if "week" in request.values else None

    def next_page(done: str) -> str:
        if not is_part:
            return url_for(".start", done=done)
        return url_for(".manage" if pupil else ".page", code=class_.code, done=done)

    kind: Kind = "pupil" if pupil else "week" if week else "class"
    thing = part.id if (part := pupil or week) else class_.code
    shown = {"class_": class_, "pupil": pupil, "week": week}
    return deleting_page("classes/delete.html", kind, thing, class_.owner, next_page, **shown)
