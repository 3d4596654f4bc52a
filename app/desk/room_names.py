"""Names a room as its teacher remembers it: by its class, its list and its date."""

from datetime import date

import msgspec
from msgspec import Struct

from ..access.classes import own_classes
from ..rooms.access import own_rooms
from ..rooms.kinds import KINDS
from ..store.rooms import Room
from ..web.site import game_named
from ..wording import Fact


class NamedRoom(Struct, frozen=True):
    code: str
    kind: Fact
    game: str | Fact  # Empty if it plays none, as a step challenge does
    class_title: str  # Empty if anyone may join
    list_title: str  # Empty if it plays no words
    day: date
    has_ended: bool


class _Deal(Struct):
    title: str


class _State(Struct):
    """Of a room's stored state, only the title of its words is decoded."""

    deal: _Deal | None = None


def name_room(room: Room, class_title: str) -> NamedRoom:
    deal = msgspec.json.decode(room.state, type=_State).deal
    game = game_named(room.game)
    return NamedRoom(
        room.code,
        KINDS[room.kind].title,
        game.title if game.activity else "",
        class_title,
        deal.title if deal else "",
        date.fromtimestamp(room.created_at),
        room.stage == "ended",
    )


def named_rooms() -> list[NamedRoom]:
    """The rooms on this browser's desk, newest first."""
    titles = {class_.code: class_.title for class_ in own_classes()}
    return [name_room(room, titles.get(room.class_code or "", "")) for room in own_rooms()]
