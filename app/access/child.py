"""The one child whom this browser holds, a pupil or a guest, and how that child is let go.

All that is in the session is the child's, unless it is named here as the device's. All that is
stored for them is under their `key`, and a game's cookie opens only in their `turn`. So a new
game has nothing to do when the child changes.
"""

import secrets

from blinker import Namespace
from flask import g, request, session

from ..site import site
from ..store import desks, list_drafts, pupils
from ..store.pupils import Pupil
from .visitor import known_visitor, visitor_id

DEVICE_KEYS = {
    *("format", "visitor", "signed", "csrf_token"),
    *("host", "sign_outs", "host_link", "address"),
    "class",  # The next child is likely to be a classmate.
    "cards",  # Those whose links are in the browser's history
    "tests",  # Leaving must not open the words of a running test.
}
TEACHERS_PREFIX = "desk"
FIRST_TURN = "0"

# Sent by `let_go` while the child is still here, for what is kept outside the session
leaving = Namespace().signal("leaving")


def pupil() -> Pupil | None:
    """The server says who that is, so no copy of the cookie outlasts "Next child"."""
    token = session.get("pupil")
    return pupils.signed_in(site().database, token) if token else None


def turn() -> str:
    """Tells this child from the others who have had this browser. It is no secret."""
    return str(session.get("child", FIRST_TURN))


def key() -> str:
    """The owner of what is stored for this child. Never put it in a page."""
    visitor_id()
    return known_key()


def known_key() -> str:
    """As `key`, but empty for a browser that is new here: a lookup need not name it."""
    if signed_in := pupil():
        return pupil_key(signed_in)
    return guest_key()


def guest_key() -> str:
    """The key that this child has on this browser alone, whether or not they are signed in."""
    return known_visitor() if turn() == FIRST_TURN else f"{known_visitor()}/{turn()}"


def pupil_key(signed_in: Pupil) -> str:
    """The same on every device."""
    return f"pupil:{signed_in.id}"


def is_from_outside() -> bool:
    """Whether a browser came here from no page: by a QR code, a bookmark or its history."""
    return not request.referrer and "text/html" in request.headers.get("Accept", "")


def is_arriving() -> bool:
    """Whether a code, a QR code or a bookmark led here, so that it may be another child."""
    return is_from_outside() or "typed" in request.args


def sign_in(newcomer: Pupil) -> None:
    """Lets the last child go, unless it was this pupil, whose sign-in has run out."""
    if pupil() == newcomer:
        return
    if session.get("pupil_id") != newcomer.id:
        g.keeps_language = pupil() is None  # Then it was chosen at the door.
        let_go()
    with site().database.transaction():
        token = pupils.sign_in(site().database, newcomer)
    session.update({"pupil": token, "pupil_id": newcomer.id, "class": newcomer.class_code})
    session.setdefault("turn", secrets.token_hex(8))  # The sign-in's id, not `turn()`


def let_go() -> None:
    """Leaves nothing of the child on this device. Call outside a transaction."""
    visitor_id()
    leaving.send(site())
    _discard_unsaved_lists()
    if token := session.get("pupil"):
        with site().database.transaction():
            pupils.sign_out(site().database, token)
    for name in set(session) - DEVICE_KEYS:
        if not name.startswith(TEACHERS_PREFIX):
            del session[name]
    session["child"] = secrets.token_hex(6)


def _discard_unsaved_lists() -> None:
    """On a browser with a desk, they stay with the desk."""
    database, visitor = site().database, known_visitor()
    if not desks.of_browser(database, visitor):
        for draft in list_drafts.left_by(database, visitor):
            list_drafts.discard(database, visitor, draft.id)
