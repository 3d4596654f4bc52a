"""Randomness that follows from a secret seed, so a repeated move has the same outcome."""

import secrets
from collections.abc import Iterable, Sequence
from hashlib import blake2b
from random import Random

from msgspec import Struct
from msgspec.structs import replace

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


def in_random_order(places: Iterable[int], seed: int) -> tuple[int, ...]:
    places = tuple(places)
    return tuple(Random(seed).sample(places, len(places)))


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


def _unshuffled(card: int, size: int, seed: int) -> int:
    """The place at which `shuffled` puts this card."""
    half = 1 << (size.bit_length() + 1) // 2
    while True:
        left, right = divmod(card, half)
        for step in reversed(range(4)):
            left, right = right ^ roll(half, seed, step, left), left
        card = left * half + right
        if card < size:
            return card


class Pile(Struct, frozen=True, array_like=True):
    """The cards above `floor`, up to `top`, are being dealt. Those below them have been."""

    lap: int = 0
    floor: int = 0
    top: int = 0
    turned: int = 0


class Deck(Struct, frozen=True):
    """Deals from named piles. No card comes twice until its pile is used up.

    A pile may change meanwhile: a card that has gone is passed over, and new ones come last.
    """

    seed: int
    dealt: dict[str, Pile] = {}
    place: int = 0  # Of the latest card in its lap, from 1

    def deal(self, name: str, cards: Sequence[int]) -> tuple[int, "Deck"]:
        """The next card's index, and the deck without it. Cards count from 1, new ones higher."""
        key = digest(name)
        pile = self.dealt.get(key, Pile())
        while not (found := self._next(name, pile, cards)):
            pile = _refilled(pile, cards)
        place, turn, card = found
        pile = replace(pile, turned=turn + 1)
        others = [item for item in self.dealt.items() if item[0] != key]
        latest = (key, Pile(pile.lap + 1) if place == len(cards) else pile)
        dealt = dict([*others, latest][-PILES_REMEMBERED:])
        return cards.index(card), Deck(self.seed, dealt, place)

    def _next(self, name: str, pile: Pile, cards: Sequence[int]) -> tuple[int, int, int] | None:
        """The next card's place in the lap, its turn in the pile, and the card."""
        size, first = pile.top - pile.floor, pile.floor + 1
        if pile.turned == size:
            return None
        seed = child_seed(self.seed, counted_name(name, pile.top), pile.lap)
        if cards == range(1, pile.top + 1):
            return first + pile.turned, pile.turned, first + shuffled(pile.turned, size, seed)
        present = {card for card in cards if first <= card <= pile.top}
        order: Iterable[tuple[int, int]]
        if len(present) * 10 < size:  # Turning over all that have gone could take seconds.
            order = sorted((_unshuffled(card - first, size, seed), card) for card in present)
        else:
            every = ((turn, first + shuffled(turn, size, seed)) for turn in range(size))
            order = ((turn, card) for turn, card in every if card in present)
        places = enumerate(order, 1 + sum(card < first for card in cards))
        return next(((at, turn, card) for at, (turn, card) in places if turn >= pile.turned), None)


def counted_name(name: str, size: int) -> str:
    return digest(f"{name}:{size}")


def _refilled(pile: Pile, cards: Sequence[int]) -> Pile:
    """With the cards that have been added since, or else with all of them for the next lap."""
    floor, top = min(cards) - 1, max(cards)
    if top > pile.top:
        return Pile(pile.lap, max(floor, pile.top), top)
    return Pile(pile.lap + 1, floor, top)
