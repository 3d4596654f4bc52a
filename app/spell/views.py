"""Spell it on one device: choose the help, then work through a set."""

from urllib.parse import urlencode

from flask import request
from flask.typing import ResponseReturnValue
from msgspec import Struct
from msgspec.structs import replace

from ..activity import NOT_STARTED
from ..chance import child_seed
from ..limits import SPELLING_SET
from ..moves import IllegalMove
from ..web import word_lists
from ..web.cookies import GameCookie
from ..web.forms import MoveForm, sent_move
from ..web.play import play_turn
from ..web.site import Game, site
from ..wording import Sentence
from ..words.entries import WordList
from . import sets
from .rules import SPELL_IT
from .sets import WordSet
from .supports import SUPPORT

SETS_OFFERED = 50
CHANGED = Sentence("spell.changed", "This list has changed. Start again.")

title = Sentence("spell.title", "Spell it")
blurb = Sentence("spell.blurb", "Type each word. The tricky ones come back.")
game = Game("spell", title(), blurb(), SPELL_IT, has_card=False)


class Run(Struct, frozen=True):
    seed: int
    list_id: str = ""
    first: int = 0  # Where in the list the latest set began
    set: WordSet | None = None
    choosing: bool = False  # The set waits behind the set-up page.

    @property
    def mid_set(self) -> bool:
        return self.set is not None and not self.set.finished


cookie = GameCookie(game, Run, Run, lambda run: run.mid_set)


@game.blueprint.route("/", methods=["GET", "POST"])
def page() -> ResponseReturnValue:
    return play_turn(cookie, MoveForm, _move, _show, query=_query)


def _query(run: Run) -> str:
    return "?" + urlencode({"list": _list_id(run)})


def _list_id(run: Run) -> str:
    return word_lists.asked_list() or run.list_id or site().puzzles.all.id


def _move(run: Run, form: MoveForm) -> Run:
    action, move = form.action.data, sent_move()
    words = word_lists.list_to_play(_list_id(run))
    if action == "play":  # A list's page leads back to a set that was left.
        return replace(run, choosing=not run.mid_set)
    if action == "setup":
        return replace(run, choosing=True)
    if action == "start":
        starts = {str(first + 1): first for first in _firsts(run, words)}
        if move["from"] not in ("", *starts):
            raise IllegalMove(CHANGED())
        first, seed = starts.get(move["from"], _next_first(run, words)), child_seed(run.seed, "set")
        set_ = sets.new_set(words, sets.places_from(words, first), SUPPORT.read(move), seed)
        return Run(seed, words.id, first, set_)
    if run.set is None or words.id != run.list_id:
        raise IllegalMove(NOT_STARTED())
    if not sets.fits(run.set, words):
        raise IllegalMove(CHANGED())
    return replace(run, set=sets.play(run.set, words, move)[0], choosing=False)


def _next_first(run: Run, words: WordList) -> int:
    """A long list moves on to its next words once a set is finished, and then starts over."""
    if run.set is None or words.id != run.list_id:
        return 0
    first = run.first + SPELLING_SET if run.set.finished else run.first
    return first if first < len(words.entries) else 0


def _firsts(run: Run, words: WordList) -> range:
    """Where the sets on offer begin. Of a huge list, those around the next one."""
    nearest = max(0, _next_first(run, words) // SPELLING_SET - SETS_OFFERED // 2)
    return range(0, len(words.entries), SPELLING_SET)[nearest : nearest + SETS_OFFERED]


def _show(run: Run) -> dict[str, object]:
    words = word_lists.linked_list()
    if run.mid_set and "list" not in request.args:  # As from the home page's Resume
        word_lists.require_open(run.list_id)
        words = word_lists.find_list(run.list_id)
    if words is None:
        return {"choices": word_lists.list_choices(), "chosen": run.list_id}
    shown: dict[str, object] = {"words": words, "support": run.set and run.set.support}
    shown["sets"] = [sets.places_from(words, first) for first in _firsts(run, words)]
    if run.set and words.id == run.list_id:
        fits = sets.fits(run.set, words)
        if fits and not run.choosing:
            return shown | {"view": sets.view(run.set, words)}
        if run.mid_set and not fits and request.method == "GET":
            shown["notice"] = CHANGED()
        shown["can_resume"] = fits and run.mid_set
    places = sets.places_from(words, _next_first(run, words))
    offer = sets.offer([words.entries[place] for place in places], words.language)
    return shown | {"places": places, "offer": offer}
