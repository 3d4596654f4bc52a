"""Takes in large uploads without filling the memory or the disk."""

import io
import shutil
import tempfile
from pathlib import Path
from typing import IO, cast

from flask import abort
from werkzeug.exceptions import ClientDisconnected
from werkzeug.formparser import MultiPartParser

from .. import limits
from ..limits import KB, MB
from ..middleware.bodies import FORM_LIMIT, Parsed, Request, View, body_limit
from ..readers.spool import Part
from ..site import site
from ..wording import Plural, Sentence

TOO_LARGE = Plural(
    "upload.too_large",
    "An upload can be up to %(size)s MB, in %(num)s file."
    " Send only the files with steps, or a shorter period.",
    "An upload can be up to %(size)s MB, in %(num)s files."
    " Send only the files with steps, or a shorter period.",
)
BACKUP_TOO_LARGE = Sentence(
    "backup.too_large",
    "This page can restore up to %(size)s MB. For a larger backup, run “recess restore”.",
)
CUT_OFF = Sentence(
    "upload.cut_off",
    "The upload was cut off before its end, so nothing was kept. Please send it again.",
)
NO_ROOM = Sentence(
    "upload.no_room", "The server's disk has no room for an upload this large. Tell its admin."
)

_OTHER_FIELDS = 50
_PART_HEADER_BYTES = 1 * KB


def takes_uploads(view: View) -> View:
    """Lets a view take files. Each arrives as a `Part`. Put it directly under the route."""
    refusal = TOO_LARGE(size=limits.UPLOAD_BYTES // MB, num=limits.UPLOAD_FILES)
    return body_limit(limits.UPLOAD_BYTES + limits.FORM_BYTES, refusal, read_files)(view)


def disk_spool(state_dir: Path, size: int) -> IO[bytes]:
    """A file with no name. Not in the system's temporary folder, which is often held in memory."""
    need_room(state_dir, size)
    return tempfile.TemporaryFile(dir=state_dir)


def need_room(state_dir: Path, size: int) -> None:
    if shutil.disk_usage(state_dir).free < size + limits.SPARE_DISK_BYTES:
        abort(503, NO_ROOM())


def read_files(request: Request, body: IO[bytes]) -> Parsed:
    unpacking = _Unpacking(request, body)
    parser = MultiPartParser(unpacking.new_part, max_form_parts=limits.UPLOAD_FILES + _OTHER_FIELDS)
    try:
        boundary = request.mimetype_params.get("boundary", "").encode("ascii")
        return body, *parser.parse(cast(IO[bytes], unpacking), boundary, request.content_length)
    except (ClientDisconnected, ValueError):
        abort(400, CUT_OFF())


class _Unpacking:
    """Hands a request's body to the parser, and gives the parser a place for each file."""

    def __init__(self, request: Request, body: IO[bytes]) -> None:
        self._request, self._body = request, body
        self._read = self._parts = 0
        self._fills_disk = False
        size = request.content_length or limits.UPLOAD_BYTES
        if isinstance(arrived := request.input_stream, Part):
            # `recess serve` has spooled the body already. Writing never overtakes reading, so the
            # files can take its place, and need no more room.
            spool = arrived.spool
        elif size <= limits.SMALL_UPLOAD_BYTES:
            spool = io.BytesIO()
        else:
            spool = request.closing.enter_context(disk_spool(site().settings.state_dir, size))
            self._fills_disk = True
        self._last = Part(spool, 0)

    def read(self, size: int) -> bytes:
        text = self._read - self._last.end - self._parts * _PART_HEADER_BYTES
        if text > limits.FORM_BYTES:
            self._request.limit = FORM_LIMIT  # The refusal names the limit that was passed.
            abort(413)
        if self._fills_disk:
            need_room(site().settings.state_dir, size)  # Other uploads are filling it too.
        data = self._body.read(size)
        self._read += len(data)
        return data

    def new_part(self, *_: object, **__: object) -> IO[bytes]:
        self._parts += 1
        self._last = Part(self._last.spool, self._last.end)
        return cast(IO[bytes], self._last)
