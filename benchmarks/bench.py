"""Holds one benchmark's servers, phones and event loop, and clears them away afterwards."""

import asyncio
from collections.abc import Callable
from contextlib import AbstractContextManager, ExitStack, closing

from .phones import Phone


class Bench(ExitStack):
    def __init__(self) -> None:
        super().__init__()
        self.run = self.enter_context(asyncio.Runner()).run

    def phones(self, server: AbstractContextManager[int]) -> Callable[[], Phone]:
        """Starts the server, and gives a maker of phones that visit it."""
        port = self.enter_context(server)
        self.callback(lambda: self.run(asyncio.sleep(0)))  # Lets the phones finish hanging up.
        return lambda: self.enter_context(closing(Phone(port)))
