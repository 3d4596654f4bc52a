"""Our own error pages. Each names the cause and offers a way back."""

import errno
import re
import sqlite3
from urllib.parse import quote, urlencode, urlsplit

from flask import Flask, abort, redirect, render_template, request
from flask_wtf.csrf import CSRFError
from werkzeug import Response, exceptions
from werkzeug.exceptions import HTTPException
from werkzeug.routing import RequestRedirect

from .bodies import current_limit
from .logs import log, route

Page = tuple[str, int]

_NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
_WORDING = {
    400: ("That did not arrive whole", "What was sent was cut off or damaged. Please try again."),
    403: ("That is not yours to open", "This page belongs to someone else."),
    404: ("Nothing here", "There is no page at this address. Check it for a slip."),
    405: ("That does not work here", "This page cannot be used that way."),
    410: ("That has gone", "It has ended or been deleted."),
    429: ("Too many tries", "Wait a little, then try again."),
    500: ("Something went wrong", "The fault is ours. Your game is as it was; please try again."),
    503: ("Recess is busy", "Wait a moment, then try again."),
}


def error_page(status: int, heading: str, message: str) -> Page:
    # After a failed POST, the page that it came from is the likeliest place to go on.
    rule = request.url_rule
    again = request.method == "POST" and rule is not None and "GET" in (rule.methods or ())
    return render_template("error.html", heading=heading, text=message, again=again), status


def _http_error(error: HTTPException) -> tuple[str, int, list[tuple[str, str]]]:
    """`abort(404, "Our own words.")` shows those words."""
    status = error.code or 500
    heading, message = _WORDING.get(status, ("That did not work", "Please go back and try again."))
    if error.description and error.description != type(error).description:
        message = error.description
    return *error_page(status, heading, message), error.get_headers()  # Allow, Retry-After


def _too_large(error: HTTPException) -> Page:
    return error_page(413, "That is too large", current_limit()[1])


def _bad_token(error: CSRFError) -> Page:
    message = "That page was out of date, or this browser blocks cookies. Nothing was changed."
    return error_page(400, "Please try that again", message)


def why_not_stored(fault: sqlite3.DatabaseError | OSError) -> str:
    """The cause, in a visitor's words. Empty if the fault is in our code and not in the store."""
    name = getattr(fault, "sqlite_errorname", "")
    if name == "SQLITE_FULL" or getattr(fault, "errno", None) in _NO_ROOM:
        return "The server's disk is full"
    if name.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB")):
        return "The server's database is damaged"
    if name.startswith(("SQLITE_IOERR", "SQLITE_CANTOPEN", "SQLITE_READONLY")):
        return "The server's disk is full or cannot be written to"
    if isinstance(fault, sqlite3.OperationalError) and name != "SQLITE_ERROR":
        return "The server's database is busy or out of reach"
    return ""


def _cannot_store(fault: sqlite3.DatabaseError | OSError) -> Page:
    if not (cause := why_not_stored(fault)):
        raise fault
    log.error("%s, in %s (%s).", cause, route(), getattr(fault, "sqlite_errorname", "no code"))
    message = f"{cause}, so nothing was changed. Try again soon. Solo games still work."
    return error_page(503, "That could not be saved", message)


def _refuse_broken_addresses() -> None:
    """Flask-WTF and our own links take these two headers apart, and trust that they can."""
    try:
        if request.method == "POST" or "[" in request.host:
            urlsplit(f"//{request.host}")
            urlsplit(request.referrer or "")
    except ValueError:
        abort(400)


def _add_slash() -> Response | None:
    """Flask's own redirect from /wheel to /wheel/ repeats the Host header, right or wrong."""
    if not isinstance(request.routing_exception, RequestRedirect):
        return None
    path = re.sub("/+", "/", request.path) if "//" in request.path else f"{request.path}/"
    query = f"?{urlencode(request.args)}" if request.args else ""
    return redirect(quote(request.script_root + path) + query, 308)


def init_app(app: Flask) -> None:
    app.before_request(_refuse_broken_addresses)
    app.before_request(_add_slash)
    app.register_error_handler(HTTPException, _http_error)
    app.register_error_handler(exceptions.RequestEntityTooLarge, _too_large)
    # With no usable host name Flask can build no link, so Werkzeug's bare page has to do.
    app.register_error_handler(exceptions.BadHost, lambda error: error)
    app.register_error_handler(CSRFError, _bad_token)
    app.register_error_handler(sqlite3.DatabaseError, _cannot_store)
    app.register_error_handler(OSError, _cannot_store)
