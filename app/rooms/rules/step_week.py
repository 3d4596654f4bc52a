"""One pupil's week in a step challenge: typed days, uploads, and taking an upload back."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import date
from typing import Literal

from ...getfit import weeks
from ...getfit.readers import Steps
from ...getfit.weeks import WEEK_DAYS
from ...language import day as written_day
from ...moves import IllegalMove
from ...wording import Sentence

Counts = tuple[int | None, ...]  # From Monday to Sunday; none for a missing day
NO_DAYS: Counts = (None,) * WEEK_DAYS

OTHER_WEEK = Sentence(
    "challenge.other_week",
    "That file has no day of the challenge's week: its latest is %(latest)s."
    " Your saved days have not changed.",
    latest=lambda iso: written_day(date.fromisoformat(iso)),
)


@dataclass(frozen=True)
class Upload:
    """How a file's days were laid on the challenge's week, and what they replaced."""

    matched_by: Literal["date", "other_week", "name", "order"]
    days: int
    first: date | None = None  # Of another week's days
    last_of_several_weeks: bool = False
    before: Mapping[int, int | None] = field(default_factory=dict)  # By weekday, for Undo

    @property
    def replaced(self) -> int:
        return sum(count is not None for count in self.before.values())


@dataclass(frozen=True)
class PupilWeek:
    counts: Counts = NO_DAYS  # Saved on this device
    hidden: Counts = NO_DAYS  # Saved before the seat was moved. They count, and are never shown.
    counted: tuple[tuple[int, ...], ...] = ((),) * WEEK_DAYS  # Each day's figures in past totals
    last_change: Literal["typed", "upload", "undo"] | None = None
    upload: Upload | None = None

    @property
    def all_counts(self) -> Counts:
        both = zip(self.counts, self.hidden, strict=True)
        return tuple(hidden if count is None else count for count, hidden in both)

    @property
    def hidden_days(self) -> list[int]:
        return [day for day in range(WEEK_DAYS) if self.counts[day] != self.all_counts[day]]

    @property
    def can_undo(self) -> bool:
        return bool(self.upload and self.upload.before)


def moved(week: PupilWeek) -> PupilWeek:
    """The host can move a seat to any browser, their own included, so no figure goes along."""
    return PupilWeek(hidden=week.all_counts, counted=week.counted)


def with_typed(week: PupilWeek, typed: Mapping[int, int | None]) -> PupilWeek:
    """None clears a day. Undoing an earlier upload will leave the typed days alone."""
    if upload := week.upload:
        before = {day: count for day, count in upload.before.items() if day not in typed}
        upload = replace(upload, before=before)
    hidden = _overlaid(week.hidden, dict.fromkeys(typed))
    return PupilWeek(_overlaid(week.counts, typed), hidden, week.counted, "typed", upload)


def with_upload(week: PupilWeek, monday: date, steps: Steps) -> PupilWeek:
    """A day that comes again replaces the old one, so no step is counted twice."""
    counts, upload = _dated(monday, steps) if steps.dated else _undated(monday, steps)
    before = {day: week.counts[day] for day in counts if counts[day] != week.counts[day]}
    if upload.matched_by == "other_week" and before and week.all_counts != NO_DAYS:
        raise IllegalMove(OTHER_WEEK(latest=steps.days[-1].day))
    if not before and week.upload:  # The same file sent twice can still be taken back.
        before = dict(week.upload.before)
    upload = replace(upload, before=before)
    return replace(week, counts=_overlaid(week.counts, counts), last_change="upload", upload=upload)


def without_upload(week: PupilWeek) -> PupilWeek:
    if week.upload is None:
        return week  # A second tap
    counts = _overlaid(week.counts, week.upload.before)
    return replace(week, counts=counts, last_change="undo", upload=None)


def _overlaid(counts: Counts, changes: Mapping[int, int | None]) -> Counts:
    return tuple(changes.get(day, count) for day, count in enumerate(counts))


def _dated(monday: date, steps: Steps) -> tuple[dict[int, int], Upload]:
    dated = weeks.by_date(steps)
    if days := [day for day in weeks.dates_from(monday) if day in dated]:
        upload = Upload("date", len(days))
    else:
        start = min(dated) if weeks.is_one_week(steps) else weeks.week_start(max(dated))
        days = [day for day in dated if day >= start]
        upload = Upload("other_week", len(days), first=min(days))
    return {day.weekday(): dated[day] for day in days}, upload


def _undated(monday: date, steps: Steps) -> tuple[dict[int, int], Upload]:
    *earlier, last = weeks.split_undated(steps.days)
    upload = Upload("name", len(last), last_of_several_weeks=bool(earlier))
    weekdays = {f"{day:%a}".casefold(): day.weekday() for day in weeks.dates_from(monday)}
    named = {weekdays.get(label[:3].casefold(), -1): count for label, count in last}
    if -1 not in named and len(named) == len(last):
        return named, upload
    return dict(enumerate(count for _, count in last)), replace(upload, matched_by="order")
