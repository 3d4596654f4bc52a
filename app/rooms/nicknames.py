"""Friendly names, each with its animal's picture."""

import secrets
from collections.abc import Collection

from ..moves import IllegalMove
from ..names import same_name
from ..words.letters import tidy

ADJECTIVES = (
    *("Amber", "Bold", "Bouncy", "Brave", "Breezy", "Bright", "Calm", "Cheery", "Clever"),
    *("Cosmic", "Daring", "Eager", "Gentle", "Golden", "Happy", "Jazzy", "Jolly", "Kind"),
    *("Lively", "Lucky", "Merry", "Mighty", "Nimble", "Noble", "Plucky", "Quick", "Silver"),
    *("Sparky", "Speedy", "Starry", "Sunny", "Super", "Swift", "Wise", "Witty", "Zippy"),
)
# None that children use as an insult.
ANIMALS = {
    "Bear": "🐻", "Bee": "🐝", "Bunny": "🐰", "Camel": "🐫", "Crab": "🦀", "Deer": "🦌",
    "Dolphin": "🐬", "Dragon": "🐲", "Duck": "🦆", "Eagle": "🦅", "Fish": "🐠", "Fox": "🦊",
    "Frog": "🐸", "Gecko": "🦎", "Giraffe": "🦒", "Hamster": "🐹", "Hedgehog": "🦔",
    "Kitten": "🐱", "Koala": "🐨", "Leopard": "🐆", "Lion": "🦁", "Octopus": "🐙", "Owl": "🦉",
    "Panda": "🐼", "Penguin": "🐧", "Pony": "🐴", "Puppy": "🐶", "Shark": "🦈", "Tiger": "🐯",
    "Turtle": "🐢", "Unicorn": "🦄", "Wolf": "🐺", "Zebra": "🦓",
}  # fmt: skip


def pick(names: Collection[str], avatars: Collection[str]) -> tuple[str, str]:
    """A name that is not taken, and its picture: an animal of one's own, while any is left."""
    unused = [animal for animal, picture in ANIMALS.items() if picture not in avatars]
    taken = {name.casefold() for name in names}
    while True:
        animal = unused.pop(secrets.randbelow(len(unused))) if unused else _any_animal()
        name = f"{secrets.choice(ADJECTIVES)} {animal}"
        if name.casefold() not in taken:
            return name, ANIMALS[animal]


def _any_animal() -> str:
    return secrets.choice(list(ANIMALS))


def look_alike(one: str, other: str) -> bool:
    """An invisible joiner or a full-width letter does not make another name."""
    return same_name(tidy(one), tidy(other))


def refuse_taken(name: str, names: Collection[str]) -> None:
    if any(look_alike(name, other) for other in names):
        raise IllegalMove(f"The name {name} is taken. Choose another.")
