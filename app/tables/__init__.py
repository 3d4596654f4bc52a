"""Bytes to rows, for word lists and step files alike.

`read_tables` takes a file and `read_text` takes pasted text. Both work out the dialect for
themselves, and raise `UnreadableFile` with a message fit for the user.
"""

from collections.abc import Iterator
from typing import IO

from .delimited import read_delimited, read_text
from .encoding import decode, open_text, wide_encoding
from .errors import CUT_OFF, UnreadableFile
from .kinds import HEAD_BYTES, Kind, kind_of
from .table import Record, Row, Table, split_titles
from .workbooks import is_document, read_workbook
from .zips import ZIP_FAULTS, open_zip

__all__ = [
    "CUT_OFF",
    "HEAD_BYTES",
    "ZIP_FAULTS",
    "Kind",
    "Record",
    "Row",
    "Table",
    "UnreadableFile",
    "decode",
    "is_document",
    "kind_of",
    "open_text",
    "open_zip",
    "read_delimited",
    "read_tables",
    "read_text",
    "read_workbook",
    "split_titles",
    "wide_encoding",
]


def read_tables(stream: IO[bytes]) -> Iterator[Table]:
    """Yield a text file's one table, or each visible sheet of a workbook. The stream must seek."""
    kind = kind_of(stream.read(HEAD_BYTES))
    stream.seek(0)
    if kind is Kind.TEXT:
        yield read_delimited(open_text(stream))
    else:
        yield from read_workbook(stream)
