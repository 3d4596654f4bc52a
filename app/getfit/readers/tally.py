"""What a reader makes of one table: days as written, with steps, and nothing else from the file."""

from dataclasses import dataclass, replace
from enum import IntEnum
from functools import cached_property
from typing import Literal, NamedTuple

from ...limits import DAY
from ...tables import UnreadableFile

DateOrder = Literal["dmy", "mdy"]
Repeats = Literal["add", "largest"]

TEXT_LENGTH = 60  # Characters kept of a name, a heading or an unreadable cell


class NoSteps(UnreadableFile):
    """A file without daily steps. It stops an upload only if no other file has any."""


class StopsUpload(UnreadableFile):
    """The whole upload is refused, whatever its other files hold."""


class Certainty(IntEnum):
    """How a table is known to hold steps."""

    GUESSED = 1  # Its numbers could be steps: ask
    ASSUMED = 2  # It has no headings, and one column of numbers
    NAMED = 3  # A heading, a title or the file's name says so


class Detail(IntEnum):
    """What a row stands for. Where two files have the same day, the higher is trusted."""

    SAMPLES = 1
    DAYS = 2
    DEVICE_DAYS = 3  # The app's own total for each device
    MERGED_DAYS = 4  # The total that the app shows


class Entry(NamedTuple):
    line: int
    day: str
    steps: float
    start: int = 0  # The part of the day that it covers, in seconds
    end: int = DAY


class BadRow(NamedTuple):
    line: int
    text: str
    reason: str


@dataclass(frozen=True)
class Series:
    """One person's steps, by one column."""

    person: str
    column: str
    entries: tuple[Entry, ...]
    bad_rows: tuple[BadRow, ...] = ()


@dataclass(frozen=True)
class Tally:
    file: str
    source: str  # What was recognised, such as "an Apple Health export"
    series: tuple[Series, ...]
    detail: Detail = Detail.DAYS
    certainty: Certainty = Certainty.NAMED
    part: str = ""  # Its sheet or title, where a file has several tables
    date_order: DateOrder | None = None  # Where the source always writes one way
    repeats: Repeats | None = None  # What two rows for one day mean, where that is known
    people_are_guessed: bool = False
    row_word: str = "line"
    notes: tuple[str, ...] = ()

    def place(self, line: int, among_others: bool = False) -> str:
        name = " ".join(filter(None, (self.file, self.part)))
        return f"{self.row_word} {line}" + (f" of {name}" if among_others else "")


@dataclass(frozen=True)
class DayTable:
    """A tally once it is settled: one entry for each day, in order."""

    tally: Tally
    is_dated: bool
    days: list[Entry]
    bad_rows: list[BadRow]
    notes: list[str]

    @cached_property
    def steps_by_day(self) -> dict[str, float]:
        return {entry.day: entry.steps for entry in self.days}


def surest(tallies: list[Tally]) -> list[Tally]:
    """Of one file's tables, those that most surely hold steps."""
    best = max(tally.certainty for tally in tallies)
    first, *rest = (tally for tally in tallies if tally.certainty == best)
    unsure = [f"“{tally.part or 'Table 1'}”" for tally in tallies if tally.certainty < best]
    note = f"Left out because nothing there says “steps”: {', '.join(unsure[:5])}."
    return [replace(first, notes=(*first.notes, note)) if unsure else first, *rest]


def clip(text: str) -> str:
    """A user's text, fit to keep and to quote in a message: short, printable and on one line."""
    start = " ".join(text[: 4 * TEXT_LENGTH].split())
    printable = "".join(filter(str.isprintable, start))
    return printable if len(printable) <= TEXT_LENGTH else printable[: TEXT_LENGTH - 1] + "…"
