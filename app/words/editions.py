"""Which entries of two editions of a list are the same word.

That is settled once, when the list is saved. From then on, the same id means the same word.
"""

import zlib
from collections.abc import Callable, Hashable, Mapping, Sequence
from difflib import SequenceMatcher
from itertools import count

from msgspec import Struct
from msgspec.structs import replace

from ..limits import COMPARED_WORDS
from .entries import Entry
from .letters import essence

_SOME_LIKENESS = 0.5  # "nite" and "knight" have 0.6, and "cat" and "elephant" 0.36.
_CLOSE_LIKENESS = 0.75


class Change(Struct, frozen=True):
    """A new spelling in place of an old one. Only the teacher knows if it is the same word."""

    old: Entry
    new: Entry
    is_correction: bool  # As the teacher chose, or else as is likelier

    @property
    def key(self) -> str:
        """With the spelling in it, so that a choice does not outlast a further change."""
        return f"change-{self.old.id}-{zlib.crc32(self.new.answer.encode())}"


def identified(
    entries: Sequence[Entry], before: Sequence[Entry], last_id: int, chosen: Mapping[str, bool]
) -> tuple[list[Entry], list[Change]]:
    """The entries with their ids, and the changes on which those depend.

    An unchanged or corrected word keeps the id that it had `before`. Any other gets a new one,
    after `last_id`. `chosen` says, by its key, whether a change is a correction.
    """
    kept = _paired(before, entries, _answer_and_clue, _spelling)
    ids = {new: before[old].id for old, new in kept.items()}
    gone = [entry for place, entry in enumerate(before) if place not in kept]
    places = [place for place in range(len(entries)) if place not in ids]
    added = [entries[place] for place in places]
    pairs = _replacements(gone, added)
    slips = {old for old, new in pairs.items() if _looks_corrected(gone[old], added[new])}
    # In next week's list, typed over this one, a word may look like an old one by chance.
    are_by_chance = is_another_list(len(before), len(entries), len(kept) + len(slips))
    changes = []
    for old, new in sorted(pairs.items()):
        change = Change(gone[old], added[new], old in slips and not are_by_chance)
        changes.append(replace(change, is_correction=chosen.get(change.key, change.is_correction)))
        if changes[-1].is_correction:
            ids[places[new]] = change.old.id
    new_ids = count(last_id + 1)
    numbered = [replace(it, id=ids.get(place) or next(new_ids)) for place, it in enumerate(entries)]
    return numbered, changes


def same_words(old: Sequence[Entry], new: Sequence[Entry]) -> dict[int, int]:
    """For each place in `old` whose word is in `new`, its place there.

    The very same spelling counts too: a word may have no id, or be deleted and typed again.
    """
    return _paired(old, new, lambda entry: entry.id, _answer_and_clue, _spelling)


def is_another_list(before: int, after: int, kept: int) -> bool:
    """Whether most of a list's words were replaced, given how many there were, are, and stayed."""
    return before > 1 and 2 * kept < min(before, after)


def _answer_and_clue(entry: Entry) -> tuple[str, str]:
    return entry.answer, entry.clue


def _spelling(entry: Entry) -> str:
    return entry.answer.lower()


def _paired(
    old: Sequence[Entry], new: Sequence[Entry], *keys: Callable[[Entry], Hashable]
) -> dict[int, int]:
    """Places in `old` and `new` that agree in a key, tried in order. An empty key pairs nothing."""
    pairs: dict[int, int] = {}
    for key in keys:
        taken = set(pairs.values())
        free = {key(entry): place for place, entry in enumerate(new) if place not in taken}
        for place, entry in enumerate(old):
            if place not in pairs and (value := key(entry)) and value in free:
                pairs[place] = free.pop(value)
    return pairs


def _replacements(gone: Sequence[Entry], added: Sequence[Entry]) -> dict[int, int]:
    """What stands in each lost word's place: its row retyped, or a word with its clue or looks."""
    if len(gone) * len(added) > COMPARED_WORDS**2:
        return _paired(gone, added, lambda entry: entry.id, lambda entry: entry.clue)
    pairs = _paired(gone, added, lambda entry: entry.id)
    taken = set(pairs.values())
    ranked = [
        (_share_a_clue(one, other), _likeness(one.shown, other.shown), old, new)
        for old, one in enumerate(gone)
        for new, other in enumerate(added)
        if old not in pairs and new not in taken
    ]
    for has_its_clue, likeness, old, new in sorted(ranked, reverse=True):
        if (has_its_clue or likeness >= _SOME_LIKENESS) and old not in pairs and new not in taken:
            pairs[old] = new
            taken.add(new)
    return pairs


def _looks_corrected(old: Entry, new: Entry) -> bool:
    """True of "becuase" and "because", and not of "cat" and "hat"."""
    if set(old.right_answers) & set(new.right_answers):
        return True
    if old.clue and new.clue and _likeness(old.clue, new.clue) < _SOME_LIKENESS:
        return False
    one, other = essence(old.shown), essence(new.shown)
    likeness = _likeness(one, other)
    if _share_a_clue(old, new) and len(other) > len("cat"):
        return likeness >= _SOME_LIKENESS
    return one[:1] == other[:1] and (likeness >= _CLOSE_LIKENESS or sorted(one) == sorted(other))


def _share_a_clue(one: Entry, other: Entry) -> bool:
    return bool(one.clue) and one.clue == other.clue


def _likeness(one: str, other: str) -> float:
    return SequenceMatcher(None, one.lower(), other.lower()).ratio()
