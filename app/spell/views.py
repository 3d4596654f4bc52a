"""Spell it on one device: choose the help, then work through a set."""

from urllib.parse import urlencode

from flask import request
from flask.typing import ResponseReturnValue
from msgspec.structs import replace

from ..activity import NOT_STARTED
from ..chance import child_seed
from ..limits import SPELLING_SET
from ..moves import IllegalMove
from ..site import site
from ..web import word_lists
from ..web.cookies import GameCookie
from ..web.forms import MoveForm, sent_move
from ..web.play import play_turn
from ..web.site import Game
from ..wording import Sentence
from ..words.entries import WordList
from ..words.scheme import code_of
from ..words.supports import SUPPORT, offer
from . import sets, solo
from .rules import SPELL_IT
from .solo import SoloSet

SETS_OFFERED = 50
CHANGED = Sentence("spell.changed", "This list has changed. Start again.")
DELETED = Sentence("spell.deleted", "That list has been deleted. Well tried! Choose other words.")

title = Sentence("spell.title", "Spell it")
blurb = Sentence("spell.blurb", "Type each word. The tricky ones come back.")
game = Game("spell", title(), blurb(), SPELL_IT, has_card=False)


cookie = GameCookie(game, SoloSet, SoloSet, lambda state: state.mid_set)


@game.blueprint.route("/", methods=["GET", "POST"])
def page() -> ResponseReturnValue:
    return play_turn(cookie, MoveForm, _move, _show, query=_query)


def _query(state: SoloSet) -> str:
    return "?" + urlencode({"list": code_of(_list_id(state))})


def _list_id(state: SoloSet) -> str:
    return word_lists.asked_list() or state.list_id or site().puzzles.all.id


def _is_deleted(state: SoloSet, list_id: str) -> bool:
    """Whether this is the set's own list, and has gone."""
    if not list_id or list_id != state.list_id or word_lists.find_list(list_id):
        return False
    word_lists.require_open(list_id)
    return True


def _move(state: SoloSet, form: MoveForm) -> SoloSet:
    action, move = form.action.data, sent_move()
    if _is_deleted(state, _list_id(state)):
        is_leaving = action in ("play", "setup", "start")
        return replace(state, set=None) if is_leaving else solo.play(state, None, move)
    words = word_lists.list_to_play(_list_id(state))
    if action == "play":  # A list's page leads back to a set that was left.
        return replace(state, choosing=not state.mid_set)
    if action == "setup":
        return replace(state, choosing=True)
    if action == "start":
        starts = {str(first + 1): first for first in _firsts(state, words)}
        if move["from"] not in ("", *starts):
            raise IllegalMove(CHANGED())
        first = starts.get(move["from"], _next_first(state, words))
        return solo.start(words, first, SUPPORT.read(move), child_seed(state.seed, "set"))
    if state.set is None or words.id != state.list_id:
        raise IllegalMove(NOT_STARTED())
    return solo.play(state, words, move)


def _next_first(state: SoloSet, words: WordList) -> int:
    """A long list moves on to its next words once a set is finished, and then starts over."""
    if state.set is None or words.id != state.list_id:
        return 0
    first = solo.place_after(state, words) if state.set.finished else state.first
    return first if first < len(words.entries) else 0


def _firsts(state: SoloSet, words: WordList) -> list[int]:
    """Where the sets on offer begin. Of a huge list, those around the next one."""
    step, next_first = SPELLING_SET, _next_first(state, words)
    nearest = max(0, next_first // step - SETS_OFFERED // 2)
    firsts = range(next_first % step, len(words.entries), step)[nearest : nearest + SETS_OFFERED]
    return sorted({*firsts} if nearest else {0, *firsts})


def _show(state: SoloSet) -> dict[str, object]:
    if _is_deleted(state, request.args.get("list", state.list_id if state.mid_set else "")):
        if not state.choosing and (view := solo.view(state, None)):
            return {"view": view, "sets": []}
        return {"choices": word_lists.list_choices(), "notice": DELETED()}
    words = word_lists.linked_list()
    if state.mid_set and "list" not in request.args:  # As from the home page's Resume
        word_lists.require_open(state.list_id)
        words = word_lists.find_list(state.list_id)
    if words is None:
        return {"choices": word_lists.list_choices(), "chosen": state.list_id}
    shown: dict[str, object] = {"words": words, "support": state.set and state.set.support}
    shown["sets"] = [sets.places_from(words, first) for first in _firsts(state, words)]
    if words.id == state.list_id and (view := solo.view(state, words)):
        if not state.choosing:
            return shown | {"view": view}
        shown["can_resume"] = state.mid_set
    places = sets.places_from(words, _next_first(state, words))
    supports = offer([words.entries[place] for place in places], words.language)
    return shown | {"places": places, "offer": supports}
