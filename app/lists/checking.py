"""From a paste or a file to a saved list, by way of the preview."""

import sqlite3
from contextlib import suppress
from operator import attrgetter

from flask import abort, make_response, redirect, request, url_for
from flask.typing import ResponseReturnValue
from msgspec.structs import replace

from ..access import desks, hosting
from ..access.visitor import visitor_id
from ..middleware.logs import log
from ..readers.lists.shapes import Reading
from ..readers.tables import UnreadableFile
from ..site import site
from ..store import list_drafts, lists
from ..store.list_drafts import Draft
from ..store.lists import SavedList
from ..store.quota import QuotaFull
from ..store.upgrades.lists import TextDraft
from ..store.upgrades.sentences import already_worded
from ..web import word_lists
from ..wording import Fact, Sentence
from . import changes, drafts
from .drafts import work_on
from .forms import ListForm
from .pages import page_language, preview, preview_url, start_page, title_of

NOTHING_SENT = Sentence("list.nothing_sent", "Paste your words, or choose a file.")()
DRAFT_GONE = Sentence(
    "list.draft_gone", "That list has been saved already, or was left unsaved for too long."
)()
LIST_GONE = Sentence("list.list_gone", "The list that you were editing has been deleted.")()
NOT_STORED = Sentence(
    "list.not_stored",
    "The server's disk is full or its database is busy. Your list is still here: try again.",
)()
SAVING = ("save", "save_each", "overwrite", "save_copy")


def find_draft(draft_id: str) -> Draft | None:
    found = list_drafts.find(site().database, visitor_id(), draft_id) if draft_id else None
    if found and lists.by_id(site().database, found.list_id):  # It holds that list's words.
        desks.require("edit", "list", found.list_id)
    return _read_again(found) if isinstance(found, TextDraft) else found


def _read_again(old: TextDraft) -> Draft | None:
    saved = lists.by_id(site().database, old.list_id)
    draft = Draft(old.title, "", old.list_id, saved.version if saved else "", id=old.id)
    source = drafts.source_of(old.text.encode(), is_file=False)
    try:
        draft = drafts.with_source(draft, source, old.reading, adding=False)
    except UnreadableFile as refusal:
        if request.method == "POST":
            return None  # Its page sends the text along.
        abort(make_response(start_page(None, refusal.reason, old.text)))
    notes = (*map(already_worded, old.notes), *draft.as_read.notes)
    return replace(draft, as_read=replace(draft.as_read, notes=notes))


def draft_of(saved: SavedList, version: str = "") -> Draft:
    """A draft with the list's rows. `version` is the one that the teacher's page had shown."""
    words = saved.words
    draft = Draft(
        words.title,
        words.language,
        words.id,
        version or saved.version,
        count=len(words.entries) + saved.skipped,
        lower_case=words.lower_case,
        ignore_accents=words.ignore_accents,
        capitals=words.capitals,
        clue_language=words.clue_language,
        rule=words.rule,
    )
    return work_on(draft, drafts.of_saved_list, lists.contents_of(site().database, saved))


def gone_page(draft_id: str, form: ListForm | None = None) -> ResponseReturnValue:
    """For a draft that is no longer stored. A second tap on Save ends here, and so does Back."""
    if saved := lists.saved_from(site().database, draft_id):
        if saved.folder and (not form or form.action.data == "save_each"):
            return redirect(_folder_url(saved.folder), 303)
        return redirect(url_for("lists.share", list_id=saved.words.id, saved="already"), 303)
    return start_page(form, DRAFT_GONE)


def _folder_url(folder_id: str) -> str:
    return url_for("desk.folder", folder_id=folder_id)


def receive(refusal: Fact | None = None) -> ResponseReturnValue:
    """Answers the form. Whatever goes wrong, the answer still holds what was typed."""
    form = ListForm()
    if form.draft.data or form.key.data:
        desks.require_not_shut()
    before, status = find_draft(form.draft.data), 200
    if not before and form.key.data:
        if not (saved := _edited_list(form)):
            return start_page(form, LIST_GONE)
        if _stands_alone(form) or not form.draft.data:
            before = draft_of(saved, form.version.data)
    if not before and form.draft.data and not _stands_alone(form):
        return gone_page(form.draft.data, form)
    before = before or Draft(language=page_language())
    try:
        if not refusal and form.validate():
            draft = _revised(before, form)
            if draft.rows:
                must_ask = form.ask.data and _has_unseen_change(draft, form.action.data)
                return _accept(draft, before, "check" if must_ask else form.action.data)
            refusal = NOTHING_SENT
    except (UnreadableFile, QuotaFull) as reason:
        refusal = reason.args[0]
    except sqlite3.OperationalError as fault:
        log.error("A word list could not be stored: %s", fault)
        refusal, status = NOT_STORED, 503
    return preview(before, form, refusal) if before.rows else start_page(form, refusal), status


