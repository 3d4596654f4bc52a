"""The pictures from which a pupil's secret is made."""

from ...wording import gettext as _


def pictures() -> dict[str, tuple[str, str]]:
    """How each of `store.pupils.PICTURES` looks, and what it is called."""
    return {
        "cat": ("🐱", _("Cat")),
        "fish": ("🐟", _("Fish")),
        "turtle": ("🐢", _("Turtle")),
        "butterfly": ("🦋", _("Butterfly")),
        "apple": ("🍎", _("Apple")),
        "tree": ("🌳", _("Tree")),
        "flower": ("🌷", _("Flower")),
        "star": ("⭐", _("Star")),
        "car": ("🚗", _("Car")),
        "rocket": ("🚀", _("Rocket")),
        "ball": ("⚽", _("Ball")),
        "house": ("🏠", _("House")),
    }
