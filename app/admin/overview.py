"""The admin page: finds and deletes anything that is stored, one by one or a whole burst."""

import math
import sqlite3
from collections import Counter
from datetime import datetime
from typing import Any

from flask import abort, redirect, render_template, request, session, url_for
from flask.typing import ResponseReturnValue

from ..access import hosting
from ..limits import DELETED_AT_ONCE
from ..middleware.logs import log
from ..rooms.kinds import KINDS
from ..site import site
from ..store import admins, desk_contents
from ..store.reach import Kind
from ..wording import gettext as _
from .password import require_password_set
from .shelves import Shelf, all_shelves, first_words

PAGE_ROWS = 50
BURST_ROWS = 20  # So many in one hour are pointed out.
PRIVATE_FROM_PERCENT = 50  # A shelf of private things is shown only once it is filling up.
LONGEST_ID = 32  # What is opened is noted in the cookie, which must stay small.
_PAGES = {
    "list": ("lists.share", "list_id"),
    "class": ("classes.page", "code"),
    "room": ("rooms.projector", "code"),
}
_FOR_TEMPLATES = {
    "first_words": first_words,
    "local_time": datetime.fromtimestamp,
    "room_kinds": KINDS,
}


def require_access() -> None:
    """For whoever has the server password, or a link from `recess admin`."""
    database = site().database
    if token := request.args.get("pass"):
        if not admins.link_works(database, token):
            abort(404, _("That link no longer works. Make a new one on the server."))
        session["host_link"] = token
        abort(redirect(url_for(".overview"), 303))  # Takes the token out of the address bar.
    if not hosting.is_admin():
        require_password_set()
        hosting.require_host()


def overview() -> str:
    require_access()
    shown = [
        _page_of(shelf)
        for shelf in all_shelves()
        if shelf.name_column or shelf.percent_full() >= PRIVATE_FROM_PERCENT
    ]
    deleted = request.args.get("deleted", type=int)
    return render_template(
        "admin/overview.html",
        shown=shown,
        search=_search(),
        deleted=deleted,
        desks=desk_contents.find(site().database, _search().get("find", "")),
        page_rows=PAGE_ROWS,
        **_FOR_TEMPLATES,
    )


def open_(kind: Kind, thing: str) -> ResponseReturnValue:
    require_access()
    if len(thing) > LONGEST_ID:
        abort(404)
    hosting.open_as_admin(kind, thing)
    endpoint, argument = _PAGES[kind]
    values: dict[str, Any] = {argument: thing}
    return redirect(url_for(endpoint, **values), 303)


def _search() -> dict[str, str]:
    """What narrows the shelves: a code or title, and the first and last minute of making."""
    typed = {name: request.args.get(name, "").strip() for name in ("find", "since", "until")}
    return {name: text for name, text in typed.items() if text}


def _made(row: sqlite3.Row) -> str:
    """As a datetime-local field writes it, which sorts as time does."""
    return datetime.fromtimestamp(row["created_at"]).isoformat(timespec="minutes")


def _found(shelf: Shelf) -> list[sqlite3.Row]:
    search = _search()
    text = search.get("find", "").casefold()
    return [
        row
        for row in shelf.rows(site().database)
        if text in f"{shelf.id_of(row)} {shelf.name_of(row)}".casefold()
        and search.get("since", "") <= _made(row) <= search.get("until", _made(row))
    ]


def _burst(rows: list[sqlite3.Row]) -> dict[str, object] | None:
    """The hour in which most were made, if that was many."""
    minutes = sorted(map(_made, rows))
    for hour, count in Counter(minute.partition(":")[0] for minute in minutes).most_common(1):
        if count >= BURST_ROWS:
            within = [minute for minute in minutes if minute.startswith(hour)]
            began = datetime.fromisoformat(within[0])
            return {"count": count, "began": began, "since": within[0], "until": within[-1]}
    return None


def _page_of(shelf: Shelf) -> dict[str, object]:
    rows = _found(shelf)
    pages = max(1, math.ceil(len(rows) / PAGE_ROWS))
    page = min(max(1, request.args.get(f"{shelf.field}_page", 1, type=int)), pages)
    return {
        "shelf": shelf,
        "count": len(rows),
        "burst": None if _search() else _burst(rows),
        "page": page,
        "pages": pages,
        "rows": rows[(page - 1) * PAGE_ROWS : page * PAGE_ROWS],
    }


def delete() -> ResponseReturnValue:
    """Asks first. The POST names each thing, so nothing that was made meanwhile goes with them."""
    require_access()
    if request.method == "POST":
        deleted = sum(shelf.delete(request.form.getlist(shelf.field)) for shelf in all_shelves())
        log.info("Things deleted by an admin: %d.", deleted)
        return redirect(url_for(".overview", deleted=deleted), 303)
    chosen = [(shelf, row) for shelf in all_shelves() for row in _chosen(shelf)]
    if not chosen:
        return redirect(url_for(".overview", deleted=0), 303)
    return render_template(
        "admin/delete.html",
        chosen=chosen[:DELETED_AT_ONCE],
        left=len(chosen[DELETED_AT_ONCE:]),
        **_FOR_TEMPLATES,
    )


def _chosen(shelf: Shelf) -> list[sqlite3.Row]:
    if request.args.get("all") == shelf.field:
        return _found(shelf)
    ticked = set(request.args.getlist(shelf.field))
    return [row for row in _found(shelf) if shelf.id_of(row) in ticked] if ticked else []
