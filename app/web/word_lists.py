"""Finds the word list that a game is asked to play: built in, or saved by a teacher."""

import sqlite3
from contextlib import suppress

from flask import abort, request, url_for

from ..access import child, desks, sitters
from ..access.visitor import visitor_id
from ..limits import QUICK_LIST_BYTES
from ..moves import IllegalMove
from ..readers import sandbox
from ..readers.tables import UnreadableFile
from ..site import site
from ..store import lists, running_tests, shares
from ..store.quota import QuotaFull
from ..store.reach import Level
from ..store.running_tests import RunningTest
from ..wording import Sentence
from ..wording import gettext as _
from ..words import scheme
from ..words.builtin import packs
from ..words.directions import BACK
from ..words.entries import WordList
from . import content, plain_titles
from .filing import by_folder
from .typed_words import as_typed, pack_typed

GONE = Sentence(
    "list.gone", "That word list does not exist, or has been deleted. Choose another."
)()
UNDER_TEST = Sentence("list.under_test", "These words are closed until the spelling test ends.")()
ONLY_TO_PLAY = Sentence(
    "list.only_to_play",
    "That would show the list's words, and its code only lets you play it."
    " Ask its teacher to share it with you.",
)()


def find_list(list_id: str) -> WordList | None:
    words = _find(list_id)
    return words and plain_titles.as_shown(words)


def _find(list_id: str) -> WordList | None:
    if built_in := content.find(list_id):
        return built_in
    saved = lists.by_id(site().database, list_id)
    if saved is None or not (saved.shared or is_own(saved)):
        return None
    lists.mark_used(site().database, saved)
    return saved.words


def saved_list(level: Level, list_id: str) -> lists.SavedList:
    """A saved list, if this browser may do that much with it. Otherwise, an error page."""
    saved = lists.by_id(site().database, list_id.lower())
    if not (saved and saved.shared and saved.id == saved.words.id):
        abort(404, str(GONE))
    desks.require(level, "list", saved.words.id)
    lists.mark_used(site().database, saved)
    return saved


def private_list(key: str, *, keep: bool = False) -> lists.SavedList:
    """The list of a private link, which `keep` also puts on the desk. Or else an error page."""
    desks.require_not_shut()
    database = site().database
    saved = lists.by_private_key(database, key) or abort(404, str(GONE))
    lists.mark_used(database, saved)
    if keep and (share := shares.by_key(database, key)):
        desks.take_if_possible(share)
    return saved


def is_own(saved: lists.SavedList) -> bool:
    if saved.shared:
        return desks.may("use", "list", saved.id)
    return saved.owner == child.guest_key()


def holds(list_id: str) -> bool:
    saved = lists.by_id(site().database, list_id)
    return saved is not None and is_own(saved)


def require_readable(list_id: str) -> None:
    """Before a teacher's page is made that shows a list's words. Raises IllegalMove."""
    if not (content.find(list_id) or holds(list_id)):
        raise IllegalMove(ONLY_TO_PLAY)


def is_closed(list_id: str) -> bool:
    """During a test, practice in another browser would show a pupil the spellings.

    A built-in list is everybody's, so its games close only for the test of a class.
    """
    return any(test.class_code or not content.find(list_id) for test in _tests_hiding(list_id))


def is_hidden(list_id: str) -> bool:
    """Whether a test closes the pages that set out all of the list's words."""
    return bool(_tests_hiding(list_id))


def _tests_hiding(list_id: str) -> list[RunningTest]:
    is_anyones = is_pack_or_week(list_id)
    if not list_id or (content.find(list_id) and not is_anyones):  # The games' own puzzles
        return []
    with suppress(sqlite3.DatabaseError):  # A word that was begun can be finished without it.
        return [
            test
            for test in running_tests.on_list(site().database, scheme.id_of(list_id))
            if sitters.could_be_sitting(test)
            and not (sitters.is_teacher(test) if is_anyones else holds(list_id))
        ]
    return []


