"""What one running copy of Recess holds, and how a game makes itself known to it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from flask import Blueprint, current_app

from ..settings import CannotStart, Settings
from ..store.database import Database
from ..store.keys import Keys
from ..store.state_folder import open_state
from ..words.builtin import BrokenPuzzles, Puzzles


@dataclass(frozen=True)
class Game:
    name: str  # Of its package, its blueprint and its template folder
    title: str
    blurb: str  # One line on how to play, for the home page

    @property
    def path(self) -> str:
        return f"/{self.name.replace('_', '-')}/"

    @cached_property
    def blueprint(self) -> Blueprint:
        return Blueprint(self.name, __name__, url_prefix=self.path)


@dataclass(frozen=True)
class Site:
    settings: Settings
    keys: Keys
    database: Database
    puzzles: Puzzles
    games: Sequence[Game]


def open_site(settings: Settings, games: Sequence[Game] = ()) -> Site:
    """Makes whatever the state folder lacks. Raises CannotStart if anything is amiss."""
    puzzles = Puzzles(settings.puzzles)
    try:
        if settings.puzzles:
            _ = puzzles.all  # A broken line stops the start, not a lesson.
    except BrokenPuzzles as fault:
        raise CannotStart(f"RECESS_PUZZLES: {fault}") from None
    keys, database = open_state(settings)
    return Site(settings, keys, database, puzzles, games)


def site() -> Site:
    """The copy that is answering this request."""
    found: Site = current_app.extensions["recess"]
    return found
