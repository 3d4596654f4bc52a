"""A journey in the reader's language, and the points of its drawing."""

import math
from typing import NamedTuple

from ..language import number, reader
from ..wording import gettext as _
from . import routes
from .journey import Journey, Milestone
from .routes import KM, Place

WIDTH, HEIGHT, MARGIN = 1300, 150, 130
MIDDLE, SWING = 75, 14  # The road winds this far above and below the middle.
LETTER_WIDTH = 13  # About; a name that would be too wide is squeezed.
CURVE_POINTS = 12  # Between two milestones

Point = tuple[float, float]


class Stop(NamedTuple):
    name: str
    distance: str
    metres: int
    lap: int
    point: Point
    is_reached: bool


class JourneyView(NamedTuple):
    route: str
    title: str
    step: int
    stops: list[Stop]  # The start, and then the milestones
    next_stop: Stop | None
    walked: str
    to_go: str  # To the next stop
    road: list[Point]
    trail: list[Point]  # The part of the road that lies behind. The marker is at its end.
    name_width: int
    name_letters: int  # That fit in that width
    size: Point = (WIDTH, HEIGHT)


def journey_view(journey: Journey, steps: int) -> JourneyView:
    legs, reached = len(journey.milestones), journey.reached(steps)
    stops = [
        Stop(_name(it, n), distance(it.metres), it.metres, it.lap, _point(n, legs), n <= reached)
        for n, it in enumerate((Milestone(journey.start, 0), *journey.milestones))
    ]
    ahead = stops[reached + 1] if reached < legs else None
    along = [point / CURVE_POINTS for point in range(legs * CURVE_POINTS + 1)]
    position, walked = journey.position(steps), journey.metres(steps)
    name_width = min(2 * MARGIN, 2 * (WIDTH - 2 * MARGIN) // legs) - LETTER_WIDTH
    return JourneyView(
        route=journey.route,
        title=str(routes.TITLES.get(journey.route) or _("Our own route")),
        step=journey.step,
        stops=stops,
        next_stop=ahead,
        walked=distance(walked),
        to_go=distance(max(100, ahead.metres - walked)) if ahead else "",
        name_width=name_width,
        name_letters=name_width // LETTER_WIDTH,
        road=[_point(at, legs) for at in along],
        trail=[_point(at, legs) for at in (*(at for at in along if at < position), position)],
    )


def distance(metres: int) -> str:
    """Rounded down, so that it never claims a milestone early."""
    return _(
        "%(distance)s km",
        distance=number(metres // KM if metres >= 10 * KM else metres // 100 / 10),
    )


def place_name(place: Place) -> str:
    return str(reader.get().locale.time_zones.get(place.zone, {}).get("city", place.name))


def _name(milestone: Milestone, count: int) -> str:
    """One that is not at a place has a number, as several may lie on the way to the same place."""
    name = place_name(milestone.place)
    if milestone.is_short_of_place:
        return _("Stop %(number)s towards %(place)s", number=count, place=name)
    return name


def _point(position: float, legs: int) -> Point:
    """Milestones are drawn evenly apart, high and low by turns, so that no names collide."""
    x = MARGIN + (WIDTH - 2 * MARGIN) * position / legs
    if reader.get().direction == "rtl":
        x = WIDTH - x
    return round(x, 1), round(MIDDLE + SWING * math.cos(math.pi * position), 1)
