"""Our own error pages. Each names the cause and offers a way back."""

import errno
import sqlite3

from flask import Flask, current_app, render_template, request
from flask_wtf.csrf import CSRFError
from werkzeug import exceptions
from werkzeug.exceptions import HTTPException

from .bodies import current_limit

Page = tuple[str, int]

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


def _http_error(error: HTTPException) -> Page:
    """`abort(404, "Our own words.")` shows those words."""
    status = error.code or 500
    heading, message = _WORDING.get(status, ("That did not work", "Please go back and try again."))
    if error.description and error.description != type(error).description:
        message = error.description
    return error_page(status, heading, message)


def _too_large(error: HTTPException) -> Page:
    return error_page(413, "That is too large", current_limit()[1])


def _bad_token(error: CSRFError) -> Page:
    message = "That page was out of date, or this browser blocks cookies. Nothing was changed."
    return error_page(400, "Please try that again", message)


def _cannot_store(error: sqlite3.DatabaseError | OSError) -> Page:
    full = "full" in str(error) or getattr(error, "errno", None) in (errno.ENOSPC, errno.EDQUOT)
    if not full and not isinstance(error, sqlite3.OperationalError):
        raise error
    current_app.logger.error("The store failed in %s: %s", request.endpoint, error)
    cause = "The server's disk is full" if full else "The server's database is busy or out of reach"
    message = f"{cause}, so nothing was changed. Try again soon. Solo games still work."
    return error_page(503, "That could not be saved", message)


def init_app(app: Flask) -> None:
    app.register_error_handler(HTTPException, _http_error)
    app.register_error_handler(exceptions.RequestEntityTooLarge, _too_large)
    app.register_error_handler(CSRFError, _bad_token)
    app.register_error_handler(sqlite3.DatabaseError, _cannot_store)
    app.register_error_handler(OSError, _cannot_store)
