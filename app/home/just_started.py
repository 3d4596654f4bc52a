"""Opens the laptop's backups and lost desks only for a few minutes after Recess is started.

The browser stands open before a class all day, so it proves nothing. Whoever can start Recess can
read its files anyway. A second start is another process, which tells this one through a file.
"""

import os
import time
from contextlib import suppress
from pathlib import Path

from flask import render_template
from flask.typing import ResponseReturnValue

from ..access import hosting
from ..limits import JUST_STARTED_SECONDS
from ..site import site

STARTED_FILE = "started"


def note_start(state_dir: Path) -> None:
    with suppress(OSError):  # A full disk must not stop the start.
        (state_dir / STARTED_FILE).touch()
        os.utime(state_dir / STARTED_FILE, (time.time(), time.time()))


def guard() -> ResponseReturnValue | None:
    if hosting.is_admin() or _has_just_started():
        return None
    return render_template("home/start_again.html"), 403


def _has_just_started() -> bool:
    file = site().settings.state_dir / STARTED_FILE
    return file.exists() and abs(time.time() - file.stat().st_mtime) < JUST_STARTED_SECONDS
