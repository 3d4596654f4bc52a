"""Days in a row on which a daily challenge was solved. A weekend never breaks it."""

from datetime import date, timedelta
from typing import NamedTuple

SATURDAY = 5


class Streak(NamedTuple):
    days: int = 0
    last: int = 1  # The latest of them, as an ordinal

    def length_on(self, today: date) -> int:
        """Today is not missed until it is over."""
        school_day = today - timedelta(1)
        while school_day.weekday() >= SATURDAY:
            school_day -= timedelta(1)
        return self.days if self.last >= school_day.toordinal() else 0

    def solved_on(self, today: date) -> "Streak":
        is_new = today.toordinal() > self.last  # Not if the server's clock was put back
        return Streak(self.length_on(today) + is_new, today.toordinal())
