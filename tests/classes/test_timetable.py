"""However a plan is changed, it keeps its lists, one a week, and out of the holidays."""

import random
from datetime import date

import pytest

from app.classes.work import timetable
from app.classes.work.timetable import WEEK, Term, monday_of
from app.store.plans import Planned
from app.store.set_work import EVERYBODY

TODAY = date(2031, 9, 3)


def some_holidays(chance):
    return Term({monday_of(TODAY) + WEEK * number for number in chance.sample(range(1, 20), 5)})


@pytest.mark.parametrize("seed", range(20))
def test_changes_keep_a_plan_sound(seed):
    chance = random.Random(seed)
    term = some_holidays(chance)
    days = term.weekly(monday_of(TODAY))
    plan = [Planned(EVERYBODY, name, name, "spell", "", next(days)) for name in "ABCDEF"]
    for _ in range(30):
        place, new = chance.randrange(1, len(plan) - 1), some_holidays(chance)
        match chance.randrange(5):
            case 0:
                plan = timetable.later(plan, place, term)
            case 1 if timetable.has_gap_before(plan, place, term, TODAY):
                plan = timetable.earlier(plan, place, term)
            case 2:
                plan = timetable.swapped(plan, place)
            case 3:
                plan = timetable.repeated(plan, place, term, TODAY)
            case _:
                plan, term = timetable.with_holidays(plan, term, new, TODAY), new
        mondays = [week.starts for week in plan]
        assert mondays == sorted(set(mondays) - set(term.holidays))
        assert {week.title for week in plan} == set("ABCDEF")
        assert (plan[0].title, mondays[0]) == ("A", monday_of(TODAY))
