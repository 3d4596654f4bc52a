"""The threads that run Flask.

The event loop hands each request to one thread, and stands still until it is answered. Python runs
one thread at a time anyway, and if both ran, a move would lose its place at every call to SQLite.
If the request has to wait, or is slow, the loop goes on with a new thread.
"""

import asyncio
import threading
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import Any, TypeVar

from ..waiting import PATIENCE_SECONDS, let_others_go

T = TypeVar("T")
Jobs = SimpleQueue[tuple[Callable[[], Any], Future[Any], Callable[[], None]] | None]


class Threads:
    def __init__(self) -> None:
        self._jobs = _start_thread()

    async def run(self, work: Callable[[], T]) -> T:
        result: Future[T] = Future()
        result.set_running_or_notify_cancel()  # Or a stop that ran out of time would cancel it.
        may_go_on: SimpleQueue[None] = SimpleQueue()
        self._jobs.put((work, result, lambda: may_go_on.put(None)))
        with suppress(Empty):
            may_go_on.get(timeout=PATIENCE_SECONDS)
        if result.done():
            return result.result()
        self._jobs.put(None)  # That thread ends with this request.
        self._jobs = _start_thread()
        return await asyncio.wrap_future(result)


def _start_thread() -> Jobs:
    jobs: Jobs = SimpleQueue()
    threading.Thread(target=_take_jobs, args=[jobs], daemon=True).start()
    return jobs


def _take_jobs(jobs: Jobs) -> None:
    for work, result, let_loop_go_on in iter(jobs.get, None):
        let_others_go.set(let_loop_go_on)
        try:
            result.set_result(work())
        except Exception as fault:
            result.set_exception(fault)
        let_loop_go_on()
        del work, result  # An idle thread must not keep a request's body.