def is_pack_or_week(list_id: str) -> bool:
    return list_id in packs() or scheme.find(list_id) is not None


def require_open(list_id: str) -> None:
    if is_closed(list_id):
        abort(403, str(UNDER_TEST))


def require_not_hidden(list_id: str) -> None:
    if is_hidden(list_id):
        abort(403, str(UNDER_TEST))


def own_lists() -> list[lists.SavedList]:
    """The child's typed words, then the lists on the desks or shared with them, newest first."""
    database = site().database
    return lists.typed_by(database, child.guest_key()) + lists.by_ids(
        database, desks.reachable("list")
    )


def door_for_code(typed: str) -> str:
    """The address of the pupils' page of the list that has this code. Empty if none has."""
    code = "".join(filter(str.isalnum, typed)).lower()
    way = BACK if code[lists.ID_LENGTH :] == BACK.strip("-") else ""
    code = code[: lists.ID_LENGTH] if way else code
    meant = ("".join(typed.split()), code + way, code.translate(lists.MISREADINGS) + way)
    words = next(filter(None, map(shared_list, dict.fromkeys(meant))), None)
    return url_for("lists.door", list_id=words.id) if words else ""


def shared_list(code: str) -> WordList | None:
    """A list that anyone may play, by its id in capitals or not."""
    saved = lists.by_id(site().database, code.lower())
    return None if saved and not saved.shared else find_list(code.lower())


def asked_list() -> str:
    """The id that the picker sent, or else the one in the link."""
    return scheme.id_of(request.form.get("list", "")) or linked_id()


def linked_id() -> str:
    return scheme.id_of(request.args.get("list", ""))


def linked_list() -> WordList | None:
    """The list of a `?list=ID` link. A link to no list gets its error page."""
    list_id = linked_id()
    if not list_id:
        return None
    require_open(list_id)
    return find_list(list_id) or abort(404, str(GONE))


def list_to_play(list_id: str) -> WordList:
    """The list for a new round. Raises IllegalMove if it is gone or closed."""
    if is_closed(list_id):
        raise IllegalMove(UNDER_TEST)
    if found := find_list(list_id):
        return found
    raise IllegalMove(GONE)


def list_choices(*, with_typed_words: bool = False) -> dict[str, list[WordList]]:
    """What the picker offers this visitor, by heading. Nobody else can play their typed words."""
    own: dict[str, list[WordList]] = {}
    with suppress(sqlite3.DatabaseError):  # The built-in words play without the store.
        filed, loose = by_folder([one for one in own_lists() if one.shared or with_typed_words])
        own[_("My lists")] = _both_ways(loose)
        for folder, inside in filed.items():  # A colleague's folder may have the same name.
            heading = _("Folder: %(title)s", title=folder.title)
            own.setdefault(heading, []).extend(_both_ways(inside))
    return plain_titles.choices_as_shown({**own, **content.choices()})


def _both_ways(saved: list[lists.SavedList]) -> list[WordList]:
    return [words for one in saved for words in (one.words, one.other_way) if words]


def typed_text(list_id: str) -> str:
    """The words of this list, if this visitor typed them for their own game."""
    with suppress(sqlite3.DatabaseError):  # The built-in words play without the store.
        saved = lists.by_id(site().database, list_id) if list_id else None
        if saved and not saved.shared and is_own(saved):
            return as_typed(saved.words)
    return ""


def keep_typed_words(text: str) -> WordList:
    """Stores words typed for one visitor's own game. Raises IllegalMove, naming what is wrong."""
    try:
        words = sandbox.run(pack_typed, text) if len(text) > QUICK_LIST_BYTES else pack_typed(text)
        visitor_id()  # A new browser has no key until it is named.
        owner = child.guest_key()  # They stay on this device, as the game does.
        list_id = lists.add(site().database, owner, _("My typed words"), words, shared=False)
    except (UnreadableFile, QuotaFull) as reason:
        raise IllegalMove(reason.args[0]) from None
    return list_to_play(list_id)
