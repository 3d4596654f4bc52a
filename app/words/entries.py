"""An answer with its clue, and a list of them."""

import unicodedata
from abc import abstractmethod
from collections.abc import Iterable, Sequence
from typing import overload

from msgspec import Struct
from msgspec.structs import replace

from ..chance import Deck
from ..limits import ANSWER_FORMS, ANSWER_LENGTH, CLUE_LENGTH, PICTURE_EMOJI, SENTENCE_LENGTH
from ..wording import Fact, Plural, Sentence
from .alphabets import ALPHABET_OF, keyboard_for
from .answer_forms import forms_of
from .letters import key_of, keys_in, spelt_out, tidy, tidy_prose
from .pictures import is_picture, tidy_picture

LONG_ANSWER = Plural(
    "entry.long_answer",
    "The answer is longer than %(num)s character.",
    "The answer is longer than %(num)s characters.",
)
LONG_CLUE = Plural(
    "entry.long_clue",
    "The clue is longer than %(num)s character.",
    "The clue is longer than %(num)s characters.",
)
LONG_SENTENCE = Plural(
    "entry.long_sentence",
    "The sentence is longer than %(num)s character.",
    "The sentence is longer than %(num)s characters.",
)
NO_PICTURE = Plural(
    "entry.no_picture",
    "A picture is at most %(num)s emoji, with no letters.",
    "A picture is at most %(num)s emoji, with no letters.",
)
MANY_FORMS = Plural(
    "entry.many_forms",
    "An answer can have at most %(num)s right form.",
    "An answer can have at most %(num)s right forms.",
)
NO_LETTER = Sentence("entry.no_letter", "The answer has no letter to guess.")
MANY_ALPHABETS = Sentence(
    "entry.many_alphabets", "The answer mixes more than two alphabets: their keys would not fit."
)
NO_KEY = Sentence("entry.no_key", "There is no key for the letter %(letter)s.")
NO_ALPHABET = Sentence(
    "entry.no_alphabet", "%(script)s writing (%(letter)s) cannot be played letter by letter."
)
# Unicode names the other scripts, in English.
_SCRIPTS = {
    "Cjk": Sentence("script.han", "Chinese and Japanese")(),
    "Hangul": Sentence("script.hangul", "Korean")(),
}


class Unplayable(ValueError):
    """This cannot be an entry. Takes a `Fact` that says why."""


class Entry(Struct, frozen=True, omit_defaults=True):
    answer: str  # As the teacher wrote it. Typed in full, it is always right.
    clue: str = ""
    forms: tuple[str, ...] = ()  # The right answers, if it offers a choice
    id: int = 0  # Unique in its list, and kept through edits. 0 outside a list.
    sentence: str = ""  # That uses the word. See `clues.prompt_of`.
    picture: str = ""  # Emoji
    marked: tuple[tuple[int, int], ...] = ()  # Slices of the answer: the letters being taught
    american: str = ""  # The answer's American spelling, where that differs

    @property
    def shown(self) -> str:
        """What a board hides."""
        return self.forms[0] if self.forms else self.answer

    @property
    def spellings(self) -> tuple[str, ...]:
        """With any choice spelt out: `feo` and `fea`, but not `feo/a`."""
        return self.forms or (self.answer,)

    @property
    def right_answers(self) -> tuple[str, ...]:
        """All that may be typed for it. The first is the one that is shown, shuffled or spoken."""
        return (*self.forms, self.answer)

    def accepting_american(self, accepted: bool) -> "Entry":
        """An entry with an American spelling has no other forms, so none is lost."""
        if not self.american:
            return self
        return replace(self, forms=(self.answer, self.american) if accepted else ())


class EditedEntries(Sequence[Entry]):
    """Entries whose ids need not be 1, 2, 3 and so on."""

    @property
    @abstractmethod
    def ids(self) -> Sequence[int]: ...

    @abstractmethod
    def _entry(self, index: int) -> Entry: ...

    @overload
    def __getitem__(self, index: int) -> Entry: ...
    @overload
    def __getitem__(self, index: slice) -> list[Entry]: ...
    def __getitem__(self, index: int | slice) -> Entry | list[Entry]:
        if isinstance(index, slice):
            return [self._entry(place) for place in range(len(self))[index]]
        return self._entry(index)


