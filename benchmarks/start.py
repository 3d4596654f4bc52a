"""How long from the command to the first answered page."""

import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager

from .report import Result, side_by_side
from .servers import plain_uvicorn, recess_server


def _starting(server: Callable[[], AbstractContextManager[int]]) -> Callable[[], float]:
    def measure() -> float:
        start = time.perf_counter()
        with server():
            return time.perf_counter() - start

    return measure


def run(quick: bool) -> Iterator[Result]:
    recess, bare = side_by_side(
        _starting(recess_server), _starting(plain_uvicorn), runs=1 if quick else 9, unit="s"
    )
    yield Result("Start to first answered page", recess, "bare Flask app", bare, at_most=2)
