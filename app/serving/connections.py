"""Uvicorn's connection, with the two limits that it lacks on the head of a request."""

import asyncio

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from ..limits import HEADER_BYTES


class Connection(HttpToolsProtocol):
    _head_bytes: int | None = 0  # How much of a request's head has come; None once all of it has

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._close_if_nothing_comes()

    def data_received(self, data: bytes) -> None:
        if self._head_bytes is not None:
            self._head_bytes += len(data)
        super().data_received(data)
        if (self._head_bytes or 0) > HEADER_BYTES:
            self.send_400_response("The request's headers are too large.")
        elif self.cycle is None or self.cycle.response_complete:
            self._close_if_nothing_comes()

    def on_headers_complete(self) -> None:
        self._head_bytes = None
        super().on_headers_complete()

    def on_message_complete(self) -> None:
        self._head_bytes = 0
        super().on_message_complete()

    def _close_if_nothing_comes(self) -> None:
        """Uvicorn sets this timer only after an answer, and any byte cancels it."""
        self.timeout_keep_alive_task = self.loop.call_later(
            self.timeout_keep_alive, self.timeout_keep_alive_handler
        )
