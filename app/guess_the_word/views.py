"""Guess the Word's page."""

from flask.typing import ResponseReturnValue

from ..web.cookies import GameCookie
from ..web.play import play_turn
from ..web.site import Game
from . import rules
from .forms import GuessTheWordForm
from .rules import State

game = Game("guess_the_word", "Guess the Word", "Hide a word, pass the phone, and swap.")
cookie = GameCookie(game, State, lambda seed: State(), in_progress=lambda state: state.mid_round)


@game.blueprint.route("/", methods=["GET", "POST"])
def page() -> ResponseReturnValue:
    return play_turn(cookie, GuessTheWordForm, _move, _show, undoable=("reset", "cancel"))


def _show(state: State) -> dict[str, object]:
    return {"view": rules.view(state)}


def _move(state: State, form: GuessTheWordForm) -> State:
    if form.action.data == "reset":
        return State()
    if form.action.data == "cancel":
        return rules.cancel(state)
    if form.word.data or not (state.mid_round or form.letter.data):
        return rules.hide_word(state, form.word.data)
    return rules.guess_letter(state, form.letter.data)
