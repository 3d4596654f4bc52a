"""A list, folder, class or room, as the pages that share it need to know it."""

from flask import url_for
from msgspec import Struct

from ..site import site
from ..store import classes, folders, lists, rooms
from ..store.reach import Kind


class Thing(Struct, frozen=True):
    title: str
    desk: str
    page: str  # Its address


def find_thing(kind: Kind, thing: str) -> Thing | None:
    database = site().database
    if kind == "list" and (saved := lists.by_id(database, thing)) and saved.shared:
        return Thing(saved.words.title, saved.owner, url_for("lists.share", list_id=thing))
    if kind == "folder" and (folder := folders.by_id(database, thing)):
        return Thing(folder.title, folder.desk, url_for("desk.folder", folder_id=thing))
    if kind == "class" and (class_ := classes.by_code(database, thing)):
        return Thing(class_.title, class_.owner, url_for("classes.page", code=thing))
    if kind == "room" and (room := rooms.by_code(database, thing)):
        return Thing(room.code, room.owner, url_for("rooms.projector", code=thing))
    return None
