"""Lets the admin give a teacher their desk again."""

from flask import abort, render_template, request

from ..middleware.logs import log
from ..site import site
from ..store import desks
from .overview import require_access


def bring_back() -> str:
    """Shows the desk's key. It answers a POST, so the browser's history does not keep it."""
    require_access()
    desk = desks.by_id(site().database, request.form.get("desk", "")) or abort(404)
    log.info("An admin brought a desk back.")
    return render_template("admin/desk_key.html", desk=desk)
