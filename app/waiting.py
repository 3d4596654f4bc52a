"""Lets a request wait, for the sandbox or a locked database, without holding up other requests.

`recess serve` runs one request at a time (see serving/threads.py), and is told here when one has
to wait. In a command, or under another server, there is nobody to tell.
"""

from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from contextvars import ContextVar

PATIENCE_SECONDS = 0.05  # Work that takes longer than this is slow, and is not waited for.

how_to_step_aside: ContextVar[Callable[[], AbstractContextManager[None]]] = ContextVar(
    "how_to_step_aside", default=nullcontext
)


def stepping_aside() -> AbstractContextManager[None]:
    """Other requests run during this block. It should wait, and not compute."""
    return how_to_step_aside.get()()
