"""A WSGI app's whole answer, for the layers that stand round Flask."""

from collections.abc import Callable
from typing import NamedTuple
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment


class Answer(NamedTuple):
    status: str  # Such as "200 OK"
    headers: list[tuple[str, str]]
    body: bytes

    def header_values(self, name: str) -> list[str]:
        return [value for header, value in self.headers if header == name]


def ask(app: WSGIApplication, environ: WSGIEnvironment) -> Answer:
    started: list[Answer] = []

    def start(status: str, headers: list[tuple[str, str]], *_: object) -> Callable[[bytes], None]:
        started.append(Answer(status, headers, b""))
        return lambda data: None  # WSGI's old way to write, which Flask never uses

    body = app(environ, start)
    try:
        content = b"".join(body)
    finally:
        if hasattr(body, "close"):
            body.close()
    return Answer(started[-1].status, started[-1].headers, content)


def give(answer: Answer, start_response: StartResponse) -> list[bytes]:
    start_response(answer.status, answer.headers)
    return [answer.body]
