"""GetFit's pages and downloads."""

from datetime import date, timedelta

from flask import Response, abort, make_response, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from ..moves import IllegalMove
from ..steps.chart import draw
from ..steps.history import History
from ..steps.intake import open_question
from ..steps.summary import USUAL_GOAL, Summary
from ..steps.weeks import WEEK_DAYS, Week, dates_from
from ..store.quota import QuotaFull
from ..web.cookies import offer_resume
from ..web.downloads import csv_download, download
from ..web.site import Game
from ..web.uploads import takes_uploads
from ..wording import Sentence
from ..wording import gettext as _
from . import news, own_history
from .actions import ACTIONS, PLACE, add_steps, save_typed
from .forms import GetFitForm
from .overview import overview

EXAMPLE_STEPS = (8200, 11_450, 6730, 10_000, 12_980, 15_310, 4120, 9540, 10_870, 7660, 13_200)
EXAMPLE_DAYS = 5 * WEEK_DAYS

game = Game(
    "getfit",
    Sentence("getfit.title", "GetFit")(),
    Sentence("getfit.blurb", "Chart your steps and see how often you reach your goal.")(),
    wordless=True,
)


@game.blueprint.route("/", methods=["GET", "POST"])
@takes_uploads
def page() -> ResponseReturnValue:
    if request.method != "POST":
        return _show()
    form = GetFitForm()
    try:
        week = ACTIONS.get(form.action.data, add_steps)(form)
    except (IllegalMove, QuotaFull) as reason:
        form.refuse("code" if form.code.raw_data else None, reason)
    if form.errors:
        return _show(form)
    return redirect(url_for(".page", week=week), 303)


@game.blueprint.route("/type/", methods=["GET", "POST"])
def typing() -> ResponseReturnValue:
    form = GetFitForm(formdata=request.form) if request.method == "POST" else None
    if form is not None:
        try:
            week_key = save_typed(form)
        except (IllegalMove, QuotaFull) as reason:
            form.refuse(None, reason)
        if not form.errors and form.go.data:
            saved = 1 if form.changed_counts else None
            return redirect(url_for(".typing", week=form.go.data, saved=saved), 303)
        if not form.errors:
            return redirect(url_for(".page", week=week_key, saved=1), 303)

    history = own_history.load()
    week = _week(history, request.args.get("week") or date.today().isoformat())
    earlier, later = _weeks_to_type(history, week)
    return render_template(
        "getfit/typing.html",
        game=game,
        form=form,
        news=news.take(),
        goal=history.goal or USUAL_GOAL,
        week=week,
        earlier=earlier,
        later=later,
    )


@game.blueprint.get("/chart.svg")
def chart() -> Response:
    history = _history_to_download()
    week = _week(history, request.args.get("week"))
    summary = Summary(week.bars, history.goal or USUAL_GOAL)
    svg = draw(summary, _("Steps: %(week)s", week=week.title), standalone=True)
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


def _history_to_download() -> History:
    history = own_history.load()
    if not history.size:
        abort(404, _("There are no steps to download."))
    return history


def _week(history: History, key: str | None) -> Week:
    return history.week(key or history.week_keys()[-1]) or abort(404, _("There is no such week."))


def _weeks_to_type(history: History, week: Week) -> tuple[str | None, str | None]:
    """Where the typing page's arrows lead. With dates, that includes weeks with no steps yet."""
    if week.start is None:
        return history.neighbours(week)
    earlier, later = week.start - timedelta(WEEK_DAYS), week.start + timedelta(WEEK_DAYS)
    return str(earlier), str(later) if later <= date.today() else None


def _show(form: GetFitForm | None = None) -> Response:
    history, asked = own_history.load(), open_question(PLACE)
    goal = history.goal or USUAL_GOAL
    values = {
        "game": game,
        "form": form,
        "history": history,
        "code": "" if history.code_is_noted else own_history.code(),
        "follows_pupil": own_history.follows_pupil(),
        "asked": asked,
        "goal": goal,
        "news": news.take(),
    }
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
