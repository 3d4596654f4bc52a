"""Reads the files in a zip as streams. Nothing is unpacked to a file with a name."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from ... import limits
from ...limits import MB
from ...tables import CUT_OFF, ZIP_FAULTS, UnreadableFile, open_zip
from . import apps
from .budget import SEND_LESS, Budget
from .tally import NoSteps, StopsUpload

ENCRYPTED = 0x1  # A flag of each file
UNPACK = "Unpack it on your phone or computer, and send the file with the steps."
PASSWORD = (
    "This zip needs a password. Open it on your phone or computer, type the password, and send "
    "the file with the steps. From Zepp or Mi Fit, that is the one in the folder ACTIVITY."
)


def members_of(archive: ZipFile, budget: Budget) -> list[ZipInfo]:
    everything = archive.infolist()
    # zipfile never returns more of a file than its stated size, so the sizes can be trusted.
    budget.open_zip(len(everything), sum(member.file_size for member in everything))
    members = [m for m in everything if m.file_size and not apps.is_clutter(m.filename)]
    if any(member.flag_bits & ENCRYPTED for member in members):
        raise StopsUpload(PASSWORD)
    # The rarer methods are unpacked without any bound on memory.
    if any(member.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for member in members):
        raise StopsUpload(f"This zip is packed in an unusual way. {UNPACK}")
    if not members:
        raise NoSteps("This zip is empty. Export it again.")
    return members


@contextmanager
def open_member(archive: ZipFile, member: ZipInfo) -> Iterator[IO[bytes]]:
    try:
        with archive.open(member) as stream:
            yield stream
    except UnreadableFile:
        raise
    except ZIP_FAULTS as fault:
        raise StopsUpload(CUT_OFF) from fault


@contextmanager
def opened(stream: IO[bytes], is_inner: bool) -> Iterator[ZipFile]:
    with tempfile.SpooledTemporaryFile(8 * MB) as copy:
        # A zip is read by jumping about, and inside another each jump back would start over.
        stream.seek(0)
        while is_inner and (block := stream.read(MB)):
            copy.write(block)
            if copy.tell() > limits.UPLOAD_BYTES:
                most = limits.UPLOAD_BYTES // MB
                raise StopsUpload(f"A zip inside a zip can be up to {most} MB. {SEND_LESS}")
        try:
            archive = open_zip(copy if is_inner else stream)
        except UnreadableFile as reason:
            raise StopsUpload(str(reason)) from reason
        with archive:
            yield archive
