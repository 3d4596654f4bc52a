"""Which desks reach a thing, and at what level, found by walking up from it.

A room goes up to its class. A list goes up to its folder, and to the classes that were set it.
Each of those ends at the desk that it is on, and at the desks that it is shared with.
"""

import json
from collections.abc import Collection, Iterable
from typing import Literal

from .database import Database

Kind = Literal["list", "folder", "class", "room"]
KINDS: tuple[Kind, ...] = ("list", "folder", "class", "room")
Level = Literal["use", "edit", "own"]
LEVELS: tuple[Level, ...] = ("use", "edit", "own")  # Each allows all that the one before does.
Grant = tuple[str, Level]

_OPENED = "shares JOIN share_desks ON share = shares.id"
_SHARED = f"SELECT share_desks.desk, level FROM {_OPENED}"
_DIRECT: dict[Kind, str] = {
    "list": f"""SELECT owner, 'own' FROM lists WHERE id = ?1 AND shared
        UNION ALL {_SHARED} WHERE list_id = ?1
        UNION ALL {_SHARED} WHERE folder_id = (SELECT folder FROM lists WHERE id = ?1)""",
    "folder": f"""SELECT desk, 'own' FROM folders WHERE id = ?1
        UNION ALL {_SHARED} WHERE folder_id = ?1""",
    "class": f"""SELECT owner, 'own' FROM classes WHERE code = ?1 AND owner != ''
        UNION ALL {_SHARED} WHERE class_code = ?1 AND +room_code IS NULL""",
    "room": f"""SELECT owner, 'own' FROM rooms WHERE code = ?1 AND class_code IS NULL
        UNION ALL {_SHARED} WHERE room_code = ?1""",
}

_DESKS = "(SELECT value FROM json_each(?1))"
_GIVEN = f"FROM {_OPENED} WHERE share_desks.desk IN {_DESKS}"
_CLASSES = f"SELECT code FROM classes WHERE owner IN {_DESKS} UNION SELECT class_code {_GIVEN}"
_OWNED: dict[Kind, str] = {
    "list": f"SELECT id FROM lists WHERE owner IN {_DESKS} AND shared",
    "folder": f"SELECT id FROM folders WHERE desk IN {_DESKS}",
    "class": f"SELECT code FROM classes WHERE owner IN {_DESKS}",
    "room": f"SELECT code FROM rooms WHERE owner IN {_DESKS} AND +class_code IS NULL",
}
# All that the desks might reach besides. `desks_of` decides.
_NEARBY: dict[Kind, str] = {
    "list": f"""SELECT list_id {_GIVEN}
        UNION SELECT id FROM lists WHERE folder IN (SELECT folder_id {_GIVEN})
        UNION SELECT list_id FROM assignments WHERE class_code IN ({_CLASSES})""",
    "folder": f"SELECT folder_id {_GIVEN}",
    "class": f"SELECT class_code {_GIVEN}",
    "room": f"""SELECT room_code {_GIVEN}
        UNION SELECT code FROM rooms WHERE class_code IN ({_CLASSES})""",
}


def allows(held: Level | None, needed: Level) -> bool:
    return held is not None and LEVELS.index(held) >= LEVELS.index(needed)


def level_of(database: Database, desks: Collection[str], kind: Kind, thing: str) -> Level | None:
    """The highest that any of these desks has."""
    found = desks_of(database, kind, thing) if desks else {}
    return max((found[desk] for desk in desks if desk in found), key=LEVELS.index, default=None)


def things_of(database: Database, desks: Collection[str], kind: Kind) -> dict[str, Level]:
    """All of one kind that these desks reach, by id."""
    values = (json.dumps(list(desks)),)
    found: dict[str, Level] = {thing: "own" for (thing,) in database.rows(_OWNED[kind], values)}
    for (thing,) in database.rows(_NEARBY[kind], values):
        if thing and thing not in found and (level := level_of(database, desks, kind, thing)):
            found[thing] = level
    return found


def desks_of(database: Database, kind: Kind, thing: str) -> dict[str, Level]:
    grants = _direct(database, kind, thing)
    if kind == "room" and (class_code := class_of_room(database, thing)):
        grants += _direct(database, "class", class_code)
    if kind == "list":
        grants += _through_classes(database, thing)
    return dict(sorted(grants, key=lambda grant: LEVELS.index(grant[1])))  # The highest stays.


def class_of_room(database: Database, code: str) -> str | None:
    row = database.row("SELECT class_code FROM rooms WHERE code = ?", (code,))
    return row[0] if row else None


def class_has_list(database: Database, class_code: str, list_id: str) -> bool:
    """Only while one of its teachers has the list, so that taking a list back is not undone."""
    teachers = dict(_direct(database, "class", class_code))
    return any(desk in teachers for desk, _level in _direct(database, "list", list_id))


def _direct(database: Database, kind: Kind, thing: str) -> list[Grant]:
    return [(desk, level) for desk, level in database.rows(_DIRECT[kind], (thing,))]


def _through_classes(database: Database, list_id: str) -> Iterable[Grant]:
    """A class's teachers may use its lists. Sharing it to edit also lets them edit its desk's."""
    for code, is_on_one_desk in database.rows(
        "SELECT DISTINCT code, classes.owner = lists.owner FROM assignments"
        " JOIN classes ON code = class_code JOIN lists ON lists.id = list_id"
        " WHERE list_id = ? AND copy_of IS NULL",
        (list_id,),
    ):
        if class_has_list(database, code, list_id):
            for desk, level in _direct(database, "class", code):
                yield desk, "edit" if level == "edit" and is_on_one_desk else "use"
