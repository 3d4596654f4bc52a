"""The pages of word lists. An id only plays a list; the rest takes a desk, a share or its key."""

from flask import Blueprint, abort, make_response, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from flask_wtf.csrf import CSRFError

from ..access import desks
from ..limits import LIST_BYTES, MB
from ..middleware.bodies import body_limit
from ..middleware.errors import error_page
from ..readers.lists.sentences import TOO_LARGE
from ..readers.tables import UnreadableFile
from ..site import site
from ..store import lists, shares
from ..store.lists import SavedList
from ..store.reach import Level
from ..web import word_lists
from ..web.deleting import deleting_page
from ..web.downloads import csv_download
from ..web.public_links import public_url
from ..web.site import games_for
from ..wording import Sentence
from ..wording import gettext as _
from ..words.directions import BACK
from ..words.entries import WordList
from ..words.scheme import code_of
from . import checking, drafts, pages

# The letters of the short links that lead straight to one page
SHORT_LINKS = {"w": "/wheel/", "g": "/wordguesser/", "r": "/rooms/"}
BODY_BYTES = 3 * LIST_BYTES + MB  # A form may spell each byte as three, such as %D1.
OUT_OF_DATE = Sentence(
    "list.out_of_date",
    "That page was out of date, or this browser blocks cookies. Please try again.",
)()

blueprint = Blueprint("lists", __name__)


@blueprint.route("/lists/", methods=["GET", "POST"])
@body_limit(BODY_BYTES, TOO_LARGE(megabytes=LIST_BYTES // MB))
def page() -> ResponseReturnValue:
    if request.method == "POST":
        return checking.discard() if request.form.get("action") == "discard" else checking.receive()
    return _draft_page() if "draft" in request.args else pages.start_page()


def _draft_page() -> ResponseReturnValue:
    desks.require_not_shut()
    draft = checking.find_draft(request.args["draft"])
    return pages.preview(draft) if draft else checking.gone_page(request.args["draft"])


@blueprint.errorhandler(CSRFError)
def _out_of_date(error: CSRFError) -> ResponseReturnValue:
    if request.endpoint == "lists.page" and request.form.get("text"):
        return make_response(checking.receive(OUT_OF_DATE)).get_data(), 400
    return error_page(400, _("Please try that again"), OUT_OF_DATE)


@blueprint.errorhandler(UnreadableFile)
def _sandbox_refused(refusal: UnreadableFile) -> ResponseReturnValue:
    return error_page(503, _("That list could not be shown"), refusal.reason)


@blueprint.get("/lists/<list_id>/")
def share(list_id: str) -> str:
    """Fit for the projector: it shows no word, and its address is no secret."""
    words = _by_code(list_id)
    saved = lists.by_id(site().database, words.id)
    return _share_page(words, saved if saved and word_lists.is_own(saved) else None)


@blueprint.get("/l/<list_id>", strict_slashes=False)
def door(list_id: str) -> str:
    """The pupils' page: everything that plays this list."""
    words, games = _by_code(list_id), games_for("list")
    return render_template("lists/door.html", words=words, games=games, other_way=_other_way(words))


@blueprint.get("/<any(w, g, r):letter>/<list_id>", strict_slashes=False)
def short(letter: str, list_id: str) -> ResponseReturnValue:
    words = word_lists.find_list(list_id.lower()) or abort(404, str(word_lists.GONE))
    return redirect(f"{request.script_root}{SHORT_LINKS[letter]}?list={code_of(words.id)}")


@blueprint.route("/lists/private/<key>/", methods=["GET", "POST"])
def private(key: str) -> ResponseReturnValue:
    saved = word_lists.private_list(key, keep=request.method != "POST")
    return _give_up(saved) if request.method == "POST" else _share_page(saved.words, saved)


@blueprint.post("/lists/<list_id>/")
def give_up(list_id: str) -> ResponseReturnValue:
    return _give_up(word_lists.saved_list("use", list_id))


def _give_up(saved: SavedList) -> ResponseReturnValue:
    database = site().database
    with database.transaction():
        shares.give_up(database, "list", saved.words.id, desks.held_ids())
    return redirect(url_for(".page", removed=1), 303)


@blueprint.get("/lists/<list_id>/edit")
@blueprint.get("/lists/private/<key>/edit")
def edit(list_id: str = "", key: str = "") -> ResponseReturnValue:
    saved = _asked_for("edit", list_id, key)
    if "draft" in request.args:
        return _draft_page()
    left = None if "as_saved" in request.args else pages.unsaved_edit(saved)
    return pages.preview(left or checking.draft_of(saved))


@blueprint.get("/lists/<list_id>/words.csv")
@blueprint.get("/lists/private/<key>/words.csv")
def export(list_id: str = "", key: str = "") -> ResponseReturnValue:
    saved = _asked_for("use", list_id, key)
    rows = drafts.work_on(checking.draft_of(saved), drafts.exported)
    return csv_download(f"{saved.words.title}.csv", rows)


@blueprint.route("/lists/<list_id>/delete", methods=["GET", "POST"])
@blueprint.route("/lists/private/<key>/delete", methods=["GET", "POST"])
def delete(list_id: str = "", key: str = "") -> ResponseReturnValue:
    saved = _asked_for("own", list_id, key)

    def next_page(done: str) -> str:
        return url_for(".page", deleted=done)

    return deleting_page(
        "lists/delete.html", "list", saved.words.id, saved.owner, next_page, saved=saved
    )


def _asked_for(level: Level, list_id: str, key: str) -> SavedList:
    if key:  # The editor's form names the list by its id, so the desk must have it.
        return word_lists.private_list(key, keep=level == "edit")
    return word_lists.saved_list(level, list_id)


def _by_code(list_id: str) -> WordList:
    return word_lists.shared_list(list_id) or abort(404, str(word_lists.GONE))


def _other_way(words: WordList) -> WordList | None:
    saved = (
        lists.by_id(site().database, words.id)
        if words.clue_language or words.id.endswith(BACK)
        else None
    )
    return saved.other_way if saved else None


def _share_page(words: WordList, saved: SavedList | None) -> str:
    """`saved` is given only to someone who may read the list."""
    held = desks.held_ids()
    is_given = saved and shares.is_held(site().database, "list", saved.id, held)
    short_links = {
        path: public_url(url_for(".short", letter=letter, list_id=words.id))
        for letter, path in SHORT_LINKS.items()
    }
    return render_template(
        "lists/share.html",
        words=words,
        door_url=public_url(url_for(".door", list_id=words.id)),
        home_url=public_url(url_for("home.page")),
        games=games_for("list"),
        short_links=short_links,
        saved=saved,
        may_read=saved or word_lists.is_pack_or_week(words.id),
        other_way=_other_way(words),
        has_unsaved_edit=saved
        and desks.may("edit", "list", saved.id)
        and pages.unsaved_edit(saved),
        is_borrowed=is_given and saved and saved.owner not in held,
    )
