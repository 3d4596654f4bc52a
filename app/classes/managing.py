"""Making a class, holding it, changing it and deleting it."""

from flask import abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from ..limits import CLASS_PUPILS, MINUTE
from ..moves import IllegalMove
from ..store import assignments, classes, pupils
from ..store.classes import Class
from ..store.expiry import now
from ..store.quota import QuotaFull
from ..web.classes import own_classes, teaches
from ..web.forms import Form
from ..web.hosting import require_host, require_not_signed_out
from ..web.site import site
from ..web.visitor import visitor_id
from .access import GONE, taught_class
from .forms import TOO_MANY_PUPILS, NamesForm, NewClassForm, SettingsForm
from .managing_pupils import find_pupil
from .teaching import NO_SUCH_ACTION, asked_week


def start() -> ResponseReturnValue:
    own = own_classes()
    if request.method == "POST" or not (own or "done" in request.args):
        require_host()
    form, refusal = NewClassForm() if request.method == "POST" else None, ""
    if form and form.validate():
        try:
            return redirect(url_for(".page", code=_make(form), list=request.args.get("list")), 303)
        except QuotaFull as reason:
            refusal = str(reason)
    return render_template("classes/start.html", own=own, form=form, refusal=refusal)


def _make(form: NewClassForm) -> str:
    database = site().database
    with database.transaction():
        for newest in own_classes()[:1]:  # A double tap makes one class.
            names = sorted(pupil.name for pupil in pupils.of_class(database, newest.code))
            settings = (newest.title, newest.has_secrets, newest.interface)
            same = (settings, names) == (form.settings, sorted(form.tidy_names))
            if same and now() - newest.created_at < MINUTE:
                return newest.code
        code = classes.add(database, visitor_id(), *form.settings)
        pupils.add(database, code, form.tidy_names)
        classes.resize(database, code)
    return code


def private_link(key: str) -> ResponseReturnValue:
    """Leads on at once, so that the key is not left in the address bar."""
    require_not_signed_out()
    class_ = classes.by_private_key(site().database, key) or abort(404, str(GONE))
    if not teaches(class_):
        classes.HOLDERS.add(site().database, visitor_id(), class_.code)
    return redirect(url_for(".page", code=class_.code), 303)


def show_code(code: str) -> str:
    """For the projector: no name and no result."""
    return render_template("classes/code.html", class_=taught_class(code))


def manage(code: str) -> ResponseReturnValue:
    class_, database = taught_class(code), site().database
    if request.method != "POST":
        return _manage_page(class_)
    action = request.form.get("action", "")
    form = {"add": NamesForm, "save": SettingsForm}.get(action, Form)()
    if not form.validate():
        return _manage_page(class_, form)
    try:
        with database.transaction():
            class_ = classes.by_code(database, class_.code) or abort(404, str(GONE))
            if isinstance(form, NamesForm):
                _add_pupils(class_, form)
            elif isinstance(form, SettingsForm):
                classes.change(database, class_, *form.settings)
            elif action == "new_link":
                classes.change_key(database, class_.code, visitor_id())
            elif action == "let_go":
                classes.let_go(database, class_.code, visitor_id())
                return redirect(url_for("home.page"), 303)
            else:
                raise IllegalMove(NO_SUCH_ACTION)
    except (IllegalMove, QuotaFull) as reason:
        return _manage_page(class_, form, str(reason))
    return redirect(url_for(".manage", code=class_.code, done=action), 303)


def _manage_page(class_: Class, form: Form | None = None, refusal: str = "") -> str:
    everybody = pupils.of_class(site().database, class_.code)
    return render_template(
        "classes/manage.html", class_=class_, pupils=everybody, form=form, refusal=refusal
    )


def _add_pupils(class_: Class, form: NamesForm) -> None:
    database = site().database
    present = sorted(pupils.of_class(database, class_.code), key=lambda pupil: pupil.id)
    latest = [pupil.name for pupil in present[-len(form.tidy_names) :]]
    if form.is_stale(len(present)) and latest == form.tidy_names:
        return  # A double tap, and not a second Sam
    if len(present) + len(form.tidy_names) > CLASS_PUPILS:
        raise IllegalMove(TOO_MANY_PUPILS)
    pupils.add(database, class_.code, form.tidy_names)
    classes.resize(database, class_.code)


def delete(code: str) -> ResponseReturnValue:
    """Erases one pupil, one list's results, or the class. That has no undo, so it asks first."""
    class_, database = taught_class(code), site().database
    child = find_pupil(class_, request.values["pupil"]) if "pupil" in request.values else None
    week = asked_week(class_) if "week" in request.values else None
    if request.method != "POST":
        return render_template("classes/delete.html", class_=class_, pupil=child, week=week)
    if not (child or week):
        classes.delete(database, class_.code)
        return redirect(url_for(".start", done="delete"), 303)
    with database.transaction():
        if child:
            pupils.delete(database, child)
        elif week:
            assignments.delete(database, week)
        classes.resize(database, class_.code)
    database.scrub()
    return redirect(url_for(".manage" if child else ".page", code=class_.code, done="delete"), 303)
