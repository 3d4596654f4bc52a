"""Makes a move one round trip, by following its redirect here and not in the browser.

The scripts ask for that with `Prefer: return=representation`. They get the page that they would
have been sent to, with its address in `Content-Location`.
"""

import io
from urllib.parse import unquote, urlsplit
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from .answers import Answer, ask, give

_NO_BODY = {"REQUEST_METHOD": "GET", "CONTENT_LENGTH": "0", "CONTENT_TYPE": ""}


def following_redirects(site: WSGIApplication) -> WSGIApplication:
    def application(environ: WSGIEnvironment, start_response: StartResponse) -> list[bytes]:
        answer = ask(site, environ)
        wanted = "return=representation" in environ.get("HTTP_PREFER", "")
        if wanted and answer.status.startswith("303"):
            answer = _follow(site, environ, answer)
        return give(answer, start_response)

    return application


def _follow(site: WSGIApplication, environ: WSGIEnvironment, redirect: Answer) -> Answer:
    [location] = redirect.header_values("Location")
    target = urlsplit(location)
    here = environ["SCRIPT_NAME"] + environ["PATH_INFO"]
    if target.netloc or unquote(target.path, "latin-1") != here:
        return redirect  # Another page may need cookies that this request did not bring.
    cookies = redirect.header_values("Set-Cookie")
    # Of two cookies with one name, the first counts.
    jar = [*(cookie.partition(";")[0] for cookie in cookies), environ.get("HTTP_COOKIE", "")]
    asked = {"QUERY_STRING": target.query, "HTTP_COOKIE": "; ".join(jar)}
    page = ask(site, environ | _NO_BODY | asked | {"wsgi.input": io.BytesIO()})
    added = [("Content-Location", location), *(("Set-Cookie", cookie) for cookie in cookies)]
    return Answer(page.status, added + page.headers, page.body)
