"""A backup is one zip file, holding the database and the key."""

import secrets
import shutil
import sqlite3
import time
import zipfile
import zlib
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from .database import DATABASE_FILE, Database
from .drafts import draft_of
from .keys import KEY_FILE, read_key_file
from .migrate import migrate

_MEMBERS = (KEY_FILE, DATABASE_FILE)
_STATE_FILES = (KEY_FILE, f"{DATABASE_FILE}-wal", f"{DATABASE_FILE}-shm", DATABASE_FILE)


class BackupRefused(Exception):
    """Nothing was changed. The text is one sentence that says why."""


def back_up(folder: Path, target: Path) -> None:
    """Copies the state as it stood at one instant. A running server does not have to wait."""
    if not all((folder / name).is_file() for name in _MEMBERS):
        raise BackupRefused(f"There is nothing to back up in {folder}: check RECESS_STATE_DIR.")
    if target.resolve() in [(folder / name).resolve() for name in _STATE_FILES]:
        raise BackupRefused("A backup cannot take the place of what it copies.")
    with draft_of(target) as draft, TemporaryDirectory(dir=target.parent) as scratch:
        copy = Path(scratch) / DATABASE_FILE
        with (
            closing(Database(folder / DATABASE_FILE)) as live,
            closing(sqlite3.connect(copy)) as snapshot,
        ):
            live.connection.backup(snapshot)
        _check(copy)  # Or a damaged database would quietly replace the last good backup.
        with zipfile.ZipFile(draft, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
            archive.write(folder / KEY_FILE, KEY_FILE)
            archive.write(copy, DATABASE_FILE)


def restore(source: Path, folder: Path) -> Path | None:
    """Makes a backup the state. If there was state before, gives the folder it was moved to."""
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    if _in_use(folder / DATABASE_FILE):
        raise BackupRefused("Recess is running: stop it before you restore.")
    with TemporaryDirectory(dir=folder) as scratch:
        unpacked = Path(scratch)
        _unpack(source, unpacked)
        read_key_file(unpacked / KEY_FILE)
        _check(unpacked / DATABASE_FILE)
        migrate(Database(unpacked / DATABASE_FILE))
        aside = _set_aside(folder)
        for name in _MEMBERS:
            (unpacked / name).replace(folder / name)
    return aside


def _unpack(source: Path, folder: Path) -> None:
    try:
        with zipfile.ZipFile(source) as archive:
            for name in _MEMBERS:
                with draft_of(folder / name) as draft, draft.open("wb") as file:
                    shutil.copyfileobj(archive.open(name), file)
    except (zipfile.BadZipFile, zlib.error, EOFError, KeyError, RuntimeError):
        raise BackupRefused(f"{source} is not a whole backup made by Recess.") from None


def _check(path: Path) -> None:
    with closing(sqlite3.connect(path)) as connection:
        if connection.execute("PRAGMA quick_check").fetchone() != ("ok",):
            raise BackupRefused("The database is damaged, so it was not copied.")


def _in_use(path: Path) -> bool:
    if not path.exists():
        return False
    with closing(sqlite3.connect(path, timeout=0, isolation_level=None)) as connection:
        try:
            connection.executescript("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; ROLLBACK")
        except sqlite3.DatabaseError as fault:  # A damaged one is just what a restore is for.
            return fault.sqlite_errorname.startswith("SQLITE_BUSY")
    return False


def _set_aside(folder: Path) -> Path | None:
    present = [name for name in _STATE_FILES if (folder / name).exists()]
    if not present:
        return None
    aside = folder / f"before-restore-{time.strftime('%Y-%m-%d')}-{secrets.token_hex(2)}"
    aside.mkdir(mode=0o700)
    for name in present:
        (folder / name).replace(aside / name)
    return aside
