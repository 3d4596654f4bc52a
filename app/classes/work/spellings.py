"""Whether a class may spell the scheme's words the American way."""

from flask import abort, redirect, request, url_for
from flask.typing import ResponseReturnValue

from ...site import site
from ...store import american
from ...wording import gettext as _
from ..access import taught_class
from .setting import accept_american


def accepts_american(code: str) -> bool:
    return american.is_accepted(site().database, code)


def choose_spellings(code: str) -> ResponseReturnValue:
    class_, database = taught_class(code, "edit"), site().database
    chosen = request.form.get("spellings")
    if chosen not in ("british", "both"):
        abort(400, _("Choose which spellings are right."))
    with database.transaction():
        accept_american(database, class_.code, chosen == "both")
    return redirect(url_for(".manage", code=class_.code, done="spellings"), 303)
