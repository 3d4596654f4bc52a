"""The event loop's side of a request. Flask gets it, in a thread, once all of it has arrived."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, nullcontext, suppress
from wsgiref.types import WSGIEnvironment

from flask import Flask
from werkzeug.exceptions import HTTPException
from werkzeug.http import parse_options_header

from .. import limits
from ..middleware.bodies import MULTIPART, limit_of
from ..middleware.wsgi_responses import WholeResponse, response_of
from ..rooms import poll
from ..site import Site
from .arrivals import Arrivals, Body
from .asgi import Receive, Scope, Send, environ_of, send_response
from .held_polls import HeldPolls, seconds_wanted

# A request keeps its thread while it waits. With every queue full, eight threads are still free.
THREADS = (
    limits.SANDBOX_QUEUE + limits.WRITE_QUEUE + limits.PAUSED_BROWSERS + limits.PAUSED_STRANGERS + 8
)


class Front:
    """An ASGI app."""

    def __init__(self, app: Flask, listening_on: tuple[str, int]) -> None:
        site: Site = app.extensions["recess"]
        self._app, self._listening_on = app, listening_on
        self.threads = ThreadPoolExecutor(THREADS, "flask")
        self._arrivals = Arrivals(site.settings.state_dir)
        # Uploads beyond these few wait in the event loop, where waiting takes no thread.
        self._small_uploads = asyncio.Semaphore(limits.UPLOADS_IN_HAND)
        self._large_uploads = asyncio.Semaphore(limits.UPLOADS_IN_HAND)
        self.polls = HeldPolls(site.database)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        environ = environ_of(scope, self._listening_on)
        if int(environ.get("CONTENT_LENGTH", 0)) or "HTTP_TRANSFER_ENCODING" in environ:
            await self._answer_form(environ, Body(receive), send)
        elif token := poll.token_in(environ):
            if seconds := seconds_wanted(environ.get("HTTP_PREFER", "")):
                await self.polls.hold(token, environ["QUERY_STRING"], seconds, receive)
            # Answering a poll here is less work than passing it to a thread.
            await send_response(send, response_of(self._app, environ))
        else:
            await send_response(send, await self._from_flask(environ))

    async def _from_flask(self, environ: WSGIEnvironment) -> WholeResponse:
        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(self.threads, response_of, self._app, environ)

    async def _answer_form(self, environ: WSGIEnvironment, body: Body, send: Send) -> None:
        mimetype = parse_options_header(environ.get("CONTENT_TYPE"))[0].lower()
        with ExitStack() as closing:
            await self._arrivals.collect(body, environ, self._limit(environ, mimetype), closing)
            size = int(environ["CONTENT_LENGTH"])
            is_upload = body.is_whole and (mimetype == MULTIPART or size > limits.FORM_BYTES)
            place = self._large_uploads if size > limits.SMALL_UPLOAD_BYTES else self._small_uploads
            async with place if is_upload else nullcontext():
                response = await self._from_flask(environ)
        if body.is_cut_off:
            response.headers.append(("Connection", "close"))
        await send_response(send, response, finish=body.is_whole)
        if not body.is_whole:
            # A browser reads no refusal until it has sent everything, and a proxy loses one if the
            # connection closes under it.
            while await body.read() is not None:
                pass
            await send({"type": "http.response.body"})

    def _limit(self, environ: WSGIEnvironment, mimetype: str) -> int:
        is_short = 0 < int(environ.get("CONTENT_LENGTH", 0)) <= limits.FORM_BYTES
        if not is_short and environ["REQUEST_METHOD"] == "POST":
            with suppress(HTTPException):
                endpoint, _ = self._app.url_map.bind("").match(environ["PATH_INFO"], "POST")
                return limit_of(self._app.view_functions[endpoint], mimetype).size
        return limits.FORM_BYTES
