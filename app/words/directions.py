"""A vocabulary list has a language on each side, and can be asked either way round.

The other way round is no copy: it has the list's id with an ending, and the same entry ids.
"""

import re
from collections.abc import Sequence
from functools import cached_property

from msgspec import Struct
from msgspec.structs import replace

from ..limits import ANSWER_FORMS
from .articles import main_part, without_english_start
from .entries import EditedEntries, Entry, WordList, guessed_forms, is_playable, rare_keys_in
from .languages import find_language
from .letters import tidy

BACK = "-back"
_REMARK = re.compile(r"^(?:\((?!to\)|the\)|an?\))\w+\.?\)|/[^/]+/) ")  # (adj.) big, /kæt/ cat
_BETWEEN_MEANINGS = re.compile(r"[,;،؛] ")
_MEANING_WORDS = 3  # A longer part is a clause of one sentence.


class ClueSide(Struct, frozen=True):
    """What a list needs to be asked the other way round, worked out when it is saved."""

    rare_keys: str = ""
    left_out: tuple[int, ...] = ()  # The places of the entries whose clue cannot be an answer


def stored_id(list_id: str) -> str:
    """The id under which a list is kept, whichever way round it is asked."""
    return list_id.removesuffix(BACK)


def other_way_id(list_id: str) -> str:
    return stored_id(list_id) if list_id.endswith(BACK) else list_id + BACK


def can_turn(entry: Entry) -> bool:
    return is_playable(_REMARK.sub("", entry.clue))


def turned(entry: Entry) -> Entry:
    """With its clue as the answer. The sentence goes, as it is in the other language."""
    answer = tidy(_REMARK.sub("", entry.clue))
    meanings = _meanings(answer, entry.answer)
    forms = [form for meaning in meanings for form in guessed_forms(meaning) or [meaning]]
    right = tuple(forms[:ANSWER_FORMS]) or guessed_forms(answer)
    return Entry(answer, entry.answer, right, entry.id, picture=entry.picture)


def _meanings(text: str, other_side: str) -> list[str]:
    """Both of `big, large`. None of `no, thanks`, whose other side has a comma too."""
    parts = _BETWEEN_MEANINGS.split(text)
    is_parallel = _BETWEEN_MEANINGS.search(other_side) and any(main_part(it) == it for it in parts)
    if len(parts) == 1 or is_parallel or re.search(r"[.!?]$|\([^)]*[,;]", text):
        return []
    are_words = (any(map(str.isalpha, it)) and len(it.split()) <= _MEANING_WORDS for it in parts)
    return parts if all(are_words) else []


def clue_side(entries: Sequence[Entry], clue_language: str) -> ClueSide:
    kept = {place: turned(entry) for place, entry in enumerate(entries) if can_turn(entry)}
    left_out = tuple(place for place in range(len(entries)) if place not in kept)
    return ClueSide(rare_keys_in(kept.values(), clue_language), left_out)


def as_written(words: WordList) -> WordList:
    """A list the way round that its teacher typed it, ready to be asked."""
    if not _is_towards_english(words):
        return words
    return replace(words, entries=_Asked(words, None, forgives=True))


def other_way(words: WordList, side: ClueSide) -> WordList | None:
    """None if the list has no second language, or no clue that can be an answer."""
    language = find_language(words.clue_language)
    if not language or len(side.left_out) == len(words.entries):
        return None
    back = replace(
        words,
        id=words.id + BACK,
        title=f"{words.title} ({language.name})",
        rare_keys=side.rare_keys,
        language=words.clue_language,
        clue_language=words.language,
    )
    return replace(back, entries=_Asked(words, side, _is_towards_english(back)))


def _is_towards_english(words: WordList) -> bool:
    return words.language == "en" and words.clue_language not in ("", "en")


def _forgiving(entry: Entry) -> Entry:
    """A pupil who answers `le chien` with `dog` knows the word."""
    forms = entry.spellings
    right = tuple(dict.fromkeys((*forms, *map(without_english_start, forms))))
    return entry if right == forms else replace(entry, forms=right)


class _Asked(EditedEntries):
    """A list's entries, turned if `side` is given. Each is read only when it is needed."""

    def __init__(self, words: WordList, side: ClueSide | None, forgives: bool) -> None:
        self._words, self._is_turned, self._forgives = words, side is not None, forgives
        self._left_out = set(side.left_out if side else ())

    @cached_property
    def _places(self) -> Sequence[int]:
        places = range(len(self._words.entries))
        return [it for it in places if it not in self._left_out] if self._left_out else places

    @cached_property
    def ids(self) -> Sequence[int]:
        ids = self._words.ids
        return [ids[place] for place in self._places] if self._left_out else ids

    def __len__(self) -> int:
        return len(self._words.entries) - len(self._left_out)

    def _entry(self, index: int) -> Entry:
        entry = self._words.entries[self._places[index]]
        # If the list was edited a moment ago, another entry may be read in its place.
        entry = turned(entry) if self._is_turned and entry.clue else entry
        return _forgiving(entry) if self._forgives else entry
