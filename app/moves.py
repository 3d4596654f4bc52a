"""What the rules of every game share: refusals, messages and the phases of play."""

from typing import Literal

from msgspec import Struct

from .wording import Tone

Phase = Literal["setup", "ready", "playing", "won", "lost", "drawn", "quit"]


class IllegalMove(ValueError):
    """The move changes nothing. Takes a `Fact` that says why, or plain text."""


class Message(Struct, frozen=True):
    """What the last move did, for a game in one language. Our own games report a `Fact`."""

    text: str = ""
    tone: Tone = "plain"
