"""The desk itself: all that a teacher has made or been given, and a search of it."""

from flask import url_for
from flask.typing import ResponseReturnValue

from ..access.classes import own_classes
from ..access.desks import held_desks
from ..language import day
from ..site import site
from ..store import assignments
from ..web.filing import by_folder
from ..web.form_page import form_page
from ..web.word_lists import own_lists
from .folders import make_folder
from .forms import FolderForm
from .room_names import NamedRoom, named_rooms
from .search import asked_query, matches


def page() -> ResponseReturnValue:
    return form_page("desk/page.html", FolderForm, _new_folder, _show)


def _new_folder(form: FolderForm) -> str:
    return url_for(".folder", folder_id=make_folder(form))


def _show() -> dict[str, object]:
    query = asked_query()
    lists, classes, rooms = own_lists(), own_classes(), named_rooms()
    filed, loose = by_folder(lists)
    size = len(lists) + len(classes) + len(rooms)
    if query:
        filed = {
            folder: found
            for folder, inside in filed.items()
            if (found := [one for one in inside if matches(query, one.words.title, folder.title)])
            or matches(query, folder.title)
        }
        loose = [one for one in loose if matches(query, one.words.title)]
        classes = [one for one in classes if matches(query, one.title)]
        rooms = [room for room in rooms if _room_matches(query, room)]
    return {
        "query": query,
        "size": size,
        "desks": held_desks(),
        "saved": [one for one in lists if one.shared],
        "filed": filed,
        "loose": loose,
        "classes": classes,
        "rooms": rooms,
        "has_set_work": len(classes) == 1 and _has_set_work(classes[0].code),
    }


def _room_matches(query: str, room: NamedRoom) -> bool:
    names = room.class_title, room.list_title, room.kind, room.game, day(room.day, "d MMMM y")
    return query.upper() == room.code or matches(query, *names)


def _has_set_work(class_code: str) -> bool:
    return bool(assignments.of_class(site().database, class_code))
