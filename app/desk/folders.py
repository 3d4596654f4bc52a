"""A folder's page: which lists are in it, and in what order."""

from flask import abort, request, url_for
from flask.typing import ResponseReturnValue

from ..access.desks import own_desk, require
from ..access.hosting import require_host
from ..language import typed_count
from ..moves import IllegalMove
from ..site import site
from ..store import folders, shares
from ..store.folders import Folder
from ..store.lists import SavedList
from ..web.filing import by_folder
from ..web.form_page import form_page
from ..web.word_lists import own_lists
from ..wording import gettext as _
from .forms import UNKNOWN_ACTION, FolderForm
from .search import asked_query, matches, title_order


def make_folder(form: FolderForm) -> str:
    """Gives its id. A name that the desk has already, as after a double tap, gives that folder."""
    if form.action.data != "new_folder":
        raise IllegalMove(UNKNOWN_ACTION)
    require_host()
    database, desk = site().database, own_desk()
    with database.transaction():
        twin = folders.by_title(database, desk.id, form.title.data)
        return twin.id if twin else folders.add(database, desk.id, form.title.data)


def folder(folder_id: str) -> ResponseReturnValue:
    found = folders.by_id(site().database, folder_id) or abort(404, _("There is no such folder."))
    require("edit" if request.method == "POST" else "use", "folder", found.id)
    return form_page(
        "desk/folder.html", FolderForm, lambda form: _change(found, form), lambda: _show(found)
    )


def _change(folder: Folder, form: FolderForm) -> str:
    database, action = site().database, form.action.data
    if action in ("add", "delete") or form.take_out.data:  # These change who can see a list.
        require("own", "folder", folder.id)
    with database.transaction():
        inside = by_folder(own_lists())[0].get(folder, [])
        if action == "delete":
            folders.delete(database, folder.id)
            return url_for(".page", done="folder")
        if action == "rename":
            _rename(folder, form.title.data)
        elif action == "add":
            _add(folder, request.form.getlist("list"))
        elif action == "sort":
            in_order = sorted(inside, key=lambda one: title_order(one.words.title))
            folders.arrange(database, folder.id, _ids(in_order))
        elif form.place.data:
            folders.arrange(database, folder.id, _moved(_ids(inside), form.place.data))
        elif not form.take_out.data:
            raise IllegalMove(UNKNOWN_ACTION)
        elif form.take_out.data in _ids(inside):
            folders.put(database, form.take_out.data, None)
    return url_for(".folder", folder_id=folder.id)


def _ids(lists: list[SavedList]) -> list[str]:
    return [one.words.id for one in lists]


def _rename(folder: Folder, title: str) -> None:
    twin = folders.by_title(site().database, folder.desk, title)
    if twin and twin.id != folder.id:
        raise IllegalMove(_("Another folder has that name."))
    folders.rename(site().database, folder.id, title)


def _add(folder: Folder, ticked: list[str]) -> None:
    if not ticked:
        raise IllegalMove(_("Tick the lists to put in this folder."))
    own = {one.words.id: one for one in _lists_of_desk(folder)}
    if not set(ticked) <= set(own):
        raise IllegalMove(_("One of those lists is no longer on this desk."))
    for list_id in dict.fromkeys(ticked):
        if own[list_id].folder != folder.id:
            folders.put(site().database, list_id, folder.id)


def _moved(ids: list[str], asked: str) -> list[str]:
    """The button names a place, not a direction, so that a double tap moves a list once."""
    list_id, _colon, typed = asked.partition(":")
    if list_id not in ids or not (place := typed_count(typed)):
        raise IllegalMove(_("That list is no longer in this folder."))
    others = [other for other in ids if other != list_id]
    return [*others[: place - 1], list_id, *others[place - 1 :]]


def _lists_of_desk(folder: Folder) -> list[SavedList]:
    return [one for one in own_lists() if one.shared and one.owner == folder.desk]


def _show(folder: Folder) -> dict[str, object]:
    query = asked_query()
    filed = by_folder(own_lists())[0]
    others = [one for one in _lists_of_desk(folder) if one.folder != folder.id]
    found = [one for one in others if matches(query, one.words.title)]
    return {
        "folder": folder,
        "inside": filed.get(folder, []),
        "query": query,
        "other_count": len(others),
        "others": sorted(found, key=lambda one: (bool(one.folder), title_order(one.words.title))),
        "folder_titles": {one.id: one.title for one in filed},
        "is_shared": bool(shares.of_thing(site().database, "folder", folder.id)),
    }
