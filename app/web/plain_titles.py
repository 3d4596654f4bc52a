"""Where a class's work differs, a child sees no title of its lists: it may tell their level."""

import sqlite3
from contextlib import suppress

from msgspec.structs import replace

from ..access import child, desks
from ..site import site
from ..store import set_work
from ..wording import gettext as _
from ..words.entries import WordList
from ..words.scheme import code_of


def untitled(words: WordList) -> WordList:
    return replace(words, id=code_of(words.id), title=_("Your words"))


def as_shown(words: WordList) -> WordList:
    return untitled(words) if words.id == _own_list() else words


def choices_as_shown(choices: dict[str, list[WordList]]) -> dict[str, list[WordList]]:
    """The child's own list leaves its heading too, which may name a school year."""
    own = _own_list()
    found = [untitled(words) for lists in choices.values() for words in lists if words.id == own]
    if not found:
        return choices
    rest = {name: [it for it in lists if it.id != own] for name, lists in choices.items()}
    return {_("My class"): found[:1], **rest}


def _own_list() -> str:
    """The id of the signed-in pupil's list, if its title is to be hidden in this browser."""
    with suppress(sqlite3.DatabaseError):  # The built-in words play without the store.
        database, pupil = site().database, child.pupil()
        if pupil and set_work.hides_titles(database, pupil):
            work = set_work.of_pupil(database, pupil)
            if work and not desks.may("use", "class", pupil.class_code):
                return work.source.id
    return ""
