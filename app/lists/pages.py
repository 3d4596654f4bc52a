"""The page that takes a list, and its preview."""

import unicodedata
from datetime import date
from functools import partial
from operator import attrgetter
from typing import Any

from flask import render_template, request, url_for
from msgspec.structs import replace

from ..access.desks import is_shut
from ..access.hosting import may_host
from ..access.visitor import known_visitor
from ..language import day, reader
from ..limits import TITLE_LENGTH
from ..readers.lists import sentences as say
from ..readers.lists.headings import is_lesson
from ..readers.lists.shapes import PreviewRow, shorten
from ..site import site
from ..store import list_drafts, lists
from ..store.list_drafts import Draft
from ..store.lists import SavedList
from ..web import content, word_lists
from ..wording import Fact, ngettext
from ..wording import gettext as _
from ..words.builtin import packs
from ..words.directions import can_turn, turned
from ..words.languages import LANGUAGES, known_code
from ..words.letters import tidy_prose
from ..words.picture_names import Picture, find_pictures
from . import changes, drafts
from .forms import ListForm

# `marked_from=50` shows the marked rows, from the 51st on.
FILTERS = ("words", "marked", "skipped")
CAN_RETURN = (
    say.TITLE,
    say.HEADER_ROW,
    say.INSTRUCTION,
    say.REPEAT,
    drafts.LEFT_OUT,
    drafts.WAS_REPEAT,
)


def page_language() -> str:
    return known_code(reader.get().code)


def start_page(form: ListForm | None = None, refusal: Fact | None = None, text: str = "") -> str:
    return render_template(
        "lists/start.html",
        form=form,
        refusal=refusal,
        text=text,
        language=page_language(),
        languages=_languages(),
        own=[saved for saved in word_lists.own_lists() if saved.shared],
        unsaved=_unsaved_lists(),
        packs=list(packs().values()),
        categories=list(content.default_puzzles().categories.values()),
    )


def preview(draft: Draft, form: ListForm | None = None, refusal: Fact | None = None) -> str:
    view = _view()
    show, start = next((it, view[f"{it}_from"]) for it in FILTERS if f"{it}_from" in view)
    page = drafts.work_on(draft, drafts.excerpt, show, start, view.get("find", ""))
    saved = lists.by_id(site().database, draft.list_id)
    if not page.played:
        refusal = refusal or (say.NOTHING_PLAYS() if page.skipped else say.NO_WORDS())
    return render_template(
        "lists/preview.html",
        form=form,
        refusal=refusal,
        draft=draft,
        list_title=title_of(draft),
        languages=_languages(),
        page=page,
        show=show,
        search=view.get("find", ""),
        editing=view.get("edit") or (form and form.row.data),
        newer=saved.version if saved and saved.version != draft.version else "",
        changes=changes.to_ask_about(draft, saved),
        is_unsaved=_has_changes(draft, saved),
        needs_password=not may_host(),
        shorten=shorten,
        picture_name=view.get("picture_name", ""),
        pictures_for=partial(_pictures_for, draft, view.get("picture_name", "")),
        can_turn=can_turn,
        turned=turned,
        can_return=[reason.code for reason in CAN_RETURN],
        offers=_offers(draft),
    )


def _pictures_for(draft: Draft, name: str, row: PreviewRow) -> list[Picture]:
    """Those that have this name. Until one is asked for, those named like the row's word."""
    own = page_language()
    if name:
        return find_pictures(name, own, draft.language, draft.clue_language)
    found = find_pictures(row.entry.shown[:80], own, draft.language)
    return found or find_pictures(row.clue[:80], own, draft.clue_language)


