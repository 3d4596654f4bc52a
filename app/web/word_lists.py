"""Finds the word list that a game is asked to play: built in, or saved by a teacher."""

import sqlite3
from contextlib import suppress
from dataclasses import replace

from flask import abort, request, url_for

from ..moves import IllegalMove, count_of
from ..store import lists
from ..store.quota import QuotaFull
from ..tables import UnreadableFile
from ..words.builtin import packs
from ..words.entries import WordList
from ..words.importing import Imported, import_text
from .hosting import signed_out
from .site import site
from .visitor import known_visitor, visitor_id

GONE = "That word list does not exist, or has been deleted. Choose another."
TYPED_TITLE = "My typed words"
LINES_NAMED = 5  # Of those that cannot be played


def find_list(list_id: str) -> WordList | None:
    puzzles = site().puzzles
    if list_id == "puzzles":
        return puzzles.all
    if list_id.startswith("puzzles-"):
        return puzzles.categories.get(list_id)
    if list_id.startswith("pack-"):
        return packs().get(list_id)
    saved = lists.by_id(site().database, list_id)
    if saved is None or not (saved.shared or is_own(saved)):
        return None
    lists.mark_used(site().database, saved)
    return saved.words


def is_own(saved: lists.SavedList) -> bool:
    return saved.owner == known_visitor() and not (saved.shared and signed_out())


def own_lists() -> list[lists.SavedList]:
    """What was saved or typed in this browser, newest first."""
    visitor = known_visitor()
    return list(filter(is_own, lists.owned_by(site().database, visitor))) if visitor else []


def door_for_code(typed: str) -> str:
    """The address of the pupils' page of the list that has this code. Empty if none has."""
    code = "".join(filter(str.isalnum, typed)).lower()
    saved = lists.by_id(site().database, code) if len(code) == lists.ID_LENGTH else None
    return url_for("lists.share", list_id=code) if saved and saved.shared else ""


def asked_list() -> str:
    """The id that the picker sent, or else the one in the link."""
    return request.form.get("list") or request.args.get("list", "")


def linked_list() -> WordList | None:
    """The list of a `?list=ID` link. A link to no list gets its error page."""
    list_id = request.args.get("list")
    return (find_list(list_id) or abort(404, GONE)) if list_id else None


def list_to_play(list_id: str) -> WordList:
    """The list for a new round. Raises IllegalMove if it is gone."""
    if found := find_list(list_id):
        return found
    raise IllegalMove(GONE)


def list_choices(*, with_typed_words: bool = False) -> dict[str, list[WordList]]:
    """What the picker offers this visitor, by heading. Nobody else can play their typed words."""
    own = []
    with suppress(sqlite3.DatabaseError):  # The built-in words play without the store.
        own = [saved.words for saved in own_lists() if saved.shared or with_typed_words]
    return {
        "My lists": own,
        "Classroom packs": list(packs().values()),
        "Puzzles by category": list(site().puzzles.categories.values()),
    }


def keep_typed_words(text: str) -> WordList:
    """Stores words typed for one visitor's own game. Raises IllegalMove, naming what is wrong."""
    try:
        imported = _import_typed(text)
        _refuse_unplayable(imported)
        list_id = lists.add(site().database, visitor_id(), TYPED_TITLE, imported, shared=False)
    except (UnreadableFile, QuotaFull) as reason:
        raise IllegalMove(str(reason)) from None
    return list_to_play(list_id)


def _import_typed(text: str) -> Imported:
    """There is no preview to correct a guess, so whatever may be a word is played."""
    imported = import_text(text)
    reading = imported.reading
    if any(title.isalpha() for title in imported.titles):
        reading = replace(reading, keep_titles=True)
    only_words = not any(" " in entry.clue for entry in imported.entries)
    if imported.separator == "," and only_words and not imported.has_header:
        reading = replace(reading, layout="words")
    return imported if reading == imported.reading else import_text(text, reading)


def _refuse_unplayable(imported: Imported) -> None:
    faults = [skipped for skipped in imported.skipped if skipped.kind == "unplayable"]
    named = [str(fault) for fault in faults[:LINES_NAMED]]
    if len(faults) > LINES_NAMED:
        named.append(f"{count_of(len(faults) - LINES_NAMED, 'other')} cannot be played either.")
    if named or not imported.entries:
        raise IllegalMove(" ".join(named) or "Type at least one word.")
