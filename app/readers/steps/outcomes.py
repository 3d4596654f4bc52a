"""What goes into an import, and what comes out."""

import zlib
from collections.abc import Iterable
from itertools import islice
from typing import Any, Literal, NamedTuple

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from ...wording import Fact
from .tally import DateOrder, Repeats, Rising, Tally

Topic = Literal["person", "column", "date_order", "repeats", "rising", "time_zone", "skip_bad_rows"]
Text = str | Fact  # The file's own words, or ours

EXAMPLES = 5
MOST_OPTIONS = 500


class Choices(Struct, frozen=True):
    """The user's answers so far. Each field is named after the topic of its question."""

    person: str | None = None
    column: str | None = None
    date_order: DateOrder | None = None
    repeats: Repeats | None = None
    rising: Rising | None = None
    time_zone: str | None = None
    skip_bad_rows: bool = False


class Day(NamedTuple):
    day: str  # An ISO date, or the file's own label
    steps: int


class Steps(Struct, frozen=True):
    """At least one day. Dates come oldest first, once each; labels keep the file's order."""

    days: tuple[Day, ...]
    dated: bool
    notes: tuple[Fact, ...]
    weeks: tuple[tuple[Day, ...], ...] = ()  # The undated weeks of GetFit's own download


def split_undated(days: Iterable[Day]) -> list[tuple[Day, ...]]:
    """A label that comes again starts a new week, and so does an eighth day."""
    weeks: list[dict[str, Day]] = [{}]
    for day in days:
        if len(weeks[-1]) == 7 or day.day.casefold() in weeks[-1]:
            weeks.append({})
        weeks[-1][day.day.casefold()] = day
    return [tuple(week.values()) for week in weeks if week]


class Pending(Struct, frozen=True):
    """All that is kept of an upload while a question is open."""

    tallies: tuple[Tally, ...]
    notes: tuple[Fact, ...]
    choices: Choices

    def ask(
        self,
        topic: Topic,
        text: Fact,
        options: dict[str, Text],
        headings: Iterable[Text],
        rows: Iterable[tuple[Text, ...]],
    ) -> "Question":
        offered = tuple(islice(options.items(), MOST_OPTIONS))
        return Question(topic, text, offered, (tuple(headings), *islice(rows, EXAMPLES)), self)


class Question(Struct, frozen=True):
    topic: Topic
    text: Fact
    options: tuple[tuple[str, Text], ...]  # A value and its label
    preview: tuple[tuple[Text, ...], ...]  # A row of headings, then a few examples
    pending: Pending

    def answered(self, value: str) -> Pending:
        if value not in dict(self.options):
            raise ValueError("Choose one of the answers on offer.")
        choice: dict[str, Any] = {self.topic: True if self.topic == "skip_bad_rows" else value}
        return replace(self.pending, choices=replace(self.pending.choices, **choice))

    def to_bytes(self) -> bytes:
        return zlib.compress(msgspec.msgpack.encode(self), level=1)

    @classmethod
    def from_bytes(cls, data: bytes) -> "Question":
        stored = msgspec.msgpack.decode(zlib.decompress(data))
        return msgspec.convert(stored, cls)
