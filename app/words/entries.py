"""An answer with its clue, and a list of them."""

import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from ..chance import Deck
from ..limits import ANSWER_LENGTH, CLUE_LENGTH
from .alphabets import ALPHABET_OF, RARE_KEYS
from .letters import key_of, keys_in, tidy, tidy_prose


class Unplayable(ValueError):
    """This cannot be an entry. The text says why."""


@dataclass(frozen=True)
class Entry:
    answer: str
    clue: str = ""


@dataclass(frozen=True)
class WordList:
    """Entries to play. A stored list's `entries` reads one row at a time."""

    id: str
    title: str
    entries: Sequence[Entry]
    rare_keys: str = ""  # See `rare_keys_in`

    def deal(self, deck: Deck) -> tuple[Entry, Deck]:
        index, deck = deck.deal(self.id, len(self.entries))
        return self.entries[index], deck


def make_entry(answer: str, clue: str = "") -> Entry:
    """A tidy entry that can be won with the keys on the page, or else Unplayable."""
    answer, clue = tidy(answer), tidy_prose(clue)
    if len(answer) > ANSWER_LENGTH:
        raise Unplayable(f"The answer is longer than {ANSWER_LENGTH} characters.")
    if len(clue) > CLUE_LENGTH:
        raise Unplayable(f"The clue is longer than {CLUE_LENGTH} characters.")
    keys = set(keys_in(answer))
    if not keys:
        raise Unplayable("The answer has no letter to guess.")
    if keyless := keys.difference(ALPHABET_OF):
        raise Unplayable(_why_no_key(next(char for char in answer if key_of(char) in keyless)))
    if len({ALPHABET_OF[key].name for key in keys}) > 2:
        raise Unplayable("The answer mixes more than two alphabets: their keys would not fit.")
    return Entry(answer, clue)


def _why_no_key(char: str) -> str:
    script = unicodedata.name(char, "This").split()[0].title()
    if any(script == alphabet.name for alphabet in ALPHABET_OF.values()):
        return f"There is no key for the letter {char}."
    name = {"Cjk": "Chinese and Japanese", "Hangul": "Korean"}.get(script, script)
    return f"{name} writing ({char}) cannot be played letter by letter."


def rare_keys_in(entries: Iterable[Entry]) -> str:
    """The keys, such as ß and Ł, that these entries need besides their scripts' usual ones."""
    used = {key_of(char) for char in set().union(*(entry.answer for entry in entries))}
    return "".join(key for key in RARE_KEYS if key in used)
