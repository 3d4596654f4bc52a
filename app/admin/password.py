"""Checks the server password, and slows down whoever guesses at it.

One limit for everybody would let a pupil lock the teacher out. So tries are counted for each
browser, and for each network address too, since a script can pose as any number of browsers.
A browser that has signed in before answers only for its own tries.
"""

import hmac
import math
import unicodedata

from flask import abort, request, session
from wtforms import ValidationError

from ..access.visitor import visitor_id
from ..limits import MINUTE, PASSWORD_SECONDS, PASSWORD_TRIES, PASSWORD_TRIES_PER_ADDRESS
from ..middleware.logs import log
from ..site import site
from ..store.tries import TryLimit
from ..web.forms import Form, TextField
from ..wording import Plural
from ..wording import gettext as _

MUST_WAIT = Plural(
    "admin.must_wait",
    "Too many wrong passwords. Try again in %(num)s minute.",
    "Too many wrong passwords. Try again in %(num)s minutes.",
)
_BY_BROWSER = TryLimit("password by browser", PASSWORD_TRIES, PASSWORD_SECONDS)
_BY_ADDRESS = TryLimit("password by address", PASSWORD_TRIES_PER_ADDRESS, PASSWORD_SECONDS)


def require_password_set() -> None:
    """Without one anybody may host, and that must not let them into other people's rooms."""
    if not site().settings.host_password:
        reason = _(
            "This page exists only when the server is started with RECESS_HOST_PASSWORD."
            " Or run %(command)s on the server, for a link to it.",
            command="“recess admin”",
        )
        abort(404, reason)


class PasswordForm(Form):
    password = TextField()
    wait = 0  # Seconds, after too many tries. The password is then not even looked at.

    def validate_password(self, password: TextField) -> None:
        if not password.data:
            raise ValidationError(_("Type the server password."))
        database, counts = site().database, [(_BY_BROWSER, visitor_id())]
        if "host" not in session:
            counts.append((_BY_ADDRESS, _digest(request.remote_addr or "").hex()))
        # Counted before the check, so that guesses sent all at once cannot slip through together.
        for limit, who in counts:
            if limit.wait(database, who) or not limit.spend(database, who):
                self.wait = max(1, limit.wait(database, who))
                raise ValidationError(str(MUST_WAIT(num=math.ceil(self.wait / MINUTE))))
        if not hmac.compare_digest(_digest(password.data), _digest(site().settings.host_password)):
            log.warning("A wrong server password was tried.")
            raise ValidationError(_("That is not the server password."))
        for limit, who in counts:
            limit.refund(database, who)


def _digest(text: str) -> bytes:
    """Keyed, so the database holds no address. Keyboards differ in how they compose accents."""
    plain = unicodedata.normalize("NFC", text).encode(errors="replace")
    return hmac.digest(site().keys.derive("password")[0], plain, "sha256")
