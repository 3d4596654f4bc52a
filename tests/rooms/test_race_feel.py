"""A round's countdown, and the leaderboard's moves."""

from tests.helpers.classroom import act, stage
from tests.helpers.scripted import PUZZLE


def countdown_ms(page):
    shown = page.reload().soup.select_one("#countdown")
    return int(shown["data-ms"]) if shown else 0


def timer(page):
    return int(page.reload().soup.select_one("#timer b").text)


def test_a_countdown_costs_no_points_and_no_time(room, clock):
    host, ada, ben, _ = room("Ada", "Ben", "Cat", start=False, seconds=30)
    host.send(action="start", countdown="on")
    assert 3000 <= countdown_ms(ada) == countdown_ms(host) <= 4000
    assert timer(ada) == 30
    assert ada.reload().send(action="solve", guess=PUZZLE).fact("points") == "1000"
    clock(4)
    assert (countdown_ms(ben), timer(ben)) == (0, 30)
    assert ben.reload().send(action="solve", guess=PUZZLE).fact("points") == "1000"
    clock(29)
    assert stage(host.reload()) == "playing"
    clock(1)
    assert stage(host.reload()) == "between"


def test_a_script_that_starts_a_round_gets_no_countdown(room):
    assert [countdown_ms(page) for page in room("Ada")] == [0, 0]


def test_a_pause_in_the_countdown_keeps_the_whole_timer(room, clock):
    host, ada = room("Ada", start=False, seconds=30)
    host.send(action="start", countdown="on")
    act(host, "pause")
    assert (countdown_ms(ada), timer(ada)) == (0, 30)
    clock(60)
    act(host, "resume")
    assert timer(ada) == 30


def test_a_leader_who_moved_up_is_marked(room, clock):
    host, ada, ben, _ = room("Ada", "Ben", "Cat")
    clock(10)
    ada.send(action="solve", guess=PUZZLE)
    assert not host.reload().soup.select(".climbed")
    act(host, "next")
    ben.reload().send(action="solve", guess=PUZZLE)
    assert [tag.parent.bdi.text for tag in host.reload().soup.select(".climbed")] == ["Ben"]
