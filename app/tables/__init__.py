"""Bytes to rows, for word lists and step files alike.

Every reader here works out the dialect for itself, and refuses with `UnreadableFile`.
"""

from .delimited import read_delimited, read_text
from .encoding import decode, open_text
from .errors import CUT_OFF, UnreadableFile
from .formats import HEAD_BYTES, FileFormat, format_of
from .json_text import read_json
from .table import Record, Row, Table, split_titles
from .workbooks import is_document, read_workbook
from .zips import ZIP_FAULTS, open_zip

__all__ = [
    "CUT_OFF",
    "HEAD_BYTES",
    "ZIP_FAULTS",
    "FileFormat",
    "Record",
    "Row",
    "Table",
    "UnreadableFile",
    "decode",
    "format_of",
    "is_document",
    "open_text",
    "open_zip",
    "read_delimited",
    "read_json",
    "read_text",
    "read_workbook",
    "split_titles",
]
