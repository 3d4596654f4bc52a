"""Tells what a file is from its first bytes, never from its name."""

import re
from enum import Enum, auto

from .encoding import wide_encoding
from .errors import UnreadableFile

HEAD_BYTES = 4096


class Kind(Enum):
    TEXT = auto()
    ZIP = auto()  # Also xlsx and ods workbooks, which are zips
    OLD_OFFICE = auto()  # An xls workbook, or one of its relatives


SIGNATURES = {
    "a photo or picture": (
        rb"\xff\xd8\xff|\x89PNG|GIF8[79]a|RIFF....WEBP|II\*\0|MM\0\*|BM....\0\0\0\0"
        rb"|\0...ftyp(?:hei|mif|avif)"
    ),
    "a video or a recording": rb"\0...ftyp|RIFF....(?:WAVE|AVI )|ID3[\2-\4]|OggS\0|\x1aE\xdf\xa3",
    "a PDF": rb"%PDF-",
    "a rich text document": rb"\{\\rtf",
    "a database": rb"SQLite format 3\0",
    "a recording of one workout (a FIT file)": rb"[\x0c\x0e].{7}\.FIT",
    "an archive that is not a zip": rb"\x1f\x8b|7z\xbc\xaf|Rar!\x1a|\xfd7zXZ|BZh\d1AY|.{257}ustar",
}
CONTROL_BYTES = re.compile(rb"[\0-\x08\x0e-\x19]")


def kind_of(head: bytes) -> Kind:
    """The kind of file that begins so. Anything that cannot hold a table is refused by name."""
    if head.startswith((b"PK\3\4", b"PK\5\6")):
        return Kind.ZIP
    if head.startswith(b"\xd0\xcf\x11\xe0"):
        return Kind.OLD_OFFICE
    for name, signature in SIGNATURES.items():
        if re.match(signature, head, re.DOTALL):
            raise not_a_table(name)
    # A stray control byte turns up in real text. In a binary file, one byte in ten is such.
    if not wide_encoding(head) and len(CONTROL_BYTES.findall(head)) > 1 + len(head) // 50:
        raise not_a_table("a binary file")
    return Kind.TEXT


def not_a_table(name: str) -> UnreadableFile:
    return UnreadableFile(f"This is {name}, not a table. Send a CSV, text or spreadsheet file.")
