"""Plays random step challenges, and subtracts the totals that the host saw from each other.

Each pupil's figures are multiples of a power of their own, so a total shows whose steps are in it.
"""

import random
from datetime import date
from itertools import combinations

import pytest

from app.rooms.rules import step_diary, steps
from app.rooms.rules.step_diary import Diary
from app.rooms.rules.steps import Challenge, Pupil
from tests.helpers.classroom import act, open_room, results, seat_page
from tests.helpers.pages import Visitor

from .test_step_teams import entry_page, in_week, join_team
from .test_steps import move_seat, type_days, upload

BASE = 4  # A pupil's figure is 0 to 3 of their unit, so corrections often go back to an old one.
DAYS = (0, 7)  # Of two weeks
NAMES = ["Ada", "Ben", "Cy", "Dee", "Eve", "Fay", "Gus", "Hal"]


def pupils_in(one, other, units):
    """How many of these pupils' steps differ between two totals of a day."""
    return sum(one // BASE**unit % BASE != other // BASE**unit % BASE for unit in units)


def assert_private(totals, own_units, entered_units):
    """The host can take away what they entered, so pupils' own figures need three by themselves."""
    for one, other in combinations({0, *totals}, 2):
        own, entered = (pupils_in(one, other, units) for units in (own_units, entered_units))
        assert own >= 3 or (own == 0 and entered >= 3)


def changed(diary, chance, own_unit, entered_unit):
    event, day, units = chance.random(), chance.choice(DAYS), chance.choice([None, *range(BASE)])
    if event < 0.1:
        return step_diary.moved(diary)
    if event < 0.4:
        return step_diary.with_entered(diary, {day: units and units * entered_unit})
    return step_diary.with_typed(diary, {day: units and units * own_unit})


@pytest.mark.parametrize(("size", "teams"), [(3, 1), (4, 1), (8, 1), (8, 2), (12, 3)])
def test_no_difference_rests_on_fewer_than_three_pupils(size, teams):
    changes = 0
    for seed in range(25):
        chance = random.Random(f"{size} {teams} {seed}")
        challenge = Challenge(date(2024, 3, 4), weeks=2, stage="playing")
        present, removed, seen = {}, {}, {}
        for _ in range(120):
            pupil = chance.randrange(size)
            newcomer = Pupil(pupil % teams, Diary())
            team, diary = removed.pop(pupil, None) or present.pop(pupil, newcomer)
            team = chance.randrange(teams) if chance.random() < 0.1 else team
            diary = changed(diary, chance, BASE**pupil, BASE ** (size + pupil))
            (removed if chance.random() < 0.1 else present)[pupil] = Pupil(team, diary)
            if chance.random() < 0.3:
                continue  # The projector is off.
            challenge, diaries = steps.add_up(challenge, list(present.values()))
            for (pupil, (team, _old)), diary in zip(present.items(), diaries, strict=True):
                present[pupil] = Pupil(team, diary)
            for team in range(teams):
                for day in DAYS:
                    seen.setdefault((team, day), set()).add(challenge.totals(team)[day])
        for day in DAYS:  # One team's total can be taken from another's, too.
            totals = set().union(*(seen[team, day] for team in range(teams)))
            assert_private(totals, range(size), range(size, 2 * size))
            changes += len(totals) - 1
    assert changes > 25  # Totals that never moved would be private too.


def test_nor_does_one_on_the_projector_or_in_the_results(app):
    chance = random.Random(2)
    host = open_room(app, kind="steps", week="2024-03-04", weeks=2, teams="A,B", names="typed")
    pupils = {unit: join_team(app, host, NAMES[unit], 1 + (unit > 3)) for unit in range(7)}
    entry_page(host).send(name=NAMES[7], team=1)
    seen = set()
    for turn in range(60):
        event, unit = chance.random(), chance.choice(list(pupils))
        monday = chance.choice(["2024-03-04", "2024-03-11"])
        count = chance.randrange(1, BASE) * BASE**unit
        if turn == 10:
            act(host, "start")
        elif turn % 10 == 5 and turn > 10:
            ended = act(host, "end")
            assert ended.fact("total") == ended.send(action="undo").fact("total")
        elif turn == 40:
            seat_page(host, NAMES[unit]).send(action="remove")
            del pupils[unit]
        elif event < 0.05:
            pupils[unit] = move_seat(host, NAMES[unit], Visitor(app, audit=False))
        elif event < 0.1:
            pupils[unit].send(action="undo")
        elif event < 0.2:
            entry_page(host, NAMES[7]).send(week=monday, day0=chance.randrange(BASE) * BASE**7)
        elif event < 0.6:
            upload(pupils[unit], f"Date,Steps\n2024-03-04,{count}\n2024-03-11,{count}\n")
        else:
            type_days(in_week(pupils[unit], monday), day0=chance.choice([count, count, 0, ""]))
        totals = tuple(int(row["Class steps"]) for row in results(host))
        assert int(host.reload().fact("total") or 0) == sum(totals)
        seen.add(totals)
    assert len(seen) > 3
    for day in DAYS:
        assert_private({totals[day] for totals in seen}, range(7), [7])
