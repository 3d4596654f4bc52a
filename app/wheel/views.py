"""The Wheel's page."""

from ..web.site import Game
from ..web.solo import add_solo_page
from ..wording import Sentence
from .rules import Wheel

game = Game(
    "wheel",
    Sentence("wheel.title", "Wheel of Fortune")(),
    Sentence("wheel.blurb", "Spin for points, call letters and solve the puzzle.")(),
    Wheel(),
)
cookie = add_solo_page(game)
