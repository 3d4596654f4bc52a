"""This browser's history: opening and changing it, putting it away, and forgetting it."""

import secrets
import zlib
from collections.abc import Callable
from dataclasses import replace

from cryptography.fernet import Fernet, InvalidToken

from ..limits import MINUTE, STEP_CODE_SECONDS, STEP_CODE_TRIES
from ..moves import IllegalMove
from ..store import steps as store
from ..store.tries import TryLimit
from ..web.site import site
from ..web.visitor import visitor_id
from ..wording import Plural, Sentence
from .history import History
from .history_format import decode, encode

CODE_DIGITS = 6
WRONG_CODES = TryLimit("steps code", STEP_CODE_TRIES, STEP_CODE_SECONDS)

NO_SUCH_CODE = Sentence(
    "getfit.no_such_code",
    "No steps were put away on this device with that code. Check it and try again.",
)
TOO_MANY_CODES = Plural(
    "getfit.too_many_codes",
    "Too many wrong codes. Wait %(num)s minute, then try again.",
    "Too many wrong codes. Wait %(num)s minutes, then try again.",
)
OTHERS_OPEN = Sentence(
    "getfit.others_open", "Other steps are open on this device. Choose “Not you?” first."
)
FORGOTTEN_FOR_GOOD = Sentence(
    "getfit.forgotten_for_good", "It is too late to undo that: those steps have gone for good."
)


def load() -> History:
    return decode(store.load_history(site().database, visitor_id()))


def change(how: Callable[[History], History]) -> History:
    """Gives the history as it was saved. Raises IllegalMove or QuotaFull."""

    def changed(stored: bytes | None) -> tuple[bytes, bool]:
        before = decode(stored)
        history = how(before)
        if before.is_empty or not history.code:  # Whoever starts afresh gets a code of their own.
            history = replace(history, code=_new_code(), code_used=False)
        return encode(history), history.adds_to(before)

    return decode(store.change_history(site().database, visitor_id(), changed))


def put_away() -> History | None:
    """Frees the device for the next pupil, and gives the history that was open, if any."""
    history = load()
    if history.is_empty:
        return None
    if not history.code:
        history = change(lambda same: same)
    while not store.put_away(site().database, visitor_id(), history.code):
        history = change(lambda same: replace(same, code=""))
    return history


def bring_back(typed_code: str) -> None:
    """Opens the history that was put away on this device with the code. Raises IllegalMove."""
    code = "".join(str(int(digit)) for digit in typed_code if digit.isdecimal())
    database, visitor = site().database, visitor_id()
    if not WRONG_CODES.spend(database, visitor):
        raise IllegalMove(TOO_MANY_CODES(num=STEP_CODE_SECONDS // MINUTE))

    def reopened(current: bytes | None, shelved: bytes | None) -> bytes:
        history = decode(current)
        if not history.is_empty and (shelved or history.code != code):
            raise IllegalMove(OTHERS_OPEN())
        if history.is_empty and shelved is None:
            raise IllegalMove(NO_SUCH_CODE())
        return encode(replace(decode(shelved or current), code_used=True))

    store.bring_back(database, visitor, code, reopened)
    WRONG_CODES.refund(database, visitor)


def forget() -> str:
    """Erases the history, and gives the key that undoes that. Empty if there was no history.

    For a few minutes the server has an encrypted copy, but it never stores the key.
    """
    key = Fernet.generate_key()
    had_history = store.forget(
        site().database, visitor_id(), lambda history: Fernet(key).encrypt(zlib.compress(history))
    )
    return key.decode() if had_history else ""


def unforget(key: str) -> None:
    """Raises IllegalMove."""

    def decrypted(current: bytes | None, encrypted: bytes | None) -> bytes:
        if current and not encrypted:  # A second tap
            return current
        if not decode(current).is_empty:
            raise IllegalMove(OTHERS_OPEN())
        try:
            return zlib.decompress(Fernet(key).decrypt(encrypted or b""))
        except (InvalidToken, ValueError):
            raise IllegalMove(FORGOTTEN_FOR_GOOD()) from None

    store.bring_back(site().database, visitor_id(), store.FORGOTTEN, decrypted)


def _new_code() -> str:
    return f"{secrets.randbelow(10**CODE_DIGITS):0{CODE_DIGITS}}"
