"""Checks the host password, and slows down whoever guesses at it.

One limit for everybody would let a pupil lock the teacher out. So tries are counted for each
browser, and for each network address too, since a script can pose as any number of browsers.
A browser that has signed in before answers only for its own tries.
"""

import hmac
import unicodedata

from flask import request, session

from ..limits import PASSWORD_SECONDS, PASSWORD_TRIES, PASSWORD_TRIES_PER_ADDRESS
from ..store.tries import TryLimit
from ..web.logs import log
from ..web.site import site
from ..web.visitor import visitor_id

_BY_BROWSER = TryLimit("password by browser", PASSWORD_TRIES, PASSWORD_SECONDS)
_BY_ADDRESS = TryLimit("password by address", PASSWORD_TRIES_PER_ADDRESS, PASSWORD_SECONDS)


class TooManyTries(Exception):
    def __init__(self, seconds: int) -> None:
        self.seconds = seconds


def is_right(typed: str) -> bool:
    """Raises TooManyTries, without looking at the password."""
    database = site().database
    counts = [(_BY_BROWSER, visitor_id())]
    if "host" not in session:
        counts.append((_BY_ADDRESS, _digest(request.remote_addr or "").hex()))
    # Counted before the check, so that guesses sent all at once cannot slip through together.
    for limit, who in counts:
        if limit.wait(database, who) or not limit.spend(database, who):
            raise TooManyTries(max(1, limit.wait(database, who)))
    if not hmac.compare_digest(_digest(typed), _digest(site().settings.host_password)):
        log.warning("A wrong host password was tried.")
        return False
    for limit, who in counts:
        limit.refund(database, who)
    return True


def _digest(text: str) -> bytes:
    """Keyed, so the database holds no address. Keyboards differ in how they compose accents."""
    plain = unicodedata.normalize("NFC", text).encode(errors="replace")
    return hmac.digest(site().keys.derive("password")[0], plain, "sha256")
