"""The host's page: sees and deletes any room or list."""

from flask import abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from ..web import hosting
from ..web.logs import log
from ..web.site import site
from .stored import SHELVES, Shelf

PAGE_ROWS = 50
NO_PASSWORD = "This page exists only when the server is started with RECESS_HOST_PASSWORD."


def require_password_set() -> None:
    """Without one anybody may host, and that must not let them into other people's rooms."""
    if not site().settings.host_password:
        abort(404, NO_PASSWORD)


def overview() -> str:
    require_password_set()
    hosting.require_host()
    find = request.args.get("find", "").strip()
    shown = [_page_of(shelf, find) for shelf in SHELVES]
    deleted = request.args.get("deleted", type=int)
    return render_template("admin/overview.html", shown=shown, find=find, deleted=deleted)


def _page_of(shelf: Shelf, find: str) -> dict[str, object]:
    everything = shelf.rows(site().database)
    rows = [row for row in everything if shelf.matches(row, find)]
    pages = max(1, -(-len(rows) // PAGE_ROWS))
    page = min(max(1, request.args.get(f"{shelf.field}_page", 1, type=int)), pages)
    return {
        "shelf": shelf,
        "count": len(rows),
        "percent": 100 * sum(row["size"] for row in everything) // shelf.quota.most_bytes,
        "page": page,
        "pages": pages,
        "rows": [shelf.item(row) for row in rows[(page - 1) * PAGE_ROWS : page * PAGE_ROWS]],
    }


def delete() -> ResponseReturnValue:
    """Asks first, and deletes on a POST."""
    require_password_set()
    hosting.require_host()
    database = site().database
    if request.method == "POST":
        deleted = sum(
            shelf.delete(database, name)
            for shelf in SHELVES
            for name in request.form.getlist(shelf.field)
        )
        log.info("Rooms and lists deleted by a host: %d.", deleted)
        return redirect(url_for(".overview", deleted=deleted), 303)
    ticked = {shelf: set(request.args.getlist(shelf.field)) for shelf in SHELVES}
    chosen = [
        (shelf, shelf.item(row))
        for shelf in SHELVES
        for row in shelf.rows(database)
        if row[shelf.id_column] in ticked[shelf]
    ]
    if not chosen:
        return redirect(url_for(".overview", deleted=0), 303)
    return render_template("admin/delete.html", chosen=chosen)
