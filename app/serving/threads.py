"""The threads that run Flask.

The event loop and one thread take turns. Python runs one thread at a time anyway, and if both were
ready, a move would lose its place at every call to SQLite, while holding the database against the
rest. When a request has to wait, or is slow, its thread leaves with it, and a new one takes over.
"""

import asyncio
import threading
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import Any, TypeVar

from ..waiting import PATIENCE_SECONDS, let_others_go

TURN_SECONDS = 0.01  # A turn for each request would cost as much again as a small page.

T = TypeVar("T")
Jobs = deque[tuple[Callable[[], Any], asyncio.Future[Any]]]


class Threads:
    def __init__(self) -> None:
        self._jobs: Jobs = deque()
        self._thread = _Thread(self._jobs)
        self._next_turn: asyncio.Handle | None = None

    def run(self, work: Callable[[], T]) -> asyncio.Future[T]:
        loop = asyncio.get_running_loop()
        self._jobs.append((work, result := loop.create_future()))
        self._next_turn = self._next_turn or loop.call_soon(self._give_turn, loop)
        return result

    def _give_turn(self, loop: asyncio.AbstractEventLoop) -> None:
        self._thread.take_turn()
        if self._thread.has_left:
            self._thread = _Thread(self._jobs)
        self._next_turn = loop.call_soon(self._give_turn, loop) if self._jobs else None


class _Thread:
    def __init__(self, jobs: Jobs) -> None:
        self.has_left = False
        self._jobs = jobs
        self._turn_begins: SimpleQueue[None] = SimpleQueue()
        self._turn_ends: SimpleQueue[None] = SimpleQueue()
        threading.Thread(target=self._work, daemon=True).start()

    def take_turn(self) -> None:
        """Holds the caller until the turn is over."""
        self._turn_begins.put(None)
        try:
            self._turn_ends.get(timeout=PATIENCE_SECONDS)
        except Empty:
            self._leave()

    def _leave(self) -> None:
        self.has_left = True
        self._turn_ends.put(None)
        self._turn_begins.put(None)  # In case it has just gone back to waiting for one

    def _work(self) -> None:
        let_others_go.set(self._leave)
        while not self.has_left:
            self._turn_begins.get()
            end = time.monotonic() + TURN_SECONDS
            with suppress(IndexError):  # No job is left.
                while not self.has_left and time.monotonic() < end:
                    _do(*self._jobs.popleft())
            self._turn_ends.put(None)


def _do(work: Callable[[], Any], result: asyncio.Future[Any]) -> None:
    settle: Callable[[Any], object]
    try:
        settle, outcome = result.set_result, work()
    except Exception as fault:
        settle, outcome = result.set_exception, fault
    # A stop that ran out of time has given the request up, and may have closed the loop.
    with suppress(RuntimeError):
        result.get_loop().call_soon_threadsafe(lambda: result.cancelled() or settle(outcome))
