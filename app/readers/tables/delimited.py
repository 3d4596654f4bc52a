"""Text to rows: finds the separator, and splits lines a block at a time."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from itertools import chain, count
from typing import IO

from ...limits import KB, LINE_BYTES, MB
from . import UnreadableFile
from . import sentences as say
from .table import Record, Table

SEPARATORS = "\t;|,"  # In a tie the earlier wins: commas turn up in ordinary text too
NO_SEPARATOR = "\x1f"  # The csv module needs one, even for a single column
BLOCK_CHARACTERS = 16 * KB
SAMPLE_LINES = 200
CELL_LINES = 50  # A quote that stays open for longer than this is only a quote mark

SEPARATOR_LINE = re.compile(r'"?sep=(.)"?[\s,;]*', re.IGNORECASE)
QUOTED = re.compile(r'"[^"]*"')
# It may span lines.
QUOTED_CELL = re.compile(r'(?:(?<![^\n\t;|,])|(?<=[;,] ))"(?:[^"]|"")*+"(?![^\r\n\t;|,])')
NUMBER_COMMA = re.compile(r"(?<=\d),(?=\d)")


def read_text(text: str, separator: str | None = None) -> Table:
    """The table in pasted text. Pass a separator to skip the guess, or "" for one column."""
    return read_delimited(io.StringIO(text.removeprefix("\ufeff"), newline=None), separator)


def read_delimited(text: IO[str], separator: str | None = None) -> Table:
    """The table in a text stream whose line ends are already plain newlines."""
    blocks = _blocks(text)
    first = next(blocks, [""])
    if declared := SEPARATOR_LINE.fullmatch(first[0]):
        first[0] = "\n"
        separator = declared[1].strip('"\n')
    elif separator is None:
        separator = _separator_of(first)
    records = _split(chain([first], blocks), separator or NO_SEPARATOR)
    return Table(chain.from_iterable(records), separator)


def without_quoted_tabs(text: str) -> str:
    """With a space for each tab inside a quoted cell, so that every tab left may part cells."""

    def spaced(cell: re.Match[str]) -> str:
        return cell[0].replace("\t", " ") if cell[0].count("\n") < CELL_LINES else cell[0]

    return QUOTED_CELL.sub(spaced, text) if "\t" in text and '"' in text else text


def _blocks(text: IO[str]) -> Iterator[list[str]]:
    while block := text.read(BLOCK_CHARACTERS):
        lines = io.StringIO(block + text.readline(LINE_BYTES + 1)).readlines()
        if len(lines[-1]) > LINE_BYTES:
            raise UnreadableFile(say.LONG_LINE(most=LINE_BYTES // MB))
        yield lines


def _separator_of(lines: list[str]) -> str:
    lines = QUOTED_CELL.sub("x", "".join(lines)).split("\n")
    sample = [QUOTED.sub("x", line).strip(" \n") for line in lines if line.strip()][:SAMPLE_LINES]
    # A comma between digits may belong to a number, so it is worth half a vote.
    votes = {
        mark: sum((mark in line) + (mark in NUMBER_COMMA.sub("", line)) for line in sample)
        for mark in SEPARATORS
    }
    votes["\t"] = 2 * sum("\t" in line.strip() for line in sample)  # Not indents
    best = max(SEPARATORS, key=votes.__getitem__)
    is_punctuation = best == "," and 4 * sum("," in line for line in sample) < len(sample)
    return best if votes[best] and not is_punctuation else ""


def _split(blocks: Iterator[list[str]], separator: str) -> Iterator[Iterable[Record]]:
    line = 1
    waiting: list[str] = []  # Lines whose quoted cell may end in the next block
    for block in blocks:
        lines = waiting + block
        rows = _split_plain(lines, separator)
        if rows is not None:
            yield zip(count(line), rows)
            used = len(lines)
        else:
            records, used = _split_with_care(lines, separator, line, len(lines) - CELL_LINES)
            yield records
        line += used
        waiting = lines[used:]
    yield _split_with_care(waiting, separator, line, len(waiting))[0]


def _split_plain(lines: list[str], separator: str) -> list[list[str]] | None:
    """The fast path, for when each line is one well-formed row."""
    try:
        rows = list(csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True))
    except csv.Error:
        return None
    return rows if len(rows) == len(lines) else None


def _split_with_care(
    lines: list[str], separator: str, first_line: int, stop: int
) -> tuple[list[Record], int]:
    """The rows that start before `stop`, and the number of lines that they take up."""
    records = []
    used = 0
    while used < stop:
        window = lines[used : used + CELL_LINES]
        reader = csv.reader(window, delimiter=separator, skipinitialspace=True, strict=True)
        try:
            cells, length = next(reader), reader.line_num
        except csv.Error:
            cells, length = _split_loosely(lines[used], separator), 1
        records.append((first_line + used, cells))
        used += length
    return records, used


def _split_loosely(line: str, separator: str) -> list[str]:
    """Split a line whose quotes are not all CSV's, as in `"Hello" he said`."""
    mark = re.escape(separator)
    cell = rf'(?: *+"((?:[^"]|"")*+)" *+|([^{mark}]*+)){mark}'
    found = re.findall(cell, line.rstrip("\n") + separator)
    return [plain or quoted.replace('""', '"') for quoted, plain in found]
