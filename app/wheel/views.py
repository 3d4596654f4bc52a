"""The Wheel's page."""

from dataclasses import replace

from flask import request
from flask.typing import ResponseReturnValue

from ..moves import IllegalMove
from ..web import word_lists
from ..web.cookies import GameCookie
from ..web.forms import WordMoveForm
from ..web.play import play_turn
from ..web.site import Game
from . import rules
from .rules import State

ALL_PUZZLES = "puzzles"

game = Game("wheel", "Wheel of Fortune", "Spin for points, call letters and solve the puzzle.")
cookie = GameCookie(game, State, rules.new_state, in_progress=lambda state: state.mid_round)


@game.blueprint.route("/", methods=["GET", "POST"])
def page() -> ResponseReturnValue:
    return play_turn(cookie, WordMoveForm, _move, _show)


def _move(state: State, form: WordMoveForm) -> State:
    action = form.action.data
    if action in ("start", "again"):
        list_id = word_lists.asked_list() or state.list_id or ALL_PUZZLES
        if state.mid_round and list_id == state.list_id:
            raise IllegalMove("Solve this puzzle first, or quit it.")
        return rules.next_round(state, word_lists.list_to_play(list_id))
    if state.round is None:
        raise IllegalMove("Start a puzzle first.")
    if action == "setup" and not state.mid_round:
        return replace(state, round=None)
    return replace(state, round=rules.play(state.round, action, form.letter.data, form.guess.data))


def _show(state: State) -> dict[str, object]:
    if state.round and request.args.get("list", "") in ("", state.list_id):
        return {"view": rules.view(state.round), "number": state.rounds}
    return {
        "view": None,
        "linked": word_lists.linked_list(),
        "choices": word_lists.list_choices(),
        "chosen": state.list_id,
        "mid_round": state.mid_round,
    }
