"""The history of the child who is here: opening and changing it, and forgetting it.

A pupil with a secret finds theirs by signing in. Any other child finds theirs by its code.
A refusal is an IllegalMove.
"""

import zlib
from collections.abc import Callable
from typing import NamedTuple

from cryptography.fernet import Fernet, InvalidToken
from flask import session
from msgspec.structs import replace

from ..access import child
from ..access.visitor import visitor_id
from ..limits import MINUTE, STEP_CODE_SECONDS, STEP_CODE_TRIES
from ..moves import IllegalMove
from ..site import site
from ..steps.history import History
from ..store import classes
from ..store import steps as store
from ..store.steps import Stored
from ..store.tries import TryLimit
from ..wording import Plural, Sentence
from .history_format import decode, encode

WRONG_CODES = TryLimit("steps code", STEP_CODE_TRIES, STEP_CODE_SECONDS)

NO_SUCH_CODE = Sentence(
    "getfit.no_such_code",
    "No steps were put away with that code. Check it and try again.",
)
TOO_MANY_CODES = Plural(
    "getfit.too_many_codes",
    "Too many wrong codes. Wait %(num)s minute, then try again.",
    "Too many wrong codes. Wait %(num)s minutes, then try again.",
)
OTHERS_OPEN = Sentence(
    "getfit.others_open", "Other steps are open on this device. Choose “Next child” first."
)
FORGOTTEN_FOR_GOOD = Sentence(
    "getfit.forgotten_for_good", "It is too late to undo that: those steps have gone for good."
)


class _Owner(NamedTuple):
    key: str
    pupil: int | None = None


def _child() -> _Owner:
    """In a class with no secrets, anyone can sign in as a pupil, so their steps are a guest's."""
    visitor_id()
    database, pupil, guest = site().database, child.pupil(), child.guest_key()
    class_ = pupil and classes.by_code(database, pupil.class_code)
    # A sign-in from format 2 began no turn, and the browser's open history is still on show.
    kept_open = pupil and child.turn() == child.FIRST_TURN and store.of_owner(database, guest)
    if pupil and class_ and class_.has_secrets and not kept_open:
        return _Owner(child.pupil_key(pupil), pupil.id)
    return _Owner(guest)


def _stored() -> Stored | None:
    """The history whose code this child has typed, or else the one that they began."""
    database, typed = site().database, session.get("steps_code")
    return (typed and store.by_code(database, typed)) or store.of_owner(database, _child().key)


def load() -> History:
    stored = _stored()
    if stored is None:
        return History()
    store.renew(site().database, stored)
    return decode(stored.history)


def code() -> str:
    """Empty if there is no history, or if signing in is the way back to it."""
    stored = _stored()
    return stored.code if stored and not stored.pupil else ""


def follows_pupil() -> bool:
    return _child().pupil is not None


def change(how: Callable[[History], History]) -> History:
    """Gives the history as it was saved. Raises IllegalMove or QuotaFull."""

    def changed(old: bytes | None) -> tuple[bytes, bool]:
        before = decode(old)
        history = how(before)
        return encode(history), history.adds_to(before)

    stored = _stored()
    owner = _Owner(stored.owner, stored.pupil) if stored else _child()
    return decode(store.change_history(site().database, owner.key, owner.pupil, changed))


def bring_back(typed_code: str) -> None:
    database, visitor = site().database, visitor_id()
    if not WRONG_CODES.spend(database, visitor):
        raise IllegalMove(TOO_MANY_CODES(num=STEP_CODE_SECONDS // MINUTE))
    digits = "".join(str(int(digit)) for digit in typed_code if digit.isdecimal())
    found = store.by_code(database, digits)
    _open(found or _by_short_code(digits))
    WRONG_CODES.refund(database, visitor)
    if found:  # Whoever typed a short code has the long one yet to write down.
        change(lambda history: replace(history, code_is_noted=True))


def _by_short_code(digits: str) -> Stored | None:
    older = store.with_short_codes(site().database, visitor_id()) if digits else []
    return next((one for one in older if decode(one.history).short_code == digits), None)


def _open(found: Stored | None) -> None:
    """The history stays open on any other device. A guest's becomes that of a signed-in pupil."""
    if found is None:
        raise IllegalMove(NO_SUCH_CODE())
    database, owner = site().database, _child()
    with database.transaction():
        _refuse_if_others_are_open(owner, found)
        session.pop("steps_code", None)
        if owner.pupil and not found.pupil:
            store.give(database, found, owner.key, owner.pupil)
        elif found.owner != owner.key:
            session["steps_code"] = found.code


def _refuse_if_others_are_open(owner: _Owner, wanted: Stored) -> None:
    for stored in (_stored(), store.of_owner(site().database, owner.key)):
        if stored and stored.code != wanted.code and not decode(stored.history).is_empty:
            raise IllegalMove(OTHERS_OPEN())


def forget() -> str:
    """Erases the history. Returns the key that restores it, or "" if there was none.

    For a few minutes the server has an encrypted copy, but it never stores the key.
    """
    key, stored = Fernet.generate_key(), _stored()

    def encrypt(history: bytes) -> bytes:
        return Fernet(key).encrypt(zlib.compress(history))

    forgotten = stored and store.forget(site().database, stored.owner, _child().key, encrypt)
    session.pop("steps_code", None)
    return key.decode() if forgotten else ""


def unforget(key: str) -> None:
    database, owner = site().database, _child()
    with database.transaction():
        copy = store.forgotten_by(database, owner.key)
        if copy is None:
            if _stored():  # A second tap
                return
            raise IllegalMove(FORGOTTEN_FOR_GOOD())
        _refuse_if_others_are_open(owner, copy)
        try:
            history = zlib.decompress(Fernet(key).decrypt(copy.history))
        except (InvalidToken, ValueError):
            raise IllegalMove(FORGOTTEN_FOR_GOOD()) from None
        store.unforget(database, copy, history, owner.key, owner.pupil)
    session.pop("steps_code", None)
