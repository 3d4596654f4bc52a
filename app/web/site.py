"""How a game makes itself known to the site, and how a page finds the site's games."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

from flask import Blueprint, current_app
from msgspec import Struct

from ..activity import Use
from ..show_game import ShowGame
from ..wording import Fact


class Game(Struct, frozen=True, dict=True):
    name: str  # Of its package, its blueprint and its template folder
    title: str | Fact
    blurb: str | Fact  # One line on how to play, for the home page
    activity: Any = None  # A WordActivity or a DuelActivity, if others may run the game
    daily: str | Fact = ""  # The title of its challenge of the day, if it has one
    has_best_score: bool = False  # Or else its personal best, if any, is a run of words
    has_card: bool = True  # On the home page. Without one, it has a button under the cards.
    show: type[ShowGame[Any]] | None = None  # Its rules for teams, if it can be played in a show
    wordless: bool = False  # Its pages show no word of a list, so they stay open during a test.

    @property
    def slug(self) -> str:
        """Its name in addresses and forms."""
        return self.name.replace("_", "-")

    @property
    def path(self) -> str:
        return f"/{self.slug}/"

    @cached_property
    def blueprint(self) -> Blueprint:
        return Blueprint(self.name, __name__, url_prefix=self.path)


def all_games() -> Sequence[Game]:
    games: Sequence[Game] = current_app.extensions["games"]
    return games


def games_for(use: Use) -> list[Game]:
    suited = (game for game in all_games() if game.activity and use in game.activity.suits)
    return sorted(suited, key=lambda game: not game.activity.offered_first)


def game_named(name_or_slug: str) -> Game:
    """Raises KeyError for a game that has been taken out of the list."""
    return {game.name: game for game in all_games()}[name_or_slug.replace("-", "_")]
