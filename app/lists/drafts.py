"""What can be done to a draft. Each function is pure, so that `work_on` can run it elsewhere."""

import zlib
from collections.abc import Callable, Sequence
from typing import TypeVar, TypeVarTuple

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from ..limits import LESSONS_AT_ONCE, LIST_ENTRIES, QUICK_LIST_BYTES
from ..readers import sandbox
from ..readers.lists import sentences as say
from ..readers.lists.files import other_accents, text_of_file
from ..readers.lists.lessons import by_lesson
from ..readers.lists.reader import read_rows
from ..readers.lists.rows import checked, entries_of, marked_if_unsettled, without_repeats
from ..readers.lists.shapes import (
    AsRead,
    PreviewRow,
    Reading,
    check_count,
    shorten,
)
from ..readers.tables import UnreadableFile
from ..store.list_drafts import Draft, Source
from ..store.list_pages import Packed, entries_in, pack
from ..store.lists import Contents
from ..wording import Plural, Sentence
from ..words.editions import Change, identified, is_another_list
from ..words.entries import Entry
from . import download

LEFT_OUT = Sentence("list.left_out", "You left this out.")
WAS_REPEAT = Sentence("list.was_repeat", "This repeated another answer.")
EMPTY_FILE = Sentence("list.empty_file", "That file is empty. Choose another, or paste your words.")
ROW_GONE = Sentence(
    "list.row_gone", "That row is no longer in the list, so “%(answer)s” was not put in its place."
)
MANY_LESSONS = Plural(
    "list.many_lessons",
    "Up to %(num)s list can be saved at once. Send fewer lessons, or save them as one list.",
    "Up to %(num)s lists can be saved at once. Send fewer lessons, or save them as one list.",
)
ROWS_SHOWN = 50
QUICK_ROWS = 2000

T = TypeVar("T")
Values = TypeVarTuple("Values")


class Excerpt(Struct, frozen=True):
    """The part of a draft that one page shows."""

    rows: list[PreviewRow]
    start: int
    found: int  # Rows that the filter and the search let through
    played: int
    skipped: int
    marked: int  # And still played
    marked_out: int
    lessons: dict[str, int]  # The words in each, if a new list has several
    step: int = ROWS_SHOWN


def work_on(draft: Draft, work: Callable[[Draft, *Values], T], *values: *Values) -> T:
    """`work(draft, *values)`: for a long list in the sandbox, so that nobody's move waits."""
    is_heavy = draft.count > QUICK_ROWS or (work is read and draft.source and draft.source.is_heavy)
    return sandbox.run(work, draft, *values) if is_heavy else work(draft, *values)


def source_of(data: bytes, *, is_file: bool) -> Source:
    small = zlib.compress(data, 1)
    return Source(small, is_file, len(data) > QUICK_LIST_BYTES or data.startswith(b"PK"))


def of_saved_list(draft: Draft, contents: Contents) -> Draft:
    """The entries, and then the rows that were skipped."""
    entries = [
        marked_if_unsettled(
            PreviewRow(
                0,
                0,
                it.answer,
                it.clue,
                it.forms,
                id=it.id,
                sentence=it.sentence,
                picture=it.picture,
                marked=it.marked,
                american=it.american,
            )
        )
        for it in entries_in(contents.pages)
    ]
    skipped = msgspec.json.decode(contents.skipped, type=list[PreviewRow])
    if contents.source:
        text, reading = contents.source
        found, _ = read_rows(text, msgspec.json.decode(reading, type=Reading))
        skipped = _to_store(without_repeats(found))
    # With its answer in its key, a row cannot be mistaken for its successor in a newer version.
    rows = [
        replace(row, line=line, nth=zlib.crc32(row.answer.encode()) % 1000)
        for line, row in enumerate([*entries, *skipped], 1)
    ]
    return replace(_with_rows(draft, rows), settled=len(rows))


def with_source(draft: Draft, source: Source, reading: Reading, *, adding: bool) -> Draft:
    """The draft with a new paste or file, after its rows or in their place."""
    if adding and draft.source == source:
        return draft  # A second tap
    if not adding:
        draft = replace(draft, rows=b"", count=0, typed={}, included={})
    draft = replace(draft, as_read=AsRead())
    return work_on(
        replace(draft, source=source, reading=reading, settled=draft.count), read, not adding
    )


