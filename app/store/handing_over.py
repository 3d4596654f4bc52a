"""A class goes to another desk, with the lists that it needs. Call inside a transaction."""

from msgspec.structs import replace

from ..words.directions import stored_id
from . import assignments, classes, folders, lists, plans, reach, set_work
from .classes import Class
from .database import Database


def hand_over(database: Database, class_: Class, desk_id: str) -> None:
    """The desk gets a folder with a copy of each list that is set or planned. Raises QuotaFull."""
    code = class_.code
    in_use = [work.source.id for work in set_work.current(database, code)]
    in_use += [week.list_id for plan in plans.of_class(database, code).values() for week in plan]
    needed = [
        list_id
        for list_id in dict.fromkeys(map(stored_id, in_use))
        if lists.by_id(database, list_id) and reach.class_has_list(database, code, list_id)
    ]
    classes.leave_to(database, code, desk_id)
    lost = [list_id for list_id in needed if not reach.class_has_list(database, code, list_id)]
    for list_id in lost:
        found = folders.by_title(database, desk_id, class_.title)
        folder = found.id if found else folders.add(database, desk_id, class_.title)
        copy = lists.copy(database, list_id, desk_id)
        folders.put(database, copy, folder)
        _follow_copy(database, code, list_id, copy)


def _follow_copy(database: Database, code: str, old: str, new: str) -> None:
    """Each id keeps the ending that says which way round its list is asked."""
    for week in assignments.where(database, "class_code = ? AND list_id = ?", code, old):
        source = replace(week.source, id=week.source.id.replace(old, new))
        assignments.change_source(database, week, source)
    for table in ("assignments", "planned_work"):
        change = f"UPDATE {table} SET list_id = replace(list_id, ?, ?) WHERE class_code = ?"
        database.rows(change, (old, new, code))
