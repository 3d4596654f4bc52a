"""Locks a teacher's desks on a browser that is lent to children, and opens them again.

The server holds the lock, so no cookie can undo it. The desks stay on the browser meanwhile.
"""

import hmac

from flask import abort, redirect, request, session, url_for
from werkzeug.security import check_password_hash, generate_password_hash

from ..limits import SPARE_CODE_DIGITS, WRONG_DESK_PIN_SECONDS, WRONG_DESK_PINS
from ..site import site
from ..store import desks, locks
from ..store.desks import Desk
from ..store.tries import TryLimit
from . import hosting
from .visitor import known_visitor, visitor_id

_GUESSES = TryLimit("desk PINs", WRONG_DESK_PINS, WRONG_DESK_PIN_SECONDS)


def locked_desk() -> Desk | None:
    """The desk whose PIN opens this browser, if the browser is locked."""
    database, visitor = site().database, known_visitor()
    locked = visitor and locks.locked_on(database, visitor, session.get("desk_pass", ""))
    if not locked:
        return None
    return next((desk for desk in desks.of_browser(database, visitor) if desk.id in locked), None)


def keep_form_if_locked() -> None:
    """The browser takes the form that it has sent to the lock's page, and from there back here."""
    if locked_desk():
        session["desk_form_for"] = request.script_root + request.full_path
        abort(redirect(url_for("lock.page", keep=1), 307))


def has_pin(desk: Desk) -> bool:
    return bool(locks.pin_hash(site().database, desk.id))


def lock(new_pin: str = "") -> None:
    """Locks every desk on this browser, behind the PIN of the one that was opened last."""
    database, visitor = site().database, visitor_id()
    new_hash = new_pin and generate_password_hash(new_pin)
    session.update(desk_lent=True, desk_host=hosting.is_signed_in() and session["host"])
    session.pop("pin_typed_for", None)
    hosting.sign_out()  # The admin page opens any desk.
    with database.transaction():
        held = desks.of_browser(database, visitor)
        for desk in held:
            if desk == held[0] and new_hash:
                locks.set_pin(database, desk.id, new_hash)
            if not has_pin(desk):  # In case the first desk is taken off this browser
                locks.set_pin(database, desk.id, locks.pin_hash(database, held[0].id))
            locks.lock(database, desk.id, visitor)
        desks.recheck_pages(database, [desk.id for desk in held])


def put_on_locked(desk: Desk) -> None:
    database, visitor = site().database, visitor_id()
    with database.transaction():
        desks.open_on(database, desk.id, visitor)
        locks.lock(database, desk.id, visitor)


def unlock() -> None:
    with site().database.transaction():
        session["desk_pass"] = locks.unlock(site().database, visitor_id())
    hosting.resume(session.pop("desk_host", ""))


def spare_codes(desk: Desk) -> list[str]:
    """Each stands in for the PIN; the key card shows the first.

    The desk's link cannot do that, since it may be in the lent browser's history.
    """
    signed = (hmac.digest(key, desk.key.encode(), "sha256") for key in site().keys.derive("spare"))
    return [str(int.from_bytes(digest))[-SPARE_CODE_DIGITS:] for digest in signed]


def is_spare_code(desk: Desk, digits: str) -> bool:
    """Too long to guess, so it works however many wrong PINs were tried."""
    return any(hmac.compare_digest(digits.encode(), code.encode()) for code in spare_codes(desk))


def must_wait(desk: Desk) -> int:
    """Seconds until this desk's PIN may be tried again."""
    return _GUESSES.wait(site().database, _guesser(desk))


def is_pin(desk: Desk, digits: str) -> bool:
    """Counts the try before checking it, so that many sent at once cannot beat the limit."""
    database, hashed = site().database, locks.pin_hash(site().database, desk.id)
    if not (_GUESSES.spend(database, _guesser(desk)) and check_password_hash(hashed, digits)):
        return False
    _GUESSES.refund(database, _guesser(desk))
    return True


def _guesser(desk: Desk) -> str:
    """New browsers share one count, and cannot use up the tries of the one that was lent."""
    held = desks.of_browser(site().database, known_visitor())
    return f"{desk.id} lent" if session.get("desk_lent") and desk in held else desk.id