def read(draft: Draft, is_new: bool = False) -> Draft:
    """Reads the source as the teacher has chosen. Earlier rows stay. Raises UnreadableFile.

    A download that `is_new` brings its settings along.
    """
    if not (source := draft.source):
        return draft
    data = zlib.decompress(source.data)
    if source.is_file:
        text, notes = text_of_file(data, draft.language, is_mac=source.is_mac)
        respelt = other_accents(data, text, draft.language, is_mac=source.is_mac)
    else:
        text, notes, respelt = data.decode(), (), ""
    if not text.strip():
        raise UnreadableFile(EMPTY_FILE())
    settled = _rows(draft)[: draft.settled]
    last_line = max((row.line for row in settled), default=0)
    found, as_read = read_rows(text, draft.reading, last_line)
    draft = download.with_settings_in(as_read.download_header, draft) if is_new else draft
    rows = without_repeats([*settled, *found])
    check_count(len(rows))
    check_count(sum(not row.skipped for row in rows), LIST_ENTRIES)
    # Once one is chosen, the others stay on offer.
    offers = as_read.offers if as_read.is_found else draft.as_read.offers
    as_read = replace(as_read, notes=(*notes, *as_read.notes), offers=offers, other_accents=respelt)
    return replace(_with_rows(draft, rows), reading=as_read.reading, as_read=as_read)


class TypedRow(Struct, frozen=True):
    """What a row's editor sent. None leaves that part as it is."""

    answer: str
    clue: str
    forms: Sequence[str] | None = None
    sentence: str | None = None
    picture: str | None = None


def with_typed_row(draft: Draft, key: str, typed: TypedRow) -> Draft:
    """Forms that the teacher has not touched follow the answer."""
    answer, forms = typed.answer, typed.forms
    old = next((row for row in rows_of(draft) if row.key == key), None)
    if old is None:
        raise UnreadableFile(ROW_GONE(answer=shorten(answer)))
    sentence = old.sentence if typed.sentence is None else typed.sentence
    picture = old.picture if typed.picture is None else typed.picture
    row = replace(old, answer=answer, clue=typed.clue, sentence=sentence, picture=picture)
    same_forms = forms is None or tuple(forms) == old.forms
    if same_forms and row == old:
        return draft
    row = replace(row, forms=(), skipped=None, doubt=None)
    if answer != old.answer:
        row = replace(row, marked=(), american="")
    kept = old.forms if answer == old.answer and not old.skipped else None
    row = checked(row, kept if same_forms else forms)
    included = {other: it for other, it in draft.included.items() if other != key}
    return replace(draft, typed={**draft.typed, key: row}, included=included)


def with_marked(draft: Draft, included: bool) -> Draft:
    """Leaves out every marked row, or brings them all back."""
    keys = [row.key for row in rows_of(draft) if row.doubt]
    return replace(draft, included=draft.included | dict.fromkeys(keys, included))


def rows_of(draft: Draft) -> list[PreviewRow]:
    """The rows with the teacher's corrections. One whose fields were emptied is gone."""

    def corrected(row: PreviewRow) -> PreviewRow:
        row = draft.typed.get(row.key, row)
        if (included := draft.included.get(row.key)) is None:
            return row
        if not included:
            return replace(row, skipped=LEFT_OUT())
        return checked(row, row.forms or None) if row.skipped else row

    if not (draft.typed or draft.included):
        return _rows(draft)
    rows = map(corrected, _rows(draft))
    return without_repeats(it for it in rows if it.answer or it.clue or it.key not in draft.typed)


def excerpt(draft: Draft, show: str, start: int, search: str) -> Excerpt:
    rows = rows_of(draft)
    marked = [row for row in rows if row.doubt and not row.skipped]
    marked_out = [row for row in rows if row.doubt and row.skipped == LEFT_OUT()]
    skipped = [row for row in rows if row.skipped]
    found = {"marked": [row for row in rows if row.doubt], "skipped": skipped}.get(show, rows)
    if wanted := search.casefold():
        found = [
            row for row in found if wanted in f"{row.answer}\t{row.clue}\t{row.sentence}".casefold()
        ]
    start = start if 0 <= start < len(found) else 0
    counts = (len(found), len(rows) - len(skipped), len(skipped), len(marked), len(marked_out))
    lessons = {} if draft.list_id or not any(row.lesson for row in rows) else by_lesson(rows)
    sizes = {name: sum(not it.skipped for it in part) for name, part in lessons.items()}
    return Excerpt(
        found[start : start + ROWS_SHOWN], start, *counts, sizes if len(sizes) > 1 else {}
    )


