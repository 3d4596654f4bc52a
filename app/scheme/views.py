"""The scheme's pages: a year or a search, and one week."""

from typing import Any

from flask import Blueprint, abort, render_template, request, url_for
from flask.typing import ResponseReturnValue
from msgspec.structs import replace

from ..access import child, desks
from ..access.classes import own_classes
from ..access.hosting import require_host
from ..limits import ANSWER_LENGTH
from ..site import site
from ..store import groups, lists
from ..store.list_pages import pack
from ..web import word_lists
from ..web.form_page import form_page
from ..web.forms import Form
from ..wording import gettext as _
from ..words import scheme
from ..words.patterns import spans_of
from ..words.scheme import Week
from .search import search

blueprint = Blueprint("scheme", __name__)
blueprint.add_app_template_filter(scheme.code_of, "list_code")
blueprint.add_app_template_global(scheme.find, "scheme_week")


@blueprint.app_url_defaults
def _hide_year_in_addresses(endpoint: str, values: dict[str, Any]) -> None:
    """Children see a list's address, so a week of the scheme goes by its code."""
    if values.get("list_id"):
        values["list_id"] = scheme.code_of(values["list_id"])


def _keep_from_pupils() -> None:
    """They could look up which year their words are from."""
    pupil = child.pupil()
    if pupil and not desks.may("use", "class", pupil.class_code):
        abort(403, _("This page is for teachers, and a pupil is signed in here."))


@blueprint.get("/scheme/")
@blueprint.get("/scheme/<int:year>/")
def page(year: int = 1) -> str:
    _keep_from_pupils()
    if year not in scheme.YEARS:
        abort(404)
    wanted = request.args.get("find", "").strip()[:ANSWER_LENGTH]
    return render_template(
        "scheme/page.html",
        years=scheme.YEARS,
        year=year,
        weeks=[week for week in scheme.weeks_of(year) if not word_lists.is_hidden(week.words.id)],
        wanted=wanted,
        found=[one for one in search(wanted) if not word_lists.is_hidden(one.week.words.id)],
        classes=[(one, groups.of_class(site().database, one.code)) for one in own_classes()],
    )


@blueprint.route("/scheme/<int:year>/<int:number>", methods=["GET", "POST"])
def week(year: int, number: int) -> ResponseReturnValue:
    _keep_from_pupils()
    found = scheme.find(f"year-{year}-week-{number}") or abort(404, str(word_lists.GONE))
    word_lists.require_not_hidden(found.words.id)
    if request.method == "POST":
        require_host()
    shown = {"week": found, "numbers": scheme.WEEKS, "classes": own_classes(), "spans_of": spans_of}
    return form_page("scheme/week.html", Form, lambda form: _copy(found), lambda: shown)


def _copy(original: Week) -> str:
    """Saves the week on the desk, and gives the address of its editor."""
    words = original.words
    copy = pack(words.entries, "en")  # A saved list's language has no country.
    copy = replace(copy, lower_case=words.lower_case, rule=words.rule)
    list_id = lists.add(site().database, desks.own_desk().id, words.title, copy, shared=True)
    return url_for("lists.edit", list_id=list_id)
