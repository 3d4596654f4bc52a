"""A teacher's lists, sorted into their folders."""

from collections.abc import Sequence

from ..access.desks import reachable
from ..site import site
from ..store import folders
from ..store.folders import Folder
from ..store.lists import SavedList


def by_folder(saved: Sequence[SavedList]) -> tuple[dict[Folder, list[SavedList]], list[SavedList]]:
    """Each of this browser's folders with its lists in order, and the lists that are in none.

    A list that was shared on its own counts as in none, since its folder's name was not shared.
    """
    own = folders.by_ids(site().database, list(reachable("folder")))
    filed = {
        folder: sorted((one for one in saved if one.folder == folder.id), key=lambda one: one.place)
        for folder in own
    }
    known = {folder.id for folder in own}
    return filed, [one for one in saved if one.folder not in known]
