"""What the rules of every game share: refusals, messages and the phases of play."""

from dataclasses import dataclass
from typing import Literal

Phase = Literal["setup", "ready", "playing", "won", "lost", "drawn", "quit"]


class IllegalMove(ValueError):
    """The move changes nothing. The text says why, in words fit for the player."""


@dataclass(frozen=True)
class Message:
    """What the last move did. The tone picks the colour, the icon and the sound."""

    text: str = ""
    tone: Literal["plain", "good", "bad", "win"] = "plain"


def count_of(number: int, noun: str) -> str:
    """`1 day`, `4 days`."""
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
