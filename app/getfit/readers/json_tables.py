"""Finds the tables in a JSON file, so that the general reader can judge them like any other."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain
from typing import IO

from msgspec import MsgspecError, Raw, json

from ... import limits
from ...limits import MB
from ...tables import CUT_OFF, Table, UnreadableFile
from .budget import SEND_LESS
from .cells import vocabulary
from .cells.dates import Form, form_in
from .tally import StopsUpload

DEEPEST = 6
SAMPLE_RECORDS = 500  # Records that the headings are gathered from
MOST_HEADINGS = 200
NAMING_KEYS = ("name", "type", "metric")

Names = tuple[str, ...]  # What a table is called, nearest first

# A Raw is a part of the file that is not decoded yet, so only one record at a time takes up room.
_members = json.Decoder(dict[str, Raw]).decode
_items = json.Decoder(list[Raw]).decode


def json_tables(text: IO[str]) -> Iterator[tuple[Names, Table]]:
    data = text.read(limits.JSON_BYTES).encode()
    values = sum(map(data.count, (b",", b"[", b"{")))
    if len(data) >= limits.JSON_BYTES or values > limits.JSON_VALUES:
        raise UnreadableFile(
            f"A JSON file can hold up to {limits.JSON_BYTES // MB} MB and "
            f"{limits.JSON_VALUES:,} values. {SEND_LESS}"
        )
    data = data.strip()
    if re.match(rb"\{[^\n]*\}\s*\n\{", data):  # JSON Lines
        data = b"[" + re.sub(rb"\n+(?=\{)", b",", data) + b"]"
    try:
        yield from _tables_in(Raw(data), (), 0)
    except (MsgspecError, RecursionError) as fault:
        raise UnreadableFile(CUT_OFF) from fault


def _tables_in(value: Raw, names: Names, depth: int) -> Iterator[tuple[Names, Table]]:
    if depth > DEEPEST:
        return
    if _opens_with(value, b"{"):
        members = _members(value)
        if members and form_in(next(iter(members))) >= Form.LABEL:
            yield names, _table(list(members.values()), days=list(members))
            return
        if columns := _columns(members):
            rows = (
                [_cell(_decoded(cell)) for cell in row]
                for row in zip(*columns.values(), strict=True)
            )
            yield names, Table(enumerate(chain([list(columns)], rows)))
            return
        own = [_cell(_decoded(members[key])) for key in NAMING_KEYS if key in members]
        for key, member in members.items():
            yield from _tables_in(member, (key, *own, *names), depth + 1)
    elif _opens_with(value, b"[") and (items := _items(value)):
        if _holds_a_table(items[0]):
            for item in items:
                yield from _tables_in(item, names, depth + 1)
        else:
            yield names, _table(items)


def _opens_with(value: Raw, bracket: bytes) -> bool:
    return memoryview(value)[:1] == bracket


def _columns(members: dict[str, Raw]) -> dict[str, list[Raw]]:
    """Lists of plain values that are all as long, as in `{"dates": [...], "steps": [...]}`."""
    lists = {key: _items(member) for key, member in members.items() if _opens_with(member, b"[")}
    are_plain = all(items and memoryview(items[0])[0] not in b"[{" for items in lists.values())
    return lists if are_plain and len(set(map(len, lists.values()))) == 1 < len(lists) else {}


def _holds_a_table(item: Raw) -> bool:
    """Whether it is a measure with its records, and not itself a record of steps."""
    members = _members(item) if _opens_with(item, b"{") else {}
    lists = [member for member in members.values() if _opens_with(member, b"[")]
    plain = [key for key, member in members.items() if not _opens_with(member, b"[")]
    return bool(lists) and not any(map(vocabulary.counts_steps, plain))


def _table(items: Sequence[Raw], days: Sequence[str] = ()) -> Table:
    if _opens_with(items[0], b"[") and not days:
        rows = (list(_flattened(_decoded(item), "").values()) for item in items)
        return Table(enumerate(rows, start=1))

    def record(index: int) -> dict[str, str]:
        fields = _flattened(_decoded(items[index]), "")
        return {"date": days[index], **fields} if days else fields

    sample = range(min(len(items), SAMPLE_RECORDS))
    headings = list(dict.fromkeys(key for index in sample for key in record(index)))[:MOST_HEADINGS]
    records = map(record, range(len(items)))
    cells = ([fields.get(heading, "") for heading in headings] for fields in records)
    return Table(enumerate(chain([headings], cells)))


def _decoded(value: Raw) -> object:
    try:
        return json.decode(value)
    except (MsgspecError, ValueError, RecursionError) as fault:
        raise StopsUpload(CUT_OFF) from fault


def _flattened(value: object, name: str) -> dict[str, str]:
    """`{"summary": {"steps": 5}}` has one field, "summary steps"."""
    if isinstance(value, list) and not name:
        return {str(index): _cell(cell) for index, cell in enumerate(value)}
    if not isinstance(value, dict) or name.count(" ") > DEEPEST:
        return {name.strip() or "value": _cell(value)}
    fields = {}
    for key, member in value.items():
        fields.update(_flattened(member, f"{name} {key}"))
    return fields


def _cell(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.6f}"  # Never three decimals, which could pass for thousands
    return "" if value is None or isinstance(value, list | dict) else str(value)
