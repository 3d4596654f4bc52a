"""Routes, milestones and the marker."""

from itertools import pairwise

import pytest

from app.challenges import routes
from app.challenges.journey import Plan
from app.challenges.rules import Challenge
from tests.helpers.challenging import class_in, fill_with_classes, open_school, save_grid
from tests.helpers.classroom import act, open_room
from tests.helpers.school import follow, teachers
from tests.helpers.sending_steps import MONDAY

OWN = "School\nRoute 66, 6.5\nThe sea; 20 miles\nParis\t1,200 km"


@pytest.mark.parametrize("route", ["fit", *routes.TITLES, "own"])
def test_milestones_fall_about_weekly_whatever_the_size(route):
    for pupils in (1, 3, 12, 30, 90, 250, 700, 1500):
        for weeks in range(2, 9):
            challenge = Challenge(MONDAY, weeks=weeks, plan=Plan(route, routes.typed_route(OWN)))
            journey = challenge.journey(pupils)
            week = journey.metres(7 * 7000 * pupils)
            due = [one.metres / week for one in journey.milestones]
            assert due == pytest.approx(range(1, weeks + 1), abs=0.301)
            assert journey.metres(journey.goal) >= journey.milestones[-1].metres
            assert [journey.reached(journey.goal - less) for less in (1, 0)] == [weeks - 1, weeks]


@pytest.mark.parametrize("pupils", [3, 12, 30, 90, 250, 700, 1500])
def test_a_fitted_routes_milestones_are_mostly_real_places(pupils):
    journey = Challenge(MONDAY, weeks=6, plan=Plan("fit")).journey(pupils)
    assert sum(one.is_short_of_place for one in journey.milestones) <= 2


def test_milestones_on_the_way_to_one_place_have_names_of_their_own(app):
    host = open_school(app, route="caribbean")
    assert host.facts("milestone") == [f"Stop {n} towards Tortola" for n in (1, 2, 3)]


def test_every_page_of_a_challenge_has_one_name_and_one_colour(app):
    host = open_school(app)
    teacher, grid = class_in(app, host)
    own = [host.visitor.open(host.url + page) for page in ("steps", "journey", "manage")]
    pages = [host, grid, teachers(teacher, "steps/"), *own]
    assert {page.soup.body["data-theme"] for page in pages} == {"getfit"}
    assert [page.url for page in pages if "Back to the game" in page.text] == []
    desk = host.visitor.open("/mine/").text
    assert ("Step challenge" in desk, "GetFit" in desk) == (True, False)


def test_distances_are_true():
    legs = {
        (one.name, other.name): (other.metres - one.metres) / 1000
        for route in routes.built_in().values()
        for one, other in pairwise(route)
    }
    assert legs["Sydney", "Auckland"] == pytest.approx(2153, rel=0.01)
    assert routes.great_circle(0, 0, 90, 0) == pytest.approx(10_002_000, rel=0.001)


def test_an_own_route_is_read_as_it_is_written_back():
    route = routes.typed_route(OWN)
    assert [place.metres for place in route] == [0, 6500, 32_187, 1_200_000]
    assert routes.typed_route(routes.as_typed(route)) == route


@pytest.mark.parametrize(
    ("fields", "told"),
    [
        ({"route": "own"}, "2 to 50 places"),
        ({"places": "A\nB 12"}, "Line 2 needs"),
        ({"places": "A, 3\nB, 12"}, "is the start"),
        ({"places": "A\nB, 12\nC, 12"}, "line 3 must be further"),
        ({"places": "A\nB, 1000001"}, "1,000,000 km"),
        ({"places": f"A\n{'m' * 25}, 1"}, "too long"),
        ({"route": "mars"}, "one of the routes"),
        ({"step": "0.65"}, "between 30 and 150"),
        ({"goal": "5000", "whole": "on"}, "Leave the goal empty"),
    ],
)
def test_a_bad_journey_is_refused_and_kept(app, fields, told):
    page = open_room(app, kind="steps", **fields)
    assert told in page.fact("message")
    assert page.soup.select_one("#places").text.strip() == fields.get("places", "")


def test_the_steps_move_the_marker_along_an_own_route(app):
    host = open_school(app, places="School\n<b>Park, 3\nZoo, 9", whole="on", step=50)
    assert (host.facts("milestone"), host.fact("goal")) == (["<b>Park", "Zoo"], "18000")
    grid = save_grid(class_in(app, host)[1], dict.fromkeys(("Ada", "Ben", "Cy"), (4000,)))
    moved = host.reload()
    assert ("Next: Zoo , in 3 km" in moved.text, moved.fact("step")) == (True, "50")
    assert [float(page.fact("marker")) for page in (host, moved)] == [130, 910]
    save_grid(grid, {"Ada": [10_000]})
    assert host.reload().fact("message") == "We reached our goal!"
    page = follow(host, "#to-journey").send(action="save", route="europe", step=70, goal=50_000)
    assert (page.fact("route"), host.reload().fact("goal")) == ("europe", "50000")


def test_a_fitted_route_stays_once_a_milestone_is_reached(app):
    early, late = open_school(app), open_school(app)
    save_grid(class_in(app, late)[1], dict.fromkeys(("Ada", "Ben", "Cy"), (30_000,)))
    for host in (early, late):
        act(host, "update")
        fill_with_classes(app, host, [30] * 10)
    assert late.reload().fact("route") == "caribbean" != early.reload().fact("route")
