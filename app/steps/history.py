"""One person's steps, in GetFit or in a challenge: a total for each day, and how to undo."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from datetime import date
from hashlib import blake2b
from itertools import chain
from typing import Literal, TypeVar

from msgspec import Struct, field, json
from msgspec.structs import replace

from ..limits import STEP_DAYS, UNDO_CHANGES, WEEK_VERSIONS
from ..moves import IllegalMove
from ..readers.steps import Day, Steps, split_undated
from ..wording import Fact, Plural, Sentence, long_date
from .weeks import (
    WEEK_DAYS,
    Days,
    DaysTyped,
    Week,
    by_date,
    dated_week,
    dates_from,
    overlaid,
    typed_date,
    undated_week,
    week_start,
    week_starts,
)


def _long_date(iso: str) -> str:
    return long_date(date.fromisoformat(iso))


TOO_MANY_DAYS = Plural(
    "getfit.too_many_days",
    "A history can hold %(num)s day. Download yours, then choose Forget my steps.",
    "A history can hold %(num)s days. Download yours, then choose Forget my steps.",
)
READ_DAYS = Plural("getfit.read_days", "Read %(num)s day.", "Read %(num)s days.")
READ_ONE_DATE = Sentence("getfit.read_one_date", "Read 1 day: %(day)s.", day=_long_date)
READ_DATES = Plural(
    "getfit.read_dates",
    "Read %(num)s day: %(first)s to %(last)s.",
    "Read %(num)s days: %(first)s to %(last)s.",
    first=_long_date,
    last=_long_date,
)

Key = TypeVar("Key")
Value = TypeVar("Value")
UndatedWeek = dict[str, int | None]  # By the file's own labels. None is a day that was cleared.


class Change(Struct, frozen=True):
    """An upload or a removed week, with what it altered: each entry is (before, after)."""

    number: int  # The Undo form carries it, so that a double tap undoes one change only.
    kind: Literal["upload", "removal"]
    week: str  # The key of the latest week that it touched
    dated: dict[date, tuple[int | None, int | None]]
    undated: dict[int, tuple[UndatedWeek, UndatedWeek]]
    notes: tuple[tuple[Fact, ...], tuple[Fact, ...]]

    @property
    def days_replaced(self) -> int:
        """How many of its dates had a figure already."""
        return sum(before is not None for before, _after in self.dated.values())

    def reversed(self) -> "Change":
        dated = {day: pair[::-1] for day, pair in self.dated.items()}
        undated = {number: pair[::-1] for number, pair in self.undated.items()}
        return replace(self, dated=dated, undated=undated, notes=self.notes[::-1])


class History(Struct, frozen=True, omit_defaults=True):
    goal: int | None = None  # GetFit's. None until a valid one has been typed.
    dated: Days = {}
    undated: dict[int, UndatedWeek] = {}  # By number, which never changes
    # Checksums of each undated week's old figures, to recognise it if an old download is sent
    earlier_versions: dict[int, tuple[str, ...]] = {}
    undated_last: bool = False  # Whether the newest steps came without dates
    notes: tuple[Fact, ...] = ()  # What was recognised and assumed in the last upload
    changes: tuple[Change, ...] = ()  # Those that can be undone, oldest first
    changes_made: int = 0
    undone_upload: Change | None = None  # Can be brought back until the next change
    short_code: str = field(default="", name="code")  # Only in older histories, for one browser
    code_is_noted: bool = False  # Its owner has written its code down, so no page shows it again.

    def __post_init__(self) -> None:
        if self.size > STEP_DAYS:
            raise IllegalMove(TOO_MANY_DAYS(num=STEP_DAYS))

    @property
    def size(self) -> int:
        return len(self.dated) + sum(map(len, self.undated.values()))

    @property
    def is_empty(self) -> bool:
        """No days, and none that could be brought back."""
        return not (self.size or self.changes or self.undone_upload)

    @property
    def last_change(self) -> Change | None:
        return self.changes[-1] if self.changes else None

    @property
    def can_undo(self) -> bool:
        """False too if every day of the last change has been typed over since."""
        change = self.last_change
        return bool(change and (change.undated or _taken_back(self.dated, change.dated)))

    def adds_to(self, before: "History") -> bool:
        """False for a correction, a removal or an undo, which even a full server must allow."""
        if self.changes_made > before.changes_made:
            return self.changes[-1].kind == "upload"
        return self.size > before.size and self.changes == before.changes

    def with_upload(self, steps: Steps) -> "History":
        """A date or an undated week that is already here takes the upload's figures."""
        dated = by_date(steps) if steps.dated else {}
        weeks = steps.weeks or ([] if steps.dated else split_undated(steps.days))
        undated = self._numbered([dict(week) for week in weeks], is_download=bool(steps.weeks))
        notes = (_what_was_read(dated, sum(map(len, weeks))), *steps.notes)
        after = replace(self._with(dated, undated), undated_last=not dated, notes=notes)
        week = week_start(max(dated), after.dated) if dated else [*undated][-1]
        if after == self and self.last_change and self.last_change.week == str(week):
            return self  # The same file, sent twice
        return self._recording("upload", str(week), after)

    def with_days(self, typed: DaysTyped) -> "History":
        """Typing is no change to undo, and Undo leaves typed days alone."""
        return replace(self._with(typed, {}), undated_last=self.undated_last and not typed)

    def with_typed(self, week: Week, counts: Mapping[int, int | None]) -> "History":
        """`counts` goes by each day's place in the week. None removes a day."""
        if week.start:
            dates = dates_from(week.start)
            return self.with_days({dates[place]: steps for place, steps in counts.items()})
        labelled = {bar.label: counts.get(place, bar.steps) for place, bar in enumerate(week.bars)}
        return self._with({}, {int(week.key): labelled})

    def without(self, week: Week) -> "History":
        after = self.with_typed(week, dict.fromkeys(range(len(week.bars))))
        if after.size == self.size:
            return self
        return self._recording("removal", week.key, replace(after, notes=()))

    def undone(self) -> "History":
        """Without its last change."""
        *earlier, change = self.changes
        upload = change if change.kind == "upload" else None
        return replace(self._taking_back(change), changes=tuple(earlier), undone_upload=upload)

    def redone(self) -> "History":
        """With the upload that was last undone, if there is one."""
        if not (upload := self.undone_upload):
            return self
        after = self._taking_back(upload.reversed())
        return replace(after, changes=(*self.changes, upload), undone_upload=None)

    def _taking_back(self, change: Change) -> "History":
        """Days that have been typed over since the change stay as they were typed."""
        dated = _taken_back(self.dated, change.dated)
        undated = {}
        for number, (before, after) in change.undated.items():
            now = self.undated.get(number, {})
            days = now | _taken_back(now, _differences(before, after))
            undated[number] = {
                label: days.get(label)
                for label in before | days
                if label in before or days[label] is not None
            }
        return replace(self._with(dated, undated), notes=change.notes[0])

    def _with(self, dated: DaysTyped, undated: Mapping[int, UndatedWeek]) -> "History":
        weeks = sorted({**self.undated, **undated}.items())
        kept = {number: week for number, week in weeks if set(week.values()) - {None}}
        versions = {n: old for n, old in self.earlier_versions.items() if n in kept}
        for number in undated.keys() & kept.keys() & self.undated.keys():
            if (old := _checksum(self.undated[number])) != _checksum(kept[number]):
                versions[number] = (*versions.get(number, ()), old)[-WEEK_VERSIONS:]
        return replace(
            self,
            dated=overlaid(self.dated, dated),
            undated=kept,
            earlier_versions=versions,
        )

    def _numbered(self, weeks: list[UndatedWeek], is_download: bool) -> dict[int, UndatedWeek]:
        """A week that is already here keeps its number, even if it has grown or been corrected."""
        now = _by_checksum((_checksum(week), n) for n, week in self.undated.items())
        earlier = _by_checksum((one, n) for n, old in self.earlier_versions.items() for one in old)
        numbered: dict[int, UndatedWeek] = {}
        highest = max(self.undated, default=0)
        for week in weeks:
            days = list(week.items())
            whole, *beginnings = (_checksum(dict(days[:n])) for n in range(len(days), 0, -1))
            # The first days of a new week can repeat those of an old one by chance.
            versions = earlier[whole] if is_download or len(week) == WEEK_DAYS else ()
            same = chain(now[whole], versions, *(now[beginning] for beginning in beginnings))
            number = next((n for n in same if n not in numbered), highest + 1)
            merged = self.undated.get(number, {}) | week
            numbered[number] = merged if len(merged) <= WEEK_DAYS else week
            highest = max(highest, number)
        return numbered

    def _recording(
        self, kind: Literal["upload", "removal"], week: str, after: "History"
    ) -> "History":
        weeks = _differences(self.undated, after.undated)
        undated = {number: (old or {}, new or {}) for number, (old, new) in weeks.items()}
        dated = _differences(self.dated, after.dated)
        change = Change(
            self.changes_made + 1, kind, week, dated, undated, (self.notes, after.notes)
        )
        changes = (*self.changes, change)[-UNDO_CHANGES:]
        return replace(after, changes=changes, changes_made=change.number, undone_upload=None)

    def week_keys(self) -> list[str]:
        """Of the weeks that have steps. The page opens on the last."""
        dated = [start.isoformat() for start in week_starts(self.dated)]
        undated = list(map(str, self.undated))
        return dated + undated if self.undated_last else undated + dated

    def week(self, key: str) -> Week | None:
        """The week with this number, or the one that holds this date."""
        for number, days in self.undated.items():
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

    def rows(self) -> list[tuple[object, ...]]:
        """Every day, for a download. An empty row separates weeks that would be read as one."""
        rows: list[tuple[object, ...]] = [(str(day), steps) for day, steps in self.dated.items()]
        earlier: list[Day] = []
        for week in self.undated.values():
            days = [Day(label, steps) for label, steps in week.items() if steps is not None]
            if earlier and len(split_undated([*earlier, days[0]])) == 1:
                rows.append(())
            rows += days
            earlier = days
        return rows


