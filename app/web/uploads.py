"""Takes in large uploads without filling the memory, the disk or all of the server's threads."""

import io
import shutil
import tempfile
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import IO, cast

from flask import Flask, abort, current_app, g, request
from werkzeug.exceptions import ClientDisconnected, RequestEntityTooLarge
from werkzeug.formparser import MultiPartParser

from .. import limits
from ..limits import KB, MB
from ..spool import Part
from .bodies import TOO_MUCH_TEXT, View, body_limit
from .errors import Page, error_page
from .site import site

TOO_LARGE = (
    f"An upload can be up to {limits.UPLOAD_BYTES // MB} MB, in {limits.UPLOAD_FILES:,} files."
    " Send only the files with steps, or a shorter period."
)
CUT_OFF = "The upload was cut off before its end, so nothing was kept. Please send it again."
BUSY = "Many people are sending files just now. Wait a moment, then send yours again."
NO_ROOM = "The server's disk has no room for an upload this large. Tell its host."

_OTHER_FIELDS = 50
_PART_HEADER_BYTES = 1 * KB
_SMALL_WAIT_SECONDS = 3  # Small uploads are soon over, so a class can share a few places.

_views: set[object] = set()
_under_way: set[object] = set()
_admitting = threading.Condition()


def takes_uploads(view: View) -> View:
    """Lets a view take files. Each arrives as a `Part`. Put it directly under the route."""
    _views.add(view)
    return body_limit(limits.UPLOAD_BYTES + limits.FORM_BYTES, TOO_LARGE)(view)


class _TooMuchText(Exception):
    pass


class _Arrival:
    """The body of a request on its way into the spool."""

    def __init__(self, body: IO[bytes], spool: IO[bytes]) -> None:
        self._body = body
        self._spool = spool
        self._received = self._parts = 0

    def read(self, size: int) -> bytes:
        in_memory = self._received - self._spool.tell() - self._parts * _PART_HEADER_BYTES
        if in_memory > limits.FORM_BYTES:
            raise _TooMuchText
        if self._received > limits.SMALL_UPLOAD_BYTES:
            _need_room(size)  # Other uploads are filling the same disk.
        data = self._body.read(size)
        self._received += len(data)
        return data

    def new_part(self, *_: object, **__: object) -> IO[bytes]:
        self._parts += 1
        return cast(IO[bytes], Part(self._spool, self._spool.tell()))


@contextmanager
def _place_among(most: int, wait_seconds: float = 0) -> Iterator[None]:
    """An upload holds a thread until it has been read. Some threads must be left for play."""
    ticket = object()
    with _admitting:
        if not _admitting.wait_for(lambda: len(_under_way) < most, wait_seconds):
            abort(503, BUSY)
        _under_way.add(ticket)
    try:
        yield
    finally:
        with _admitting:
            _under_way.discard(ticket)
            _admitting.notify()


def _open_spool(held: ExitStack) -> IO[bytes]:
    size = request.content_length or limits.UPLOAD_BYTES
    if size <= limits.SMALL_UPLOAD_BYTES:
        held.enter_context(_place_among(limits.UPLOADS_AT_ONCE, _SMALL_WAIT_SECONDS))
        return held.enter_context(io.BytesIO())
    held.enter_context(_place_among(limits.LARGE_UPLOADS_AT_ONCE))
    _need_room(size)
    # Not in the system's temporary folder, which is often held in memory.
    return held.enter_context(tempfile.TemporaryFile(dir=site().settings.state_dir))


def _need_room(size: int) -> None:
    if shutil.disk_usage(site().settings.state_dir).free < size + limits.SPARE_DISK_BYTES:
        abort(503, NO_ROOM)


def _receive() -> Page | None:
    view = current_app.view_functions.get(request.endpoint or "")
    if request.method != "POST" or view not in _views:
        return None
    try:
        if request.mimetype == "multipart/form-data":
            _receive_files()
        else:
            _receive_text()
    except _TooMuchText:
        return error_page(413, "That is too large", TOO_MUCH_TEXT)
    except (ClientDisconnected, ValueError):
        abort(400, CUT_OFF)
    return None


def _receive_text() -> None:
    request.max_content_length = limits.FORM_BYTES
    try:
        _ = request.form
    except RequestEntityTooLarge:
        raise _TooMuchText from None


def _receive_files() -> None:
    body = request.stream  # Refuses a length past the limit, before a byte is read
    g.upload = held = ExitStack()
    arrival = _Arrival(body, _open_spool(held))
    parser = MultiPartParser(arrival.new_part, max_form_parts=limits.UPLOAD_FILES + _OTHER_FIELDS)
    boundary = request.mimetype_params.get("boundary", "").encode("ascii")
    form, files = parser.parse(cast(IO[bytes], arrival), boundary, request.content_length)
    vars(request).update(form=form, files=files)  # Where the request would put its own parse


def _let_go(error: BaseException | None) -> None:
    if held := g.pop("upload", None):
        held.close()


def init_app(app: Flask) -> None:
    """Call this after `bodies`, and before CSRFProtect, which would read the body itself."""
    app.before_request(_receive)
    app.teardown_request(_let_go)
