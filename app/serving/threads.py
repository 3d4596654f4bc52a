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
from queue import SimpleQueue
from typing import Any, TypeVar

from ..waiting import PATIENCE_SECONDS, let_others_go

TURN_SECONDS = 0.01  # Several requests share a turn: changing threads costs as much as a small one.
_OVERRUN_SECONDS = 0.005  # How much longer the event loop waits for a turn to end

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
        self._next_turn = None
        if self._thread.has_left or self._thread.is_slow:
            self._thread.leave()
            self._thread = _Thread(self._jobs)
        if self._thread.is_resting.is_set():
            self._thread.take_turn()
        if self._jobs:
            pause = 0 if self._thread.is_resting.is_set() else _OVERRUN_SECONDS
            self._next_turn = loop.call_later(pause, self._give_turn, loop)


class _Thread:
    def __init__(self, jobs: Jobs) -> None:
        self.has_left = False
        self.is_resting = threading.Event()
        self.is_resting.set()
        self._jobs = jobs
        self._turns: SimpleQueue[None] = SimpleQueue()
        self._turn_began = 0.0
        threading.Thread(target=self._work, daemon=True).start()

    @property
    def is_slow(self) -> bool:
        took = time.monotonic() - self._turn_began
        return took > PATIENCE_SECONDS and not self.is_resting.is_set()

    def take_turn(self) -> None:
        """Holds the event loop until the turn is over, or has overrun."""
        self.is_resting.clear()
        self._turn_began = time.monotonic()
        self._turns.put(None)
        self.is_resting.wait(TURN_SECONDS + _OVERRUN_SECONDS)

    def leave(self) -> None:
        """The thread ends with the request that it has."""
        self.has_left = True
        self.is_resting.set()
        self._turns.put(None)  # In case it is waiting for one

    def _work(self) -> None:
        let_others_go.set(self.leave)
        while not self.has_left:
            self._turns.get()
            end = time.monotonic() + TURN_SECONDS
            with suppress(IndexError):  # No job is left.
                while not self.has_left and time.monotonic() < end:
                    _do(*self._jobs.popleft())
            self.is_resting.set()


def _do(work: Callable[[], Any], result: asyncio.Future[Any]) -> None:
    settle: Callable[[Any], object]
    try:
        settle, outcome = result.set_result, work()
    except Exception as fault:
        settle, outcome = result.set_exception, fault
    # A stop that ran out of time has given the request up, and may have closed the loop.
    with suppress(RuntimeError):
        result.get_loop().call_soon_threadsafe(lambda: result.cancelled() or settle(outcome))
