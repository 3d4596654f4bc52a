"""Opens a zip without trusting it."""

import io
import zlib
from typing import IO, cast
from zipfile import BadZipFile, ZipFile

from .. import limits
from .errors import CUT_OFF, UnreadableFile

# What zipfile raises for a damaged zip, depending on where the damage is.
ZIP_FAULTS = (BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError, OverflowError)
LISTING_MARK = b"PK\1\2"
LISTING_BYTES_PER_FILE = 400


def open_zip(stream: IO[bytes]) -> ZipFile:
    guarded = _Guarded(stream)
    try:
        archive = ZipFile(cast(IO[bytes], guarded))
    except UnreadableFile:
        raise
    except ZIP_FAULTS as fault:
        raise UnreadableFile(CUT_OFF) from fault
    guarded.is_listing = False
    return archive


class _Guarded(io.BufferedIOBase):
    """zipfile reads a zip's list of files in one go, and a list of millions would fill memory."""

    def __init__(self, stream: IO[bytes]) -> None:
        self._stream = stream
        self._size = stream.seek(0, io.SEEK_END)
        self.is_listing = True

    def read(self, size: int | None = -1) -> bytes:
        size = -1 if size is None else size
        if not self.is_listing:
            return self._stream.read(size)
        most = limits.ZIP_MEMBERS * LISTING_BYTES_PER_FILE
        data = self._stream.read(min(size, most + 1))
        if len(data) > most or data.count(LISTING_MARK) > limits.ZIP_MEMBERS:
            raise UnreadableFile(
                f"A zip can hold up to {limits.ZIP_MEMBERS:,} files. Send only those that you need."
            )
        return data

    def seek(self, offset: int, whence: int = io.SEEK_SET) -> int:
        """Stay within the file: each kind of stream fails in its own way outside it."""
        origin = (0, self._stream.tell(), self._size)[whence]
        return self._stream.seek(min(max(origin + offset, 0), self._size))

    def tell(self) -> int:
        return self._stream.tell()

    def seekable(self) -> bool:
        return True
