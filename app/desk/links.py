"""The links that give access: a desk's key, and a share. Each asks first, then leads on."""

from flask import Blueprint, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from ..access.desks import already_has, held_ids, require_not_shut, take_share
from ..access.visitor import visitor_id
from ..site import site
from ..store import desks, shares
from ..wording import Sentence
from .things import find_thing

NO_SUCH_KEY = Sentence(
    "desk.no_such_key", "No desk has that key. Check it; a newer key may have replaced it."
)()
NO_SUCH_SHARE = Sentence(
    "desk.no_such_share", "That link has been taken back, or what it shared has been deleted."
)()

blueprint = Blueprint("links", __name__)


@blueprint.route("/desk/<key>", methods=["GET", "POST"])
def desk(key: str) -> ResponseReturnValue:
    require_not_shut()
    database = site().database
    found = desks.by_key(database, key) or abort(404, str(NO_SUCH_KEY))
    if not _is_confirmed():
        others = [desk_id for desk_id in held_ids() if desk_id != found.id]
        return render_template("desk/open.html", has_another=bool(others))
    with database.transaction():
        found = desks.by_key(database, key) or abort(404, str(NO_SUCH_KEY))
        desks.open_on(database, found.id, visitor_id())
    return redirect(url_for("desk.page"), 303)


@blueprint.route("/shared/<key>", methods=["GET", "POST"])
def share(key: str) -> ResponseReturnValue:
    require_not_shut()
    found = shares.by_key(site().database, key) or abort(404, str(NO_SUCH_SHARE))
    thing = find_thing(found.kind, found.thing) or abort(404, str(NO_SUCH_SHARE))
    if not (_is_confirmed() or already_has(found)):
        return render_template("desk/shared.html", name=thing.title, level=found.level)
    take_share(found)
    return redirect(thing.page, 303)


def _is_confirmed() -> bool:
    """A camera or a chat's preview may fetch a link, so that alone changes nothing."""
    return request.method == "POST" and request.form.get("action") == "open"
