"""What is remembered of a child between games: bests, the streak, the campaign and lower case.

A guest's records are in the session. A pupil's are in the store, and so follow them to any device.
"""

import sqlite3
from contextlib import suppress
from datetime import date
from typing import Any

from flask import session

from ..access import child
from ..site import site
from ..store import classes, pupil_records
from ..store.pupils import Pupil
from ..streak import Streak
from .site import Game

_SCORES = ("best_", "daily_", "streak")  # How their names start


def _follows(name: str) -> Pupil | None:
    """The pupil whom this record follows. Without secrets anybody may have tapped the name,
    so scores stay on the device, and go with the child.
    """
    pupil = child.pupil()
    class_ = pupil and classes.by_code(site().database, pupil.class_code)
    return pupil if class_ and (class_.has_secrets or not name.startswith(_SCORES)) else None


def _recall(name: str, default: Any = None) -> Any:
    on_device = session.get(name, default)
    with suppress(sqlite3.DatabaseError):  # Solo games work without the store.
        if pupil := _follows(name):
            return pupil_records.load(site().database, pupil).get(name, on_device)
    return on_device


def _remember(name: str, value: object) -> None:
    with suppress(sqlite3.DatabaseError):
        if pupil := _follows(name):
            pupil_records.save(site().database, pupil, {name: value})
            return
    session[name] = value


@child.leaving.connect
def _keep_scores_from_cookie(_site: object) -> None:
    """Formats 1 and 2 kept a pupil's scores in the session."""
    scores = {name: value for name, value in session.items() if name.startswith(_SCORES)}
    if scores and (pupil := _follows("streak")):
        database = site().database
        pupil_records.save(database, pupil, scores | pupil_records.load(database, pupil))


def today() -> date:
    """By the server's clock, so that the whole school has the same day."""
    return date.today()


def best(game: Game) -> int:
    return int(_recall(f"best_{game.name}", 0))


def beat_best(game: Game, score: int) -> bool:
    """Keeps the score if it is the best so far, and says whether it is."""
    if is_better := score > best(game):
        _remember(f"best_{game.name}", score)
    return is_better


def streak() -> int:
    return _streak().length_on(today())


def _streak() -> Streak:
    return Streak(*_recall("streak", ()))


def finish_daily(game: Game, day: date, *, solved: bool) -> None:
    """`day` is the challenge's own, even if it was finished after midnight."""
    is_today, ordinal = day == today(), day.toordinal()
    # Yesterday's, finished after one of today's, must not put either record back a day.
    if is_today or _recall(f"daily_{game.name}", 0) <= ordinal:
        _remember(f"daily_{game.name}", ordinal)
        _remember(f"daily_lost_{game.name}", not solved)
    if solved and (is_today or _streak().last < ordinal):
        _remember("streak", list(_streak().solved_on(day)))


def has_finished_daily(game: Game) -> bool:
    return bool(_recall(f"daily_{game.name}") == today().toordinal())


def has_solved_daily(game: Game) -> bool:
    return has_finished_daily(game) and not _recall(f"daily_lost_{game.name}")


def campaign(game: Game) -> int | None:
    """How many tasks a pupil has done, if any. A guest's count is in the game's cookie alone."""
    tasks_done: int | None = _recall(f"campaign_{game.name}")
    return tasks_done


def keep_campaign(game: Game, tasks_done: int) -> None:
    if "pupil" in session:
        _remember(f"campaign_{game.name}", tasks_done)


def choose_letters(letters: str) -> None:
    """Takes `lower` or `capitals`. Anything else leaves the choice to each list."""
    session["lower_case"] = {"lower": True, "capitals": False}.get(letters)


def sees_lower_case(lists_choice: bool) -> bool:
    own_choice = session.get("lower_case")
    return lists_choice if own_choice is None else bool(own_choice)
