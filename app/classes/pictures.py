"""How the pictures of a secret look, and what they are called."""

from typing import NamedTuple

from ..wording import gettext as _


class Picture(NamedTuple):
    emoji: str
    name: str


def pictures() -> dict[str, Picture]:
    """By the names in `store.pupils.PICTURES`."""
    return {
        "cat": Picture("🐱", _("Cat")),
        "fish": Picture("🐟", _("Fish")),
        "turtle": Picture("🐢", _("Turtle")),
        "butterfly": Picture("🦋", _("Butterfly")),
        "apple": Picture("🍎", _("Apple")),
        "tree": Picture("🌳", _("Tree")),
        "flower": Picture("🌷", _("Flower")),
        "star": Picture("⭐", _("Star")),
        "car": Picture("🚗", _("Car")),
        "rocket": Picture("🚀", _("Rocket")),
        "ball": Picture("⚽", _("Ball")),
        "house": Picture("🏠", _("House")),
    }
