"""Adds up one person's steps. Memory grows with the days, however many rows there are."""

from array import array
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field

from ...limits import DAY, HOUR
from .budget import Budget
from .cells.counts import Count
from .tally import BadRow, Entry, Repeats, Series, clip

ADDED_UP = "Rows with times were added up for each day."
ESTIMATE = (
    "More than one device counted these steps. Each hour takes the device that counted most, so "
    "the totals are an estimate and may differ a little from the app's."
)
LARGEST_DEVICE = "Where several devices have a total for one day, the largest was taken."


def _no_steps() -> "array[float]":
    return array("d", [0] * 24)


@dataclass(slots=True)
class Hours:
    """One source's timed steps on one day."""

    line: int
    start: int = DAY
    end: int = 0
    steps: "array[float]" = field(default_factory=_no_steps)

    def reach(self, second: int) -> None:
        self.start, self.end = min(self.start, second), max(self.end, second)


@dataclass(frozen=True, slots=True)
class WholeDay:
    line: int
    source: str
    count: Count
    second: int | None  # Apps stamp a whole day with midnight, which is also a sample's time


class Ledger:
    def __init__(self, budget: Budget, decimal_marks: set[str]) -> None:
        budget.keep_rows(4)
        self._budget = budget
        self._hours: dict[str, dict[tuple[str, str], Hours]] = defaultdict(dict)
        self._whole_days: dict[str, list[WholeDay]] = defaultdict(list)
        self._bad_rows: list[BadRow] = []
        self._open: Counter[str] = Counter()
        self.decimal_marks = decimal_marks  # As shown by timed counts
        self.sum_of_whole_days = 0.0
        self.notes: dict[str, None] = {}

    @property
    def is_timed(self) -> bool:
        return bool(self._hours)

    def hours(self, line: int, day: str, source: str, open_mark: str = "") -> Hours:
        """Counts like 8.500 are kept apart, until the whole column has shown what they mean."""
        sources = self._hours[day]
        if (source, open_mark) not in sources:
            self._budget.keep_rows(2)  # For its size
            sources[source, open_mark] = Hours(line)
        return sources[source, open_mark]

    def add_whole_day(self, day: str, row: WholeDay) -> None:
        self._budget.keep_rows()
        self._whole_days[day].append(row)
        self.sum_of_whole_days += row.count.steps

    def add_bad_row(self, line: int, text: str, reason: str) -> None:
        self._budget.keep_rows()
        self._bad_rows.append(BadRow(line, clip(text), reason))

    def series(self, person: str, column: str, repeats: Repeats | None = None) -> Series:
        self._settle_marks()
        entries = list(self._whole_day_entries(repeats))
        entries += [self._timed_entry(day) for day in self._hours]
        return Series(person, column, tuple(sorted(entries)), tuple(sorted(self._bad_rows)))

    def _settle_marks(self) -> None:
        """Among day totals the majority decides, or one slip would turn every 8,500 into 8.5."""
        counts = [row.count for rows in self._whole_days.values() for row in rows]
        shown = Counter(count.decimal_mark for count in counts)
        self._open = Counter(count.open_mark for count in counts)
        self.decimal_marks = self.decimal_marks | {
            mark for mark in ".," if shown[mark] > (0 if self.is_timed else self._open[mark])
        }
        self.decimal_marks.discard("")
        if self._open["."] and "." not in self.decimal_marks:
            self.notes["A dot before three digits was read as a thousands mark."] = None

    def _whole_day_entries(self, repeats: Repeats | None) -> Iterator[Entry]:
        for day, rows in self._whole_days.items():
            by_source: dict[str, list[Entry]] = defaultdict(list)
            for row in rows:
                steps, _, open_mark = row.count
                if row.second is not None and (day in self._hours or self._is_sampled()):
                    hours = self.hours(row.line, day, row.source, open_mark)
                    hours.steps[row.second // HOUR] += steps
                    hours.reach(row.second)
                elif self._is_a_slip(row.count):
                    self.add_bad_row(row.line, f"{day}: {steps:g}", "is not written like the rest")
                else:
                    by_source[row.source].append(
                        Entry(row.line, day, steps / self._scale(open_mark))
                    )
            if len(by_source) > 1 and repeats != "largest":
                self.notes[LARGEST_DEVICE] = None
            yield from max(
                by_source.values(), key=lambda own: max(e.steps for e in own), default=[]
            )

    def _is_a_slip(self, count: Count) -> bool:
        """As 8,50 is among 8,500 and 9,200."""
        mark = count.decimal_mark
        marks_thousands = bool(mark and self._open[mark]) and mark not in self.decimal_marks
        return marks_thousands and count.steps < 1000

    def _is_sampled(self) -> bool:
        return len(self._hours) * 2 > len(self._whole_days)

    def _timed_entry(self, day: str) -> Entry:
        parts = self._hours[day]
        by_source: dict[str, array[float]] = defaultdict(_no_steps)
        # Health Auto Export writes "Watch|iPhone" on rows that it has merged already.
        is_merged = any("|" in source for source, _ in parts)
        for (source, open_mark), hours in parts.items():
            scale = self._scale(open_mark)
            so_far = by_source["" if is_merged else source]
            for hour, steps in enumerate(hours.steps):
                so_far[hour] += steps / scale
        self.notes[ADDED_UP] = None
        if len(by_source) > 1:
            self.notes[ESTIMATE] = None
        return Entry(
            min(hours.line for hours in parts.values()),
            day,
            sum(map(max, zip(*by_source.values(), strict=True))),
            min(hours.start for hours in parts.values()),
            max(hours.end for hours in parts.values()),
        )

    def _scale(self, open_mark: str) -> int:
        return 1000 if open_mark in self.decimal_marks else 1
