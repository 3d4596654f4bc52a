"""The threads that run Flask.

One thread takes the requests in order. Python runs one thread at a time anyway, and with several
a move would lose its place at every call to SQLite, while holding the database against the rest.
When that thread has to wait, or is slow, a new one takes over, and it ends with its own request.
"""

import asyncio
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from queue import SimpleQueue
from typing import Any, TypeVar

from ..waiting import PATIENCE_SECONDS, how_to_step_aside

T = TypeVar("T")


class Threads:
    def __init__(self) -> None:
        self._jobs: SimpleQueue[tuple[Callable[[], Any], asyncio.Future[Any]]] = SimpleQueue()
        self._changing = threading.Lock()
        self._is_watching = False
        self._start_another()

    def run(self, work: Callable[[], T]) -> asyncio.Future[T]:
        result: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._jobs.put((work, result))
        if not self._is_watching:
            self._watch()
        return result

    def _watch(self) -> None:
        """For as long as requests are queued, sees that none waits behind a slow one."""
        self._is_watching = not self._jobs.empty()
        if self._is_watching:
            asyncio.get_running_loop().call_later(PATIENCE_SECONDS / 2, self._watch)
            with self._changing:
                if self._busy_since and time.monotonic() - self._busy_since > PATIENCE_SECONDS:
                    self._start_another()

    @contextmanager
    def _step_aside(self) -> Iterator[None]:
        with self._changing:
            if self._current is threading.current_thread():
                self._start_another()
        yield

    def _start_another(self) -> None:
        self._busy_since: float | None = None
        self._current = threading.Thread(target=self._take_jobs, daemon=True)
        self._current.start()

    def _take_jobs(self) -> None:
        how_to_step_aside.set(self._step_aside)
        while self._do(*self._jobs.get()):
            pass

    def _do(self, work: Callable[[], Any], result: asyncio.Future[Any]) -> bool:
        """Says whether this thread is still the one to take the next job."""
        self._busy_since = time.monotonic()
        settle: Callable[[Any], object]
        try:
            settle, outcome = result.set_result, work()
        except Exception as fault:
            settle, outcome = result.set_exception, fault
        with self._changing:
            if goes_on := self._current is threading.current_thread():
                self._busy_since = None
        # A stop that ran out of time has given the request up, and may have closed the loop.
        with suppress(RuntimeError):
            result.get_loop().call_soon_threadsafe(lambda: result.cancelled() or settle(outcome))
        return goes_on
