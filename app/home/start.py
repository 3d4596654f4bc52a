"""The start page: the class's address, and whether a phone has got through to it.

It exists only under `recess serve --open`, and only for the laptop's own browser.
"""

import sqlite3
from contextlib import suppress
from urllib.parse import urlsplit

from flask import Blueprint, Flask, Response, current_app, redirect, render_template, request
from flask.typing import ResponseReturnValue

from ..access.classes import own_classes
from ..access.desks import held_desks
from ..site import site
from ..store import laptop
from ..store.codes import read_code
from ..web.lan import address_choices
from ..web.public_links import is_this_machine, public_url, qr_code
from ..wording import gettext as _
from . import just_started, lending, safekeeping
from .own_browser import asked_host, is_laptop, is_own_browser, require_own_browser

blueprint = Blueprint("start", __name__, url_prefix="/start")
blueprint.before_request(require_own_browser)

_PAGES_FOR_PRINT = ("classes.cards", "classes.show_code")


def turn_on(app: Flask) -> None:
    just_started.note_start(app.extensions["recess"].settings.state_dir)
    app.extensions["reached"] = set()  # Our addresses at which a phone has been seen
    app.before_request(_notice_phone)
    app.after_request(_notice_cards)
    app.after_request(lending.notice_lock)
    app.register_blueprint(blueprint)
    app.register_blueprint(safekeeping.blueprint)
    app.jinja_env.globals["may_see_start_page"] = is_own_browser


def _notice_phone() -> None:
    sender, reached = request.remote_addr or "", current_app.extensions["reached"]
    if is_laptop(sender) or asked_host() in reached:
        return
    ours, public = address_choices(), urlsplit(site().settings.public_url).hostname
    if sender not in ours and asked_host() in (*ours, public):
        reached.add(asked_host())


def _notice_cards(response: Response) -> Response:
    """Remembers the address on a class's cards, or on its code for the wall."""
    if request.endpoint in _PAGES_FOR_PRINT and response.status_code == 200:
        code = read_code((request.view_args or {})["code"])
        with suppress(sqlite3.Error):  # A full disk must not stop the printing.
            laptop.note_cards(
                site().database,
                code,
                public_url("/"),
                are_cards=request.endpoint == "classes.cards",
            )
    return response


def _state() -> tuple[str, str]:
    """The class's address, and how far it has got."""
    link = public_url("/")
    host = urlsplit(link).hostname or ""
    if is_this_machine(host):
        return link, "offline"
    return link, "reached" if host in current_app.extensions["reached"] else "waiting"


def _stamp() -> str:
    link, phones = _state()
    database = site().database
    stale, backed_up_at = laptop.stale_cards(database, link), laptop.backed_up_at(database)
    return " ".join([link, phones, *address_choices(), str(len(stale)), str(backed_up_at)])


@blueprint.get("/")
def page() -> str:
    link, phones = _state()
    has_choice = request.environ["SERVER_NAME"] in ("0.0.0.0", "::")
    others = address_choices() if has_choice and not site().settings.public_url else {}
    others.pop(urlsplit(link).hostname or "", None)
    stale = {} if phones == "offline" else laptop.stale_cards(site().database, link)
    printed = list(dict.fromkeys(map(urlsplit, stale.values())))
    return render_template(
        "home/start.html",
        link=link,
        qr=qr_code(link, _("QR code for pupils")),
        phones=phones,
        others=others,
        printed=printed,
        way_back=[
            old.hostname
            for old in printed
            if old.hostname in others and old.port == urlsplit(link).port
        ],
        to_reprint=[class_ for class_ in own_classes() if class_.code in stale],
        has_desk=bool(held_desks()),
        stamp=_stamp(),
        **safekeeping.last_backup(),
    )


@blueprint.post("/")
def choose() -> ResponseReturnValue:
    """Every browser's QR codes use the choice, on every day that the laptop has that address."""
    if (address := request.form.get("address", "")) in address_choices():
        laptop.choose_address(site().database, address)
    elif request.form.get("action") == "forget_cards":
        laptop.forget_stale_cards(site().database, public_url("/"))
    return redirect(request.path, 303)


@blueprint.get("/news")
def news() -> ResponseReturnValue:
    return "", 204 if request.args.get("since") == _stamp() else 200
