"""Reads an upload without slowing anybody's game.

Python runs one thread at a time, so a long import would hold up every move. All but small text
files are therefore read by this module run as a program of its own, at the lowest priority.
"""

import io
import logging
import os
import subprocess
import sys
import tempfile
import threading
import traceback
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path

import msgspec

from ..limits import IMPORT_WAIT_SECONDS, IMPORTS_AT_ONCE, KB, MINUTE, SMALL_UPLOAD_BYTES
from ..spool import Part
from ..tables import HEAD_BYTES, Kind, UnreadableFile, kind_of
from . import readers
from .readers import Question, Steps

Files = Sequence[tuple[str, Part]]

FAILED = "Something in this file could not be read. Try another export, or type your days."
BUSY = "Many files are being read just now. Wait a few minutes, then send yours again."
_PATIENCE_SECONDS = 30 * MINUTE  # The readers keep to a limit of their own; this is for a hang.
_BUFFER_BYTES = 8 * KB

log = logging.getLogger("recess")
_small_turns = threading.Semaphore(IMPORTS_AT_ONCE)
_large_turns = threading.Semaphore(IMPORTS_AT_ONCE)


@dataclass(frozen=True)
class _Report:
    steps: Steps | None = None
    question: Question | None = None
    refusal: str = FAILED
    fault: str = ""  # For the log

    def outcome(self) -> Steps | Question:
        if self.fault:
            log.error("An import failed: %s", self.fault)
        if found := self.steps or self.question:
            return found
        raise UnreadableFile(self.refusal)


def import_files(files: Files) -> Steps | Question:
    """The files must share one spool. Raises UnreadableFile."""
    is_small = sum(part.size for _, part in files) <= SMALL_UPLOAD_BYTES
    turns = _small_turns if is_small else _large_turns
    if not turns.acquire(timeout=IMPORT_WAIT_SECONDS):
        raise UnreadableFile(BUSY)
    try:
        is_quick = is_small and not any(_is_packed(part) for _, part in files)
        return (_read(files) if is_quick else _read_apart(files)).outcome()
    finally:
        turns.release()


def import_answer(question: Question, value: str) -> Steps | Question:
    """Goes on with one of the question's options. Raises UnreadableFile."""
    return _attempt(lambda: readers.answer(question, value)).outcome()


def _is_packed(part: Part) -> bool:
    try:
        return kind_of(part.read(HEAD_BYTES)) is not Kind.TEXT
    except UnreadableFile:
        return False
    finally:
        part.seek(0)


def _read(files: Files) -> _Report:
    streams = [(name, io.BufferedReader(part, _BUFFER_BYTES)) for name, part in files]
    return _attempt(lambda: readers.read_steps(streams))


def _attempt(read: Callable[[], Steps | Question]) -> _Report:
    try:
        found = read()
    except UnreadableFile as reason:
        return _Report(refusal=str(reason))
    except Exception as fault:
        # Where it happened, and not the exception's text, which may quote the file.
        where = "".join(traceback.format_tb(fault.__traceback__))
        return _Report(fault=f"{type(fault).__name__}\n{where}")
    return _Report(steps=found) if isinstance(found, Steps) else _Report(question=found)


def _read_apart(files: Files) -> _Report:
    """The spool is the program's standard input, with a list of its parts added at the end."""
    with ExitStack() as stack:
        spool = files[0][1].spool
        if isinstance(spool, io.BytesIO):
            content, spool = spool.getvalue(), stack.enter_context(tempfile.TemporaryFile())
            spool.write(content)
        end = spool.seek(0, io.SEEK_END)
        spool.write(msgspec.json.encode([(name, part.start, part.size) for name, part in files]))
        spool.flush()
        try:
            done = subprocess.run(
                [sys.executable, "-m", __name__, str(end)],
                cwd=Path(__file__).parents[2],
                stdin=spool,
                capture_output=True,
                timeout=_PATIENCE_SECONDS,
                check=True,
            )
        except subprocess.SubprocessError as fault:
            return _Report(fault=str(fault))
    return msgspec.msgpack.decode(done.stdout, type=_Report)


def _main(end: int) -> None:
    if sys.platform != "win32":
        import resource

        os.nice(19)
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))  # A crash must not save the upload.
    spool = sys.stdin.buffer
    spool.seek(end)
    parts = msgspec.json.decode(spool.read(), type=list[tuple[str, int, int]])
    report = _read([(name, Part(spool, start, size)) for name, start, size in parts])
    sys.stdout.buffer.write(msgspec.msgpack.encode(report))


if __name__ == "__main__":
    _main(int(sys.argv[1]))
