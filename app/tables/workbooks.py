"""Workbooks (xlsx, xls, ods) to tables.

A workbook of 2 KB can claim a billion cells. The library that opens it would run out of memory
and take the whole server down, so it runs in a process of its own: see `sheet_dump.py`.
"""

import io
import json
import subprocess
import sys
import zipfile
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from typing import IO

from ..limits import (
    MB,
    WORKBOOK_BYTES,
    WORKBOOK_MEMORY_BYTES,
    WORKBOOK_SECONDS,
    WORKBOOK_TEXT_BYTES,
)
from .errors import UnreadableFile
from .kinds import not_a_table
from .table import Table
from .zips import open_zip

WORKBOOK_PARTS = {"xl/workbook.xml", "xl/workbook.bin", "content.xml"}
OTHER_DOCUMENTS = {
    "word/document.xml": "a Word document",
    "ppt/presentation.xml": "a slide show",
    "Index/Document.iwa": "a Numbers or Pages document",
}
SAVE_AS_CSV = "Save the sheet that you need as CSV, and send that."
FAILURES = {
    b"password": "This workbook needs a password. Save a copy without one, and send that.",
    b"damaged": f"This is not a workbook that can be opened: it may be damaged. {SAVE_AS_CSV}",
}
TOO_LARGE = f"This workbook spans too many cells to open. {SAVE_AS_CSV}"


def read_workbook(stream: IO[bytes]) -> Iterator[Table]:
    """Yield each visible sheet that has something in it. Read one before asking for the next."""
    data = stream.read(WORKBOOK_BYTES + 1)
    if len(data) > WORKBOOK_BYTES:
        raise UnreadableFile(f"A workbook can be up to {WORKBOOK_BYTES // MB} MB. {SAVE_AS_CSV}")
    if data.startswith(b"PK"):
        _refuse_other_zips(data)
    rows = map(json.loads, io.BytesIO(_dump(data)))
    for sheet, sheet_rows in groupby(rows, key=lambda row: row[0]):
        yield Table(((line, cells) for _, line, cells in sheet_rows), sheet=sheet)


def is_document(archive: zipfile.ZipFile) -> bool:
    """Whether the zip is one workbook or document, and not a folder of files."""
    return not {*WORKBOOK_PARTS, *OTHER_DOCUMENTS}.isdisjoint(archive.namelist())


def _refuse_other_zips(data: bytes) -> None:
    names = set(open_zip(io.BytesIO(data)).namelist())
    if not names & WORKBOOK_PARTS:
        documents = (name for part, name in OTHER_DOCUMENTS.items() if part in names)
        raise not_a_table(next(documents, "a zip"))


def _dump(data: bytes) -> bytes:
    script = Path(__file__).with_name("sheet_dump.py")
    limits = [str(WORKBOOK_MEMORY_BYTES), str(WORKBOOK_TEXT_BYTES)]
    command = [sys.executable, "-P", str(script), *limits]
    try:
        done = subprocess.run(command, input=data, capture_output=True, timeout=WORKBOOK_SECONDS)
    except subprocess.TimeoutExpired:
        raise UnreadableFile(TOO_LARGE) from None
    if done.returncode:
        last_word = b"".join(done.stderr.split()[-1:])
        raise UnreadableFile(FAILURES.get(last_word, TOO_LARGE))
    return done.stdout
