"""A list on paper, and on the projector. Both show its words, so neither is for its players."""

from functools import partial
from urllib.parse import urlencode

from flask import Blueprint, abort, render_template, request, url_for
from msgspec.structs import replace

from ..access.desks import may, require_not_shut
from ..chance import shuffled
from ..readers import sandbox
from ..site import site
from ..store import list_editions, lists
from ..web import word_lists
from ..wording import Fact
from ..wording import gettext as _
from ..words.clues import blanked, prompt_of
from ..words.entries import Entry, WordList
from ..words.patterns import spans_of
from ..words.speech import speech_for
from .forms import EDITION_STEP, SHUFFLES, CardForm, SheetForm
from .sheets import NO_CLUE, PUZZLES, Order, Sheet, make_sheets

KINDS = "any(practice, test, wordsearch, crossword)"

blueprint = Blueprint("sheets", __name__)


@blueprint.get(f"/lists/<list_id>/print/<{KINDS}:kind>")
@blueprint.get(f"/lists/private/<private_key>/print/<{KINDS}:kind>")
def printed(kind: str, list_id: str = "", private_key: str = "") -> str:
    words = word_lists.private_list(private_key).words if private_key else _readable_list(list_id)
    saved = lists.by_id(site().database, words.id)
    latest = saved.edition if saved else 0
    edition = request.args.get("version", latest * EDITION_STEP, int) // EDITION_STEP
    is_unsure = 0 == edition < latest and list_editions.is_unknown(site().database, words.id, 0)
    edition += is_unsure
    is_earlier = 0 <= edition < latest
    as_printed = list_editions.earlier(site().database, words, edition) if is_earlier else words
    words = as_printed or words
    form = SheetForm(len(words.entries), latest)
    order = form.order(kind) if as_printed and form.validate() else None
    version = order and form.printed_version
    sheets, left_off = _sheets(words, order) if order else ([], [])
    unclued = sum(reason == NO_CLUE() for _entry, reason in left_off)
    return render_template(
        "sheets/page.html",
        words=words,
        kind=kind,
        form=form,
        order=order,
        test_clue=partial(_test_clue, sheets=sheets),
        sheets=sheets,
        left_off=left_off,
        lacks_clues=unclued and unclued == len(left_off) and not sheets,
        clues_address=unclued and saved and _editor_of(saved.id, private_key),
        # The form asks, so a teacher who types such a version compares its sheet before any key.
        is_key=request.args.get("key") == "1" and not (is_unsure and "ask" in request.args),
        is_unsure=is_unsure,
        is_earlier=is_earlier,
        is_forgotten=not as_printed,
        version=version,
        next_version=order and edition * EDITION_STEP + order.version % SHUFFLES + 1,
        # Links keep the version, so keys match their sheets.
        here=partial(_here, version=version, ask=None),
    )


@blueprint.get("/lists/<list_id>/cards")
def cards(list_id: str) -> str:
    """Cards have no private address, because the class could read it off the projector."""
    words = _readable_list(list_id)
    size = len(words.entries)
    form = CardForm(size)
    if not form.validate():
        abort(404, _("This list has no such card."))
    number, version = int(form.card.data or 1), int(form.version.data or 1)
    entry = None
    if number <= size:
        entry = words.entries[shuffled(number - 1, size, version) if version > 1 else number - 1]
    return render_template(
        "sheets/cards.html",
        words=words,
        number=number,
        entry=entry,
        prompt_of=prompt_of,
        spans_of=spans_of,
        speech=entry and speech_for(entry.shown, words.language, entry.sentence),
        starts_hidden=request.args.get("start") == "hidden",
        is_turned=request.args.get("turned") == "1",
        next_version=version % SHUFFLES + 1,
        here=_here,
    )


def _sheets(words: WordList, order: Order) -> tuple[list[Sheet], list[tuple[Entry, Fact]]]:
    """Grids are laid out in the sandbox, so that nobody's move waits for them."""
    chosen = replace(words, entries=list(words.entries[order.places]))
    if order.kind not in PUZZLES:
        return make_sheets(chosen, order)
    try:
        return sandbox.run(make_sheets, chosen, order)
    except sandbox.Busy:
        abort(503, _("Many sheets are being made just now. Wait a moment, then reload this page."))


def _editor_of(list_id: str, private_key: str) -> str:
    """Empty if this browser may not edit the list."""
    if private_key:
        return url_for("lists.edit", key=private_key)
    return url_for("lists.edit", list_id=list_id) if may("edit", "list", list_id) else ""


def _test_clue(entry: Entry, sheets: list[Sheet]) -> str:
    """With a blank for any word of the test."""
    return blanked(entry.clue, (word.entry for sheet in sheets for word in sheet.words))


def _readable_list(list_id: str) -> WordList:
    """A pack, a week of the scheme, or one of this browser's own lists."""
    words = word_lists.shared_list(list_id) or abort(404, str(word_lists.GONE))
    if not (word_lists.is_pack_or_week(words.id) or word_lists.holds(words.id)):
        require_not_shut()
        abort(403, str(word_lists.ONLY_TO_PLAY))
    word_lists.require_not_hidden(words.id)
    return words


def _here(**changes: object) -> str:
    """This page's address, with some of its query changed. None takes a field out."""
    query = {name: value for name, value in {**request.args, **changes}.items() if value}
    path = url_for(str(request.endpoint), **request.view_args or {})
    return f"{path}?{urlencode(query)}" if query else path
