"""Gives up on a request whose body has stopped arriving.

Granian waits for ever, so each phone that left the Wi-Fi in mid-upload would keep one of the
server's threads, until one day there were none left.
"""

import io
import threading
from collections.abc import Iterable
from queue import Empty, SimpleQueue
from wsgiref.types import InputStream, StartResponse, WSGIApplication, WSGIEnvironment

from .. import limits


def give_up_on_stalls(app: WSGIApplication) -> WSGIApplication:
    def guarded(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if environ["REQUEST_METHOD"] == "GET":
            return app(environ, start_response)
        with _Body(environ["wsgi.input"]) as environ["wsgi.input"]:
            return app(environ, start_response)

    return guarded


class _Body(io.RawIOBase):
    """A read cannot be interrupted, so a spare thread does it, and that one can be left behind.

    The spare thread is freed when the answer has gone out and granian closes the connection.
    """

    def __init__(self, source: InputStream) -> None:
        self._wanted: SimpleQueue[int | None] = SimpleQueue()
        self._arrived: SimpleQueue[bytes] = SimpleQueue()
        threading.Thread(target=self._fetch, args=(source,), daemon=True).start()

    def _fetch(self, source: InputStream) -> None:
        while (size := self._wanted.get()) is not None:
            try:
                self._arrived.put(source.read(size))
            except (OSError, RuntimeError):  # The sender has gone, so the body ends short.
                self._arrived.put(b"")

    def readinto(self, buffer: "memoryview | bytearray") -> int:  # type: ignore[override]
        self._wanted.put(len(buffer))
        try:
            data = self._arrived.get(timeout=limits.STALL_SECONDS)
        except Empty:
            raise TimeoutError from None  # Werkzeug answers this as a request that was cut off.
        buffer[: len(data)] = data
        return len(data)

    def close(self) -> None:
        self._wanted.put(None)
        super().close()
