"""A phrase whose letters are hidden until they are guessed. Every word game has one."""

from dataclasses import dataclass, replace
from functools import lru_cache

from ..limits import GUESS_LENGTH
from ..moves import IllegalMove
from .alphabets import ALPHABET_OF, RARE_KEYS, keyboard_for
from .board import Board, Key, Keyboard, Tile
from .letters import capital, characters, essence, key_of, keys_in, tidy

RARE_KEYS_SHOWN = 9  # More than this are folded away under "More letters".


@dataclass(frozen=True)
class Phrase:
    answer: str  # In capitals
    keys: str  # All keys on offer
    tried: str = ""

    @classmethod
    def hide(cls, answer: str, rare_keys: str = "") -> "Phrase":
        """Masks the answer of an Entry. `rare_keys` are those of its list."""
        return cls("".join(map(capital, answer)), keyboard_for(keys_in(answer), rare_keys))

    @property
    def hidden(self) -> set[str]:
        """The keys that would still uncover something."""
        return set(keys_in(self.answer)).difference(self.tried)

    def count(self, key: str) -> int:
        return keys_in(self.answer).count(key)

    def read_key(self, typed: str) -> str:
        """The untried key that the player means."""
        letters = characters(tidy(typed[:GUESS_LENGTH]))
        if not letters:
            raise IllegalMove("Pick a letter first.")
        if not all(key_of(letter[0]) for letter in letters):
            raise IllegalMove("Letter must be a letter")
        if len(letters) > 1:
            raise IllegalMove("Letter must be a letter: just one at a time.")
        key = key_of(letters[0][0])
        if key not in self.keys:
            raise IllegalMove(f"{key} is not on this keyboard. Pick one of its letters.")
        if key in self.tried:
            raise IllegalMove("Letter has already been guessed")
        return key

    def with_tried(self, keys: str) -> "Phrase":
        return replace(self, tried=self.tried + keys)

    def is_answer(self, typed: str) -> bool:
        if len(typed) > GUESS_LENGTH:
            raise IllegalMove(f"A guess can have at most {GUESS_LENGTH} characters.")
        if not keys_in(tidy(typed)):
            raise IllegalMove("Type your answer first, in letters.")
        # An & is said "and", but as punctuation it may also be left out.
        return essence(typed) in (essence(self.answer), essence(self.answer.replace("&", "")))

    def lone_letter(self, typed: str) -> str:
        """The key, if what was typed as the whole answer is one letter, and not the answer."""
        if self.is_answer(typed):
            return ""
        keys = keys_in(tidy(typed))
        return keys[0] if essence(typed) == essence(keys[0]) else ""

    def board(self, *, solved: bool = False, given_up: bool = False, blank: str = "_") -> Board:
        def tile(character: str) -> Tile:
            key = key_of(character[0])
            if not key:
                return Tile(character, "sign")
            if solved or key in self.tried:
                return Tile(character, "found")
            return Tile(character, "missed") if given_up else Tile("", "hidden")

        words = tuple(tuple(map(tile, characters(word))) for word in self.answer.split())
        return Board(words, ALPHABET_OF[keys_in(self.answer)[0]].right_to_left, blank)

    def keyboard(self) -> Keyboard:
        present = keys_in(self.answer)
        marked = {key: Key(key, "hit" if key in present else "miss") for key in self.tried}
        shown, folded = _fresh_keyboard(self.keys)
        return Keyboard(
            tuple([marked.get(key.letter, key) for key in shown]),
            tuple([marked.get(key.letter, key) for key in folded]),
        )


@lru_cache
def _fresh_keyboard(letters: str) -> Keyboard:
    keys = tuple(Key(letter, "") for letter in letters)
    rare = tuple(key for key in keys if key.letter in RARE_KEYS)
    if len(rare) <= RARE_KEYS_SHOWN:
        return Keyboard(keys)
    return Keyboard(tuple(key for key in keys if key.letter not in RARE_KEYS), rare)
