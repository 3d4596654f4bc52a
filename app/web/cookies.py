"""A game on one device lives in a cookie of its own, signed and encrypted: pupils do look."""

from base64 import urlsafe_b64encode
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from typing import Generic, TypeVar

import msgspec
from cryptography.fernet import Fernet, InvalidToken, MultiFernet
from flask import request
from werkzeug import Response

from ..chance import new_seed
from ..limits import COOKIE_SECONDS
from ..store.keys import Keys
from .site import Game, site

FORMAT = 2

State = TypeVar("State")


@dataclass(frozen=True)
class Saved(Generic[State]):
    move: int  # How many moves led here. A form from an earlier move is stale.
    state: State
    undo: State | None = None  # What the last move threw away
    unreadable: bool = False  # There was a cookie, but this is a fresh game in its place.


class _Contents(msgspec.Struct, Generic[State], array_like=True):
    format: int
    move: int
    state: State
    undo: State | None = None


class GameCookie(Generic[State]):
    def __init__(
        self,
        game: Game,
        state_type: type[State],
        new_state: Callable[[int], State],
        in_progress: Callable[[State], bool],
    ) -> None:
        self.game = game
        self._new_state = new_state
        self._in_progress = in_progress
        self._decoder = msgspec.json.Decoder(_Contents[state_type])  # type: ignore[valid-type]

    def load(self) -> Saved[State]:
        sealed = request.cookies.get(_cookie_name(self.game))
        if sealed:
            try:
                plain = _cipher(site().keys, self.game.name).decrypt(sealed)
                found = self._decoder.decode(plain)
                if found.format <= FORMAT:
                    return Saved(found.move, found.state, found.undo)
            except (InvalidToken, ValueError):  # A damaged token, or not a state of this game
                pass
        return Saved(0, self._new_state(new_seed()), unreadable=bool(sealed))

    def save(self, response: Response, move: int, state: State, undo: State | None = None) -> None:
        plain = msgspec.json.encode(_Contents(FORMAT, move, state, undo))
        sealed = _cipher(site().keys, self.game.name).encrypt(plain).decode()
        _set(response, _cookie_name(self.game), sealed, self.game.path)
        offer_resume(response, self.game, self._in_progress(state))


def offer_resume(response: Response, game: Game, in_progress: bool) -> None:
    """Tells the home page, which cannot see a game's own cookie, whether to offer Resume.

    Each game has its own flag, so games in other tabs never overwrite it.
    """
    if in_progress != can_resume(game):
        _set(response, f"{_cookie_name(game)}_on", "1" if in_progress else "", "/")


def can_resume(game: Game) -> bool:
    return bool(request.cookies.get(f"{_cookie_name(game)}_on"))


def _cookie_name(game: Game) -> str:
    return f"recess_{site().keys.site}_{game.name}"


def _set(response: Response, name: str, value: str, path: str) -> None:
    response.set_cookie(
        name,
        value,
        max_age=COOKIE_SECONDS if value else 0,
        path=request.script_root + path,
        secure=request.is_secure,
        httponly=True,
        samesite="Lax",
    )


@lru_cache(maxsize=64)
def _cipher(keys: Keys, game: str) -> MultiFernet:
    # A key for each game, so that no game's cookie can be passed off as another's.
    return MultiFernet([Fernet(urlsafe_b64encode(key)) for key in keys.derive(f"cookie {game}")])
