"""The teacher's page for one pupil, and the pupils' cards."""

from flask import abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from ..store import assignments, pupils, results
from ..store.classes import Class
from ..store.pupils import Pupil
from ..web.forms import Form
from ..web.site import site
from ..wording import gettext as _
from .access import taught_class
from .forms import RenameForm
from .grid import grid_of
from .signing_in import must_wait
from .teaching import NO_SUCH_ACTION


def find_pupil(class_: Class, pupil_id: str) -> Pupil:
    found = pupils.by_id(site().database, class_.code, pupil_id)
    return found or abort(404, _("That pupil is not in this class."))


def pupil(code: str, pupil_id: str) -> ResponseReturnValue:
    class_, database = taught_class(code), site().database
    child = find_pupil(class_, pupil_id)
    if request.method != "POST":
        return _pupil_page(class_, child)
    action, form = request.form.get("action", "rename"), RenameForm()
    if action not in ("rename", "reset"):
        abort(400, str(NO_SUCH_ACTION))
    if action == "rename" and not form.validate():
        return _pupil_page(class_, child, form)
    with database.transaction():
        if action == "rename":
            pupils.rename(database, child, form.name.data)
        else:
            pupils.reset_secret(database, child)
    return redirect(url_for(".pupil", code=class_.code, pupil_id=child.id, done=action), 303)


def _pupil_page(class_: Class, child: Pupil, form: Form | None = None) -> str:
    database = site().database
    known, weeks = results.of_pupil(database, child), assignments.of_class(database, class_.code)
    return render_template(
        "classes/pupil.html",
        class_=class_,
        pupil=child,
        grids=[grid_of(database, week, [child], known) for week in weeks],
        review=results.review_words(database, child),
        is_guessed_at=bool(must_wait(child)),
        form=form,
    )


def cards(code: str) -> str:
    class_ = taught_class(code)
    one = request.args.get("pupil")
    shown = [find_pupil(class_, one)] if one else pupils.of_class(site().database, class_.code)
    return render_template("classes/cards.html", class_=class_, pupils=shown)
