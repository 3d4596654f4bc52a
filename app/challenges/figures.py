"""The walkers' figures, added up for the projector and for the download."""

from datetime import date
from zlib import crc32

import msgspec
from flask import request, url_for
from msgspec.structs import replace

from ..rooms.kinds.live_room import Rows, Shown
from ..rooms.play import changing
from ..steps import chart, weeks
from ..steps.summary import Summary
from ..steps.weeks import Days
from ..store import rooms
from ..store.rooms import Room
from ..wording import gettext as _
from ..wording import long_date
from .journey import Journey
from .journey_view import journey_view
from .rules import FEWEST_PUPILS, Challenge, Group, Showing, are_too_few
from .walkers import Walkers


def week_view(challenge: Challenge, days: Days, monday: date) -> Shown:
    """One week of these days, and all of the challenge's weeks."""
    return {"week": weeks.dated_week(monday, days), "weeks": challenge.weeks_of(days)}


def chart_view(challenge: Challenge, days: Days, monday: date, goal: int, title: str) -> Shown:
    summary = Summary(weeks.dated_week(monday, days).bars, goal)
    return week_view(challenge, days, monday) | {"chart": chart.draw(summary, title)}


def dates_of(challenge: Challenge) -> str:
    first, last = weeks.short_date(challenge.monday), long_date(challenge.dates[-1])
    return _("%(first)s to %(last)s", first=first, last=last)


def projector_view(room: Room, challenge: Challenge, walkers: Walkers, monday: date) -> Shown:
    """An open projector keeps its figures, or the class would see each pupil's steps arrive."""
    held_since = _held_since(room)
    since = room.host_version if held_since is None else held_since
    week, journey = request.args.get("week"), challenge.journey(len(walkers))
    classes = crc32(" ".join(str(team.id) for team in walkers.classes).encode())
    held_classes = classes if held_since is None else request.args.get("classes", classes, int)
    shown: Shown = {
        "dates": dates_of(challenge),
        "goal": journey.goal,
        "head_count": len(walkers),
        "class_teams": [team.name for team in walkers.classes],
        "is_held": held_since is not None,
        "sent_since": walkers.changed_since(since),
        "classes_changed": held_classes != classes,
        "news_url": url_for(
            "rooms.projector",
            code=room.code,
            week=week,
            at=room.move,
            since=since,
            classes=held_classes,
        ),
    }
    if held_since is not None or room.stage == "lobby":
        return shown
    return shown | _figures(room, challenge, walkers, journey, monday)


def _held_since(room: Room) -> int | None:
    """The version of the figures on the projector that is asking for news.

    None if it needs new ones: the host has opened the page, or has made a move since.
    """
    is_held = request.args.get("at", type=int) == room.move and room.stage == "playing"
    return request.args.get("since", type=int) if is_held else None


def _figures(
    room: Room, challenge: Challenge, walkers: Walkers, journey: Journey, monday: date
) -> Shown:
    everyone, teams = walkers.groups()
    days, total = everyone.daily_totals(), everyone.total
    totals = {day: steps for day, steps in days.items() if steps is not None}
    unshown = sum(team.walkers for team in teams.values() if team.total is None)
    daily_goal = max(1, journey.goal // len(challenge.dates))
    return chart_view(challenge, totals, monday, daily_goal, _("The class's steps each day")) | {
        "total": total,
        "journey": journey_view(journey, total or 0),
        "averages": [(name, team.average) for name, team in teams.items()],
        "walkers": everyone.walkers,
        "has_private_days": len(totals) < len(days),
        # Figures are folded away where subtracting would leave the steps of too few pupils.
        "folds_all": total is not None and _would_give_away(room, challenge, walkers, everyone),
        "folds_days": bool(totals) and are_too_few(everyone.walkers_beyond(totals)),
        "folds_teams": total is not None and are_too_few(unshown),
    }


def _would_give_away(room: Room, challenge: Challenge, walkers: Walkers, everyone: Group) -> bool:
    """Whether too few pupils' steps have changed since any projector last showed the figures.

    If enough have, this one shows them now, and the challenge remembers that.
    """
    if last := challenge.last_shown:
        changed = max(walkers.changed_since(last.version), abs(everyone.walkers - last.walkers))
        if changed < FEWEST_PUPILS:
            return changed > 0
    _remember(room.code, Showing(room.host_version, everyone.walkers))
    return False


def _remember(code: str, showing: Showing) -> None:
    with changing(code, flush=False) as live:
        state = replace(live.state, last_shown=showing)
        rooms.save_unnoticed(live.database, code, msgspec.json.encode(state))


def result_rows(challenge: Challenge, walkers: Walkers) -> Rows:
    """A cell is empty if too few pupils have a figure for it. A day with none totals 0."""
    everyone, teams = walkers.groups()
    totals, averages = everyone.daily_totals(), [team.daily_averages() for team in teams.values()]
    yield _("Day"), _("Class steps"), *(_("Average per pupil: %(team)s", team=it) for it in teams)
    for day in challenge.dates:
        figures = totals.get(day, 0), *(team.get(day) for team in averages)
        yield day.isoformat(), *("" if figure is None else figure for figure in figures)
