"""With `Prefer: return=representation`, a move is answered with the next page."""

from bs4 import BeautifulSoup

from tests.helpers.lesson import token
from tests.helpers.pages import ONE_TRIP, Page


def send(visitor, path, headers=ONE_TRIP, **fields):
    data = {"csrf_token": token(visitor), **fields}
    return visitor.client.post(path, data=data, headers=headers)


def test_a_move_gets_the_page_that_a_plain_form_is_sent_to(visitor):
    assert send(visitor, "/tictactoe/", {}, action="start", opponent="human").status_code == 303
    answer = send(visitor, "/tictactoe/", cell=4)
    assert (answer.status_code, answer.headers["Content-Location"]) == (200, "/tictactoe/")
    assert Page(visitor, answer).fact("board") == "....X...."
    assert answer.text == visitor.client.get("/tictactoe/").text
    assert len(answer.headers.getlist("Content-Security-Policy")) == 1


def test_a_refused_move_has_no_new_address(visitor):
    send(visitor, "/tictactoe/", action="start", opponent="human")
    answer = send(visitor, "/tictactoe/", cell=99)
    assert (answer.status_code, "Content-Location" in answer.headers) == (200, False)


def test_a_form_that_leads_to_another_page_still_gets_its_redirect(visitor):
    assert send(visitor, "/rooms/", kind="race", game="wheel").status_code == 303


def test_it_works_under_a_proxys_prefix(make_app):
    client = make_app(RECESS_PROXIES="1", WTF_CSRF_ENABLED=False).test_client()
    headers = {**ONE_TRIP, "X-Forwarded-Prefix": "/recess"}
    answer = client.post("/wheel/", data={"action": "start"}, headers=headers)
    assert answer.headers["Content-Location"] == "/recess/wheel/"
    assert Page(None, answer).phase == "playing"


def test_a_script_gets_the_same_main_part_without_the_frame(visitor):
    send(visitor, "/wheel/", action="start")
    whole, part = (
        BeautifulSoup(visitor.client.get("/wheel/", headers=headers).text, "html.parser")
        for headers in ({}, {"Recess-Part": "main"})
    )
    for page in (whole, part):
        for token_field in page.select("[name=csrf_token]"):  # It holds the time.
            token_field.decompose()
    assert (part.main, part.title, part.body.attrs) == (whole.main, whole.title, whole.body.attrs)
    assert whole.select("header, script, link")
    assert not part.select("header, script, link")
