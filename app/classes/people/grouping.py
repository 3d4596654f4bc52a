"""The screen on which a teacher sorts pupils into groups."""

from flask import request, url_for
from flask.typing import ResponseReturnValue

from ...limits import CLASS_GROUPS, NAME_LENGTH
from ...moves import IllegalMove
from ...names import TOO_LONG
from ...site import site
from ...store import classes, groups, pupils, set_work
from ...store.classes import Class
from ...store.groups import Group
from ...store.set_work import Whom
from ...web.form_page import form_page
from ...web.forms import MoveForm
from ...wording import Plural
from ...wording import gettext as _
from ...words.letters import tidy_prose
from ..access import still_there, taught_class
from ..forms import NO_SUCH_ACTION
from ..work.choosing import ticked_pupils

TOO_MANY_GROUPS = Plural(
    "class.too_many_groups",
    "A class can have at most %(num)s group.",
    "A class can have at most %(num)s groups.",
)(num=CLASS_GROUPS)


def sort_pupils(code: str) -> ResponseReturnValue:
    class_, database = taught_class(code, "edit"), site().database

    def change(form: MoveForm) -> str:
        with database.transaction():
            still_there(class_)
            _change(class_, form.action.data)
            classes.resize(database, class_.code)
        return url_for(".sort_pupils", code=class_.code, done=1)

    return form_page("classes/groups.html", MoveForm, change, lambda: _show(class_))


def _change(class_: Class, action: str) -> None:
    database, sent = site().database, request.form
    if "move_to" in sent:
        _move(class_, _by_id(class_, sent["move_to"]) if sent["move_to"] else None)
    elif action == "group" and not sent.get("group", "").strip():
        _move(class_, None)
    elif action in ("group", "new_group"):
        group = _found_or_made(class_, _name(sent.get("group", "")))
        set_work.regroup(database, class_.code, ticked_pupils(class_), group)
    elif action == "rename":
        _rename(class_, _by_id(class_, sent.get("group_id", "")), _name(sent.get("name", "")))
    elif action == "remove":
        group = _by_id(class_, sent.get("group_id", ""))
        members = set_work.pupils_in(database, class_.code, Whom(group.id))
        set_work.regroup(database, class_.code, members, None)
        groups.delete(database, group)
    else:
        raise IllegalMove(NO_SUCH_ACTION)


def _name(typed: str) -> str:
    if not (name := tidy_prose(typed)):
        raise IllegalMove(_("Give the group a name."))
    if len(name) > NAME_LENGTH:
        raise IllegalMove(TOO_LONG(num=NAME_LENGTH))
    return name


def _by_id(class_: Class, asked: str) -> Group:
    for group in groups.of_class(site().database, class_.code):
        if str(group.id) == asked:
            return group
    raise IllegalMove(_("That group has been removed."))


def _found_or_made(class_: Class, name: str) -> Group:
    database = site().database
    if found := groups.by_name(database, class_.code, name):
        return found
    if len(groups.of_class(database, class_.code)) >= CLASS_GROUPS:
        raise IllegalMove(TOO_MANY_GROUPS)
    return groups.add(database, class_.code, name)


def _move(class_: Class, group: Group | None) -> None:
    if not (ticked := ticked_pupils(class_)):
        raise IllegalMove(_("Tick the pupils to move."))
    set_work.regroup(site().database, class_.code, ticked, group)


def _rename(class_: Class, group: Group, name: str) -> None:
    if groups.by_name(site().database, class_.code, name) not in (None, group):
        raise IllegalMove(_("Another group has that name."))
    groups.rename(site().database, class_.code, group, name)


def _show(class_: Class) -> dict[str, object]:
    database = site().database
    everybody = pupils.of_class(database, class_.code)
    group_of = groups.of_pupils(database, class_.code)
    members = {
        group: [pupil for pupil in everybody if group_of.get(pupil.id) == group]
        for group in groups.of_class(database, class_.code)
    }
    loose = [pupil for pupil in everybody if pupil.id not in group_of]
    return {"class_": class_, "members": members, "loose": loose}
