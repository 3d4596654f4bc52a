"""A phone for load tests: one open connection, its cookies, and just enough HTTP to be cheap."""

import asyncio
import gzip
import html
import io
import re
import time
from collections.abc import Awaitable, Callable, Sequence
from urllib.parse import urlencode

from msgspec import Struct
from werkzeug.datastructures import FileStorage
from werkzeug.test import encode_multipart

from app.limits import STALLED_SECONDS

from .report import check
from .servers import HOST, PATIENCE

WIFI_BYTES = 100_000_000 // 8  # A second, for an upload
MAIN_ONLY = "Recess-Part: main\r\n"
ONE_TRIP = f"Prefer: return=representation\r\n{MAIN_ONLY}"
_BURST_BYTES = 256 * 1024


class Reply(Struct, frozen=True):
    path: str
    status: int
    headers: dict[str, str]
    text: str

    def find(self, pattern: str) -> str:
        """The pattern's one group, or nothing."""
        found = re.search(pattern, self.text)
        return html.unescape(found[1]) if found else ""

    def fact(self, name: str) -> str:
        marked = f'data-fact="{name}"'
        return self.find(rf'{marked}\s+data-value="([^"]*)"') or self.find(f"{marked}[^>]*>([^<]*)")

    @property
    def phase(self) -> str:
        return self.find('data-phase="([^"]*)"')

    @property
    def hidden(self) -> dict[str, str]:
        return dict(re.findall(r'type="hidden"\s+name="([^"]*)"\s+value="([^"]*)"', self.text))


class Phone:
    def __init__(self, port: int) -> None:
        self.port = port
        self._cookies: dict[str, str] = {}
        self._streams: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None
        self._used_at = 0.0

    async def open(self, path: str) -> Reply:
        return await self._page(await self.request("GET", path))

    async def refresh(self, page: Reply) -> Reply:
        """Fetches the page again as the scripts do."""
        return await self._page(await self.request("GET", page.path, MAIN_ONLY))

    async def send(self, page: Reply, **fields: str) -> Reply:
        """Sends a form of the page as the scripts do, and gives the page that follows."""
        body = urlencode(page.hidden | fields).encode()
        kind = "Content-Type: application/x-www-form-urlencoded\r\n"
        return await self._page(await self.request("POST", page.path, kind + ONE_TRIP, body))

    async def upload(self, page: Reply, content: bytes, name: str = "export.zip") -> Reply:
        """Sends a file as fast as good Wi-Fi would."""
        fields = {**page.hidden, "file": FileStorage(io.BytesIO(b"FILE GOES HERE"), name)}
        boundary, form = encode_multipart(fields)
        before, after = form.split(b"FILE GOES HERE")
        starts = range(0, len(content), _BURST_BYTES)
        bursts = [memoryview(content)[at : at + _BURST_BYTES] for at in starts]
        kind = f'Content-Type: multipart/form-data; boundary="{boundary}"\r\n'
        return await self._page(await self.request("POST", page.path, kind, before, *bursts, after))

    async def _page(self, reply: Reply) -> Reply:
        if reply.status in (302, 303):
            return await self.open(reply.headers["location"])
        check(reply.status == 200, f"{reply.path} answered {reply.status}.")
        return reply

    async def request(
        self,
        method: str,
        path: str,
        headers: str = "",
        body: bytes | memoryview = b"",
        *more: bytes | memoryview,
    ) -> Reply:
        # The server may be closing a long-idle connection just now. A browser would try again.
        is_stale = time.monotonic() - self._used_at > STALLED_SECONDS / 2
        self._used_at = time.monotonic()
        if self._streams is None or is_stale or self._streams[0].at_eof():
            self.close()
            self._streams = await asyncio.open_connection(HOST, self.port)
        reader, writer = self._streams
        writer.write(
            f"{method} {path} HTTP/1.1\r\nHost: {HOST}:{self.port}\r\n"
            f"Accept-Encoding: gzip, deflate\r\nCookie: {'; '.join(self._cookies.values())}\r\n"
            f"Content-Length: {sum(map(len, more), len(body))}\r\n{headers}\r\n".encode()
            + body
        )
        start = time.perf_counter()
        for count, burst in enumerate(more):
            await asyncio.sleep(start + count * _BURST_BYTES / WIFI_BYTES - time.perf_counter())
            writer.write(burst)
            await writer.drain()
        async with asyncio.timeout(PATIENCE * (10 if more else 1)):  # An upload waits its turn.
            status, *lines = (await reader.readuntil(b"\r\n\r\n"))[:-4].decode().split("\r\n")
            got = self._keep_cookies(lines)
            content = await reader.readexactly(int(got.get("content-length", 0)))
        if "content-encoding" in got:
            content = gzip.decompress(content)
        return Reply(path, int(status.split()[1]), got, content.decode())

    def _keep_cookies(self, lines: list[str]) -> dict[str, str]:
        headers = {}
        for line in lines:
            name, _, value = line.partition(": ")
            headers[name] = value
            if name == "set-cookie":
                self._cookies[value.partition("=")[0]] = value.partition(";")[0]
        return headers

    def close(self) -> None:
        if self._streams:
            self._streams[1].close()
            self._streams = None


async def rate(askers: Sequence[Callable[[], Awaitable[None]]], seconds: float) -> float:
    """Requests a second, with each asker asking again as soon as it has its answer."""
    start = time.perf_counter()

    async def keep_asking(ask: Callable[[], Awaitable[None]]) -> int:
        answered = 0
        while time.perf_counter() - start < seconds:
            await ask()
            answered += 1
        return answered

    return sum(await asyncio.gather(*map(keep_asking, askers))) / (time.perf_counter() - start)
