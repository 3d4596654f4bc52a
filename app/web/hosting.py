"""Who may make rooms and save shared lists: anyone, unless RECESS_HOST_PASSWORD is set."""

import hmac
from urllib.parse import urlencode

from flask import abort, redirect, request, session, url_for

from .site import site


def _proofs() -> list[str]:
    """What a signed-in session holds. It changes with the password, and does not reveal it."""
    password = site().settings.host_password.encode()
    return [hmac.digest(key, password, "sha256").hex() for key in site().keys.derive("host")]


def sign_in() -> None:
    session["host"] = _proofs()[0]


def sign_out() -> None:
    if "host" in session:
        session["host"] = ""  # Still there, to show that this browser once knew the password


def is_signed_in() -> bool:
    return bool(site().settings.host_password) and session.get("host") in _proofs()


def may_host() -> bool:
    return not site().settings.host_password or is_signed_in()


def require_host() -> None:
    """Sends a visitor who may not host to the password page, and from there back here."""
    if not may_host():
        query = urlencode(request.args)
        here = f"{request.path}?{query}" if query else request.path
        abort(redirect(url_for("admin.sign_in", next=here), 303))
