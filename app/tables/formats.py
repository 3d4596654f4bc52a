"""Tells what a file is from its first bytes, never from its name."""

import re
from enum import Enum, auto

from ..wording import Fact, Sentence
from . import UnreadableFile
from .encoding import decode

HEAD_BYTES = 4096


class FileFormat(Enum):
    TEXT = auto()
    ZIP = auto()  # Also xlsx and ods workbooks, which are zips
    OLD_OFFICE = auto()  # An xls workbook, or one of its relatives


CUT_OFF = Sentence(
    "files.cut_off",
    "This file is cut off or damaged. Save or export it again, and send the whole of it.",
)()
NOT_A_TABLE = Sentence(
    "files.not_a_table", "This is %(what)s, not a table. Send a CSV, text or spreadsheet file."
)
BINARY = Sentence("files.binary", "a binary file")
SIGNATURES = {
    Sentence("files.picture", "a photo or picture"): (
        rb"\xff\xd8\xff|\x89PNG|GIF8[79]a|RIFF....WEBP|II\*\0|MM\0\*|BM....\0\0\0\0"
        rb"|\0...ftyp(?:hei|mif|avif)"
    ),
    Sentence("files.video", "a video or a recording"): (
        rb"\0...ftyp|RIFF....(?:WAVE|AVI )|ID3[\2-\4]|OggS\0|\x1aE\xdf\xa3"
    ),
    Sentence("files.pdf", "a PDF"): rb"%PDF-",
    Sentence("files.rtf", "a rich text document"): rb"\{\\rtf",
    Sentence("files.database", "a database"): rb"SQLite format 3\0",
    Sentence("files.fit", "a recording of one workout (a FIT file)"): rb"[\x0c\x0e].{7}\.FIT",
    Sentence("files.archive", "an archive that is not a zip"): (
        rb"\x1f\x8b|7z\xbc\xaf|Rar!\x1a|\xfd7zXZ|BZh\d1AY|.{257}ustar"
    ),
}
CONTROL_CODES = re.compile(r"[\0-\x08\x0e-\x19]")


def format_of(head: bytes) -> FileFormat:
    """The format of a file that begins so. What cannot hold a table is refused by name."""
    if head.startswith((b"PK\3\4", b"PK\5\6")):
        return FileFormat.ZIP
    if head.startswith(b"\xd0\xcf\x11\xe0"):
        return FileFormat.OLD_OFFICE
    for name, signature in SIGNATURES.items():
        if re.match(signature, head, re.DOTALL):
            raise not_a_table(name())
    # A stray control code turns up in real text. In a binary file, one byte in ten is one.
    if len(CONTROL_CODES.findall(decode(head))) > 1 + len(head) // 50:
        raise not_a_table(BINARY())
    return FileFormat.TEXT


def not_a_table(what: Fact) -> UnreadableFile:
    return UnreadableFile(NOT_A_TABLE(what=what))
