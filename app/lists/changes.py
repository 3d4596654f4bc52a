"""Changed words that pupils have met. The teacher says whether each is a correction."""

from ..site import site
from ..store import lists, results
from ..store.list_drafts import Draft
from ..store.lists import SavedList
from ..words.editions import Change
from . import drafts


def to_ask_about(draft: Draft, saved: SavedList | None) -> list[Change]:
    if not (saved and (draft.typed or draft.source)):
        return []
    database = site().database
    if not (met := results.entries_met(database, saved.words.id)):
        return []
    changes = drafts.work_on(draft, drafts.changes, lists.contents_of(database, saved))
    return [change for change in changes if change.old.id in met]
