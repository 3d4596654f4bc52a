"""The dates of a plan. Each function takes a plan in order of date, and gives the new one."""

from collections.abc import Collection, Iterator
from datetime import date, timedelta

from msgspec import Struct
from msgspec.structs import replace

from ...store.plans import Planned

WEEK = timedelta(weeks=1)
Plan = list[Planned]


def monday_of(day: date) -> date:
    return day - timedelta(days=day.weekday())


class Term(Struct, frozen=True):
    """The weeks in which a class is taught."""

    holidays: Collection[date]  # The Monday of each week off

    def from_day(self, day: date, step: timedelta = WEEK) -> date:
        """This day, or in a holiday the same weekday of the next week that is taught."""
        while monday_of(day) in self.holidays:
            day += step
        return day

    def after(self, day: date) -> date:
        return self.from_day(day + WEEK)

    def before(self, day: date) -> date:
        return self.from_day(day - WEEK, -WEEK)

    def weekly(self, first: date) -> Iterator[date]:
        day = self.from_day(first)
        while True:
            yield day
            day = self.after(day)


def later(plan: Plan, place: int, term: Term) -> Plan:
    """This week and all after it start a week later."""
    return plan[:place] + [replace(it, starts=term.after(it.starts)) for it in plan[place:]]


def earlier(plan: Plan, place: int, term: Term) -> Plan:
    return plan[:place] + [replace(it, starts=term.before(it.starts)) for it in plan[place:]]


def has_gap_before(plan: Plan, place: int, term: Term, today: date) -> bool:
    """Whether `earlier` would move it to a free week that is not over."""
    day = term.before(plan[place].starts)
    return day > today - WEEK and (place == 0 or day > plan[place - 1].starts)


def swapped(plan: Plan, place: int) -> Plan:
    """This week's list and the next change dates."""
    one, other = plan[place : place + 2]
    pair = [replace(other, starts=one.starts), replace(one, starts=other.starts)]
    return plan[:place] + pair + plan[place + 2 :]


def repeated(plan: Plan, place: int, term: Term, today: date) -> Plan:
    """The list comes again in the next week. The rest wait, unless that week is free."""
    day = next(day for day in term.weekly(plan[place].starts + WEEK) if day > today)
    rest = plan[place + 1 :]
    if rest and rest[0].starts < day + WEEK:
        rest = later(rest, 0, term)
    return [*plan[: place + 1], replace(plan[place], id=0, starts=day, has_failed=False), *rest]


def without(plan: Plan, place: int) -> Plan:
    return plan[:place] + plan[place + 1 :]


def with_holidays(plan: Plan, old: Term, new: Term, today: date) -> Plan:
    """Weeks that ran on from each other still do. Any other keeps its date if it can."""
    moved: Plan = []
    for place, week in enumerate(plan):
        day = week.starts
        if day > today and monday_of(day) not in old.holidays:
            day = new.from_day(day)
        if place and week.starts > today:
            was, now = plan[place - 1].starts, moved[-1].starts
            if week.starts == old.after(was) or day <= now:
                day = next(day for day in new.weekly(now + WEEK) if day > today)
        moved.append(replace(week, starts=day))
    return moved
