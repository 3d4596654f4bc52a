"""One device's set, kept in step with a list that the teacher may edit or delete meanwhile."""

from msgspec import Struct
from msgspec.structs import replace

from ..activity import Move
from ..limits import CLUE_NEIGHBOURS, SPELLING_SET
from ..sets import SetView
from ..words.clues import sharing_a_clue
from ..words.entries import Entry, WordList
from ..words.marking import mark_entry
from . import sets
from .rules import Style
from .sets import SpellingSet


class SoloSet(Struct, frozen=True):
    seed: int
    list_id: str = ""
    first: int = 0  # Where in the list the latest set began
    set: SpellingSet | None = None
    choosing: bool = False  # The set waits behind the set-up page.
    # The id of the entry at each of the set's places. Format 2 has none: its places are the list's.
    ids: dict[int, int] = {}
    newest_id: int = 0  # In the list, when the set began
    word: Entry | None = None  # On show. It is finished as it was dealt.

    @property
    def mid_set(self) -> bool:
        return self.set is not None and not self.set.finished


def start(words: WordList, first: int, support: str, seed: int) -> SoloSet:
    set_ = sets.new_set(words, sets.places_from(words, first), support, seed)
    ids = {place: words.ids[place] for place in set_.places}
    word = words.entries[set_.queue[0]]
    return SoloSet(seed, words.id, first, set_, ids=ids, newest_id=max(words.ids), word=word)


def play(state: SoloSet, words: WordList | None, move: Move) -> SoloSet:
    """`words` is None once the list is deleted: the set then ends with the word on show."""
    corrected = _with_correction_if_typed(state, words, move["guess"])
    if not (current := _with_current_list(corrected, words)):
        return replace(state, set=None)
    state, before, set_words = current
    entries = set_words.entries
    if words and move["guess"] and before.support == "clue":  # It may fit a word outside the set.
        asked = entries[before.queue[0]]
        start, end = state.first - CLUE_NEIGHBOURS, state.first + SPELLING_SET + CLUE_NEIGHBOURS
        others = (entry for entry in words.entries[max(start, 0) : end] if entry.id != asked.id)
        entries = [*entries, *sharing_a_clue([asked], others)]
    set_ = sets.play(before, replace(set_words, entries=entries), move)
    if (set_.turn, set_.seed) == (before.turn, before.seed):
        return replace(state, set=set_, choosing=False)
    if words is None:
        return replace(state, set=None)
    place = set_.queue[0]
    word = words.with_id(state.ids[place]) or set_words.entries[place]
    style = Style.of(words, [*set_words.entries, word])
    return replace(state, set=replace(set_, style=style), word=word, choosing=False)


def view(state: SoloSet, words: WordList | None) -> SetView | None:
    if not (current := _with_current_list(state, words)):
        return None
    shown = sets.view(*current[1:])
    return shown if words else replace(shown, missed=())


def place_after(state: SoloSet, words: WordList) -> int:
    """Where the next set begins. It goes by ids, as an edit may have moved the words."""
    if not state.ids:
        return state.first + SPELLING_SET
    done = set(state.ids.values())
    place = next((place for place, id_ in enumerate(words.ids) if id_ in done), state.first)
    while place < len(words.ids) and words.ids[place] in done:
        place += 1
    return place


def _with_correction_if_typed(state: SoloSet, words: WordList | None, guess: str) -> SoloSet:
    """If the word on show has been corrected since it was dealt, the correction is right too."""
    if not (guess and words and state.word and state.set) or state.set.typed:
        return state
    corrected = words.with_id(state.word.id)
    if corrected and mark_entry(guess, corrected, state.set.style.rules).verdict == "right":
        return replace(state, word=corrected)
    return state


def _with_current_list(
    state: SoloSet, words: WordList | None
) -> tuple[SoloSet, SpellingSet, WordList] | None:
    """The state, its set and the set's own entries, as the list now stands.

    Words that have left the list leave the set, and new ones join it at the end.
    """
    if not (set_ := state.set):
        return None
    ids, on_show = state.ids or {place: place + 1 for place in set_.places}, set_.queue[0]
    if not (word := state.word or (words and words.with_id(ids[on_show]))):
        return None
    if words is None:  # Only the word on show is known, and only it is asked.
        stand_ins = [word] * (max(ids) + 1)
        return state, set_, WordList(state.list_id, "", stand_ins, language=set_.style.language)
    found = {place: words.with_id(id_) for place, id_ in ids.items()} | {on_show: word}
    kept = {place: entry for place, entry in found.items() if entry}
    moved = {old: new for new, old in enumerate(kept)}
    entries = [*kept.values(), *_added(state, words, ids)][:SPELLING_SET]
    joining = tuple(range(len(kept), len(entries)))
    places, queue, missed = (
        tuple(moved[place] for place in some if place in moved)
        for some in (set_.places, set_.queue, set_.missed)
    )
    right = set_.right - len(set(set_.places).difference(moved, set_.queue))
    set_ = replace(set_, places=places + joining, queue=queue + joining, missed=missed, right=right)
    state = replace(state, ids={place: entry.id for place, entry in enumerate(entries)}, word=word)
    return state, set_, replace(words, entries=entries)


def _added(state: SoloSet, words: WordList, ids: dict[int, int]) -> list[Entry]:
    """Those that have been put into this part of the list since the set began."""
    if not (state.mid_set and state.newest_id):
        return []
    newest = max(state.newest_id, *ids.values())
    places = sets.places_from(words, state.first)
    return [words.entries[place] for place in places if words.ids[place] > newest]
