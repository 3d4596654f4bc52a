"""Randomness that follows from a secret seed, so a repeated move has the same outcome."""

import secrets
from hashlib import blake2b

from msgspec import Struct

PILES_REMEMBERED = 20  # A deck lives in a cookie, so it cannot remember every list for ever.


def new_seed() -> int:
    return secrets.randbits(63)


def digest(text: str) -> str:
    """Eight characters that stand for a text of any length, where a cookie has no room for it."""
    return blake2b(text.encode(), digest_size=4).hexdigest()


def roll(sides: int, seed: int, *occasion: object) -> int:
    """A number from 0 to `sides - 1`: always the same for one seed and occasion."""
    noise = blake2b(repr(occasion).encode(), key=seed.to_bytes(8), digest_size=16).digest()
    return int.from_bytes(noise) % sides


def child_seed(seed: int, *occasion: object) -> int:
    return roll(2**63, seed, *occasion)


def shuffled(place: int, size: int, seed: int) -> int:
    """Which of `size` cards lies at `place` after a shuffle, without shuffling them all.

    Swapping and mixing the two halves of a number (a Feistel network) can be undone, so no two
    places give one card. A result past the last card is mixed again until it fits.
    """
    half = 1 << (size.bit_length() + 1) // 2
    while True:
        left, right = divmod(place, half)
        for step in range(4):
            left, right = right, left ^ roll(half, seed, step, right)
        place = left * half + right
        if place < size:
            return place


class Deck(Struct, frozen=True):
    """Deals from named piles. No card comes twice until its pile is used up."""

    seed: int
    dealt: dict[str, int] = {}

    def deal(self, pile: str, size: int) -> tuple[int, "Deck"]:
        """The next card's index, and the deck without it."""
        name = digest(f"{pile}:{size}")  # A list that grows or shrinks starts afresh.
        count = self.dealt.get(name, 0)
        lap, place = divmod(count, size)
        card = shuffled(place, size, child_seed(self.seed, name, lap))
        others = [item for item in self.dealt.items() if item[0] != name]
        dealt = dict([*others, (name, count + 1)][-PILES_REMEMBERED:])
        return card, Deck(self.seed, dealt)
