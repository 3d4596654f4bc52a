"""From pasted text to a saved list, by way of the preview."""

import sqlite3
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date
from functools import lru_cache

from flask import redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from ..limits import KB, TITLE_LENGTH
from ..store import list_drafts, lists
from ..store.list_drafts import Draft
from ..store.quota import QuotaFull
from ..tables import UnreadableFile
from ..web import word_lists
from ..web.hosting import may_host, require_host, signed_out
from ..web.logs import log
from ..web.site import site
from ..web.visitor import visitor_id
from ..words import importing
from ..words.builtin import packs
from ..words.importing import Imported
from ..words.letters import tidy_prose
from .forms import NOTHING_SENT, ListForm

DRAFT_GONE = "That list has been saved already, or was left unsaved for too long."
LIST_GONE = "The list that you were editing has been deleted. Save again to keep this as a new one."
NOT_STORED = (
    "The server's disk is full or its database is busy. Your list is still here: try again."
)
NOT_SAVED_YET = "Your list is not saved yet. Press Save to finish."

SHORT_TEXT = 12 * KB  # A longer text is put in the page only on request.
ROWS_SHOWN = 30
PAGERS = ("words_from", "skipped_from")

# A long list takes seconds to read, and each page of its preview and its saving all need it.
_import = lru_cache(maxsize=2)(importing.import_text)


@dataclass(frozen=True)
class Excerpt:
    """The part of a long table that one page shows."""

    rows: Sequence[object]
    start: int
    total: int
    step: int = ROWS_SHOWN


def start_page(form: ListForm | None = None, refusal: str = "") -> str:
    return render_template(
        "lists/start.html",
        form=form,
        refusal=refusal,
        own=[saved for saved in word_lists.own_lists() if saved.shared],
        packs=list(packs().values()),
        categories=list(site().puzzles.categories.values()),
    )


def preview(draft: Draft, form: ListForm | None = None, refusal: str = "") -> str:
    try:
        imported = _import(draft.text, draft.reading)
    except UnreadableFile as reason:
        imported, refusal = Imported(draft.text, draft.reading), refusal or str(reason)
    # After a refused form, the page is the only place where the text is kept.
    whole = len(draft.text) <= SHORT_TEXT or form is not None or "whole" in request.args
    return render_template(
        "lists/preview.html",
        form=form,
        refusal=refusal or ("" if imported.entries else imported.why_empty),
        draft=draft,
        list_title=draft.title or _suggested_title(imported),
        imported=imported,
        whole=whole,
        words=_excerpt(imported.entries, "words_from"),
        skipped=_excerpt(imported.skipped, "skipped_from"),
        needs_password=not may_host(),
        notice=NOT_SAVED_YET if "unsaved" in request.args else "",
    )


def find_draft(draft_id: str) -> Draft | None:
    return list_drafts.find(site().database, visitor_id(), draft_id) if draft_id else None


def draft_of(private_key: str) -> Draft | None:
    """A saved list as its author wrote it."""
    saved = lists.by_private_key(site().database, private_key) if private_key else None
    source = saved and saved.shared and lists.source_of(site().database, saved.words.id)
    if not saved or not source:
        return None
    return Draft(source[0], saved.words.title, source[1], private_key=private_key)


def receive(refusal: str = "") -> ResponseReturnValue:
    """Answers the form. Whatever goes wrong, the answer still holds what was typed."""
    form = ListForm()
    if signed_out() and (form.draft.data or form.key.data):
        require_host()
    before = find_draft(form.draft.data) or draft_of(form.key.data)
    before = before or Draft(private_key=form.key.data)
    draft = form.typed_over(before)
    try:
        if not refusal and form.validate():
            draft = form.with_file(draft, before)
            if draft.text.strip():
                return _accept(draft, before.id, form)
    except (UnreadableFile, QuotaFull) as reason:
        refusal = str(reason)
    except sqlite3.OperationalError as fault:
        log.error("A word list could not be stored: %s", fault)
        return _refuse(draft, before.id, form, NOT_STORED), 503
    return _refuse(draft, before.id, form, refusal)


def _refuse(draft: Draft, draft_id: str, form: ListForm, refusal: str) -> str:
    if draft.text.strip() and (form.draft.data or form.key.data or draft.text != form.pasted):
        return preview(replace(draft, id=draft_id), form, refusal)
    if not refusal and not form.errors:
        refusal = DRAFT_GONE if form.draft.data and not form.text.raw_data else NOTHING_SENT
    return start_page(form, refusal)


def _accept(draft: Draft, draft_id: str, form: ListForm) -> ResponseReturnValue:
    importing.check_size(draft.text)
    saving = form.action.data == "save"
    if saving and may_host():
        return _save(draft, draft_id, form)
    draft_id = list_drafts.keep(site().database, visitor_id(), draft, draft_id)
    shown = {name: request.form[name][:9] for name in (*PAGERS, "whole") if name in request.form}
    url = url_for("lists.page", draft=draft_id, **shown)  # type: ignore[arg-type]
    if saving:
        url = url_for("lists.page", draft=draft_id, unsaved=1)
        url = url_for("admin.sign_in", next=url.removeprefix(request.script_root))
    return redirect(url, 303)


def _save(draft: Draft, draft_id: str, form: ListForm) -> ResponseReturnValue:
    database = site().database
    imported = _import(draft.text, draft.reading)
    if not imported.entries:
        return preview(replace(draft, id=draft_id), form)
    title = draft.title or _suggested_title(imported)
    if not draft.private_key:
        list_id = lists.add(database, visitor_id(), title, imported, shared=True)
        url = url_for("lists.share", list_id=list_id)
    elif (saved := lists.by_private_key(database, draft.private_key)) and lists.replace(
        database, saved.words.id, title, imported
    ):
        # Its page may go on the projector, so the private address is only a last resort.
        url = url_for("lists.share", list_id=saved.words.id)
        if not word_lists.is_own(saved):
            url = url_for("lists.private", key=draft.private_key)
    else:
        return preview(replace(draft, private_key=""), form, LIST_GONE)
    if draft_id:
        with suppress(sqlite3.OperationalError):  # The list is safe, and the draft will expire.
            list_drafts.discard(database, visitor_id(), draft_id)
    return redirect(url, 303)


def _suggested_title(imported: Imported) -> str:
    """The list's own title line. A lone word may be one of the answers, and players see titles."""
    top = imported.skipped[0] if imported.skipped else None
    if top and top.kind == "title" and " " in top.text and len(imported.titles) == 1:
        return tidy_prose(top.text.strip("#: "))[:TITLE_LENGTH]
    today = date.today()
    return f"Words of {today.day} {today:%B}"


def _excerpt(rows: Sequence[object], pager: str) -> Excerpt:
    start = request.args.get(pager, 0, type=int)
    start = start if 0 <= start < len(rows) else 0
    return Excerpt(rows[start : start + ROWS_SHOWN], start, len(rows))
