"""Moves in the same instant, on the real server with several workers."""

import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.helpers.classroom import act, has_news, join, open_room
from tests.helpers.servers import Server

CLASS = 30


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("at_once")
    (folder / "puzzles.csv").write_text("CHARLOTTE'S WEB,Title\n", encoding="utf-8")
    settings = {"RECESS_STATE_DIR": folder / "state", "RECESS_PUZZLES": folder / "puzzles.csv"}
    with Server("--workers", "2", RECESS_HOST_PASSWORD="", RECESS_PROXIES=0, **settings) as running:
        yield running


def at_once(move, pages):
    ready = threading.Barrier(len(pages))

    def when_all_are_ready(page):
        ready.wait()
        return move(page)

    with ThreadPoolExecutor(len(pages)) as pool:
        return list(pool.map(when_all_are_ready, pages))


def test_thirty_moves_all_count_once_and_outlive_the_server(server):
    host = open_room(server, game="wordguesser", list="puzzles")
    pupils = at_once(lambda _: join(server, host), range(CLASS))
    assert len(set(host.reload().facts("player"))) == CLASS
    act(host, "start")
    pupils = [pupil.reload() for pupil in pupils]
    moved = at_once(lambda page: page.send(letter="z"), pupils)
    at_once(lambda page: page.send(letter="q"), pupils)  # From the same, now stale, pages

    server.kill()
    server.start()
    assert not any(map(has_news, moved))
    assert [page.reload().fact("attempts") for page in moved] == ["8"] * CLASS
    at_once(lambda page: page.send(guess="charlottes web"), moved)
    host = host.reload()
    assert (host.fact("solved"), host.fact("answer")) == (str(CLASS), "CHARLOTTE'S WEB")


def test_of_teammates_tapping_at_once_one_move_is_played(server):
    host = open_room(server, kind="show")
    reds = [join(server, host) for _ in range(8)][::2]
    act(host, "start")
    for _ in range(3):
        pages = [page.reload() for page in reds]
        answers = at_once(lambda page: page.send(action="solve", guess="wilbur"), pages)
        assert sum(page.fact("notice") is None for page in answers) == 1
        assert act(host, "skip").fact("turn") == "Red Rockets"


def test_one_name_and_the_last_seat_go_to_one_pupil(server):
    host = open_room(server, kind="duel", names="typed")
    doors = [server.visitor().open(f"/join/{host.fact('code')}") for _ in range(6)]
    at_once(lambda door: door.send(name="Ada"), doors)
    assert host.reload().facts("player") == ["Ada"]

    def knock(door):
        token = door.soup.select_one("[name=csrf_token]")["value"]
        return door.visitor.client.post(door.url, data={"csrf_token": token}).status_code

    assert sorted(at_once(knock, doors)) == [303] * 2 + [403] * 4  # Ada, and one more
