"""Moves a site that an earlier Recess kept in Windows' AppData. `data_folder.py` says why."""

import logging
import os
import shutil
import sqlite3
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from .. import data_folder
from .atomic_file import atomic_file
from .backup import STATE_FILES, is_in_use, keep_copy
from .database import DATABASE_FILE

log = logging.getLogger("recess")


def leave_app_data() -> None:
    """If anything stands in the way, the site stays whole where it is, until the next start."""
    if not data_folder.IS_WINDOWS or os.environ.get("RECESS_STATE_DIR"):
        return
    folder, target = data_folder.data_folder(), data_folder.windows_folder()
    if folder == target or is_in_use(folder / DATABASE_FILE):
        return
    others = [site for site in data_folder.folders_in_app_data() if site != folder]
    try:
        with TemporaryDirectory(dir=target.parent, prefix=".recess-") as scratch:
            draft = Path(scratch) / target.name
            shutil.copytree(folder, draft, copy_function=_copy_to_disk)
            for other in others:  # Made under another Python. The laptop's page offers them.
                keep_copy(other, draft)
            draft.rename(target)
    except (OSError, sqlite3.Error) as fault:
        log.warning("The data could not be moved to %s: %s", target, fault)
    else:
        shutil.rmtree(folder, ignore_errors=True)
        for other in others:
            _delete_what_was_kept(other)


def _delete_what_was_kept(folder: Path) -> None:
    """Or erasing the kept copy would leave its data on disk. Files that it lacks stay."""
    with suppress(OSError, sqlite3.Error):
        if not is_in_use(folder / DATABASE_FILE):
            for name in STATE_FILES:
                (folder / name).unlink(missing_ok=True)
            folder.rmdir()


def _copy_to_disk(source: str, target: str) -> None:
    """Waits for the disk, since the original is about to be deleted."""
    with atomic_file(Path(target)) as draft:
        shutil.copyfile(source, draft)