def discard() -> ResponseReturnValue:
    """Throws away what is not saved."""
    form = ListForm()
    list_drafts.discard(site().database, visitor_id(), form.draft.data)
    if saved := _edited_list(form):
        return redirect(url_for("lists.edit", list_id=saved.words.id), 303)
    return redirect(url_for("lists.page"), 303)


def _edited_list(form: ListForm) -> SavedList | None:
    """The form names it by its id, or by the key of its private link."""
    database, name = site().database, form.key.data
    if lists.by_private_key(database, name):
        return word_lists.private_list(name, keep=True)
    return word_lists.saved_list("edit", name) if lists.by_id(database, name) else None


def _stands_alone(form: ListForm) -> bool:
    """Whether the form brings a whole list, and so needs no draft."""
    return bool(form.text.data.strip() or form.file.data) and form.paste.data != "add"


def _revised(before: Draft, form: ListForm) -> Draft:
    draft, source, action = form.described(before), form.source(), form.action.data
    if source and _stands_alone(form):
        # The choices on a preview's page were made for the words that are now replaced.
        is_new = before.rows and (form.paste.data or source.is_file)
        reading = Reading() if is_new else form.reading(Draft())
        return drafts.with_source(draft, source, reading, adding=False)
    if form.row.data:
        draft = work_on(draft, drafts.with_typed_row, form.row.data, form.typed_row)
    for key, included in ((form.leave_out.data, False), (form.bring_back.data, True)):
        draft = replace(draft, included=draft.included | {key[:20]: included}) if key else draft
    if action in ("leave_out_marked", "bring_back_marked"):
        draft = work_on(draft, drafts.with_marked, action == "bring_back_marked")
    if draft.source:
        if action in ("mac", "windows"):
            draft = replace(draft, source=replace(draft.source, is_mac=action == "mac"))
        draft = replace(draft, reading=form.reading(draft))
        choices = attrgetter("reading", "language", "source")
        if choices(draft) != choices(before):
            draft = work_on(draft, drafts.read)
    return drafts.with_source(draft, source, Reading(), adding=True) if source else draft


def _has_unseen_change(draft: Draft, action: str) -> bool:
    """As when a word is retyped and Save is pressed at once."""
    if action not in ("save", "overwrite"):
        return False
    saved = lists.by_id(site().database, draft.list_id)
    return any(it.key not in draft.corrections for it in changes.to_ask_about(draft, saved))


def _accept(draft: Draft, before: Draft, action: str) -> ResponseReturnValue:
    if action in SAVING and hosting.may_host() and (url := _save(draft, action)):
        with suppress(sqlite3.OperationalError):  # The list is safe, and the draft will expire.
            list_drafts.discard(site().database, visitor_id(), draft.id)
        return redirect(url, 303)
    is_slow_to_open = not draft.id and draft.count > drafts.QUICK_ROWS
    if draft != before or action in SAVING or is_slow_to_open:
        draft = list_drafts.keep(site().database, visitor_id(), draft)
    if action in SAVING and not hosting.may_host():
        back = url_for("lists.page", draft=draft.id, unsaved=1).removeprefix(request.script_root)
        return redirect(url_for("admin.sign_in", next=back), 303)
    return redirect(preview_url(draft), 303)


def _save(draft: Draft, action: str) -> str:
    """The address of the saved list. Empty if it was not saved: the preview then says why."""
    database, title = site().database, title_of(draft)
    if action == "save_each":
        if not (lessons := work_on(draft, drafts.packed_lessons, title)):
            return ""
        desk = desks.desk_for_list()
        return _folder_url(lists.add_to_folder(database, desk.id, title, lessons, draft.id))
    is_new = action == "save_copy" or not draft.list_id
    saved = lists.by_id(database, draft.list_id)
    edited = lists.contents_of(database, saved) if saved else None
    words = work_on(draft, drafts.packed, edited, is_new)
    if not words.count:
        return ""
    if is_new:
        list_id = lists.add(
            database, desks.desk_for_list().id, title, words, shared=True, draft_id=draft.id
        )
        return url_for("lists.share", list_id=list_id)
    if not saved:
        return ""
    version = request.form.get("newer", "") if action == "overwrite" else draft.version
    if not lists.replace(
        database, saved.words.id, title, words, version=version, draft_id=draft.id
    ):
        return ""
    return url_for("lists.share", list_id=saved.words.id)
