"""The password page, the health check, and the addresses of the host's page."""

import math
import re
import sqlite3
from urllib.parse import quote

from flask import Blueprint, current_app, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import HTTPException

from ..limits import MINUTE
from ..store.health import DamageCheck
from ..web import hosting
from ..web.errors import DAMAGED, why_not_stored
from ..web.forms import Form, TextField
from ..web.logs import log
from ..web.site import site
from ..wording import gettext as _
from ..wording import ngettext
from . import access, overview, password

blueprint = Blueprint("admin", __name__)
blueprint.add_url_rule("/admin/", view_func=overview.overview)
blueprint.add_url_rule("/admin/delete", view_func=overview.delete, methods=["GET", "POST"])


class PasswordForm(Form):
    password = TextField()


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
    access.require_password_set()
    if hosting.is_signed_in():
        return redirect(_next_page(), 303)
    if request.method != "POST":
        return render_template("admin/sign_in.html", form=None)
    form = PasswordForm()
    try:
        if form.password.data and password.is_right(form.password.data):
            hosting.sign_in()
            log.info("A host signed in.")
            return redirect(_next_page(), 303)
    except password.TooManyTries as wait:
        form.password.errors = [
            ngettext(
                "Too many wrong passwords. Try again in %(num)s minute.",
                "Too many wrong passwords. Try again in %(num)s minutes.",
                math.ceil(wait.seconds / MINUTE),
            )
        ]
        page = render_template("admin/sign_in.html", form=form)
        return page, 429, {"Retry-After": str(wait.seconds)}
    form.password.errors = [
        _("That is not the host password.") if form.password.data else _("Type the host password.")
    ]
    return render_template("admin/sign_in.html", form=form)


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
    access.end_link()
    hosting.sign_out()
    return redirect(url_for("home.page"), 303)
