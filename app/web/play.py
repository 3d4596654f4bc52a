"""The play loop of every game on one device: load, check the move number, play, save, redirect."""

from collections.abc import Callable, Collection, Mapping
from typing import TypeVar

from flask import redirect, render_template, request
from flask.typing import ResponseReturnValue

from ..activity import NOTHING_TO_UNDO
from ..moves import IllegalMove
from ..wording import Sentence
from . import player
from .cookies import GameCookie, Saved, State
from .forms import MoveForm

GameForm = TypeVar("GameForm", bound=MoveForm)

STALE = Sentence(
    "play.stale", "That page was out of date, so nothing changed. Here is the game as it stands."
)()
UNREADABLE = Sentence(
    "play.unreadable", "Your saved game could not be read, so this is a fresh one."
)()


def play_turn(
    cookie: GameCookie[State],
    form_type: type[GameForm],
    move: Callable[[State, GameForm], State],
    show: Callable[[State], Mapping[str, object]],
    undoable: Collection[str] = (),
    query: Callable[[State], str] = lambda state: "",
    template: str = "",
) -> ResponseReturnValue:
    """Answers a request for a game's page.

    `move` gives the next state, or raises IllegalMove. `show` gives the template its values,
    which never include the state itself: only what it lists can be seen.
    After an action in `undoable`, the template gets `can_undo`, and `action=undo` takes it back.
    `query` ends the address that a move leads to. `template` is the game's page.html, unless given.
    """
    game, saved = cookie.game, cookie.load()

    def page(saved: Saved[State], **extras: object) -> str:
        notice = UNREADABLE if saved.unreadable else ""
        usual = {"notice": notice, "form": None, "refusal": "", "can_undo": saved.undo is not None}
        values = {"game": game, "move": saved.move, **usual, **show(saved.state), **extras}
        return render_template(template or f"{game.name}/page.html", **values)

    if request.method != "POST":
        return page(saved)
    if "letters" in request.form:  # The switch between capitals and lower case is not a move.
        player.choose_letters(request.form["letters"])
        return redirect(request.script_root + game.path, 303)
    form = form_type()
    if form.is_stale(saved.move):
        return page(saved, notice=UNREADABLE if saved.unreadable else STALE)
    if form.action.data != "undo" and not form.validate():
        return page(saved, form=form)
    try:
        state = _undo(saved) if form.action.data == "undo" else move(saved.state, form)
    except IllegalMove as reason:
        return page(saved, form=form, refusal=str(reason))
    undo = None
    if form.action.data in undoable:  # A second tap must not overwrite what the first threw away.
        undo = saved.undo if state == saved.state else saved.state
    response = redirect(request.script_root + game.path + query(state), 303)
    cookie.save(response, saved.move + 1, state, undo)
    return response


def _undo(saved: Saved[State]) -> State:
    if saved.undo is None:
        raise IllegalMove(NOTHING_TO_UNDO())
    return saved.undo
