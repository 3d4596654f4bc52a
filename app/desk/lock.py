"""The page that locks and unlocks a desk, and the stop for a pupil who signs in at an open one."""

import sqlite3
from textwrap import wrap

from flask import Blueprint, redirect, render_template, request, session, url_for
from flask.typing import ResponseReturnValue
from werkzeug import Response

from ..access import child, hosting, lock
from ..access.desks import held_desks
from ..classes.playing.signing_in import asked_room
from ..site import site
from ..store import locks
from ..store.desks import Desk
from ..web.forms import kept_fields
from .lock_forms import NewPinForm, PinForm, ProvenNewPinForm

blueprint = Blueprint("lock", __name__)

# Blueprints and endpoints that a stopped pupil may still reach
_NEVER_STOPPED = {"lock", "static", "next_child", "classes.card"}


@blueprint.before_app_request
def stop_pupil_at_open_desk() -> Response | None:
    if request.endpoint is None or _NEVER_STOPPED & {request.endpoint, request.blueprint}:
        return None
    try:
        if not (_is_unanswered() and held_desks()):
            return None
    except sqlite3.DatabaseError:  # Keep solo games open. No desk opens without a database.
        return None
    if request.endpoint == "classes.door" and request.form.get("action") == "leave":
        return None
    return _to_this_page()


def _is_unanswered() -> bool:
    """Whether a pupil is signed in for whom the teacher has not left the desk open."""
    return session.get("left_open_for") != session.get("pupil") and child.pupil() is not None


@child.leaving.connect
def _lock_behind_stopped_pupil(_site: object) -> None:
    """Or a child could get past the stop by signing out."""
    if _is_unanswered() and (held := held_desks()) and lock.has_pin(held[0]):
        lock.lock()


@blueprint.app_template_global()
def spare_code(desk: Desk) -> str:
    return " ".join(wrap(lock.spare_codes(desk)[0], 4))


@blueprint.route("/mine/lock", methods=["GET", "POST"])
def page() -> ResponseReturnValue:
    if desk := lock.locked_desk():
        return _locked_page(desk)
    if held := held_desks():
        return _open_page(held[0])
    return redirect(url_for("desk.page"), 303)


def _open_page(desk: Desk) -> ResponseReturnValue:
    """A pupil's answer may lock the desk. Any other needs the PIN, or the key card's spare code."""
    action, has_pin, pupil = request.form.get("action"), lock.has_pin(desk), child.pupil()
    form: NewPinForm | PinForm | None = None
    if action == "lock" and has_pin:
        lock.lock()
        return _to_this_page()
    if action in ("lock", "new_pin"):
        form = ProvenNewPinForm(desk) if pupil else NewPinForm()
        if form.validate():
            lock.lock(form.new_pin.data)
            return _to_this_page()
    if action == "leave_open" and pupil:
        form = PinForm(desk)
        if form.validate():
            session["left_open_for"] = session["pupil"]
            return redirect(_childs_page(), 303)
    if action == "leave":
        there = _childs_page()
        child.let_go()
        return _to_this_page() if lock.locked_desk() else redirect(there, 303)
    html = render_template("desk/lock.html", form=form, has_pin=has_pin, pupil=pupil)
    return html, form.status if isinstance(form, PinForm) else 200


def _locked_page(desk: Desk) -> ResponseReturnValue:
    """Locking signed the admin out, so an admin here has signed in since."""
    action, is_admin, kept = request.form.get("action"), hosting.is_admin(), _kept_fields()
    form = PinForm(desk) if action == "unlock" or "pin" in request.form else None
    if form and form.validate():
        return _unlock(desk, forget_pin=form.used_spare_code)
    if is_admin and (action == "unlock_as_admin" or "as_admin" in request.form):
        return _unlock(desk, forget_pin=True)
    html = render_template(
        "desk/locked.html",
        form=form,
        kept=kept,
        is_admin=is_admin,
        has_password=bool(site().settings.host_password),
        pupil=child.pupil(),
        childs_page=_childs_page(),
    )
    return html, form.status if form else 200


def _kept_fields() -> dict[str, str]:
    return kept_fields("pin") if "desk_form_for" in session else {}


def _unlock(desk: Desk, *, forget_pin: bool) -> Response:
    """The teacher has the device back, so a pupil who had it is signed out."""
    if forget_pin:
        with site().database.transaction():
            locks.forget_pin(site().database, desk.id)
    if child.pupil():
        child.let_go()
    lock.unlock()
    if _kept_fields():
        return redirect(session.pop("desk_form_for"), 307)  # The form is sent again.
    return redirect(url_for("desk.page"), 303)


def _to_this_page() -> Response:
    return redirect(url_for("lock.page", room=asked_room() or None), 303)


def _childs_page() -> str:
    if pupil := child.pupil():
        return url_for("classes.door", code=pupil.class_code, room=asked_room() or None)
    return url_for("home.page")
