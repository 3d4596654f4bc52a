from urllib.parse import quote, urlsplit

import pytest

from app.limits import PASSWORD_SECONDS, PASSWORD_TRIES, PASSWORD_TRIES_PER_ADDRESS
from app.store import tries
from tests.helpers.pages import Visitor

PASSWORD = "café tiger umbrella"


@pytest.fixture
def app(make_app):
    return make_app(RECESS_HOST_PASSWORD=PASSWORD)


def sign_in(visitor, password=PASSWORD, status=200):
    return visitor.open("/admin/sign-in").send(status, password=password)


def signed_in(visitor):
    return visitor.client.get("/admin/").status_code == 200


def test_only_the_password_opens_the_overview(visitor):
    assert sign_in(visitor, "").fact("message") == "Type the server password."
    page = sign_in(visitor, "a near miss")
    assert page.fact("message") == "That is not the server password."
    assert "near miss" not in page.html
    assert not signed_in(visitor)
    page = sign_in(visitor, PASSWORD.replace("é", "e\u0301"))
    assert signed_in(visitor)
    page.send(action="sign-out")
    assert not signed_in(visitor)


def copy_of(visitor):
    other = Visitor(visitor.client.application)
    for cookie in visitor.cookies:
        other.client.set_cookie(cookie.key, cookie.value, path=cookie.path)
    return other


def test_signing_out_ends_every_copy_of_the_cookie_and_nobody_elses(app, visitor):
    sign_in(colleague := Visitor(app))
    page = sign_in(visitor)
    copy, second_copy = copy_of(visitor), copy_of(visitor)
    assert signed_in(copy)
    page.send(action="sign-out")
    assert not signed_in(copy)
    sign_in(visitor)
    page.visitor = second_copy
    page.send(action="sign-out")
    assert [signed_in(each) for each in (visitor, colleague, copy)] == [True, True, False]


def test_lists_and_rooms_are_shut_from_signing_out_until_signing_in(visitor):
    admin = sign_in(visitor)
    saved = visitor.open("/lists/").send(text="ferret").send(action="save", title="Pets")
    room = visitor.open("/rooms/").send(kind="race")
    private = urlsplit(saved.fact("private-link")).path
    delete = visitor.open(f"{private}delete")
    copy = copy_of(visitor)
    admin.send(action="sign-out")
    assert delete.send().soup.select("#password")
    for browser in (visitor, copy):
        assert "Pets" not in browser.open("/lists/").text
        for url in (private, f"{private}words.csv", room.url):
            assert browser.open(url).soup.select("#password"), url
    assert room.reload().send(password=PASSWORD).fact("code") == room.fact("code")
    assert "Pets" in visitor.open("/lists/").text
    assert "Pets" not in copy.open("/lists/").text


def test_a_new_password_signs_everybody_out(visitor, make_app):
    sign_in(visitor)
    visitor.client.application = make_app(RECESS_HOST_PASSWORD="another")
    assert not signed_in(visitor)


@pytest.mark.parametrize("path", ["/admin/", "/admin/sign-in", "/admin/delete"])
def test_without_a_password_nobody_is_the_host(make_app, path):
    assert "RECESS_HOST_PASSWORD" in Visitor(make_app()).open(path, 404).text


def test_signing_in_leads_back_to_the_page_that_asked(visitor):
    asked = "/wheel/?list=pack-space&x=%C3%A9+%26"
    page = visitor.open(f"/admin/sign-in?next={quote(asked)}").send(password=PASSWORD)
    assert page.response.history[0].location == asked


@pytest.mark.parametrize(
    "target",
    [
        *("https://other.test/", "//other.test/", "///other.test", "/\\other.test", "other.test"),
        *("/\t/other.test", "/./wheel/", "javascript:go()", "/wheel/\r\nSet-Cookie: a=b", ""),
        *("/no-such-page", "/admin/sign-out"),
    ],
)
def test_next_never_leaves_the_site(visitor, target):
    sign_in(visitor)
    assert visitor.client.get("/admin/sign-in", query_string={"next": target}).location == "/admin/"


def test_a_guesser_must_wait_and_the_teacher_beside_them_need_not(app, visitor, monkeypatch):
    for _ in range(PASSWORD_TRIES):
        sign_in(visitor, "guess")
    page = sign_in(visitor, status=429)  # Even a right guess tells them nothing now.
    assert "Try again in 5 minutes" in page.fact("message")
    assert 0 < page.response.headers.get("Retry-After", type=int) <= PASSWORD_SECONDS
    sign_in(teacher := Visitor(app))
    assert signed_in(teacher)
    later = tries.now() + PASSWORD_SECONDS
    monkeypatch.setattr(tries, "now", lambda: later)
    sign_in(visitor)
    assert signed_in(visitor)


def test_dropping_cookies_does_not_help_a_guesser_or_lock_out_a_known_host(app, visitor, database):
    sign_in(visitor).send(action="sign-out")
    for number in range(PASSWORD_TRIES_PER_ADDRESS + 1):
        guesser = Visitor(app, audit=False)
        guesser.client.environ_base["HTTP_X_FORWARDED_FOR"] = f"10.0.0.{number}"
        sign_in(guesser, "guess", 200 if number < PASSWORD_TRIES_PER_ADDRESS else 429)
    elsewhere = Visitor(app)
    elsewhere.client.environ_base["REMOTE_ADDR"] = "10.0.0.1"
    for teacher in (visitor, elsewhere):
        sign_in(teacher)
        assert signed_in(teacher)
    assert database.rows("SELECT * FROM tries WHERE who LIKE '%.%'") == []  # No address is kept.
