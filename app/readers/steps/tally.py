"""What a reader makes of one table: days as written, with steps, and nothing else from the file."""

from bisect import bisect_left
from collections.abc import Iterable
from enum import IntEnum
from typing import Literal, NamedTuple

from msgspec import Struct

from ...limits import DAY, MINUTE
from ...wording import Fact
from ..tables import UnreadableFile
from . import sentences as say

DateOrder = Literal["dmy", "mdy"]
Repeats = Literal["add", "largest", "once"]
Rising = Literal["daily", "running"]

QUARTER = 15 * MINUTE  # Every time zone is a whole number of these from UTC.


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


class DayCount(NamedTuple):
    line: int
    day: str
    steps: float
    start: int = 0  # The part of the day that it covers, in seconds
    end: int = DAY
    # If `steps` is a doubtful sum: its largest row, and the sum without overlapping rows
    largest: float = 0
    once: float = 0
    quarters: tuple[tuple[int, float], ...] = ()  # For times in UTC: each one's start and steps


class BadRow(NamedTuple):
    line: int
    text: str
    reason: Fact


class Series(Struct, frozen=True):
    """One person's steps, by one column."""

    person: str
    column: str
    entries: tuple[DayCount, ...]
    bad_rows: tuple[BadRow, ...] = ()
    doubt: Fact = Fact()  # What to ask before its rows are added up
    doubted_rows: tuple[DayCount, ...] = ()  # Examples for that question


class Tally(Struct, frozen=True):
    file: str
    source: Fact  # What was recognised, such as "an Apple Health export"
    series: tuple[Series, ...]
    detail: Detail = Detail.DAYS
    certainty: Certainty = Certainty.NAMED
    part: str = ""  # Its sheet or title, where a file has several tables
    date_order: DateOrder | None = None  # Where the source always writes one way
    repeats: Repeats | None = None  # What two rows for one day mean, where that is known
    people_are_guessed: bool = False
    row_word: str = "line"  # A key of `sentences.PLACES`
    notes: tuple[Fact, ...] = ()
    in_utc: bool = False

    def place(self, line: int, among_others: bool = False) -> Fact:
        place = say.PLACES[self.row_word](number=str(line))
        name = " ".join(filter(None, (self.file, self.part)))
        return say.PLACE_IN(place=place, name=name) if among_others else place


def without_overlap(parts: Iterable[DayCount]) -> float:
    """The most steps in parts of a day that do not overlap."""
    ends, most = [-1], [0.0]
    for part in sorted(parts, key=lambda part: part.end):
        before = most[bisect_left(ends, part.start) - 1]
        ends.append(part.end)
        most.append(max(most[-1], before + part.steps))
    return most[-1]


def best_of_each_hour(devices: Iterable[list[float]]) -> float:
    """A phone and a watch count the same walk. Each device has 24 counts."""
    return float(sum(map(max, zip(*devices, strict=True))))
