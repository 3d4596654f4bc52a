"""Forwarded headers. tests/deploy has the real nginx."""

import io

import pytest

from app.limits import FORM_BYTES
from tests.helpers.lesson import token
from tests.helpers.pages import Page

FORWARDED = {
    "X-Forwarded-For": "203.0.113.9",
    "X-Forwarded-Proto": "https",
    "X-Forwarded-Host": "school.example",
    "X-Forwarded-Prefix": "/recess",
}


@pytest.mark.parametrize(
    ("proxies", "link", "cookie"),
    [
        ("0", "http://class.test/w/pack-space", {"Path=/"}),
        ("1", "https://school.example/recess/w/pack-space", {"Path=/recess", "Secure"}),
    ],
)
def test_forwarded_headers_count_only_when_trusted(make_app, proxies, link, cookie):
    client = make_app(RECESS_PROXIES=proxies).test_client(use_cookies=False)
    response = client.get("http://class.test/lists/pack-space/", headers=FORWARDED)
    assert link in Page(None, response).facts("link")
    attributes = client.get("/", headers=FORWARDED).headers["Set-Cookie"].split("; ")
    assert {part for part in attributes if part.startswith(("Path", "Secure"))} == cookie


def test_two_copies_on_one_host_keep_their_cookies_apart(app, make_app, visitor, tmp_path):
    games = []
    for copy, cell in ((app, 0), (make_app(RECESS_STATE_DIR=tmp_path / "other"), 8)):
        visitor.client.application = copy  # A browser sends its cookies to every port.
        page = visitor.open("/tictactoe/").send(opponent="human", action="start").send(cell=cell)
        games.append((copy, page))
    for copy, page in games:
        visitor.client.application = copy
        assert page.reload().fact("board") == page.fact("board")
        assert page.send(cell=4).fact("board")[4] == "O"


@pytest.mark.parametrize(
    ("path", "padding", "status"),
    [("/tictactoe/", 10, 303), ("/tictactoe/", FORM_BYTES, 413), ("/getfit/", FORM_BYTES, 411)],
)
def test_a_form_of_unstated_length_is_taken_whole_or_not_at_all(visitor, path, padding, status):
    body = f"csrf_token={token(visitor)}&action=start&opponent=easy&padding={'x' * padding}"
    response = visitor.client.post(
        path,
        input_stream=io.BytesIO(body.encode()),
        content_type="application/x-www-form-urlencoded",
        headers={"Transfer-Encoding": "chunked"},
        environ_overrides={"wsgi.input_terminated": True},
    )
    assert response.status_code == status
