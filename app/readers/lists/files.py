"""A file to text: a sheet or a document becomes what copying and pasting it would give."""

import io
import re
from itertools import islice

from ...wording import Fact
from ..tables import UnreadableFile
from ..tables.encoding import decode
from ..tables.formats import HEAD_BYTES, FileFormat, format_of
from ..tables.workbooks import read_workbook
from ..tables.zips import open_zip
from . import sentences as say
from .documents import blocks_of, text_part
from .shapes import MOST_ITEMS, check_count, check_size, shorten

COVER_CELLS = 2  # A first sheet that holds no more than this may be only a cover.
NEW_SHEET = "\x1d"  # With a sheet's name, on a line above it, if there are several
WORD = re.compile(r'[^ \t\n,;|"]+')
NEEDS_QUOTES = re.compile(r'[,;|"]')


def text_of_file(
    data: bytes, language: str = "", *, is_mac: bool = False
) -> tuple[str, tuple[Fact, ...]]:
    """The text, and notes on any part of the file that was left out. Raises UnreadableFile."""
    file_format = format_of(data[:HEAD_BYTES])
    check_size(data)
    if file_format is FileFormat.TEXT:
        return decode(data, language, is_mac=is_mac), ()
    archive = open_zip(io.BytesIO(data)) if file_format is FileFormat.ZIP else None
    if archive and "collection.anki2" in archive.namelist():
        raise UnreadableFile(say.ANKI_PACKAGE())
    if archive and text_part(archive):
        blocks = blocks_of(archive)
        return "\n".join(it if isinstance(it, str) else _as_line(it) for it in blocks), ()
    text, notes = _text_of_workbook(data)
    check_size(text.encode())
    return text, notes


def other_accents(data: bytes, text: str, language: str, *, is_mac: bool) -> str:
    """The first word of a file's `text` that a change of `is_mac` would respell, as respelt."""
    if text.isascii() or format_of(data[:HEAD_BYTES]) is not FileFormat.TEXT:
        return ""
    other = decode(data, language, is_mac=not is_mac)
    words = zip(WORD.finditer(text), WORD.finditer(other), strict=False) if other != text else ()
    # A word with no letter in common is in another alphabet.
    alike = (new[0] for old, new in words if old[0] != new[0] and set(old[0]) & set(new[0]))
    return shorten(next(alike, ""))


def sheets_in(text: str) -> list[tuple[str, str]]:
    """The name and the text of each sheet. Any other text is one sheet, with no name."""
    if not text.startswith(NEW_SHEET):
        return [("", text)]
    sheets = (sheet.partition("\n") for sheet in f"\n{text}".split(f"\n{NEW_SHEET}")[1:])
    return [(name, rows) for name, _, rows in sheets]


def _text_of_workbook(data: bytes) -> tuple[str, tuple[Fact, ...]]:
    tables = read_workbook(io.BytesIO(data))
    sheets = [(it.sheet, dict(islice(it.rows(), MOST_ITEMS + 1))) for it in tables]
    sheets = [(name, rows) for name, rows in sheets if rows]
    check_count(sum(max(rows) for _, rows in sheets[1:]) + sum(len(it) for _, it in sheets[:1]))
    notes: tuple[Fact, ...] = ()
    sizes = [sum(len([*filter(None, cells)]) for cells in rows.values()) for _, rows in sheets]
    if len(sheets) > 1 and sizes[0] <= COVER_CELLS < min(sizes[1:]):
        notes = (say.COVER(sheet=say.QUOTED(name=shorten(sheets.pop(0)[0]))),)
    lines = []
    for name, rows in sheets:
        lines += [NEW_SHEET + " ".join(name.split())] if len(sheets) > 1 else []
        lines += (_as_line(rows.get(line, [])) for line in range(1, max(rows) + 1))
    return "\n".join(lines), notes


def _as_line(cells: list[str]) -> str:
    plain = (" ".join(cell.split()) for cell in cells)
    return "\t".join(
        '"{}"'.format(cell.replace('"', '""')) if NEEDS_QUOTES.search(cell) else cell
        for cell in plain
    )
