"""A test has its own copy of its words, but follows their corrections, as a class's grid does."""

from msgspec.structs import replace

from ..store import american, lists, reach
from ..store.database import Database
from ..store.lists import SavedList
from ..store.rooms import Room
from .rules.dictation import Dictation


def corrected(database: Database, room: Room, test: Dictation) -> Dictation:
    """A word that has left its list stays in the test, and a new one does not join it."""
    versions, brought_up = dict(test.list_versions), []
    accepts_american = american.is_accepted(database, room.class_code or "")
    for tested in test.lists:
        entries, saved = tested.deal.entries, lists.by_id(database, tested.list_id)
        if saved and saved.version != versions.get(saved.id) and _has_list(database, room, saved):
            versions[saved.id] = saved.version
            entries = tuple(saved.words.with_id(it.id) or it for it in entries)
        entries = tuple(it.accepting_american(accepts_american) for it in entries)
        brought_up.append(replace(tested, deal=replace(tested.deal, entries=entries)))
    longest, *others = brought_up
    return replace(test, deal=longest.deal, others=tuple(others), list_versions=versions)


def _has_list(database: Database, room: Room, saved: SavedList) -> bool:
    """A list that has been taken back sends no more words."""
    if room.class_code:
        return reach.class_has_list(database, room.class_code, saved.id)
    return reach.level_of(database, [room.owner], "list", saved.id) is not None
