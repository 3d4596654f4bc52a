"""Who may make rooms and save shared lists: anyone, unless RECESS_HOST_PASSWORD is set.

Whoever has that password, or a link from `recess admin`, is the admin too.
"""

import hmac
from urllib.parse import urlencode

from flask import abort, redirect, request, session, url_for

from ..limits import OPENED_BY_HOST
from ..site import site
from ..store import admins, desks, reach, shares
from ..store.reach import Kind
from .visitor import known_visitor, visitor_id


def _proofs() -> list[str]:
    """What a signed-in session holds. It changes with the password, and does not reveal it."""
    password = site().settings.host_password.encode()
    return [hmac.digest(key, password, "sha256").hex() for key in site().keys.derive("host")]


def sign_in() -> None:
    session.update(host=_proofs()[0], sign_outs=admins.sign_outs(site().database, visitor_id()))


def resume(proof: str) -> None:
    """Signs in again with what the session held before, unless the password has changed."""
    if proof in _proofs():
        sign_in()


def sign_out() -> None:
    """Ends the sign-in on the server too, so that no copy of the cookie keeps it."""
    database = site().database
    was_signed_in, opened = is_signed_in(), session.pop("opened", [])
    if token := session.pop("host_link", None):
        admins.end_link(database, token)
    if was_signed_in:
        admins.count_sign_out(database, visitor_id())
    if was_signed_in or opened:
        with database.transaction():
            held = desks.of_browser(database, known_visitor())
            desks.recheck_pages(database, [desk.id for desk in held])
            for kind, thing in opened:
                shares.recheck_hosts(database, kind, thing)
    if "host" in session:
        session["host"] = ""  # Still there, to show that this browser once knew the password


def is_signed_in() -> bool:
    return (
        bool(site().settings.host_password)
        and session.get("host") in _proofs()
        and session.get("sign_outs", 0) == admins.sign_outs(site().database, known_visitor())
    )


def signed_out() -> bool:
    """Whether this browser has signed out. Its desks are shut until it signs in again."""
    return "host" in session and not may_host()


def may_host() -> bool:
    return not site().settings.host_password or is_signed_in()


def require_host(*, keeps_form: bool = False) -> None:
    """Sends a visitor who may not host to the password page, and from there back here.

    With `keeps_form`, the browser takes the form that it has sent there and back.
    """
    if not may_host():
        query = urlencode(request.args)
        here = f"{request.path}?{query}" if query else request.path
        address = url_for("admin.sign_in", next=here, keep=1 if keeps_form else None)
        abort(redirect(address, 307 if keeps_form else 303))


def is_admin() -> bool:
    """By the password, or by a link from `recess admin`."""
    token = session.get("host_link")
    return is_signed_in() or bool(token and admins.link_works(site().database, token))


def open_as_admin(kind: Kind, thing: str) -> None:
    """Opens anyone's list, class or room, but puts it on no desk, so it shuts at Sign out."""
    others = [one for one in session.get("opened", []) if one != [kind, thing]]
    session["opened"] = [*others, [kind, thing]][-OPENED_BY_HOST:]


def has_opened(kind: Kind, thing: str) -> bool:
    if not (opened := session.get("opened")) or not is_admin():
        return False
    class_code = reach.class_of_room(site().database, thing) if kind == "room" else None
    return [kind, thing] in opened or ["class", class_code] in opened
