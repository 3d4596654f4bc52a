"""Closes the laptop's backups and lost desks while it is lent to a child.

A desk's lock holds one browser, and the child could open another, or a private window. So the site
itself remembers each desk that was locked on the laptop, until that desk is open there again.
"""

import sqlite3
from contextlib import suppress

from flask import Response, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from ..access import hosting, lock
from ..access.desks import held_ids
from ..site import site
from ..store import desk_contents, desks, laptop
from .own_browser import is_own_browser


def notice_lock(response: Response) -> Response:
    if request.endpoint != "static" and is_own_browser():
        with suppress(sqlite3.Error):  # Solo games go on without the database.
            _note_locks()
    return response


def _note_locks() -> None:
    database = site().database
    noted = laptop.locked_desks(database)
    if (locked := lock.locked_desk()) and locked.id not in noted:
        laptop.note_locked(database, locked.id)
    for desk_id in noted.intersection(held_ids() if noted else ()):
        laptop.note_open(database, desk_id)


def guard() -> ResponseReturnValue | None:
    """While the laptop is lent, offers only the way to a locked desk's PIN."""
    database = site().database
    _note_locks()
    if not (locked := laptop.locked_desks(database)) or hosting.is_admin():
        return None
    if (asked := request.form.get("locked_desk", "")) in locked:
        lock.put_on_locked(desks.by_id(database, asked) or abort(404))
        return redirect(url_for("lock.page"), 303)
    shown = [one for one in desk_contents.find(database) if one.desk in locked]
    return render_template("home/lent.html", desks=shown), 403
