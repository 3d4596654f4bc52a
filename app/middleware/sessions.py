"""Flask's session cookie and Flask-WTF's check of forms, on this site's keys.

A session holds ids and codes, never sentences.
"""

import time

from flask import Flask, Request, Response, g, request, session
from flask.sessions import SecureCookieSession, SecureCookieSessionInterface, SessionMixin
from flask_wtf import CSRFProtect
from itsdangerous import BadSignature

from ..access.visitor import visitor_id
from ..limits import DAY
from ..site import site
from ..store.keys import Keys
from .cookies import set_cookie

csrf = CSRFProtect()


class _SessionsOnAnyDate(SecureCookieSessionInterface):
    """Flask dates a session by the server's clock, so a wrong clock would drop every session,
    and with it each teacher's lists and classes. Here the browser counts the cookie's age.
    """

    def open_session(self, app: Flask, request: Request) -> SecureCookieSession:
        signer = self.get_signing_serializer(app)
        assert signer is not None  # There is always a key.
        try:
            return self.session_class(signer.loads(request.cookies[self.get_cookie_name(app)]))
        except (KeyError, BadSignature):
            return self.session_class()

    def save_session(self, app: Flask, session: SessionMixin, response: Response) -> None:
        signer = self.get_signing_serializer(app)
        assert signer is not None
        if session.modified:  # Only then, or a slow answer would undo a newer change.
            value = signer.dumps(dict(session)) if session else ""
            set_cookie(response, self.get_cookie_name(app), value)


def _keep_visitor(response: Response) -> Response:
    """Names a browser when it gets its first form, so that a double tap is one visitor's.

    The cookie is renewed each month and after a change of key, so it lasts while it is used.
    A script's background fetch, which accepts anything, never renews it: it may arrive late.
    """
    if "csrf_token" in g:
        visitor_id()
        month, key_name = time.time() // (30 * DAY), site().keys.derive("name")[0].hex()[:8]
        signed = f"{month:.0f} {key_name}"
        in_background = request.headers.get("Accept") == "*/*"
        if session.get("signed") != signed and (session.modified or not in_background):
            session["signed"] = signed
    return response


def use_keys(app: Flask, keys: Keys) -> None:
    newest, *older = keys.derive("session")
    app.config.update(
        SECRET_KEY=newest,
        SECRET_KEY_FALLBACKS=older,
        WTF_CSRF_SECRET_KEY=[*older, newest],  # The last one signs.
        WTF_CSRF_TIME_LIMIT=None,  # A page left open over lunch still works.
        SESSION_COOKIE_NAME=f"recess_{keys.site}",
    )


def init_app(app: Flask, keys: Keys) -> None:
    use_keys(app, keys)
    app.session_interface = _SessionsOnAnyDate()
    app.after_request(_keep_visitor)