class WordList(Struct, frozen=True):
    """Entries to play. A stored list's `entries` reads one row at a time."""

    id: str
    title: str
    entries: Sequence[Entry]
    rare_keys: str = ""  # See `rare_keys_in`
    language: str = ""  # BCP 47; empty for none
    lower_case: bool = False  # Of its tiles and keys, as young children write
    ignore_accents: bool = False  # In Spell it
    capitals: str = ""  # In Spell it: "count", "ignore", or empty to leave it to `capitals_of`
    clue_language: str = ""  # Only a vocabulary list has one: see directions.py
    rule: str = ""  # The spelling rule that it teaches, for a child to read

    @property
    def ids(self) -> Sequence[int]:
        """Each entry's id, in order, without loading the entries."""
        if isinstance(self.entries, EditedEntries):
            return self.entries.ids
        return range(1, len(self.entries) + 1)

    def with_id(self, entry_id: int) -> Entry | None:
        return self.entries[self.ids.index(entry_id)] if entry_id in self.ids else None

    def deal(self, deck: Deck) -> tuple[Entry, Deck]:
        index, deck = deck.deal(self.id, self.ids)
        return self.entries[index], deck


def make_entry(
    answer: str,
    clue: str = "",
    forms: Iterable[str] | None = None,
    *,
    sentence: str = "",
    picture: str = "",
) -> Entry:
    """A tidy entry that can be won with the keys on the page, or else Unplayable.

    `forms` are a teacher's own. Without them, they are worked out from the answer.
    """
    answer, clue = _playable(tidy(answer)), tidy_prose(clue)
    if len(clue) > CLUE_LENGTH:
        raise Unplayable(LONG_CLUE(num=CLUE_LENGTH))
    sentence, picture = tidy_prose(sentence), tidy_picture(picture)
    if len(sentence) > SENTENCE_LENGTH:
        raise Unplayable(LONG_SENTENCE(num=SENTENCE_LENGTH))
    if picture and not is_picture(picture):
        raise Unplayable(NO_PICTURE(num=PICTURE_EMOJI))
    right = guessed_forms(answer) if forms is None else _own_forms(forms)
    return Entry(answer, clue, right, sentence=sentence, picture=picture)


def is_playable(answer: str) -> bool:
    try:
        make_entry(answer)
    except Unplayable:
        return False
    return True


def _own_forms(forms: Iterable[str]) -> tuple[str, ...]:
    own = tuple(dict.fromkeys(filter(None, map(tidy, forms))))
    if len(own) > ANSWER_FORMS:
        raise Unplayable(MANY_FORMS(num=ANSWER_FORMS))
    return tuple(map(_playable, own))


def guessed_forms(answer: str) -> tuple[str, ...]:
    return tuple(filter(keys_in, forms_of(answer)))


def _playable(answer: str) -> str:
    if len(answer) > ANSWER_LENGTH:
        raise Unplayable(LONG_ANSWER(num=ANSWER_LENGTH))
    keys = set(keys_in(answer))
    if not keys:
        raise Unplayable(NO_LETTER())
    if keyless := keys.difference(ALPHABET_OF):
        raise Unplayable(_why_no_key(next(char for char in answer if key_of(char) in keyless)))
    if len({ALPHABET_OF[key].name for key in keys}) > 2:
        raise Unplayable(MANY_ALPHABETS())
    return answer


def _why_no_key(char: str) -> Fact:
    script = unicodedata.name(char, "This").split()[0].title()
    if any(script == alphabet.name for alphabet in ALPHABET_OF.values()):
        return NO_KEY(letter=char)
    return NO_ALPHABET(script=_SCRIPTS.get(script, script), letter=char)


def rare_keys_in(entries: Iterable[Entry], language: str = "") -> str:
    """The keys that these entries need besides the usual: ß with no language, W in Turkish."""
    text = spelt_out("".join(set().union(*(entry.shown for entry in entries))), language)
    needed = set(keys_in(text, language)).difference(keyboard_for(keys_in(text), "", language))
    return "".join(key for key in ALPHABET_OF if key in needed)
