"""Asks for a locked desk's PIN at its key, its private links and the links that gave it a class.

A child can find those in the lent browser's history, and open them in another browser.
"""

from flask import Blueprint, redirect, render_template, request, session, url_for
from flask.typing import ResponseReturnValue

from ..access.desks import already_has, held_ids, is_shut
from ..site import site
from ..store import desks, locks, shares
from .lock_forms import PinForm
from .things import find_thing

blueprint = Blueprint("lock_links", __name__)


@blueprint.before_app_request
def stop_at_link() -> ResponseReturnValue | None:
    parts = request.view_args or {}
    key = parts.get("key") or parts.get("private_key")
    users = _desks_that_use(key) if key and not is_shut() else []
    lent = [desk_id for desk_id in users if locks.is_lent(site().database, desk_id)]
    if not lent or {session.get("pin_typed_for"), *held_ids()}.intersection(lent):
        return None
    session["pin_wanted"] = (lent[0], request.script_root + request.path)
    return redirect(url_for("lock_links.page"), 303)


@blueprint.route("/mine/lock/link", methods=["GET", "POST"])
def page() -> ResponseReturnValue:
    desk_id, link = session.get("pin_wanted", ("", ""))
    if not (desk := desks.by_id(site().database, desk_id)):
        return redirect(url_for("home.page"), 303)
    form = PinForm(desk) if request.method == "POST" else None
    if form and form.validate():
        del session["pin_wanted"]
        session["pin_typed_for"] = desk.id
        return redirect(link, 303)
    return render_template("desk/lock_link.html", form=form), form.status if form else 200


def _desks_that_use(key: str) -> list[str]:
    """Those whose browsers may have this link in their history. Empty if it gives nothing new.

    A link to a list or a folder may go round a whole school, so no colleague's lock closes it.
    """
    database = site().database
    if request.endpoint == "links.desk":
        return [desk.id] if (desk := desks.by_key(database, key)) else []
    share = shares.by_key(database, key)
    if not share or already_has(share) or not (thing := find_thing(share.kind, share.thing)):
        return []
    colleagues = shares.opened_by(database, share) if share.kind == "class" else []
    return ([thing.desk] if share.is_private_link else []) + [desk_id for desk_id, _ in colleagues]
