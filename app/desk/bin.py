"""The bin's page: what this browser's desks have deleted, to restore or to erase."""

from flask import Blueprint, abort, request, url_for
from flask.typing import ResponseReturnValue

from ..access import desks
from ..limits import DAY
from ..moves import IllegalMove
from ..site import site
from ..store import bin, classes, reach
from ..store.bin import Item
from ..store.expiry import now
from ..web.form_page import form_page
from ..web.forms import Form
from ..wording import Sentence

blueprint = Blueprint("bin", __name__)

GONE = Sentence("bin.gone", "That is no longer in the bin. It has been restored or erased.")()


@blueprint.route("/mine/bin", methods=["GET", "POST"])
def page() -> ResponseReturnValue:
    desks.require_not_shut()
    return form_page("desk/bin.html", Form, _act, _show)


def _items() -> list[Item]:
    reached = desks.reachable("class")
    editable = [code for code, level in reached.items() if reach.allows(level, "edit")]
    return bin.on_desks(site().database, desks.held_ids(), editable)


def _may_erase(item: Item) -> bool:
    """Whoever may edit a class can delete from it, but only its owner can do so for good."""
    return not item.class_code or desks.may("own", "class", item.class_code)


def _act(_form: Form) -> str:
    action = "erase" if "erase" in request.form else "restore"
    asked = request.form.get(action, "").split()
    chosen = [item for item in _items() if str(item.id) in asked]
    if not chosen:
        raise IllegalMove(GONE)
    if action == "restore":
        bin.restore(site().database, chosen[0])
    elif all(map(_may_erase, chosen)):
        bin.erase(site().database, chosen)
    else:
        abort(403, str(desks.NOT_ALLOWED))
    return url_for(".page", done=action)


def _show() -> dict[str, object]:
    items = _items()
    their_classes = classes.by_codes(site().database, {item.class_code for item in items})
    return {
        "items": items,
        "erasable": [item.id for item in items if _may_erase(item)],
        "class_titles": {class_.code: class_.title for class_ in their_classes},
        "days_left": {item.id: -((now() - item.expires_at) // DAY) for item in items},
    }
