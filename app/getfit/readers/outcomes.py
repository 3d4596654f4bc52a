"""What goes into an import, and what comes out."""

import zlib
from dataclasses import dataclass, replace
from typing import Any, Literal, NamedTuple

import msgspec

from .tally import DateOrder, Repeats, Tally

Topic = Literal["person", "column", "date_order", "repeats", "skip_bad_rows"]


@dataclass(frozen=True)
class Choices:
    """The user's answers so far. Each field is named after the topic of its question."""

    person: str | None = None
    column: str | None = None
    date_order: DateOrder | None = None
    repeats: Repeats | None = None
    skip_bad_rows: bool = False


class Day(NamedTuple):
    day: str  # An ISO date, or the file's own label
    steps: int


@dataclass(frozen=True)
class Steps:
    """At least one day. Dates come oldest first, once each; labels keep the file's order."""

    days: tuple[Day, ...]
    dated: bool
    notes: tuple[str, ...]
    weeks: tuple[tuple[Day, ...], ...] = ()  # The undated weeks of GetFit's own download


class Option(NamedTuple):
    value: str
    label: str


@dataclass(frozen=True)
class Remainder:
    """All that is kept of an upload while a question is open."""

    tallies: tuple[Tally, ...]
    notes: tuple[str, ...]
    choices: Choices


@dataclass(frozen=True)
class Question:
    topic: Topic
    text: str
    options: tuple[Option, ...]
    preview: tuple[tuple[str, ...], ...]  # A row of headings, then a few rows
    remainder: Remainder

    def answered(self, value: str) -> Remainder:
        if value not in (option.value for option in self.options):
            raise ValueError("Choose one of the answers on offer.")
        choice: dict[str, Any] = {self.topic: True if self.topic == "skip_bad_rows" else value}
        return replace(self.remainder, choices=replace(self.remainder.choices, **choice))

    def to_bytes(self) -> bytes:
        return zlib.compress(msgspec.msgpack.encode(self), level=1)

    @classmethod
    def from_bytes(cls, data: bytes) -> "Question":
        return msgspec.msgpack.decode(zlib.decompress(data), type=cls)
