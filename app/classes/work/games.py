"""The games that can be set as work."""

from ...sets import SpellingActivity
from ...site import site
from ...store import set_work
from ...store.classes import Class
from ...web.site import Game, all_games, games_for


def games_to_set() -> list[Game]:
    """The first is the default: the game in which words are spelt."""
    return sorted(games_for("list"), key=lambda game: not is_spelling(game))


def game_or_default(name: str) -> Game:
    """The default also stands in for a game that has been taken off the site."""
    games = games_to_set()
    return next((game for game in games if game.name == name), games[0])


def set_game(class_: Class) -> Game:
    latest = set_work.current(site().database, class_.code)[:1]
    return game_or_default(latest[0].game if latest else "")


def is_spelling(game: Game) -> bool:
    return isinstance(game.activity, SpellingActivity)


def game_title(name: str) -> str:
    return next((str(game.title) for game in all_games() if game.name == name), name)
