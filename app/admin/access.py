"""Who may open the host's page: a signed-in host, or whoever has a link from `recess admin`."""

from flask import abort, redirect, request, session, url_for

from ..store import hosts
from ..web import hosting
from ..web.site import site
from ..wording import gettext as _


def require_password_set() -> None:
    """Without one anybody may host, and that must not let them into other people's rooms."""
    if not site().settings.host_password:
        reason = _(
            "This page exists only when the server is started with RECESS_HOST_PASSWORD."
            " Or run %(command)s on the server, for a link to it.",
            command="“recess admin”",
        )
        abort(404, reason)


def require_access() -> None:
    database = site().database
    if token := request.args.get("pass"):
        if not hosts.link_works(database, token):
            abort(404, _("That link no longer works. Make a new one on the server."))
        session["host_link"] = token
        abort(redirect(url_for(".overview"), 303))  # Takes the token out of the address bar.
    if not hosts.link_works(database, session.get("host_link", "")):
        require_password_set()
        hosting.require_host()


def end_link() -> None:
    if token := session.pop("host_link", None):
        hosts.end_link(site().database, token)
