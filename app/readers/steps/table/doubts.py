"""Whether a day's rows are parts to add up. They may be running totals, or several walkers'."""

from itertools import pairwise
from statistics import median

from ....wording import Fact
from .. import sentences as say
from ..tally import DayCount, without_overlap

FASTEST_PACE = 4  # Steps a second
ONE_MINUTE_STEPS = 150  # Two rows with fewer steps may follow one another within a minute.
SAVED_LATE_STEPS = 500  # Allows for a tracker that writes a few minutes' steps at once
DAY_SIZED = 1000  # Steps
RISES_TO_A_FALL = 4  # The parts of a day fall about as often as they rise.

Walk = list[DayCount]  # One source's rows on one day, in order of time


def doubt_about_adding(walks: list[Walk], all_steps: float, is_timed: bool) -> tuple[Fact, Walk]:
    """A question with its example rows. Both are empty if the rows can be added up."""
    if _may_be_running(walks):
        return say.REPEATS(), [row for walk in walks if len(walk) > 1 for row in walk]
    for walk in walks if is_timed else ():
        if rows := _too_fast(walk) or _overlapping(walk, all_steps):
            return say.NOT_ONE_WALKER(), rows
    return Fact(), []


def _may_be_running(walks: list[Walk]) -> bool:
    """Whether the counts only rise through each day, or fall no more than a reset would explain."""
    changes = [later.steps - row.steps for walk in walks for row, later in pairwise(walk)]
    rises, falls = sum(change > 0 for change in changes), sum(change < 0 for change in changes)
    if rises >= RISES_TO_A_FALL * max(1, falls):
        return True
    is_large = any(row.steps >= DAY_SIZED for walk in walks for row in walk)
    return is_large and not falls and (rises > 1 or _is_a_daily_log(walks))


def _is_a_daily_log(walks: list[Walk]) -> bool:
    """One large count a day, with the time it was noted, and now and then a day noted twice."""
    is_large = median(row.steps for walk in walks for row in walk) >= DAY_SIZED
    noted_once = sum(len({(row.start, row.steps) for row in walk}) == 1 for walk in walks)
    return is_large and any(len(walk) > 1 for walk in walks) and 5 * noted_once >= 4 * len(walks)


def _too_fast(walk: Walk) -> Walk:
    """Two rows, if neither's steps fit in the time between them."""
    for row, later in pairwise(row for row in walk if row.steps):
        possible = SAVED_LATE_STEPS + FASTEST_PACE * (later.start - row.start)
        if min(row.steps, later.steps) > (ONE_MINUTE_STEPS if later.start <= row.end else possible):
            return [row, later]
    return []


def _overlapping(walk: Walk, all_steps: float) -> Walk:
    """The rows that overlap, if they matter: phones do write a few small ones in one minute."""
    steps = sum(row.steps for row in walk)
    if steps - without_overlap(walk) <= max(steps / 5, min(ONE_MINUTE_STEPS, all_steps / 5)):
        return []
    return sorted({row for pair in pairwise(walk) if pair[1].start <= pair[0].end for row in pair})