def _offers(draft: Draft) -> list[tuple[int, object, str, bool]]:
    """The readings on offer, as parts/readings.html takes them."""
    offers, now = draft.as_read.offers, replace(draft.reading, swap=False, strip_html=False)
    chosen = offers[0].reading if offers and now.is_open else now
    return [
        (
            place,
            offer.rows,
            ngettext("%(num)s word", "%(num)s words", offer.count) if offer.count else "",
            offer.reading == chosen,
        )
        for place, offer in enumerate(offers)
    ]


def unsaved_edit(saved: SavedList) -> Draft | None:
    """The changes to this list that were last left in this browser."""
    left = list_drafts.left_by(site().database, known_visitor(), saved.id)
    return next((draft for draft in left if _has_changes(draft, saved)), None)


def _unsaved_lists() -> list[tuple[Draft, str]]:
    """Each with its title."""
    left = [] if is_shut() else list_drafts.left_by(site().database, known_visitor())
    return [(draft, title_of(draft)) for draft in left]


def _has_changes(draft: Draft, saved: SavedList | None) -> bool:
    settings = attrgetter(
        "title", "language", "lower_case", "ignore_accents", "capitals", "clue_language", "rule"
    )
    is_renamed = saved and settings(saved.words) != settings(draft)
    return bool(is_renamed or draft.source or draft.typed or draft.included)


def preview_url(draft: Draft) -> str:
    """Where the teacher was: the same rows, and without scripts the same place on the page."""
    view = _view()
    touched = (request.form.get(name) for name in ("edit", "leave_out", "bring_back", "row"))
    key = next(filter(None, touched), "")[:20]
    is_paging = any(f"{name}_from" in request.form for name in FILTERS)
    view["_anchor"] = f"row-{key}" if key else "rows" if is_paging else None
    if draft.list_id:
        return url_for("lists.edit", list_id=draft.list_id, draft=draft.id or None, **view)
    return url_for("lists.page", draft=draft.id, **view)


def title_of(draft: Draft) -> str:
    """If none was given, the list's own title line. Not a lone word, which may be an answer."""
    lines = [title.strip("#: ") for title in draft.as_read.titles]
    has_lessons = len(lines) > 1 and is_lesson(lines[1])
    is_over_lessons = has_lessons and (draft.as_read.titles_at_top > 1 or not is_lesson(lines[0]))
    if not draft.title and (len(lines) == 1 or is_over_lessons) and " " in lines[0]:
        return tidy_prose(lines[0])[:TITLE_LENGTH]
    today = day(date.today(), _("d MMMM"))  # Babel misses a message nested in another.
    return draft.title or _("Words of %(day)s", day=today)


def _view() -> dict[str, Any]:
    """Which rows are asked for: by a pressed button, or else as the sent page had them."""
    sent = request.form if request.method == "POST" else request.args
    pressed = [name for name in FILTERS if f"{name}_from" in sent]
    show = pressed[0] if pressed else sent.get("show", "")
    start = sent.get(f"{show}_from" if pressed else "start", 0, type=int)
    is_new_search = sent.get("find", "") != sent.get("searched", sent.get("find", ""))
    view = {f"{show if show in FILTERS else 'words'}_from": 0 if is_new_search else start}
    texts = {name: sent.get(name, "").strip()[:80] for name in ("find", "edit", "picture_name")}
    searched = sent.get("picture_searched", texts["picture_name"])
    if texts["picture_name"] not in ("", searched) and not sent.get("picked"):
        texts["edit"] = texts["edit"] or sent.get("row", "")[:20]  # Enter searches, too.
    if not texts["edit"] or sent.get("row", texts["edit"]) != texts["edit"]:
        del texts["picture_name"]  # It was for a row that is now closed.
    return view | {name: text for name, text in texts.items() if text}


def _languages() -> list[tuple[str, str]]:
    """Each code with its name in the reader's language, in the order of the names."""
    known = reader.get().locale.languages
    named = ((code, known.get(code, language.name)) for code, language in LANGUAGES.items())
    return sorted(named, key=lambda pair: unicodedata.normalize("NFD", pair[1].casefold()))
