"""What a run of days comes to: the total, the average, the days reached and the message."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from ..moves import Message, count_of

LOWEST_GOAL, USUAL_GOAL, HIGHEST_GOAL = 1000, 10_000, 20_000
BAD_GOAL = f"Choose a goal between {LOWEST_GOAL} and {HIGHEST_GOAL}"

_COUNT = re.compile(r"\d{1,9}|\d{1,3}(?:[,.'’\s]\d{3}){1,2}")


def typed_count(text: str) -> int | None:
    """A whole number, with or without thousands marks. None if the text is anything else."""
    return int(re.sub(r"\D", "", text)) if _COUNT.fullmatch(text.strip()) else None


def typed_goal(text: str) -> int | None:
    goal = typed_count(text)
    return goal if goal and LOWEST_GOAL <= goal <= HIGHEST_GOAL else None


class Bar(NamedTuple):
    label: str
    steps: int | None  # None is a missing day; 0 is a day without steps.
    detail: str = ""  # The date, under a weekday

    @property
    def name(self) -> str:
        return f"{self.label} {self.detail}".strip()


@dataclass(frozen=True)
class Summary:
    bars: tuple[Bar, ...]
    goal: int

    @property
    def counts(self) -> list[int]:
        return [bar.steps for bar in self.bars if bar.steps is not None]

    @property
    def total(self) -> int:
        return sum(self.counts)

    @property
    def average(self) -> int:
        """Rounded down, over the days that are not missing."""
        return self.total // (len(self.counts) or 1)

    @property
    def reached(self) -> int:
        return sum(map(self.reaches, self.bars))

    def reaches(self, bar: Bar) -> bool:
        return bar.steps is not None and bar.steps >= self.goal

    def message(self, when: str = "this week") -> Message:
        if not self.reached:
            return Message(self._encouragement())
        if self.reached == len(self.bars) >= 7:
            praise = f"You reached your goal every day {when}!"
            return Message(f"{praise} Perhaps it's time to up your goal.", "win")
        days = count_of(self.reached, "day")
        return Message(f"Good work! You reached your goal {days} {when}.", "good")

    def _encouragement(self) -> str:
        known = [bar for bar in self.bars if bar.steps is not None]
        if not known:
            return "There are no steps here yet."
        best = max(known, key=lambda bar: bar.steps or 0)
        if not best.steps:
            return f"Every walk starts with one step. Can you beat {best.name} next time?"
        steps = count_of(best.steps, "step")
        return f"Every step counts! Your best day was {best.name}, with {steps}. Keep going!"
