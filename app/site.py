"""What one running copy of Recess holds."""

from flask import current_app
from msgspec import Struct

from .settings import CannotStart, Settings
from .store.database import Database
from .store.keys import Keys
from .store.state_folder import open_state
from .words.builtin import BrokenPuzzles, Puzzles


class Site(Struct, frozen=True):
    settings: Settings
    keys: Keys
    database: Database
    puzzles: Puzzles


def open_site(settings: Settings) -> Site:
    """Makes whatever the state folder lacks. Raises CannotStart if anything is amiss."""
    puzzles = Puzzles(settings.puzzles)
    try:
        if settings.puzzles:
            _ = puzzles.all  # A broken line stops the start, not a lesson.
    except BrokenPuzzles as fault:
        raise CannotStart(f"RECESS_PUZZLES: {fault}") from None
    keys, database = open_state(settings)
    return Site(settings, keys, database, puzzles)


def site() -> Site:
    """The copy that is answering this request."""
    found: Site = current_app.extensions["recess"]
    return found
