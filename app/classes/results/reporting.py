"""The table of pupils by weeks, and a page for each child's parents."""

from datetime import date

from flask import abort, render_template, request, url_for

from ...limits import REPORT_WORDS, REPORT_WORDS_FROM
from ...moves import IllegalMove
from ...site import site
from ...store import assignments, pupils, scores
from ...store.assignments import Assignment
from ...store.classes import Class
from ...store.pupils import Pupil
from ...wording import long_date
from ..access import asked_pupils, taught_class
from ..work.choosing import read_date
from .chart import chart_of
from .history import History, histories


def year(code: str) -> str:
    class_ = taught_class(code)
    found = _histories(class_, pupils.of_class(site().database, class_.code))
    mondays = sorted({monday for history in found for monday in history.by_week}, reverse=True)
    weeks = {it.assignment.id for history in found for it in (*history.tests, *history.practice)}
    grids = {week: url_for(".page", code=class_.code, week=week) for week in weeks}
    return _page("classes/year.html", class_, found, mondays=mondays, grids=grids)


def reports(code: str) -> str:
    class_ = taught_class(code)
    found = _histories(class_, asked_pupils(class_))
    words = {history.pupil.id: _words_to_practise(history) for history in found}
    today = assignments.today()
    dates = {today, *(test.assignment.set_on for history in found for test in history.tests)}
    days = {one: long_date(one) for one in dates}
    return _page("classes/reports.html", class_, found, words=words, today=today, days=days)


def _page(template: str, class_: Class, found: list[History], **values: object) -> str:
    return render_template(template, class_=class_, histories=found, chart_of=chart_of, **values)


def _histories(class_: Class, shown: list[Pupil]) -> list[History]:
    try:
        since = read_date(request.args.get("from") or str(date.min))
    except IllegalMove as reason:
        abort(400, str(reason))
    return histories(site().database, class_.code, shown, since)


def _words_to_practise(history: History) -> list[str]:
    """The misses of the latest tests, or of the latest practice for a child who has sat none."""
    results = history.tests if history.test_total.tried else history.practice
    latest = [result.assignment for result in results if result.score][-REPORT_WORDS_FROM:]
    return scores.missed_words(site().database, history.pupil, latest)[:REPORT_WORDS]


def number_among_alike(week: Assignment) -> int:
    return scores.number_among_alike(site().database, week)
