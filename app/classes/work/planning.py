"""The plan's page: a run of lists becomes dated weeks, to shift, swap or repeat."""

from datetime import date
from zlib import crc32

from flask import request, url_for
from flask.typing import ResponseReturnValue

from ...limits import HOLIDAY_WEEKS, PLANNED_LISTS
from ...moves import IllegalMove
from ...site import site
from ...store import classes, groups, plans, set_work
from ...store.assignments import today
from ...store.classes import Class
from ...store.plans import Planned
from ...store.set_work import Whom
from ...web import word_lists
from ...web.filing import by_folder
from ...web.form_page import form_page
from ...web.forms import MoveForm
from ...wording import Plural
from ...wording import gettext as _
from ...words import scheme
from ...words.entries import WordList
from ..access import still_there, taught_class
from . import choosing, timetable
from .games import games_to_set
from .setting import catch_up, obstacles, set_planned, start_planned
from .this_week import names, needs_cards
from .timetable import WEEK, Plan, Term, monday_of

TOO_MANY_PLANNED = Plural(
    "class.too_many_planned",
    "A class can have at most %(num)s list planned.",
    "A class can have at most %(num)s lists planned.",
)(num=PLANNED_LISTS)
SATURDAY = 5


def plan(code: str) -> ResponseReturnValue:
    class_ = taught_class(code)

    def act(form: MoveForm) -> str:
        if form.is_stale(_version(class_.code)):
            raise IllegalMove(_("The plan had changed already. This is how it stands now."))
        if form.action.data == "plan":
            _make(class_)
        elif form.action.data == "holidays":
            _set_holidays(class_)
        else:
            _change_week(class_)
        start_planned(site().database, class_.code, today())
        return url_for(".plan", code=class_.code, done=form.action.data or None)

    return form_page("classes/plan.html", MoveForm, act, lambda: _show(class_))


def runs() -> dict[str, tuple[str, list[WordList]]]:
    """What can be planned, by the value of the field `folder`: a title, and lists in order."""
    filed = by_folder(word_lists.own_lists())[0]
    found = {it.id: (it.title, [one.words for one in inside]) for it, inside in filed.items()}
    for year in scheme.YEARS:
        title = _("Spelling, Year %(number)s", number=year)
        found[f"year-{year}"] = (title, [week.words for week in scheme.weeks_of(year)])
    return {value: run for value, run in found.items() if run[1]}


def keep_within_limits(code: str) -> None:
    """Call in the transaction that adds to a plan."""
    database = site().database
    plans.delete_past(database, code)
    if sum(map(len, plans.of_class(database, code).values())) > PLANNED_LISTS:
        raise IllegalMove(TOO_MANY_PLANNED)
    classes.resize(database, code)


def _version(code: str) -> int:
    """Changes with the plan, so that a double tap shifts it only once."""
    found = plans.of_class(site().database, code).values()
    return crc32(repr([(week.id, week.starts) for plan in found for week in plan]).encode())


def _term(code: str) -> Term:
    return Term(plans.holidays(site().database, code))


def _chosen_run() -> list[WordList]:
    ids = request.form.getlist("list")
    if run := runs().get(request.form.get("folder", "")):
        ids = [words.id for words in run[1]]
    if not ids:
        raise IllegalMove(_("Choose the lists to plan."))
    if len(ids) > PLANNED_LISTS:
        raise IllegalMove(TOO_MANY_PLANNED)
    return [choosing.list_to_set(list_id) for list_id in ids]


def _make(class_: Class) -> None:
    """The new weeks take the place of any that were planned for those dates."""
    database, run = site().database, _chosen_run()
    game, support = choosing.chosen_game(*run).name, choosing.chosen_support()
    starts, chosen = choosing.chosen_start(), choosing.chosen_classes(class_)
    for one in chosen[1:]:
        catch_up(database, one.code)
    with database.transaction():
        for one, whom in choosing.chosen_pupils(still_there(class_)):
            old = plans.of_class(database, one.code).get(whom, [])
            days = _term(one.code).weekly(starts or _next_free_week(one.code, whom, old))
            new = [Planned(whom, words.id, words.title, game, support, next(days)) for words in run]
            ends = new[-1].starts + WEEK
            if ends <= today():
                raise IllegalMove(_("From that date, the plan would be over already."))
            for week in old:
                if new[0].starts <= week.starts < ends:
                    plans.delete(database, week)
            for week in new:
                if week.starts > today() - WEEK:
                    plans.add(database, one.code, week)
            keep_within_limits(one.code)
    for one in chosen[1:]:
        start_planned(database, one.code, today())


