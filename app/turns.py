"""Has requests run one at a time.

Python runs one thread at a time anyway, but switches at every call to SQLite. In a crowd, the
thread that is saving a move then loses its place dozens of times, while all other moves wait for
it. Taking turns avoids that. The other threads are there for slow requests, which lose their turn.
"""

import io
import threading
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, nullcontext
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from .limits import FORM_BYTES

TURN_SECONDS = 0.02  # After this long, the next request starts without waiting for the end.


class _Turns:
    def __init__(self) -> None:
        self._next_in_line = threading.Lock()
        self._latest = threading.Lock()  # Held for as long as the latest request runs
        self._latest_ends = 0.0

    @contextmanager
    def take(self) -> Iterator[None]:
        with self._next_in_line:
            self._latest.acquire(timeout=max(0, self._latest_ends - time.monotonic()))
            self._latest = mine = threading.Lock()
            self._latest_ends = time.monotonic() + TURN_SECONDS
            mine.acquire()
        try:
            yield
        finally:
            mine.release()


def taking_turns(site: WSGIApplication) -> WSGIApplication:
    turns = _Turns()

    def application(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        with turns.take() if _has_arrived(environ) else nullcontext():
            return site(environ, start_response)

    return application


def _has_arrived(environ: WSGIEnvironment) -> bool:
    """Waits for a form, so that nobody queues behind weak Wi-Fi. Uploads take no turn at all."""
    length = int(environ.get("CONTENT_LENGTH") or 0)
    is_upload = environ.get("CONTENT_TYPE", "").lower().startswith("multipart/")
    if is_upload or length > FORM_BYTES or "HTTP_TRANSFER_ENCODING" in environ:
        return False
    if length:
        environ["wsgi.input"] = io.BytesIO(environ["wsgi.input"].read(length))
    return True
