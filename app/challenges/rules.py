"""A step challenge. Every total is worked out from the pupils' figures as they now stand."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import date, timedelta

from msgspec import Struct

from ..rooms.rules.rounds import Stage
from ..steps import weeks
from ..steps.weeks import WEEK_DAYS, Days, Week
from .journey import Journey, Plan, journey_for

DAILY_SHARE = 7000  # Each pupil's part of the goal, unless the host sets one
FEWEST_PUPILS = 3  # A sum of fewer pupils' steps would say too much about each.


def are_too_few(pupils: int) -> bool:
    """Whether a difference that these pupils make up gives their steps away."""
    return 0 < pupils < FEWEST_PUPILS


class Showing(Struct, frozen=True):
    """A moment at which a projector showed the figures unfolded."""

    version: int  # The room's `host_version`
    walkers: int


class Challenge(Struct, frozen=True):
    monday: date
    goal: int = 0  # With 0, it grows as pupils join.
    weeks: int = 1
    teams: tuple[str, ...] = ()  # The organiser's. Classes that join bring their own.
    stage: Stage = "lobby"
    plan: Plan = Plan()
    last_shown: Showing | None = None

    @property
    def dates(self) -> list[date]:
        return [self.monday + timedelta(day) for day in range(self.weeks * WEEK_DAYS)]

    @property
    def mondays(self) -> list[date]:
        return self.dates[::WEEK_DAYS]

    def monday_of(self, day: date) -> date:
        """The Monday of the challenge's week that is nearest to this day."""
        return min(max(weeks.week_start(day), self.monday), self.mondays[-1])

    def usual_steps(self, pupils: int) -> int:
        return DAILY_SHARE * WEEK_DAYS * self.weeks * max(1, pupils)

    def journey(self, pupils: int) -> Journey:
        steps, is_exact = self.goal or self.usual_steps(pupils), self.goal or not self.plan.route
        return journey_for(self.plan, steps, self.weeks, is_exact=bool(is_exact))

    def weeks_of(self, days: Days) -> list[Week]:
        return [weeks.dated_week(monday, days) for monday in self.mondays]


class Group(Struct, frozen=True):
    """A class or a team. Its figures are None until enough of its pupils have steps."""

    pupils: Sequence[Days]

    @property
    def walkers(self) -> int:
        """How many of its pupils have a figure."""
        return sum(map(bool, self.pupils))

    @property
    def total(self) -> int | None:
        if self.walkers < FEWEST_PUPILS:
            return None
        return sum(sum(days.values()) for days in self.pupils)

    @property
    def average(self) -> int | None:
        """Rounded down, over all of its pupils, whether or not they have sent steps."""
        total = self.total
        return None if total is None else total // len(self.pupils)

    def daily_totals(self) -> dict[date, int | None]:
        """For each day that anyone has. None until enough pupils have that day."""
        figures = defaultdict(list)
        for days in self.pupils:
            for day, steps in days.items():
                figures[day].append(steps)
        return {day: sum(it) if len(it) >= FEWEST_PUPILS else None for day, it in figures.items()}

    def walkers_beyond(self, shown: Days) -> int:
        """How many of its pupils have a figure for some other day than these."""
        return sum(not days.keys() <= shown.keys() for days in self.pupils)

    def daily_averages(self) -> Days:
        totals = self.daily_totals().items()
        return {day: total // len(self.pupils) for day, total in totals if total is not None}
