"""Each kind of room, as the link between its rules, its rows in the store and its pages."""

from typing import Any

import msgspec

from ...store import rooms
from ...store.rooms import Room
from ...web.site import site
from .dictation import DictationRoom
from .duel import DuelRoom
from .live_room import LiveRoom
from .race import RaceRoom
from .show import ShowRoom
from .steps import StepsRoom

__all__ = ["KINDS", "Live", "live_room", "upgrade_stored_rooms"]

Live = LiveRoom[Any]
KINDS: dict[str, type[Live]] = {
    "race": RaceRoom,
    "test": DictationRoom,
    "show": ShowRoom,
    "duel": DuelRoom,
    "steps": StepsRoom,
}


def live_room(room: Room) -> Live:
    return KINDS[room.kind](room)


def upgrade_stored_rooms() -> None:
    """Rewrites the rooms of format 1, and their seats, in today's format."""

    def upgraded(kind: str, game: str, stored: bytes, is_seat: bool) -> bytes:
        upgrade = KINDS[kind].upgrade_seat if is_seat else KINDS[kind].upgrade
        return msgspec.json.encode(upgrade(msgspec.json.decode(stored), site().game(game)))

    rooms.upgrade(site().database, upgraded)
