"""GetFit's pages and downloads."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date, timedelta

from flask import Response, abort, make_response, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from ..moves import IllegalMove
from ..store import steps as store
from ..store.quota import QuotaFull
from ..web.cookies import offer_resume
from ..web.downloads import csv_download, download
from ..web.site import Game, site
from ..web.uploads import takes_uploads
from ..web.visitor import visitor_id
from .forms import NO_FILE, GoalForm
from .history import History
from .intake import open_question, take_steps
from .overview import overview
from .summary import USUAL_GOAL, Summary
from .weeks import WEEK_DAYS, Week, dates_from

PLACE = "getfit"
EXAMPLE_STEPS = (8200, 11_450, 6730, 10_000, 12_980, 15_310, 4120, 9540, 10_870, 7660, 13_200)
EXAMPLE_DAYS = 5 * WEEK_DAYS

game = Game("getfit", "GetFit", "Chart your steps and see how often you reach your goal.")


@game.blueprint.route("/", methods=["GET", "POST"])
@takes_uploads
def page() -> ResponseReturnValue:
    if request.method != "POST":
        return _show()
    form = GoalForm()
    if form.action.data == "forget":
        store.forget(site().database, visitor_id())
        return redirect(url_for(".page", forgotten=1), 303)

    steps = take_steps(form, PLACE)
    waiting = _history().size or open_question(PLACE)
    if not (form.sent or form.errors or waiting):
        form.refuse("file", NO_FILE)
    form.check_goal()
    if steps or waiting:
        _save(form, lambda history: history.with_upload(steps) if steps else history)
    if form.errors:
        return _show(form)
    return redirect(url_for(".page", week=None if form.sent else request.args.get("week")), 303)


@game.blueprint.route("/type/", methods=["GET", "POST"])
def typing() -> ResponseReturnValue:
    form = GoalForm(formdata=request.form) if request.method == "POST" else None
    if form is not None:
        form.validate()
        form.check_goal()
        if not form.errors and not form.changed_days and not _history().size:
            form.form_errors.append("Type the steps of at least one day.")
        if not form.errors:
            _save(form, lambda history: history.with_days(form.changed_days))
        if not form.errors:
            store.drop_question(site().database, visitor_id(), PLACE)
            return redirect(url_for(".page", week=form.week.data or None), 303)

    history = _history()
    week = _week(history, request.args.get("week") or date.today().isoformat())
    if week.start is None:
        abort(404, "Only a week with dates can be typed.")
    return render_template(
        "getfit/typing.html",
        game=game,
        form=form,
        goal=history.goal or USUAL_GOAL,
        week=week,
        earlier=week.start - timedelta(WEEK_DAYS),
        later=week.start + timedelta(WEEK_DAYS),
        today=date.today(),
    )


@game.blueprint.get("/chart.svg")
def chart() -> Response:
    from .chart import draw

    history = _history_to_download()
    week = _week(history, request.args.get("week"))
    summary = Summary(week.bars, history.goal or USUAL_GOAL)
    svg = draw(summary, f"Steps: {week.title}", standalone=True)
    return download(f"steps-week-{week.key}.svg", svg.encode(), "image/svg+xml")


@game.blueprint.get("/steps.csv")
def totals() -> Response:
    return csv_download("steps.csv", [("Day", "Steps"), *_history_to_download().rows()])


@game.blueprint.get("/example.csv")
def example() -> Response:
    """Made-up weeks, up to last Sunday."""
    first = date.today() - timedelta(date.today().weekday() + EXAMPLE_DAYS)
    rows = [
        ((first + timedelta(number)).isoformat(), EXAMPLE_STEPS[number % len(EXAMPLE_STEPS)])
        for number in range(EXAMPLE_DAYS)
    ]
    return csv_download("example-steps.csv", [("Date", "Steps"), *rows])


def _history() -> History:
    return History.from_bytes(store.load_history(site().database, visitor_id()))


def _history_to_download() -> History:
    history = _history()
    if not history.size:
        abort(404, "This browser has no steps to download.")
    return history


def _save(form: GoalForm, change: Callable[[History], History]) -> None:
    """Makes the change and sets the form's goal, or adds to the form's errors."""

    def changed(stored: bytes | None) -> bytes:
        history = change(History.from_bytes(stored))
        goal = form.new_goal or history.goal or (None if form.goal.errors else USUAL_GOAL)
        return replace(history, goal=goal).to_bytes()

    try:
        store.change_history(site().database, visitor_id(), changed)
    except (IllegalMove, QuotaFull) as reason:
        form.form_errors.append(str(reason))


def _week(history: History, key: str | None) -> Week:
    return history.week(key or history.week_keys()[-1]) or abort(404, "There is no such week.")


def _show(form: GoalForm | None = None) -> Response:
    history, asked = _history(), open_question(PLACE)
    goal = history.goal or USUAL_GOAL
    values = {"game": game, "form": form, "history": history, "asked": asked, "goal": goal}
    refused_with_file = form is not None and form.sent == "file" and bool(form.errors)
    if refused_with_file or history.goal is None or not (asked or history.size):
        html = render_template("getfit/setup.html", **values)
    elif asked:
        html = render_template("getfit/question.html", **values)
    else:
        html = render_template("getfit/chart.html", **values, **_chart(history, goal))
    response = make_response(html)
    offer_resume(response, game, bool(history.size or asked))
    return response


def _chart(history: History, goal: int) -> dict[str, object]:
    from .chart import draw

    week = _week(history, request.args.get("week"))
    earlier, later = history.neighbours(week)
    last_day = dates_from(week.start)[-1] if week.start else None
    return {
        "week": week,
        "earlier": earlier,
        "later": later,
        "summary": Summary(week.bars, goal),
        "year": overview(history.dated, goal, last_day) if last_day else None,
        "draw": draw,
    }
