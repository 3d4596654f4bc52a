import os
from concurrent.futures import ThreadPoolExecutor

import pytest

from app.settings import CannotStart, Settings
from app.store.keys import KEY_FILE, load_keys
from tests.helpers.pages import Visitor
from tests.helpers.servers import PRIVATE_MODE, recess


@pytest.fixture
def mid_game(make_app):
    """Opens a game on a site with these settings, and gives its page after one move."""

    def play(**settings):
        page = Visitor(make_app(**settings)).open("/tictactoe/")
        return page.send(opponent="human", action="start").send(cell=4)

    return play


def restart(page, app):
    page.visitor.client.application = app


def test_racing_workers_get_one_private_key(tmp_path):
    with ThreadPoolExecutor(8) as pool:
        assert len(set(pool.map(load_keys, [Settings(tmp_path)] * 8))) == 1
    assert [path.name for path in tmp_path.iterdir()] == [KEY_FILE]
    assert (tmp_path / KEY_FILE).stat().st_mode & 0o777 == PRIVATE_MODE


def test_a_key_is_kept_on_a_disk_that_has_no_links(tmp_path, monkeypatch):
    def no_links(*_):
        raise PermissionError

    monkeypatch.setattr(os, "link", no_links)
    assert load_keys(Settings(tmp_path)) == load_keys(Settings(tmp_path))


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (b"", "damaged"),
        (b'{"format":1,"site":"\xff"}', "damaged"),
        (b'{"format":1,"site":"a","salt":"b","keys":[]}', "damaged"),
        (b'{"format":2,"site":"a","salt":"b","keys":["c"]}', "newer"),
    ],
)
def test_a_bad_key_file_is_never_replaced(tmp_path, content, reason):
    (tmp_path / KEY_FILE).write_bytes(content)
    with pytest.raises(CannotStart, match=reason):
        load_keys(Settings(tmp_path))
    assert (tmp_path / KEY_FILE).read_bytes() == content


def test_an_open_page_plays_on_after_a_new_key(mid_game, make_app):
    page, before = mid_game(), make_app().secret_key
    assert recess("new-key").exit_code == 0
    restart(page, app := make_app())
    assert app.secret_key != before
    assert page.send(cell=0).fact("board").replace(" ", "").count(".") == 7


def test_a_leaked_key_can_be_forgotten(mid_game, make_app):
    page = mid_game()
    assert recess("new-key", "--forget-old").exit_code == 0
    restart(page, make_app())
    assert "could not be read" in page.reload().text


def test_a_chosen_key_is_changed_in_two_steps(mid_game, make_app):
    page = mid_game(RECESS_SECRET_KEY="one")
    restart(page, make_app(RECESS_SECRET_KEY="two", RECESS_OLD_SECRET_KEY="one"))
    page = page.send(cell=0).visitor.open("/").send(star="wheel").visitor.open("/tictactoe/")
    restart(page, make_app(RECESS_SECRET_KEY="two"))
    assert page.send(cell=8).fact("board").replace(" ", "").count(".") == 6


def test_new_key_says_when_it_cannot_help(make_app, monkeypatch):
    assert "There is no key" in recess("new-key").stderr
    make_app()
    monkeypatch.setenv("RECESS_SECRET_KEY", "chosen")
    assert "RECESS_OLD_SECRET_KEY" in recess("new-key").stderr
