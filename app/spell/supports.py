"""What a pupil is given before typing: the tiles and the on-screen keys."""

import string
from collections.abc import Iterable, Sequence
from random import Random

from ..words.entries import Entry
from ..words.languages import find_language
from ..words.letters import HALF_SPACE, characters, is_letter, is_mark, keys_in, small_letters
from ..words.patterns import spans_of

LONGEST_TILE = 4  # As in ough and tion. A whole root would leave nothing to spell.
SHUFFLES = 50  # Tried before a word is taken to have only one order
OTHER_KEYS = 60  # Kept of those that a list needs besides its language's: they ride in a cookie.


def tiles_for(entry: Entry, language: str, seed: int) -> tuple[str, ...]:
    """The word's pattern and other characters, in a wrong order. Empty for a word like "I"."""
    word = small_letters(entry.shown, language)  # A capital would show which comes first.
    tiles: list[str] = []
    for start, end, is_pattern in spans_of(entry, word):
        is_one_tile = is_pattern and end - start <= LONGEST_TILE
        tiles += [word[start:end]] if is_one_tile else characters(word[start:end])
    right = [keys_in(small_letters(form, language)) for form in entry.right_answers]
    return _out_of_order(tiles, right, seed) or _out_of_order(characters(word), right, seed)


def _out_of_order(tiles: list[str], right: Sequence[object], seed: int) -> tuple[str, ...]:
    chance = Random(seed)
    for _ in range(SHUFFLES):
        chance.shuffle(tiles)
        if keys_in("".join(tiles)) not in right:
            return tuple(tiles)
    return ()


def keys_for(language: str, entries: Iterable[Entry]) -> str:
    """The letters past a to z: the language's own, and then any others in these entries."""
    known = find_language(language)
    own = known.letters + known.variants if known else ""
    text = small_letters(
        "".join(form for entry in entries for form in entry.right_answers), language
    )
    others = {char for char in text if is_letter(char) or is_mark(char) or char == HALF_SPACE}
    others.difference_update(own, string.ascii_letters)
    keys = (*own, *sorted(others)[:OTHER_KEYS])
    return "".join(key for key in dict.fromkeys(keys) if not key.isascii())
