"""A step challenge: the class's daily totals, which move only when three pupils move them.

Whoever sees a total before and after a pupil saves can subtract. So the challenge stores the totals
that it shows, and works a day out again only once three pupils have a figure for it that no earlier
total included. Any two totals of a day then differ by three pupils' steps or more, whatever was
corrected, cleared or removed in between.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date

from ...getfit import weeks
from ...getfit.weeks import WEEK_DAYS, Week
from .rounds import Stage
from .step_week import Counts, PupilWeek

DAILY_SHARE = 7000  # Each pupil's part of the goal, unless the host sets one
FEWEST_PUPILS = 3
# A seat remembers this many figures for a day. Later ones count, but never as one of the three.
_REMEMBERED_FIGURES = 20


@dataclass(frozen=True)
class Challenge:
    monday: date
    goal: int = 0  # 0 lets it grow with the class
    stage: Stage = "lobby"
    totals: tuple[int, ...] = (0,) * WEEK_DAYS
    exact: bool = False  # It ended with every step counted, so it must not run again.

    def goal_for(self, players: int) -> int:
        return self.goal or DAILY_SHARE * WEEK_DAYS * max(1, players)

    def week_of(self, counts: Counts) -> Week:
        known = zip(weeks.dates_from(self.monday), counts, strict=True)
        return weeks.dated_week(self.monday, {day: n for day, n in known if n is not None})


def exact_totals(pupils: Sequence[PupilWeek]) -> tuple[int, ...]:
    counts = [pupil.all_counts for pupil in pupils]
    return tuple(sum(own[day] or 0 for own in counts) for day in range(WEEK_DAYS))


def add_up(challenge: Challenge, pupils: Sequence[PupilWeek]) -> tuple[Challenge, list[PupilWeek]]:
    """Brings up to date each day that enough pupils have news for."""
    news = [_new_figures(pupil) for pupil in pupils]
    due = {day for day in range(WEEK_DAYS) if sum(day in own for own in news) >= FEWEST_PUPILS}
    if challenge.stage != "playing" or not due:
        return challenge, list(pupils)
    exact = exact_totals(pupils)
    totals = tuple(exact[day] if day in due else old for day, old in enumerate(challenge.totals))
    counted = [
        _with_counted(pupil, {day: own[day] for day in due & own.keys()})
        for pupil, own in zip(pupils, news, strict=True)
    ]
    return replace(challenge, totals=totals), counted


def walkers(pupils: Sequence[PupilWeek]) -> int:
    """How many pupils the totals have counted, rounded down so that it never points at one."""
    return sum(any(pupil.counted) for pupil in pupils) // FEWEST_PUPILS * FEWEST_PUPILS


def _new_figures(pupil: PupilWeek) -> dict[int, int]:
    """By weekday. A 0 hides nobody else's steps, so it is not one."""
    return {
        day: count
        for day, (count, past) in enumerate(zip(pupil.all_counts, pupil.counted, strict=True))
        if count and count not in past and len(past) < _REMEMBERED_FIGURES
    }


def _with_counted(pupil: PupilWeek, figures: dict[int, int]) -> PupilWeek:
    days = enumerate(pupil.counted)
    counted = tuple((*past, figures[day]) if day in figures else past for day, past in days)
    return replace(pupil, counted=counted)
