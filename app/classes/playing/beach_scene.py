"""The turtle's beach: the stickers that there are, and where each one sits."""

from collections.abc import Sequence
from typing import NamedTuple

# The scene from top to bottom, each row by its height. The turtle sits in the gap.
_ROWS = {
    38: "☀️ 🎈 ☁️ 🚀 🌈 🛸",
    94: "🦜 ✈️ 🦋 🚁 🐝 🕊️",
    152: "🏝️ ⛵ 🐳 🚢 🐬 🚤",
    208: "🐠 🦈 🐟 🐙 🐡 🐉",
    262: "🦐 🐋 🦑 ⚓ 🐊 🦞",
    330: "🦀 🐚 🐧 ⭐ 🦆 💎",
    386: "🌴 ⛱️ . . 🏰 🦄",
    444: "🥥 🍉 🍦 ⚽ 🐕 🌺",
}
_COLUMN_WIDTH = 57


class Spot(NamedTuple):
    picture: str
    x: int
    y: int
    tilt: int  # In degrees


# Each is a little off its row and askew, as if stuck on by hand.
SPOTS = {
    picture: Spot(
        picture,
        x=37 + column * _COLUMN_WIDTH + (row % 2 * 2 - 1) * 5,
        y=y + (column * 5 + row * 3) % 7 * 2 - 6,
        tilt=(column * 3 + row * 2) % 5 * 6 - 12,
    )
    for row, (y, pictures) in enumerate(_ROWS.items())
    for column, picture in enumerate(pictures.split())
    if picture != "."
}


def beaches(picked: Sequence[str]) -> list[list[Spot]]:
    """Oldest first. A full beach is kept, and the next sticker starts another."""
    starts = range(0, len(picked), len(SPOTS))
    return [[SPOTS[it] for it in picked[at : at + len(SPOTS)]] for at in starts] or [[]]


def on_offer(picked: Sequence[str]) -> list[str]:
    """All that are not yet on the newest beach."""
    on_newest = picked[len(picked) - len(picked) % len(SPOTS) :]
    return [picture for picture in SPOTS if picture not in on_newest]
