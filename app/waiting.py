"""Lets a request wait, for the sandbox or a locked database, without holding up other requests.

`recess serve` runs one request at a time (see serving/threads.py), and is told here when one has
to wait. In a command, or under another server, there is nobody to tell.
"""

from collections.abc import Callable
from contextvars import ContextVar

PATIENCE_SECONDS = 0.05  # Work that takes longer than this is slow, and is not waited for.

let_others_go: ContextVar[Callable[[], None]] = ContextVar("let_others_go", default=lambda: None)


def step_aside() -> None:
    """Call before waiting. From here on, other requests run beside this one."""
    let_others_go.get()()
