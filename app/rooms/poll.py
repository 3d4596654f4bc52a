"""The poll that every open page of a room keeps sending: `GET /live/TOKEN?STAMP`.

It is answered in front of Flask, whose request and session would cost more than the answer.
204 means nothing new. 200 means fetch the page again; it says no more than that. This always
answers at once: `recess serve` holds a poll before it gets here (see serving/held_polls.py).
"""

import sqlite3
from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from flask import request

from ..store.database import Database
from ..store.room_news import latest_stamp, stamp_of
from ..store.rooms import Room
from ..store.seats import Seat

PATH = "/live/"
_HEADERS = (("Cache-Control", "no-store"),)
_EMPTY = (*_HEADERS, ("Content-Type", "text/plain"), ("Content-Length", "0"))


def poll_url(room: Room, seat: Seat | None) -> str:
    return f"{request.script_root}{PATH}{(seat or room).poll_token}?{stamp_of(room, seat)}"


def token_in(environ: WSGIEnvironment) -> str:
    """Empty if the request is not a poll."""
    path: str = environ.get("PATH_INFO", "")
    is_poll = path.startswith(PATH) and environ["REQUEST_METHOD"] in ("GET", "HEAD")
    return path.removeprefix(PATH) if is_poll else ""


def with_poll(site: WSGIApplication, database: Database) -> WSGIApplication:
    def answer(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if not (token := token_in(environ)):
            return site(environ, start_response)
        try:
            found = latest_stamp(database, token)
        except sqlite3.Error:
            start_response("503 Service Unavailable", list(_EMPTY))
            return [b""]
        if found and found.stamp == environ.get("QUERY_STRING", ""):
            start_response("204 No Content", list(_HEADERS))
        else:
            start_response("200 OK", list(_EMPTY))
        return [b""]

    return answer
