"""The laptop's page for backups, and for desks whose cookies were wiped."""

from datetime import date, datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO

from flask import (
    Blueprint,
    abort,
    current_app,
    redirect,
    render_template,
    request,
    session,
    url_for,
)
from flask.typing import ResponseReturnValue
from msgspec.structs import replace

from .. import limits
from ..access import hosting
from ..access.desks import held_ids
from ..access.visitor import visitor_id
from ..middleware import sessions
from ..middleware.bodies import body_limit
from ..settings import CannotStart
from ..site import site
from ..store import backup, desk_contents, desks, laptop
from ..web.downloads import download
from ..web.uploads import BACKUP_TOO_LARGE, read_files
from ..wording import gettext as _
from . import just_started, lending
from .own_browser import require_own_browser

blueprint = Blueprint("safekeeping", __name__, url_prefix="/start/keep")
blueprint.before_request(require_own_browser)
blueprint.before_request(lending.guard)
blueprint.before_request(hosting.require_host)
blueprint.before_request(just_started.guard)


def last_backup() -> dict[str, object]:
    moment = laptop.backed_up_at(site().database)
    return {
        "backed_up": moment and date.fromtimestamp(moment),
        "is_backup_due": laptop.is_backup_due(site().database),
    }


@blueprint.get("/")
def page(refusal: str = "") -> str:
    copies = backup.kept_copies(site().settings.state_dir)
    return render_template(
        "home/safekeeping.html",
        desks=desk_contents.find(site().database),
        copies={copy.name: datetime.fromtimestamp(copy.stat().st_mtime) for copy in copies},
        held=held_ids(),
        refusal=refusal,
        stamp=_stamp(),
        **last_backup(),
    )


def _stamp() -> str:
    return str(laptop.backed_up_at(site().database))


@blueprint.get("/news")
def news() -> ResponseReturnValue:
    """A download leaves the page standing, so this is how it learns of a new backup."""
    return "", 204 if request.args.get("since") == _stamp() else 200


@blueprint.post("/")
@body_limit(
    limits.UPLOAD_BYTES + limits.FORM_BYTES,
    BACKUP_TOO_LARGE(size=limits.UPLOAD_BYTES // limits.MB),
    read_files,
)
def act() -> ResponseReturnValue:
    match request.form.get("action"):
        case "back_up":
            return _back_up()
        case "restore" if file := request.files.get("file"):
            return _restore(file.stream)
        case "restore":
            return page(_("Choose the backup’s zip file first."))
        case "put_back":
            return _restore(_chosen_copy())
        case "erase" if "sure" in request.form:
            _chosen_copy().unlink()
        case "erase":
            return page(_("Nothing was erased. Tick the box first, if you are sure."))
        case "bring_back":
            _open_here(request.form.get("desk", ""))
            return redirect(url_for("desk.page"), 303)
    return redirect(url_for(".page"), 303)


def _back_up() -> ResponseReturnValue:
    folder = site().settings.state_dir
    with TemporaryDirectory(dir=folder) as scratch:
        try:
            backup.back_up(folder, file := Path(scratch) / "backup.zip")
        except backup.BackupRefused:
            return page(_("The database is damaged, so no backup was made. Restore your last one."))
        content = file.read_bytes()
    laptop.note_backup(site().database)
    return download(f"recess-backup-{date.today()}.zip", content, "application/zip")


def _chosen_copy() -> Path:
    copies = {copy.name: copy for copy in backup.kept_copies(site().settings.state_dir)}
    return copies.get(request.form.get("copy", "")) or abort(404)


def _restore(source: Path | IO[bytes]) -> ResponseReturnValue:
    try:
        keys = backup.restore_while_serving(source, site().settings, site().database)
    except backup.BackupRefused:
        return page(_("That file is not a whole backup made by Recess. Nothing was changed."))
    except CannotStart:
        return page(_("That backup is from a newer Recess: get that first. Nothing was changed."))
    current_app.extensions["recess"] = replace(site(), keys=keys)
    sessions.use_keys(current_app, keys)
    session.pop("csrf_token", None)  # It goes with the old key. The cookie is sent again.
    if len(restored := desks.every(site().database)) == 1:
        _open_here(restored[0].id)
    return redirect(url_for(".page", restored=1), 303)


def _open_here(desk_id: str) -> None:
    database = site().database
    with database.transaction():
        desk = desks.by_id(database, desk_id) or abort(404)
        desks.open_on(database, desk.id, visitor_id())
