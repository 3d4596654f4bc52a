"""All that is kept of one visitor's steps: a goal, and a total for each day."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import date

import msgspec

from ..limits import STEP_DAYS
from ..moves import IllegalMove, count_of
from .readers import Day, Steps
from .weeks import (
    Week,
    by_date,
    dated_week,
    long_date,
    split_undated,
    typed_date,
    undated_week,
    week_start,
)

TOO_MANY_DAYS = (
    f"A history can hold {STEP_DAYS:,} days. Download yours, then choose Forget my steps."
)


@dataclass(frozen=True)
class History:
    goal: int | None = None  # None while the goal that came with the first file is a bad one
    dated: dict[date, int] = field(default_factory=dict)
    undated: tuple[tuple[Day, ...], ...] = ()  # Weeks from files with no dates, oldest first
    undated_last: bool = False  # Whether the newest steps came without dates
    notes: tuple[str, ...] = ()  # What was recognised and assumed in the last upload

    def __post_init__(self) -> None:
        if self.size > STEP_DAYS:
            raise IllegalMove(TOO_MANY_DAYS)

    @property
    def size(self) -> int:
        return len(self.dated) + sum(map(len, self.undated))

    def to_bytes(self) -> bytes:
        return msgspec.json.encode(self)

    @classmethod
    def from_bytes(cls, data: bytes | None) -> "History":
        return msgspec.json.decode(data, type=cls) if data else cls()

    def with_upload(self, steps: Steps) -> "History":
        """For a day that is already here, the newer upload wins. A week is never here twice."""
        read = f"Read {count_of(len(steps.days), 'day')}"
        if steps.dated:
            dated = by_date(steps)
            span = " to ".join(map(long_date, sorted({min(dated), max(dated)})))
            return replace(self.with_days(dated), notes=(f"{read}: {span}.", *steps.notes))
        weeks = split_undated(steps.days)
        again = set(weeks)
        undated = (*(week for week in self.undated if week not in again), *weeks)
        return replace(self, undated=undated, undated_last=True, notes=(f"{read}.", *steps.notes))

    def with_days(self, days: Mapping[date, int | None]) -> "History":
        """None removes a day."""
        merged = sorted({**self.dated, **days}.items())
        dated = {day: steps for day, steps in merged if steps is not None}
        return replace(self, dated=dated, undated_last=False)

    def week_keys(self) -> list[str]:
        """Of the weeks that have steps. The page opens on the last."""
        starts = sorted({week_start(day, self.dated) for day in self.dated})
        dated = [start.isoformat() for start in starts]
        undated = [str(number + 1) for number in range(len(self.undated))]
        return dated + undated if self.undated_last else undated + dated

    def week(self, key: str) -> Week | None:
        """The week with this number, or the one that holds this date."""
        for number, days in enumerate(self.undated, start=1):
            if key == str(number):
                return undated_week(number, days)
        day = typed_date(key)
        return dated_week(week_start(day, self.dated), self.dated) if day else None

    def neighbours(self, week: Week) -> tuple[str | None, str | None]:
        """The keys of the nearest weeks with steps, before this one and after it."""
        keys = self.week_keys()
        if week.key in keys:
            place = keys.index(week.key)
            before, after = keys[:place], keys[place + 1 :]
        else:
            dates = list(filter(typed_date, keys))
            before = [key for key in dates if key < week.key]
            after = dates[len(before) :]
        return next(reversed(before), None), next(iter(after), None)

    def rows(self) -> list[tuple[str, int]]:
        dated = [(day.isoformat(), steps) for day, steps in self.dated.items()]
        return [*dated, *(day for week in self.undated for day in week)]
