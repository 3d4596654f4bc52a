"""Making a class from a register, and bringing its pupils up to date from another."""

from flask import redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from ...access import desks, hosting, lock
from ...access.classes import own_classes
from ...limits import CLASS_PUPILS, MINUTE
from ...moves import IllegalMove
from ...names import same_name
from ...readers.registers.reader import TOO_MANY_PUPILS
from ...site import site
from ...store import bin, classes, pupils
from ...store.classes import Class
from ...store.expiry import now
from ...store.pupils import Pupil
from ...store.quota import QuotaFull
from ...wording import Sentence
from ..access import still_there, taught_class
from ..forms import NamesForm, NewClassForm
from .register import Preview, has_file, is_from_preview, sent_register, takes_a_register

WHICH_ONE = Sentence("register.which_one", "Choose which name on the register is %(name)s.")
CHOSEN_TWICE = Sentence("register.chosen_twice", "Two pupils cannot both be %(name)s.")


@takes_a_register
def start() -> ResponseReturnValue:
    own = own_classes()
    if request.method != "POST":
        if not (own or "done" in request.args):
            hosting.require_host()
        return render_template("classes/start.html", own=own, form=None, refusal="")
    form, preview, refusal = NewClassForm(), None, ""
    try:
        if form.validate():
            preview = sent_register()
            # The pages that ask for the password or the PIN can keep a paste, but not a file.
            is_open = hosting.may_host() and not desks.is_shut()
            is_clear = preview.is_plain and (is_open or not has_file())
            if is_clear or _is_confirmed():
                return redirect(_make(form, preview.clean_names()), 303)
            preview.clean_names()
    except (IllegalMove, QuotaFull) as reason:
        refusal = str(reason)
    if preview and (has_file() or not preview.is_plain):
        return render_template("classes/register.html", preview=preview, refusal=refusal)
    return render_template("classes/start.html", own=own, form=form, refusal=refusal)


def _is_confirmed() -> bool:
    return is_from_preview() and request.form.get("action") in ("save", "add_all")


def _make(form: NewClassForm, names: list[str]) -> str:
    hosting.require_host(keeps_form=True)
    lock.keep_form_if_locked()
    database, desk = site().database, desks.own_desk()
    with database.transaction():
        if not (code := _just_made(form, names)):
            code = classes.add(database, desk.id, *form.settings)
            pupils.add(database, code, names)
            classes.resize(database, code)
    return url_for(".page", code=code, list=request.args.get("list"))


def _just_made(form: NewClassForm, names: list[str]) -> str:
    """After a double tap, the code of the class that the first tap made."""
    for newest in own_classes()[:1]:
        present = sorted(pupil.name for pupil in pupils.of_class(site().database, newest.code))
        settings = (newest.title, newest.has_secrets, newest.interface)
        same = (settings, present) == (form.settings, sorted(names))
        if same and now() - newest.created_at < MINUTE:
            return newest.code
    return ""


def add_pupils(code: str) -> ResponseReturnValue:
    if not has_file():
        lock.keep_form_if_locked()
    if hosting.signed_out():
        hosting.require_host(keeps_form=not has_file())
    class_, form = taught_class(code, "edit"), NamesForm()
    present, preview, refusal = pupils.of_class(site().database, class_.code), None, ""
    try:
        preview = sent_register(present)
        names = [name for name in preview.names if name]
        # One name is no register: a second Sam has joined.
        are_all_new = len(names) == 1 or preview.compared_with(present)[0] == names
        preview.is_plain &= are_all_new
        preview.clean_names()
        if preview.is_plain or _is_confirmed():
            done = _save(class_, form, preview)
            return redirect(url_for(".manage", code=class_.code, done=done), 303)
    except (IllegalMove, QuotaFull) as reason:
        refusal = str(reason)
    shown = {"class_": class_, "pupils": present, "form": form, "refusal": refusal}
    if preview is None or (preview.is_plain and not has_file()):
        return render_template("classes/manage.html", **shown)
    return render_template("classes/register.html", preview=preview, may_be=may_be, **shown)


def may_be(pupil: Pupil, newcomers: list[str]) -> bool:
    """Whether Ben is on the register after all, as Ben M or Ben T."""
    return any(
        name.casefold().startswith(pupil.name.casefold())
        and same_name(name.split()[0], pupil.name.split()[0])
        for name in newcomers
    )


def _save(class_: Class, form: NamesForm, preview: Preview) -> str:
    """Gives what was done, for the next page's notice."""
    database, names = site().database, preview.clean_names()
    with database.transaction():
        latest = still_there(class_)
        present, leavers = pupils.of_class(database, class_.code), list[Pupil]()
        if preview.is_plain or form.action.data == "add_all":
            newest = sorted(present, key=lambda pupil: pupil.id)[-len(names) :]
            if form.is_stale(len(present)) and [pupil.name for pupil in newest] == names:
                return "add"  # A double tap, and not a second Sam
        else:
            names, leavers = _settle(*preview.compared_with(present))
        if len(present) - len(leavers) + len(names) > CLASS_PUPILS:
            raise IllegalMove(TOO_MANY_PUPILS)
        pupils.add(database, class_.code, names)
        classes.resize(database, class_.code)
    for pupil in leavers:
        bin.throw_away(database, "pupil", pupil.id, latest.owner)
    return "delete" if leavers else "add"


def _settle(newcomers: list[str], missing: list[Pupil]) -> tuple[list[str], list[Pupil]]:
    """Renames those who are on the register by another name. Gives whom to add, and to remove."""
    to_add, leavers = list(newcomers), []
    for pupil in missing:
        choice = request.form.get(f"missing-{pupil.id}", "")
        name = choice.removeprefix("is:")
        if choice == "remove":
            leavers.append(pupil)
        elif choice.startswith("is:") and name in newcomers:
            if name not in to_add:
                raise IllegalMove(CHOSEN_TWICE(name=name))
            to_add.remove(name)
            pupils.rename(site().database, pupil, name)
        elif choice != "keep" and may_be(pupil, newcomers):
            raise IllegalMove(WHICH_ONE(name=pupil.label))
    return to_add, leavers
