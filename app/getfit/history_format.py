"""A history as the bytes that are stored, and the upgrade from the format before."""

from typing import Any

import msgspec

from ..wording import already_worded
from .history import History

FORMAT = 2


def encode(history: History) -> bytes:
    return msgspec.json.encode((FORMAT, history))


def decode(data: bytes | None) -> History:
    if not data:
        return History()
    if data.startswith(b"{"):
        return msgspec.convert(_from_1(msgspec.json.decode(data)), History, str_keys=True)
    return msgspec.json.decode(data, type=tuple[int, History])[1]


def _from_1(fields: dict[str, Any]) -> dict[str, Any]:
    """Format 1 is a bare object, with its notes in English and its undated weeks in a list."""
    weeks = {str(number): dict(days) for number, days in enumerate(fields["undated"], start=1)}
    notes = [already_worded(note) for note in fields["notes"]]
    return {**fields, "undated": weeks, "notes": notes}
