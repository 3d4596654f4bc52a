"""The teacher's page of a class: set a list, and see who needs what."""

from flask import request, url_for
from flask.typing import ResponseReturnValue
from msgspec.structs import replace

from ...moves import IllegalMove
from ...site import site
from ...store import american, assignments, groups, lists, plans, pupils, set_work
from ...store.assignments import Assignment
from ...store.classes import Class
from ...store.plans import Planned
from ...store.set_work import Whom
from ...web import word_lists
from ...web.downloads import csv_download
from ...web.form_page import form_page
from ...web.forms import MoveForm
from ...words import scheme
from ...words.entries import WordList
from ..access import asked_week, still_there, taught_class
from ..forms import NO_SUCH_ACTION
from ..results.grid import grid_of
from ..results.spreadsheet import spreadsheet
from . import choosing
from .extra_practice import list_misses
from .games import games_to_set
from .planning import keep_within_limits
from .setting import catch_up, obstacles, set_list
from .this_week import names, needs_cards, standings


def page(code: str) -> ResponseReturnValue:
    class_ = taught_class(code)

    def act(form: MoveForm) -> str:
        if form.action.data == "assign":
            return url_for(".page", code=class_.code, done=_assign(class_))
        if form.action.data == "take_back":
            _take_back(class_)
            return url_for(".page", code=class_.code)
        if form.action.data == "misses":
            return url_for("lists.share", list_id=list_misses(class_))
        raise IllegalMove(NO_SUCH_ACTION)

    return form_page("classes/page.html", MoveForm, act, lambda: _show(class_))


def _show(class_: Class) -> dict[str, object]:
    database, code = site().database, class_.code
    everybody, week = pupils.of_class(database, code), asked_week(class_)
    current, planned = set_work.current(database, code), plans.of_class(database, code)
    lists_now = [word_lists.find_list(work.source.id) for work in current]
    return {
        "class_": class_,
        "pupils": everybody,
        "groups": groups.of_class(database, code),
        "other_classes": choosing.other_classes(class_),
        "work": next(iter(current), None),
        "standings": standings(database, code) if set_work.may_differ(database, code) else [],
        "names": names(database, code),
        "plans": planned,
        "obstacles": obstacles(database, code, planned.values()),
        "years": scheme.YEARS,
        "needs_cards": needs_cards(database, code),
        "today": assignments.today(),
        "games": {game.name: game.title for game in games_to_set()},
        "list_exists": any(lists_now[:1]),
        "list_changed": any(
            words and not _is_set(work, american.for_class(database, code, words))
            for work, words in zip(current, lists_now, strict=True)
        ),
        "weeks": assignments.of_class(database, code),
        "grid": week and grid_of(database, week, everybody),
        "choices": word_lists.list_choices(),
    }


def _is_set(work: Assignment, words: WordList) -> bool:
    """Whether the work has just these words."""
    asked = assignments.words_to_ask(site().database, work)
    return len(asked) == len(words.entries) and all(
        replace(word.entry, id=entry.id) == entry
        for word, entry in zip(asked, words.entries, strict=True)
    )


def _assign(class_: Class) -> str:
    """Sets the list now or from a date, for all the chosen classes or none. Says which it did."""
    database, words = site().database, choosing.list_to_set(word_lists.asked_list())
    game, support = choosing.chosen_game(words).name, choosing.chosen_support()
    starts = choosing.chosen_start() or assignments.today()
    is_for_later = starts > assignments.today()
    for other in choosing.chosen_classes(class_)[1:]:
        catch_up(database, other.code)  # Or a list that fell due earlier would replace this one.
    with database.transaction():
        still_there(class_)
        for one, whom in choosing.chosen_pupils(class_):
            if is_for_later:
                week = Planned(whom, words.id, words.title, game, support, starts)
                plans.add(database, one.code, week)
                keep_within_limits(one.code)
            else:
                set_list(database, one.code, words, game, support, whom)
    return "plan" if is_for_later else "assign"


def _take_back(class_: Class) -> None:
    with site().database.transaction():
        if not (ticked := choosing.ticked_pupils(class_)):
            raise IllegalMove(NO_SUCH_ACTION)
        set_work.take_back(site().database, class_.code, Whom(pupils=ticked))


def keep_last_edits() -> None:
    """A list that is about to be deleted first passes its edits on to its classes."""
    if request.endpoint == "lists.delete" and request.view_args:
        database = site().database
        key, list_id = (request.view_args.get(name, "") for name in ("key", "list_id"))
        saved = lists.by_private_key(database, key) or lists.by_id(database, list_id)
        for code in assignments.classes_with_list(database, saved.words.id) if saved else ():
            catch_up(database, code)


def download(code: str) -> ResponseReturnValue:
    class_, database = taught_class(code), site().database
    everybody = pupils.of_class(database, class_.code)
    weeks = assignments.of_class(database, class_.code)[::-1]
    if "week" in request.args and (week := asked_week(class_)):
        weeks = [week]
    rows = spreadsheet(grid_of(database, week, everybody) for week in weeks)
    return csv_download(f"{class_.title}.csv", rows)
