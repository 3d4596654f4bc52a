"""A file to text, which its author can then correct in the preview."""

import io
import re
from itertools import islice
from typing import IO

from ...limits import LIST_BYTES
from ...tables import (
    HEAD_BYTES,
    Kind,
    Row,
    UnreadableFile,
    decode,
    kind_of,
    open_zip,
    read_workbook,
)
from .documents import DOCUMENT, paragraphs_and_rows
from .outcome import LIST_ITEMS, TOO_LARGE, check_count, check_size, plain_lines, shorten

ANKI_PACKAGE = "This is an Anki package. In Anki, export Notes in Plain Text, and send that."
COVER_ROWS = 2  # A sheet with no more rows than this may be only a cover.
SHEETS_NAMED = 10

NEEDS_QUOTES = re.compile(r'[,;|"]')


def read_file(stream: IO[bytes]) -> tuple[str, list[str]]:
    data = stream.read(LIST_BYTES + 1)
    kind = kind_of(data[:HEAD_BYTES])
    if len(data) > LIST_BYTES:
        raise UnreadableFile(TOO_LARGE)
    if kind is Kind.TEXT:
        text, notes = plain_lines(decode(data)), list[str]()
    elif kind is Kind.ZIP:
        text, notes = _text_of_zip(data)
    else:
        text, notes = _text_of_workbook(data)
    check_size(text)
    return text, notes


def _text_of_zip(data: bytes) -> tuple[str, list[str]]:
    archive = open_zip(io.BytesIO(data))
    if "collection.anki2" in archive.namelist():
        raise UnreadableFile(ANKI_PACKAGE)
    if DOCUMENT not in archive.namelist():
        return _text_of_workbook(data)
    blocks = paragraphs_and_rows(archive)
    return "\n".join(block if isinstance(block, str) else _as_line(block) for block in blocks), []


def _text_of_workbook(data: bytes) -> tuple[str, list[str]]:
    names: list[str] = []
    chosen = ""
    rows: list[Row] = []
    for table in read_workbook(io.BytesIO(data)):
        names.append(table.sheet)
        if len(rows) <= COVER_ROWS:
            found = list(islice(table.rows(), LIST_ITEMS + 1))
            if len(found) > len(rows):
                chosen, rows = table.sheet, found
    check_count(len(rows))
    others = [f"“{shorten(name)}”" for name in names if name != chosen]
    listed = ", ".join(others[:SHEETS_NAMED]) + ("…" if len(others) > SHEETS_NAMED else "")
    note = (
        f"Only the sheet “{shorten(chosen)}” was read, not {listed}."
        " To use another, copy its cells and paste them."
    )
    return _as_pasted(rows), [note] if others else []


def _as_pasted(rows: list[Row]) -> str:
    """The rows as a spreadsheet would copy them, each on the line of its own number."""
    lines = {row.line: _as_line(row.cells) for row in rows}
    return "\n".join(lines.get(line, "") for line in range(1, max(lines, default=0) + 1))


def _as_line(cells: list[str]) -> str:
    return "\t".join(map(_as_cell, cells))


def _as_cell(cell: str) -> str:
    cell = " ".join(cell.split())
    return '"{}"'.format(cell.replace('"', '""')) if NEEDS_QUOTES.search(cell) else cell