def _next_free_week(code: str, whom: Whom, plan: Plan) -> date:
    """After their plan. With none, this week, unless they have work in hand or it is over."""
    if plan:
        return plan[-1].starts + WEEK
    database, monday = site().database, monday_of(today())
    at_work = set_work.pupils_in(database, code, whom) & set(set_work.of_pupils(database, code))
    is_taken = today().weekday() >= SATURDAY or (at_work and today() != monday)
    return monday + WEEK if is_taken else monday


def _holidays_on_offer() -> list[date]:
    return [monday_of(today()) + WEEK * (weeks + 1) for weeks in range(HOLIDAY_WEEKS)]


def _set_holidays(class_: Class) -> None:
    database, offered = site().database, set(_holidays_on_offer())
    ticked = {monday_of(choosing.nearby_date(day)) for day in request.form.getlist("holiday")}
    chosen = choosing.chosen_classes(class_)
    for one in chosen[1:]:
        catch_up(database, one.code)
    with database.transaction():
        for one in map(still_there, chosen):
            old = _term(one.code)
            new = Term(ticked | (set(old.holidays) - offered))
            plans.set_holidays(database, one.code, new.holidays)
            for plan in plans.of_class(database, one.code).values():
                _store(one.code, plan, timetable.with_holidays(plan, old, new, today()))


def _buttons(plan: Plan, place: int, term: Term) -> list[str]:
    """What may be done to this week."""
    week = plan[place]
    is_to_come = week.starts > today()
    allowed = {
        "retry": week.has_failed,
        "earlier": is_to_come and timetable.has_gap_before(plan, place, term, today()),
        "later": is_to_come,
        "swap": place + 1 < len(plan) and week.starts > today() - WEEK,
        "repeat": True,
        "remove": is_to_come or week.has_failed,
    }
    return [name for name, is_allowed in allowed.items() if is_allowed]


def _changed(button: str, plan: Plan, place: int, term: Term) -> Plan:
    match button:
        case "earlier":
            return timetable.earlier(plan, place, term)
        case "later":
            return timetable.later(plan, place, term)
        case "swap":
            return timetable.swapped(plan, place)
        case "repeat":
            return timetable.repeated(plan, place, term, today())
    return timetable.without(plan, place)


def _change_week(class_: Class) -> None:
    database = site().database
    with database.transaction():
        term = _term(class_.code)
        for plan in plans.of_class(database, class_.code).values():
            for place, week in enumerate(plan):
                for button in _buttons(plan, place, term):
                    if request.form.get(button) == str(week.id):
                        if button == "retry":
                            return set_planned(database, class_.code, week, today())
                        _store(class_.code, plan, _changed(button, plan, place, term))
                        return keep_within_limits(class_.code)
    raise IllegalMove(_("That week cannot be changed in that way."))


def _store(code: str, old: Plan, new: Plan) -> None:
    database, kept = site().database, {week.id for week in new}
    for week in old:
        if week.id not in kept:
            plans.delete(database, week)
    for week in new:
        if week.id and week not in old:
            plans.change(database, week)
    for week in new:
        if not week.id:
            plans.add(database, code, week)


def _address_of(words: WordList) -> str:
    """Where the teacher can read a list before its week."""
    if week := scheme.find(words.id):
        return url_for("scheme.week", year=week.year, number=week.number)
    return url_for("lists.share", list_id=words.id)


def _show(class_: Class) -> dict[str, object]:
    database, term = site().database, _term(class_.code)
    found = plans.of_class(database, class_.code)
    ids = {week.list_id for plan in found.values() for week in plan}
    return {
        "class_": class_,
        "plans": [
            (name, [(week, _buttons(plan, place, term)) for place, week in enumerate(plan)])
            for whom, name in names(database, class_.code).items()
            if (plan := found.get(whom))
        ],
        "lists": {list_id: word_lists.find_list(list_id) for list_id in ids},
        "address_of": _address_of,
        "obstacles": obstacles(database, class_.code, found.values()),
        "version": _version(class_.code),
        "today": today(),
        "needs_cards": needs_cards(database, class_.code),
        "runs": runs(),
        "groups": groups.of_class(database, class_.code),
        "other_classes": choosing.other_classes(class_),
        "games": {game.name: game.title for game in games_to_set()},
        "mondays": _holidays_on_offer(),
        "holidays": term.holidays,
    }
