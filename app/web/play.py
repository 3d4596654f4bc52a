"""The play loop of every game on one device: load, check the move number, play, save, redirect."""

from collections.abc import Callable, Mapping
from typing import TypeVar

from flask import redirect, render_template, request
from flask.typing import ResponseReturnValue

from ..moves import IllegalMove
from .cookies import GameCookie, Saved, State
from .forms import MoveForm

GameForm = TypeVar("GameForm", bound=MoveForm)

STALE = "That page was out of date, so nothing changed. Here is the game as it stands."
UNREADABLE = "Your saved game could not be read, so this is a fresh one."


def play_turn(
    cookie: GameCookie[State],
    form_type: type[GameForm],
    move: Callable[[State, GameForm], State],
    show: Callable[[State], Mapping[str, object]],
) -> ResponseReturnValue:
    """Answers a request for a game's page.

    `move` gives the next state, or raises IllegalMove. `show` gives the template its values,
    which never include the state itself: only what it lists can be seen.
    """
    game, saved = cookie.game, cookie.load()

    def page(saved: Saved[State], **extras: object) -> str:
        notice = UNREADABLE if saved.unreadable else ""
        values = {"notice": notice, "form": None, "refusal": "", **show(saved.state), **extras}
        return render_template(f"{game.name}/page.html", game=game, move=saved.move, **values)

    if request.method != "POST":
        return page(saved)
    form = form_type()
    if form.is_stale(saved.move):
        return page(saved, notice=UNREADABLE if saved.unreadable else STALE)
    if not form.validate():
        return page(saved, form=form)
    try:
        state = move(saved.state, form)
    except IllegalMove as reason:
        return page(saved, form=form, refusal=str(reason))
    response = redirect(request.script_root + game.path, 303)
    cookie.save(response, saved.move + 1, state)
    return response
