"""The password page, the health check, and the addresses of the admin page."""

import re
import sqlite3
from urllib.parse import quote

from flask import Blueprint, current_app, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import HTTPException

from ..access import hosting
from ..middleware.errors import DAMAGED, why_not_stored
from ..middleware.logs import log
from ..site import site
from ..store.health import DamageCheck
from ..web.forms import kept_fields
from . import lost_desks, overview
from .password import PasswordForm, require_password_set

blueprint = Blueprint("admin", __name__)
blueprint.add_url_rule("/admin/", view_func=overview.overview)
blueprint.add_url_rule(
    "/admin/open/<any(list, class, room):kind>/<thing>", view_func=overview.open_
)
blueprint.add_url_rule("/admin/desk", view_func=lost_desks.bring_back, methods=["POST"])
blueprint.add_url_rule("/admin/delete", view_func=overview.delete, methods=["GET", "POST"])


@blueprint.get("/healthz")
def health() -> ResponseReturnValue:
    database = site().database
    check = current_app.extensions.setdefault("damage_check", DamageCheck(database.path))
    try:
        database.prove_writable()
        cause = "" if check.passes() else str(DAMAGED())
    except sqlite3.DatabaseError as fault:
        log.error("The health check failed: %s.", fault)
        cause = str(why_not_stored(fault) or fault)
    if cause:
        return f"{cause}.\n", 503, {"Content-Type": "text/plain"}
    return "ok\n", {"Content-Type": "text/plain"}


@blueprint.route("/admin/sign-in", methods=["GET", "POST"])
def sign_in() -> ResponseReturnValue:
    require_password_set()
    kept = kept_fields("password")
    onward = redirect(_next_page(), 307 if kept else 303)  # After a 307, the form is sent again.
    if hosting.is_signed_in():
        return onward
    is_sent = "password" in request.form if kept else request.method == "POST"
    form = PasswordForm() if is_sent else None
    if form and form.validate():
        hosting.sign_in()
        log.info("An admin signed in.")
        return onward
    page = render_template("admin/sign_in.html", form=form, kept=kept)
    return (page, 429, {"Retry-After": str(form.wait)}) if form and form.wait else page


def _next_page() -> str:
    """The page that asked for the password, if it is one of ours; otherwise the overview."""
    path, mark, query = request.args.get("next", "").partition("?")
    if re.fullmatch(r"(/[\w~-][\w.~-]*)*/?", path, re.ASCII) and path and _is_page(path):
        return request.script_root + path + mark + quote(query, safe="%&+=")
    return url_for(".overview")


def _is_page(path: str) -> bool:
    try:
        current_app.url_map.bind("").match(path, "GET")
    except HTTPException:
        return False
    return True


@blueprint.post("/admin/sign-out")
def sign_out() -> ResponseReturnValue:
    hosting.sign_out()
    return redirect(url_for("home.page"), 303)