def packed(draft: Draft, edited: Contents | None = None, is_copy: bool = False) -> Packed:
    """Unless it `is_copy`, it takes the place of the `edited` list, and its entries' ids."""
    return _packed(draft, rows_of(draft), edited, is_copy)


def packed_lessons(draft: Draft, title: str) -> dict[str, Packed]:
    """By name, in order. Words that stand above the first heading go by `title`."""
    rows = (row if row.lesson else replace(row, lesson=title) for row in rows_of(draft))
    lessons = by_lesson(rows)
    if len(lessons) > LESSONS_AT_ONCE:
        raise UnreadableFile(MANY_LESSONS(num=LESSONS_AT_ONCE))
    return {name: _packed(draft, part, None) for name, part in lessons.items()}


def _packed(
    draft: Draft, rows: list[PreviewRow], edited: Contents | None, is_copy: bool = False
) -> Packed:
    edited_words = _words_in(edited) if edited else []
    before, last_id = (edited_words, edited.last_entry_id) if edited and not is_copy else ([], 0)
    entries, _ = identified(entries_of(rows), before, last_id, draft.corrections)
    # A row that is left out keeps its id for its return, as long as it is that word.
    used = {entry.id for entry in entries}
    unused = {(entry.id, entry.answer) for entry in before if entry.id not in used}
    skipped = [
        row if (row.id, row.answer) in unused else replace(row, id=0) for row in _to_store(rows)
    ]
    words = pack(
        _with_teaching(entries, edited_words), draft.language, skipped, draft.clue_language
    )
    return replace(
        words,
        lower_case=draft.lower_case,
        ignore_accents=draft.ignore_accents,
        capitals=draft.capitals,
        rule=draft.rule,
        is_another_list=is_another_list(len(before), len(entries), len(before) - len(unused)),
    )


def _with_teaching(entries: list[Entry], before: list[Entry]) -> list[Entry]:
    """A word of the scheme keeps its marked letters and American spelling if it is typed again."""
    taught = {old.answer: old for old in before if old.marked or old.american}
    return [
        replace(entry, marked=old.marked, american="" if entry.forms else old.american)
        if (old := taught.get(entry.answer)) and not (entry.marked or entry.american)
        else entry
        for entry in entries
    ]


def changes(draft: Draft, replaced: Contents) -> list[Change]:
    played = [row.entry for row in rows_of(draft) if not row.skipped]
    return identified(played, _words_in(replaced), replaced.last_entry_id, draft.corrections)[1]


def _words_in(contents: Contents) -> list[Entry]:
    """Its entries, and those that are left out for now."""
    skipped = msgspec.json.decode(contents.skipped, type=list[PreviewRow])
    return [*entries_in(contents.pages), *(row.entry for row in skipped if row.id)]


def exported(draft: Draft) -> list[list[str]]:
    return download.table_of(entries_of(rows_of(draft)), draft)


def _to_store(rows: list[PreviewRow]) -> list[PreviewRow]:
    """The skipped rows but a header. A saved list numbers its rows afresh: none may name a line."""
    return [
        replace(row, skipped=WAS_REPEAT() if say.REPEAT.matches(why) else why, doubt=None)
        for row in rows
        if (why := row.skipped) and why != say.HEADER_ROW()
    ]


def _rows(draft: Draft) -> list[PreviewRow]:
    return (
        msgspec.json.decode(zlib.decompress(draft.rows), type=list[PreviewRow])
        if draft.rows
        else []
    )


def _with_rows(draft: Draft, rows: list[PreviewRow]) -> Draft:
    encoded = zlib.compress(msgspec.json.encode(rows), 1)
    return replace(draft, rows=encoded, count=len(rows))
