"""Opens a zip without trusting it."""

import zlib
from typing import IO
from zipfile import BadZipFile, ZipFile

from .. import limits
from ..wording import Plural
from . import UnreadableFile
from .formats import CUT_OFF

# What zipfile raises for a damaged zip, depending on where the damage is.
ZIP_FAULTS = (
    *(BadZipFile, zlib.error, EOFError, OSError),
    *(ValueError, NotImplementedError, OverflowError),
)
TOO_MANY_FILES = Plural(
    "files.zip_members",
    "A zip can hold up to %(num)s file. Send only those that you need.",
    "A zip can hold up to %(num)s files. Send only those that you need.",
)


def open_zip(stream: IO[bytes]) -> ZipFile:
    """Its list of files takes many times its own size in memory: open large zips in the sandbox."""
    try:
        archive = ZipFile(stream)
    except ZIP_FAULTS as fault:
        raise UnreadableFile(CUT_OFF) from fault
    if len(archive.infolist()) > limits.ZIP_MEMBERS:
        raise UnreadableFile(TOO_MANY_FILES(num=limits.ZIP_MEMBERS))
    return archive
