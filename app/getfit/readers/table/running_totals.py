"""Whether a day's rows are parts to add up, or each the whole of the day so far."""

from collections import defaultdict
from collections.abc import Sequence
from enum import IntEnum
from itertools import pairwise
from math import factorial, prod
from statistics import median

from ..cells.dates import Form, form_of, split_stamp
from ..cells.vocabulary import Words
from .columns import Column

FASTEST_PACE = 5  # Steps a second
DAY_SIZED = 1000  # Steps
UNLIKELY, VERY_UNLIKELY = 4, 100  # The odds against parts of days all rising by chance
SO_FAR = Words("total today daily heute")
MAY_BE_RUNNING = (
    "The counts only go up through each day. If each is the day's steps so far, the totals are "
    "too high: keep only the last row of each day."
)

Reading = tuple[int, float]  # When in the day, and how many steps


class Doubt(IntEnum):
    NONE = 0
    SLIGHT = 1  # Add, with a note
    STRONG = 2  # Ask


def doubt_about_adding(stamps: Sequence[str], column: Column) -> Doubt:
    days = _readings_by_day(stamps, column)
    counts = [[steps for _, steps in day] for day in days]
    ever_falls = any(day != sorted(day) for day in counts)
    if ever_falls or max(map(max, counts), default=0) < DAY_SIZED:
        return Doubt.NONE
    odds = prod(factorial(len(set(day))) for day in counts)
    enough = UNLIKELY if SO_FAR.found_in(column.heading) else VERY_UNLIKELY
    if odds >= enough or _is_a_daily_log(days):
        return Doubt.STRONG
    return Doubt.SLIGHT if odds >= UNLIKELY else Doubt.NONE


def not_one_walker(stamps: Sequence[str], column: Column, owners: Sequence[Column]) -> bool:
    """Whether two rows have the same time, or more steps than fit in the time between them."""
    walks: dict[tuple[str, ...], list[Reading]] = defaultdict(list)
    for index, (text, count) in enumerate(zip(stamps, column.cell_counts, strict=True)):
        day, second, *_ = split_stamp(text)
        if count and second is not None and not count.open_mark and form_of(day) != Form.LABEL:
            walks[day, *(owner.cells[index] for owner in owners)].append((second, count.steps))
    return any(
        min(steps, more) > FASTEST_PACE * (later - second) + (DAY_SIZED if later > second else 100)
        for walk in walks.values()
        for (second, steps), (later, more) in pairwise(sorted(walk))
    )


def _readings_by_day(stamps: Sequence[str], column: Column) -> list[list[Reading]]:
    by_day: dict[str, list[Reading]] = defaultdict(list)
    for index, (text, count) in enumerate(zip(stamps, column.cell_counts, strict=True)):
        day, second, *_ = split_stamp(text)
        if count:
            by_day[day].append((index if second is None else second, count.steps))
    return [sorted(day) for day in by_day.values()]


def _is_a_daily_log(days: list[list[Reading]]) -> bool:
    """One large count a day, with the time it was noted, and now and then a day noted twice."""
    if median(steps for day in days for _, steps in day) < DAY_SIZED:
        return False
    noted_once = sum(len(set(day)) == 1 for day in days)
    return any(len(day) > 1 for day in days) and 5 * noted_once >= 4 * len(days)
