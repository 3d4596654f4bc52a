"""The pages of word lists. An id only plays a list; its private key also shows and changes it."""

from flask import Blueprint, abort, make_response, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from flask_wtf.csrf import CSRFError

from ..limits import LIST_BYTES, MB
from ..store import lists
from ..store.lists import SavedList
from ..web import hosting, word_lists
from ..web.bodies import body_limit
from ..web.downloads import csv_download
from ..web.errors import error_page
from ..web.sharing import public_url, qr_code
from ..web.site import site
from ..words.entries import WordList
from ..words.importing import TOO_LARGE
from . import checking

# A short link's letter, and the page that it opens
PLAYED_IN = {"w": "wheel/", "g": "wordguesser/", "r": "rooms/"}
BODY_BYTES = 3 * LIST_BYTES + MB  # A form may spell each byte as three, such as %D1.
OUT_OF_DATE = "That page was out of date, or this browser blocks cookies. Please try again."

blueprint = Blueprint("lists", __name__)


@blueprint.route("/lists/", methods=["GET", "POST"])
@body_limit(BODY_BYTES, TOO_LARGE)
def page() -> ResponseReturnValue:
    if request.method == "POST":
        return checking.receive()
    if "draft" not in request.args:
        return checking.start_page()
    if hosting.signed_out():
        hosting.require_host()
    draft = checking.find_draft(request.args["draft"])
    return checking.preview(draft) if draft else checking.start_page(refusal=checking.DRAFT_GONE)


@blueprint.errorhandler(CSRFError)
def _out_of_date(error: CSRFError) -> ResponseReturnValue:
    if request.endpoint == "lists.page" and request.form.get("text"):
        return make_response(checking.receive(OUT_OF_DATE), 400)
    return error_page(400, "Please try that again", OUT_OF_DATE)


@blueprint.get("/lists/<list_id>/")
def share(list_id: str) -> str:
    """Fit for the projector: it shows no word, and its address is no secret."""
    saved = lists.by_id(site().database, list_id)
    if saved and not saved.shared:
        abort(404, word_lists.GONE)
    words = word_lists.find_list(list_id) or abort(404, word_lists.GONE)
    return _share_page(words, saved if saved and word_lists.is_own(saved) else None)


@blueprint.get("/lists/private/<key>/")
def private(key: str) -> str:
    saved = _by_key(key)
    return _share_page(saved.words, saved)


@blueprint.get("/lists/private/<key>/edit")
def edit(key: str) -> str:
    _by_key(key)
    return checking.preview(checking.draft_of(key) or abort(404, word_lists.GONE))


@blueprint.get("/lists/private/<key>/words.csv")
def export(key: str) -> ResponseReturnValue:
    words = _by_key(key).words
    entries = lists.all_entries(site().database, words.id)
    rows = [("answer", "clue"), *((entry.answer, entry.clue) for entry in entries)]
    return csv_download(f"{words.title}.csv", rows)


@blueprint.route("/lists/private/<key>/delete", methods=["GET", "POST"])
def delete(key: str) -> ResponseReturnValue:
    saved = _by_key(key)
    if request.method != "POST":
        return render_template("lists/delete.html", saved=saved)
    lists.delete(site().database, saved.words.id)
    return redirect(url_for("lists.page", deleted=1), 303)


@blueprint.get("/<any(w, g, r):game>/<list_id>", strict_slashes=False)
def short(game: str, list_id: str) -> ResponseReturnValue:
    words = word_lists.find_list(list_id.lower()) or abort(404, word_lists.GONE)
    return redirect(_play_path(game, words))


def _by_key(key: str) -> SavedList:
    if hosting.signed_out():  # The private link is still in this browser's history.
        hosting.require_host()
    saved = lists.by_private_key(site().database, key)
    if saved is None or not saved.shared:
        abort(404, word_lists.GONE)
    lists.mark_used(site().database, saved)
    return saved


def _play_path(game: str, words: WordList) -> str:
    return f"{request.script_root}/{PLAYED_IN[game]}?list={words.id}"


def _share_page(words: WordList, saved: SavedList | None) -> str:
    """`saved` is given only to someone who may change the list."""
    links = {
        game: (_play_path(game, words), public_url(url_for(".short", game=game, list_id=words.id)))
        for game in PLAYED_IN
    }
    return render_template(
        "lists/share.html",
        words=words,
        links=links,
        qr_code=qr_code,
        saved=saved,
        private_url=saved and public_url(url_for(".private", key=saved.private_key)),
    )
