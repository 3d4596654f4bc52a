"""A history as the bytes that are stored, and the upgrade from the format before."""

from typing import Any

import msgspec

from .history import History

FORMAT = 2


def encode(history: History) -> bytes:
    return msgspec.json.encode({"format": FORMAT, **vars(history)})


def decode(data: bytes | None) -> History:
    if not data:
        return History()
    fields = msgspec.json.decode(data)
    return msgspec.convert(
        fields if "format" in fields else _from_1(fields), History, str_keys=True
    )


def _from_1(fields: dict[str, Any]) -> dict[str, Any]:
    """Format 1 does not name itself, and numbers undated weeks by their place in a list."""
    weeks = {str(number): dict(days) for number, days in enumerate(fields["undated"], start=1)}
    return {**fields, "undated": weeks}
