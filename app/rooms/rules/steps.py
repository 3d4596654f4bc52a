"""A step challenge: each team's daily totals, which move only when three pupils move them.

Whoever sees a total before and after a pupil saves can subtract. So the challenge stores the totals
that it shows, and works a team's day out again only once three pupils have a figure for it that no
earlier total included. Every other figure is made from those totals, so no sum or difference of
figures can rest on fewer than three pupils.

The host knows the figures that they entered, so those never count towards three of the pupils' own.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence
from copy import deepcopy
from datetime import date, timedelta
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from ...getfit import weeks
from ...getfit.weeks import WEEK_DAYS, Week
from .rounds import Stage
from .step_diary import Days, Diary

DAILY_SHARE = 7000  # Each pupil's part of the goal, unless the host sets one
FEWEST_PUPILS = 3
# A seat remembers this many figures for a day. Later ones count, but never as one of the three.
_REMEMBERED_FIGURES = 6


class Challenge(Struct, frozen=True):
    monday: date
    goal: int = 0  # 0 lets it grow with the class
    weeks: int = 1
    teams: tuple[str, ...] = ()  # With none, the whole class is team 0.
    stage: Stage = "lobby"
    sent: dict[int, Days] = {}  # By team: totals of pupils' own figures
    entered: dict[int, Days] = {}  # And of those that the host entered

    @property
    def dates(self) -> list[date]:
        return [self.monday + timedelta(day) for day in range(self.weeks * WEEK_DAYS)]

    @property
    def mondays(self) -> list[date]:
        return self.dates[::WEEK_DAYS]

    def monday_of(self, day: date) -> date:
        """Of the challenge's week that is nearest to this day."""
        return min(max(weeks.week_start(day), self.monday), self.mondays[-1])

    def goal_for(self, players: int) -> int:
        return self.goal or DAILY_SHARE * WEEK_DAYS * self.weeks * max(1, players)

    def totals(self, team: int | None = None) -> Days:
        """A team's, or else everyone's."""
        parts = [*self.sent.items(), *self.entered.items()]
        wanted = [days for owner, days in parts if team in (None, owner)]
        return {day: sum(days.get(day, 0) for days in wanted) for day in range(len(self.dates))}

    def weeks_of(self, days: Days) -> list[Week]:
        dated = {self.monday + timedelta(day): count for day, count in days.items()}
        return [weeks.dated_week(monday, dated) for monday in self.mondays]


class Pupil(NamedTuple):
    team: int
    diary: Diary


class _Figure(NamedTuple):
    pupil: int  # Their place among the pupils
    steps: int
    entered: bool
    is_new: bool


def add_up(challenge: Challenge, pupils: Sequence[Pupil]) -> tuple[Challenge, list[Diary]]:
    """Brings up to date each day that has enough news. The diaries note what was counted."""
    diaries = [pupil.diary for pupil in pupils]
    if challenge.stage != "playing":
        return challenge, diaries
    sent, entered = deepcopy(challenge.sent), deepcopy(challenge.entered)
    for (team, day), figures in _by_team_and_day(pupils).items():
        news = Counter(figure.entered for figure in figures if figure.is_new)
        if news[False] >= FEWEST_PUPILS:
            sent.setdefault(team, {})[day] = _sum(figures, entered=False)
        elif news[True] >= FEWEST_PUPILS:
            figures = [figure for figure in figures if figure.entered]
        else:
            continue
        entered.setdefault(team, {})[day] = _sum(figures, entered=True)
        for figure in figures:
            diaries[figure.pupil] = _with_counted(diaries[figure.pupil], team, day, figure)
    return replace(challenge, sent=sent, entered=entered), diaries


def leaves_out(challenge: Challenge, pupils: Sequence[Pupil]) -> bool:
    """Whether any figure is still waiting for others."""
    return any(
        _sum(figures, entered=entered) != totals.get(team, {}).get(day, 0)
        for (team, day), figures in _by_team_and_day(pupils).items()
        for entered, totals in ((False, challenge.sent), (True, challenge.entered))
    )


def walkers(pupils: Sequence[Pupil]) -> int:
    """How many pupils the totals have counted, rounded down so that it never points at one."""
    return sum(bool(pupil.diary.counted) for pupil in pupils) // FEWEST_PUPILS * FEWEST_PUPILS


def per_pupil(steps: int, pupils: int) -> int | None:
    """None for a team so small that its average would point at its pupils."""
    return steps // pupils if pupils >= FEWEST_PUPILS else None


def _by_team_and_day(pupils: Sequence[Pupil]) -> dict[tuple[int, int], list[_Figure]]:
    """A counted day stays with its team, or a pupil who changed teams would count for both."""
    found = defaultdict(list)
    for place, (team, diary) in enumerate(pupils):
        own = diary.own
        for day, steps in (diary.entered | own).items():
            past = diary.counted.get(day, ())
            # A 0 hides nobody else's steps.
            is_new = steps > 0 and steps not in past and len(past) < _REMEMBERED_FIGURES
            figure = _Figure(place, steps, day not in own, is_new)
            found[diary.counted_for.get(day, team), day].append(figure)
    return found


def _sum(figures: list[_Figure], *, entered: bool) -> int:
    return sum(figure.steps for figure in figures if figure.entered == entered)


def _with_counted(diary: Diary, team: int, day: int, figure: _Figure) -> Diary:
    if not figure.is_new:
        return diary
    counted = diary.counted | {day: (*diary.counted.get(day, ()), figure.steps)}
    return replace(diary, counted=counted, counted_for=diary.counted_for | {day: team})
