"""The desks that this browser holds, and the one test of what it may do."""

import sqlite3
from contextlib import suppress

from flask import abort, redirect, session, url_for

from ..site import site
from ..store import desks, reach, shares
from ..store.desks import Desk
from ..store.reach import Kind, Level
from ..store.shares import Share
from ..wording import Sentence
from . import child, hosting, lock
from .visitor import known_visitor, visitor_id

NOT_YOURS = Sentence(
    "desk.not_yours", "This is not on your desk. Open your desk's key, or ask for it to be shared."
)()
NOT_ALLOWED = Sentence(
    "desk.not_allowed", "This was shared with you, but not for that. Ask whoever shared it."
)()


def may(level: Level, kind: Kind, thing: str) -> bool:
    """Whether this browser may use a thing, also edit it, or also delete and share it ("own")."""
    if is_shut():
        return False
    found = reach.level_of(site().database, _ids_of_holders(), kind, thing)
    return reach.allows(found, level) or hosting.has_opened(kind, thing)


def require(level: Level, kind: Kind, thing: str) -> None:
    require_not_shut()
    if not may(level, kind, thing):
        abort(403, str(NOT_ALLOWED if may("use", kind, thing) else NOT_YOURS))


def reachable(kind: Kind) -> dict[str, Level]:
    """All of one kind that is on this browser's desks or is shared with them, by id."""
    held = held_ids()
    return reach.things_of(site().database, held, kind) if held else {}


def is_shut() -> bool:
    """Whether this browser's desks are closed to it for now."""
    return hosting.signed_out() or lock.locked_desk() is not None


def require_not_shut() -> None:
    """Leads to the page that opens them. Keys and links need it too: they stay in the history."""
    if lock.locked_desk():
        abort(redirect(url_for("lock.page"), 303))
    if hosting.signed_out():
        hosting.require_host()


def held_desks() -> list[Desk]:
    """The one that was opened last comes first."""
    return [] if is_shut() else desks.of_browser(site().database, known_visitor())


def held_ids() -> list[str]:
    """With that of the pupil who is signed in, if they have saved a list."""
    return [] if is_shut() else _ids_of_holders()


def _ids_of_holders() -> list[str]:
    pupil = child.pupil()
    holders = [known_visitor(), child.pupil_key(pupil)] if pupil else [known_visitor()]
    return [desk.id for holder in holders for desk in desks.of_browser(site().database, holder)]


def own_desk() -> Desk:
    """Where new things go, made if this browser has none. Call outside a transaction."""
    if child.pupil() and not (is_shut() or held_desks()):  # Do not stop them at their own desk.
        session["left_open_for"] = session["pupil"]
    return _desk_of(visitor_id())


def mark_used() -> None:
    """Call outside a transaction."""
    for desk in held_desks():
        desks.mark_used(site().database, desk)


def desk_for_list() -> Desk:
    """On a device with no desk, a pupil's list goes with them, and not to the next child."""
    pupil = child.pupil()
    return _desk_of(child.pupil_key(pupil)) if pupil and not held_desks() else own_desk()


def _desk_of(holder: str) -> Desk:
    require_not_shut()
    database = site().database
    for desk in desks.of_browser(database, holder)[:1]:
        desks.mark_used(database, desk)
        return desk
    with database.transaction():  # Look again, in case this is the second of two taps.
        return next(iter(desks.of_browser(database, holder)), None) or desks.add(database, holder)


def already_has(share: Share) -> bool:
    """Whether the desks already have all that this share gives."""
    found = reach.level_of(site().database, held_ids(), share.kind, share.thing)
    return reach.allows(found, share.level)


def take_share(share: Share) -> None:
    """Puts a shared thing on this browser's desk."""
    require_not_shut()
    if not already_has(share):
        database, desk = site().database, own_desk()
        with database.transaction():
            shares.take(database, share, desk.id)


def take_if_possible(share: Share) -> None:
    """For a link whose own page must open even when the store is full or busy."""
    with suppress(sqlite3.OperationalError):
        take_share(share)
