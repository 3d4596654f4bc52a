"""A set of Spell it on one device. To fit in a cookie, it keeps only the moves of its round."""

from collections.abc import Iterable

from msgspec.structs import replace

from ..activity import Move
from ..chance import in_random_order
from ..limits import SPELLING_SET
from ..sets import SetView, WordSet
from ..words.clues import sharing_a_clue
from ..words.entries import WordList
from ..words.supports import SUPPORT
from .rules import SPELL_IT, Round, Style


class SpellingSet(WordSet, frozen=True, kw_only=True):
    support: str
    style: Style
    covered: bool = False
    typed: str = ""


def places_from(words: WordList, first: int = 0) -> range:
    """The whole of a short list, or the next words of a long one."""
    return range(first, min(first + SPELLING_SET, len(words.entries)))


def new_set(words: WordList, places: Iterable[int], support: str, seed: int) -> SpellingSet:
    places = tuple(places)
    queue = in_random_order(places, seed)
    style = Style.of(words, [words.entries[at] for at in places])
    return SpellingSet(places=places, seed=seed, queue=queue, support=support, style=style)


def play(set_: SpellingSet, words: WordList, move: Move) -> SpellingSet:
    """`words` is the list that the set was made from. Raises IllegalMove."""
    action = move["action"]
    if set_.finished:
        return replace(set_.again(), covered=False, typed="") if action == "again" else set_
    if action == "support":  # For a pupil whose device turns out to have no voice
        return replace(set_, support=SUPPORT.read(move))
    round_ = _round(set_, words)
    if action == "next" and round_.typed:
        return replace(set_.next_round({0: round_.is_right}), covered=False, typed="")
    if round_.support_given == "clue":
        round_ = replace(round_, same_clue=sharing_a_clue([round_.entry], words.entries))
    round_ = SPELL_IT.play(round_, move)
    set_ = replace(set_, covered=round_.covered, typed=round_.typed)
    return set_.marked({0: round_.is_right}) if round_.typed else set_


def view(set_: SpellingSet, words: WordList) -> SetView:
    return SPELL_IT.view_set(set_, _round(set_, words), words.entries)


def _round(set_: SpellingSet, words: WordList) -> Round:
    entry = words.entries[set_.queue[0]]
    return Round(entry, set_.style, set_.support, set_.round_seed, set_.covered, set_.typed)
