"""Friendly names, each with its animal's picture."""

import secrets
from collections.abc import Collection

from ..moves import IllegalMove
from ..names import same_name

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


def refuse_taken(name: str, names: Collection[str]) -> None:
    if any(same_name(name, other) for other in names):
        raise IllegalMove(f"The name {name} is taken. Choose another.")
