"""A game on one device lives in a cookie of its own, encrypted so that nobody reads the answer."""

import zlib
from base64 import urlsafe_b64encode
from collections.abc import Callable
from contextlib import suppress
from typing import Any, ClassVar, Generic, TypeVar

import msgspec
from cryptography.fernet import Fernet, InvalidToken, MultiFernet
from flask import after_this_request, request
from msgspec import Struct
from werkzeug import Response

from ..access import child
from ..chance import new_seed
from ..limits import COOKIE_BYTES
from ..middleware.cookies import cookie_name, set_cookie
from ..moves import IllegalMove
from ..site import site
from ..store.keys import Keys
from ..store.upgrades.decks import with_piles
from ..store.upgrades.games import upgrade_game
from ..wording import Sentence
from .site import Game, all_games

FORMAT = 2
PLAIN_BYTES = 2500  # A longer state is compressed, so that it still fits once encrypted.
ATTRIBUTE_BYTES = 100  # What `set_cookie` adds to a cookie's name, value and path

TOO_BIG = Sentence(
    "play.too_big", "This game is too big for your browser to keep. Try other words."
)

State = TypeVar("State")


class Saved(Struct, Generic[State], frozen=True):
    move: int  # How many moves led here. A form from an earlier move is stale.
    state: State
    undo: State | None = None  # What the last move threw away
    unreadable: bool = False  # There was a cookie, but this is a fresh game in its place.


class _Contents(msgspec.Struct, array_like=True):
    format: int
    move: int
    state: Any
    undo: dict[str, Any] | None = None  # Only the fields that differ: two states may not fit.
    turn: str = child.FIRST_TURN  # Whose game it is


class GameCookie(Generic[State]):
    paths: ClassVar[dict[str, str]] = {}  # Of every such cookie, by its game's name

    def __init__(
        self,
        game: Game,
        state_type: type[State],
        new_state: Callable[[int], State],
        in_progress: Callable[[State], bool],
    ) -> None:
        self.game = game
        self._state_type = state_type
        self._new_state = new_state
        self._in_progress = in_progress
        self.paths[game.name] = game.path

    def load(self) -> Saved[State]:
        sealed = request.cookies.get(cookie_name(self.game.name))
        if sealed:
            with suppress(InvalidToken, ValueError, zlib.error):  # Damaged, or not this game's
                return self._read(_cipher(site().keys, self.game.name).decrypt(sealed))
        return Saved(0, self._new_state(new_seed()), unreadable=bool(sealed))

    def _read(self, plain: bytes) -> Saved[State]:
        plain = plain if plain.startswith(b"[") else zlib.decompress(plain)
        found = msgspec.json.decode(plain, type=_Contents)
        if found.format > FORMAT:
            raise ValueError("A later release wrote this cookie.")
        if found.turn != child.turn():  # A slow answer set it after its child had left.
            return Saved(0, self._new_state(new_seed()))
        state = upgrade_game(self.game.name, found.state) if found.format == 1 else found.state
        undo = self._convert(state | found.undo) if found.undo else None
        return Saved(found.move, self._convert(state), undo)

    def _convert(self, fields: Any) -> State:
        return msgspec.convert(with_piles(fields), self._state_type, str_keys=True)

    def save(self, response: Response, move: int, state: State, undo: State | None = None) -> None:
        contents = _Contents(FORMAT, move, state, turn=child.turn())
        if undo is not None:
            now, before = msgspec.to_builtins((state, undo))
            contents.undo = {name: value for name, value in before.items() if value != now[name]}
        plain = msgspec.json.encode(contents)
        plain = plain if len(plain) <= PLAIN_BYTES else zlib.compress(plain)
        sealed = _cipher(site().keys, self.game.name).encrypt(plain)
        name, path = cookie_name(self.game.name), self.game.path
        if len(sealed) + len(name + request.script_root + path) + ATTRIBUTE_BYTES > COOKIE_BYTES:
            raise IllegalMove(TOO_BIG())  # A browser would silently drop the cookie, and the move.
        set_cookie(response, name, sealed.decode(), path)
        offer_resume(response, self.game, self._in_progress(state))


def offer_resume(response: Response, game: Game, in_progress: bool) -> None:
    """Tells the home page, which cannot see a game's own cookie, whether to offer Resume.

    Each game has its own flag, so games in other tabs never overwrite it.
    """
    if in_progress != can_resume(game):
        set_cookie(response, cookie_name(f"{game.name}_on"), "1" if in_progress else "", "/")


@child.leaving.connect
def _forget_games(_site: object) -> None:
    @after_this_request
    def delete_cookies(response: Response) -> Response:
        for name, path in GameCookie.paths.items():
            set_cookie(response, cookie_name(name), "", path)
        for game in all_games():
            offer_resume(response, game, in_progress=False)
        return response


def can_resume(game: Game) -> bool:
    return bool(request.cookies.get(cookie_name(f"{game.name}_on")))


def _cipher(keys: Keys, game: str) -> MultiFernet:
    # A key for each game, so that no game's cookie can be passed off as another's.
    return MultiFernet([Fernet(urlsafe_b64encode(key)) for key in keys.derive(f"cookie {game}")])
