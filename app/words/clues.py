"""What is shown beside a word, with a blank wherever that would give the word away."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from itertools import islice

from msgspec import Struct

from ..limits import SAME_CLUE_WORDS
from .articles import main_part
from .entries import Entry

BLANK = "___"
SHORT = 3  # Letters. "friends" gives "friend" away, but "another" does not give away "an".


class Prompt(Struct, frozen=True):
    """All that points to a word. The macro `prompt` in parts/words.html shows it."""

    clue: str = ""
    sentence: str = ""
    picture: str = ""

    def __bool__(self) -> bool:
        return bool(self.clue or self.sentence or self.picture)

    @property
    def length(self) -> int:
        """Of its text."""
        return len(self.clue) + len(self.sentence)


def prompt_of(entry: Entry, hidden: bool = True, among: Iterable[Entry] = ()) -> Prompt:
    """While the word is `hidden`, it is blanked, and so are the words that it is asked `among`."""
    secret = [entry, *among] if hidden else []
    return Prompt(blanked(entry.clue, secret), blanked(entry.sentence, secret), entry.picture)


def blanked(text: str, entries: Iterable[Entry]) -> str:
    """A clue or a sentence, with a blank wherever it spells one of these entries.

    Empty if nothing else is left to read.
    """
    if not text:
        return ""
    plain = _plain(text)
    for word in sorted(_giveaways(entries), key=lambda word: (-len(word), word)):
        if word not in plain:
            continue
        for found in reversed(list(re.finditer(_pattern(word), plain))):
            start, end = found.span()
            text, plain = (it[:start] + BLANK + it[end:] for it in (text, plain))
    return "" if BLANK in text and not any(map(str.isalnum, text)) else text


def sharing_a_clue(entries: Sequence[Entry], among: Iterable[Entry]) -> tuple[Entry, ...]:
    """The other entries that have the same clue as one of these."""
    clues = {_as_read(entry) for entry in entries} - {""}
    if not clues:
        return ()
    answers = {entry.answer for entry in entries}
    found = (it for it in among if _as_read(it) in clues and it.answer not in answers)
    return tuple(islice(found, SAME_CLUE_WORDS))


def _as_read(entry: Entry) -> str:
    """A sentence is left out of it: it fits one word alone."""
    return entry.clue.casefold().rstrip(".!") or entry.picture


def _giveaways(entries: Iterable[Entry]) -> set[str]:
    forms = {form.strip(".!?¡¿ ") for entry in entries for form in entry.right_answers}
    return {_plain(word) for form in forms for word in (form, main_part(form))}


def _pattern(word: str) -> str:
    if len(word) > SHORT:
        return re.escape(word)
    if len(word) == 1:  # It has no plural: "is" does not give away "I".
        return rf"\b{re.escape(word)}\b"
    ending = f"e?s|{re.escape(word[-1])}?(?:ed|ing)" if len(word) == SHORT else "s"
    return rf"\b{re.escape(word)}(?=(?:{ending})?\b)"


def _plain(text: str) -> str:
    """The text without case or accents. Its length is unchanged, so positions still match."""
    bare = "".join(unicodedata.normalize("NFD", char)[0].casefold()[0] for char in text)
    return bare.translate(str.maketrans("\u2019ı-\u200c", "'i  "))
