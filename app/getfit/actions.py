"""What each button on GetFit's own pages does.

An action gives the key of the week to show next, or None for the latest. It refuses by adding to
the form's errors, or by raising IllegalMove or QuotaFull.
"""

from collections.abc import Callable
from datetime import date

from flask import request
from msgspec.structs import replace

from ..access import child
from ..moves import IllegalMove
from ..steps.forms import NO_FILE
from ..steps.history import History
from ..steps.intake import drop_every_question, drop_question, open_question, take_steps
from ..steps.summary import USUAL_GOAL
from ..steps.weeks import dated_week, typed_date, up_to
from ..wording import gettext as _
from . import news, own_history
from .forms import GetFitForm

PLACE = "getfit"  # Keeps a question on this page apart from those in rooms


def add_steps(form: GetFitForm) -> str | None:
    """Takes a file, an answer about one, or just a new goal."""
    steps = take_steps(form, PLACE)
    has_steps_or_question = own_history.load().size or open_question(PLACE)
    if not (form.sent or form.errors or has_steps_or_question):
        form.refuse("file", NO_FILE)
    refused = bool(form.errors)
    form.check_goal()
    if refused or not (steps or has_steps_or_question):
        return None
    steps = steps and up_to(date.today(), steps)
    history = own_history.change(
        lambda history: _with_goal(history.with_upload(steps) if steps else history, form)
    )
    if steps:
        return _week_to_show(history, history.changes[-1].week)
    return None if form.sent else request.args.get("week")


def save_typed(form: GetFitForm) -> str | None:
    form.validate()
    form.check_goal()
    if form.errors:
        return None

    def typed(history: History) -> History:
        start = typed_date(form.week.data)
        week = dated_week(start, history.dated) if start else history.week(form.week.data)
        if week is None and form.changed_counts:
            raise IllegalMove(_("That week is no longer here."))
        if not (form.changed_counts or history.size or form.go.data):
            raise IllegalMove(_("Type the steps of at least one day."))
        return _with_goal(history.with_typed(week, form.changed_counts) if week else history, form)

    history = own_history.change(typed)
    if form.changed_counts or not form.go.data:
        drop_question(PLACE)
    return _week_to_show(history, form.week.data)


def _undo(form: GetFitForm) -> str | None:
    last = own_history.load().last_change
    if last is None or form.change.data not in ("", str(last.number)):  # A second tap
        return None
    history = own_history.change(lambda now: now.undone() if now.last_change == last else now)
    news.tell("undone")
    return _week_to_show(history, last.week) if last.kind == "removal" else None


def _redo(form: GetFitForm) -> str | None:
    upload = own_history.load().undone_upload
    return _week_to_show(own_history.change(History.redone), upload.week) if upload else None


def _remove_week(form: GetFitForm) -> None:
    if week := own_history.load().week(form.week.data):
        own_history.change(lambda history: history.without(week))
        news.tell("removed")


def _note_code(form: GetFitForm) -> str | None:
    code = own_history.code()
    if code and form.code.data in ("", code):  # An old tab may show a forgotten history's.
        own_history.change(lambda history: replace(history, code_is_noted=True))
    return request.args.get("week")


def _leave(form: GetFitForm) -> None:
    has_code = own_history.code()
    child.let_go()
    news.tell("put_away" if has_code else "")


def _bring_back(form: GetFitForm) -> None:
    own_history.bring_back(form.code.data)
    news.tell("back")


def _forget(form: GetFitForm) -> None:
    drop_every_question()
    key = own_history.forget()
    if key or not news.is_waiting():  # A second tap must not lose the first one's key.
        news.tell("forgotten", key)


def _unforget(form: GetFitForm) -> None:
    own_history.unforget(form.key.data)
    news.tell("back")


ACTIONS: dict[str, Callable[[GetFitForm], str | None]] = {
    "undo": _undo,
    "redo": _redo,
    "remove": _remove_week,
    "noted": _note_code,
    "leave": _leave,
    "return": _bring_back,
    "forget": _forget,
    "unforget": _unforget,
}


def _with_goal(history: History, form: GetFitForm) -> History:
    goal = form.new_goal or history.goal or (None if form.goal.errors else USUAL_GOAL)
    return replace(history, goal=goal)


def _week_to_show(history: History, key: str) -> str | None:
    """The key for the address. None if the week has gone, or if the page opens on it anyway."""
    return key if history.week(key) and [key] != history.week_keys()[-1:] else None
