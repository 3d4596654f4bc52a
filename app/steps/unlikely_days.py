"""Asks "Are you sure?" about a file that has a day of very many steps."""

from msgspec import Struct, json
from msgspec.structs import replace

from .. import language
from ..limits import LIKELY_DAY_STEPS
from ..readers.steps import Day, Question, Steps
from ..readers.steps.outcomes import EXAMPLES
from ..wording import Plural, long_date
from ..wording import gettext as _
from .weeks import typed_date

LEFT_OUT = Plural(
    "getfit.unlikely_left_out",
    "Left out %(num)s day that had too many steps.",
    "Left out %(num)s days that had too many steps.",
)


class UnlikelyDays(Struct, frozen=True):
    """A file that has been read, and is not saved yet. A page shows it like a `Question`."""

    steps: Steps

    topic = "unlikely_days"

    @property
    def days(self) -> list[Day]:
        undated = (day for week in self.steps.weeks for day in week)
        every = dict.fromkeys([*self.steps.days, *undated])
        return [day for day in every if day.steps > LIKELY_DAY_STEPS]

    @property
    def text(self) -> str:
        most = max(day.steps for day in self.days)
        return _("Are you sure? %(steps)s is a lot of steps for one day.", steps=most)

    @property
    def options(self) -> list[tuple[str, str]]:
        """Only dated days can be left out, since removing an undated one would shift the rest."""
        keep, skip = ("keep", _("Yes, I am sure")), ("skip", _("No, leave those days out"))
        can_skip = self.steps.dated and not self.steps.weeks and self._likely_days
        return [keep, skip] if can_skip else [keep]

    @property
    def preview(self) -> list[tuple[str, str]]:
        rows = [(_name(day), language.number(day.steps)) for day in self.days[:EXAMPLES]]
        return [(_("Day"), _("Steps")), *rows]

    def answered(self, value: str) -> Steps:
        if value == "keep":
            return self.steps
        notes = (*self.steps.notes, LEFT_OUT(num=len(self.days)))
        return replace(self.steps, days=self._likely_days, notes=notes)

    @property
    def _likely_days(self) -> tuple[Day, ...]:
        return tuple(day for day in self.steps.days if day.steps <= LIKELY_DAY_STEPS)

    def to_bytes(self) -> bytes:
        return json.encode(self)

    @classmethod
    def from_bytes(cls, data: bytes) -> "UnlikelyDays | None":
        """None for a stored `Question`, which is not JSON."""
        return json.decode(data, type=cls) if data.startswith(b"{") else None


def checked(outcome: Steps | Question) -> Steps | Question | UnlikelyDays:
    if isinstance(outcome, Steps) and UnlikelyDays(outcome).days:
        return UnlikelyDays(outcome)
    return outcome


def _name(day: Day) -> str:
    when = typed_date(day.day)
    return long_date(when) if when else day.day
