"""Plays random step challenges, and subtracts every total that the host saw from every other.

Each pupil's figures are multiples of a power of their own, so a total shows whose steps are in it.
"""

import random
from datetime import date
from itertools import combinations

import pytest

from app.rooms.rules import step_week, steps
from app.rooms.rules.step_week import PupilWeek

from ..pages import Visitor
from .classroom import act, join, open_room, results, seat_page
from .test_steps import move_seat, type_days, upload

BASE = 4  # A pupil's figure is 0 to 3 of their unit, so corrections often go back to an old one.
DAYS = 2


def pupils_in(one, other):
    """How many pupils' steps differ between two totals of a day."""
    return sum(one // BASE**pupil % BASE != other // BASE**pupil % BASE for pupil in range(12))


def assert_private(seen):
    """`seen` holds each set of daily totals that the host was shown."""
    for day in range(DAYS):
        for one, other in combinations({0, *(totals[day] for totals in seen)}, 2):
            assert pupils_in(one, other) >= 3


@pytest.mark.parametrize("class_size", [3, 4, 6, 12])
def test_no_difference_rests_on_fewer_than_three_pupils(class_size):
    changes = 0
    for seed in range(60):
        chance = random.Random(f"{class_size} {seed}")
        challenge = steps.Challenge(date(2024, 3, 4), stage="playing")
        present, removed, seen = {}, {}, set()
        for _ in range(100):
            pupil, event = chance.randrange(class_size), chance.random()
            week = removed.pop(pupil, None) or present.pop(pupil, PupilWeek())
            if event < 0.1:
                removed[pupil] = week  # The host may let them back in.
            elif event < 0.2:
                present[pupil] = step_week.moved(week)
            else:
                count = chance.choice([None, *range(0, BASE ** (pupil + 1), BASE**pupil)])
                present[pupil] = step_week.with_typed(week, {chance.randrange(DAYS): count})
            challenge, weeks = steps.add_up(challenge, list(present.values()))
            present = dict(zip(present, weeks, strict=True))
            seen.add(challenge.totals)
        assert_private(seen)
        changes += len(seen) - 1
    assert changes > 60  # Totals that never moved would be private too.


def test_nor_does_one_on_the_projector_or_in_the_results(app):
    chance = random.Random(2)
    host = open_room(app, kind="steps", week="2024-03-04", goal=50_000, names="typed")
    pupils, joined, projected = {}, 0, {}
    for turn in range(60):
        event = chance.random()
        if turn == 10:
            act(host, "start")
        elif turn % 10 == 5 and turn > 10:
            ended = act(host, "end_as_shown")
            assert ended.fact("total") == ended.send(action="undo").fact("total")
        elif len(pupils) < 3 or (event < 0.1 and joined < 8):
            pupils[joined] = join(app, host, f"Pupil {joined}")
            joined += 1
        else:
            pupil = chance.choice(list(pupils))
            page, name = pupils[pupil], f"Pupil {pupil}"
            monday, tuesday = (chance.randrange(BASE) * BASE**pupil for _ in range(DAYS))
            if event < 0.15 and joined < 7:
                seat_page(host, name).send(action="remove")
                del pupils[pupil]
            elif event < 0.2:
                pupils[pupil] = move_seat(host, name, Visitor(app, audit=False))
            elif event < 0.3:
                pupils[pupil] = page.send(action="undo")
            elif event < 0.5:
                pupils[pupil] = upload(page, f"Mon,{monday}\nTue,{tuesday}\n")
            else:
                pupils[pupil] = type_days(page, **{f"day{chance.randrange(DAYS)}": monday or ""})
        totals = tuple(int(row["Class steps"]) for row in results(host))
        if shown := host.reload().soup.select_one(".challenge"):
            assert shown.select_one("[data-fact=total]")["data-value"] == str(sum(totals))
            assert projected.setdefault(totals, str(shown.svg)) == str(shown.svg)
        else:
            assert not any(totals)
    act(host, "end_as_shown")
    assert tuple(int(row["Class steps"]) for row in results(host)) == totals
    assert len(projected) > 2
    assert_private(projected)