def _checksum(week: UndatedWeek) -> str:
    """Leaves out cleared days, as a download does."""
    days = [(label, steps) for label, steps in week.items() if steps is not None]
    return blake2b(json.encode(days), digest_size=8).hexdigest()


def _by_checksum(weeks: Iterable[tuple[str, int]]) -> dict[str, Iterator[int]]:
    """The numbers of the weeks with each checksum. An iterator yields each number only once."""
    numbers = defaultdict(list)
    for checksum, number in weeks:
        numbers[checksum].append(number)
    return defaultdict(lambda: iter(()), {key: iter(found) for key, found in numbers.items()})


def _what_was_read(dated: Mapping[date, int], undated_days: int) -> Fact:
    days = len(dated) + undated_days
    if undated_days:
        return READ_DAYS(num=days)
    if days == 1:
        return READ_ONE_DATE(day=str(min(dated)))
    return READ_DATES(num=days, first=str(min(dated)), last=str(max(dated)))


def _differences(
    before: Mapping[Key, Value], after: Mapping[Key, Value]
) -> dict[Key, tuple[Value | None, Value | None]]:
    pairs = {key: (before.get(key), after.get(key)) for key in {**before, **after}}
    return {key: (old, new) for key, (old, new) in pairs.items() if old != new}


def _taken_back(
    now: Mapping[Key, int | None], changed: Mapping[Key, tuple[int | None, int | None]]
) -> dict[Key, int | None]:
    """The counts from before a change, for the days that have not been edited since."""
    return {day: before for day, (before, after) in changed.items() if now.get(day) == after}
