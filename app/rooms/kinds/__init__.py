"""Each kind of room, as the link between its rules, its rows in the store and its pages."""

from typing import Any

from ...store.rooms import Room
from .duel import DuelRoom
from .kind import Kind
from .race import RaceRoom
from .show import ShowRoom
from .steps import StepsRoom

__all__ = ["KINDS", "Kind", "kind_of"]

KINDS: dict[str, type[Kind[Any]]] = {
    "race": RaceRoom,
    "show": ShowRoom,
    "duel": DuelRoom,
    "steps": StepsRoom,
}


def kind_of(room: Room) -> Kind[Any]:
    return KINDS[room.kind](room)
