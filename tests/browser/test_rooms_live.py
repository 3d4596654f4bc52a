"""What live updates must never do, and that the projector fits its screen."""

import time

import pytest
from playwright.sync_api import expect

from tests.helpers.browsers import PROJECTOR
from tests.helpers.classroom import act, fill, join, open_room
from tests.helpers.scripted import PUZZLE

from .news import PATIENCE, shows
from .test_rooms import solve

pytestmark = pytest.mark.usefixtures("one_puzzle")
LAPTOP, WITH_TOOLBARS = (1366, 768), (1920, 940)


def test_news_keeps_typing_and_focus_and_is_announced_once(app, mirror):
    host = open_room(app, kind="show")
    _, ben = join(app, host), join(app, host)
    act(host, "start")
    phone = mirror(ben)
    solve(phone, "charl")  # Refused, out of turn: the server sends the text back.
    phone.locator("#guess").focus()
    for team in ("Blue Waves", "Red Rockets"):
        act(host, "skip")
        shows(phone, "#whose", team)
        expect(phone.locator("#guess")).to_have_value("charl")
        expect(phone.locator("#guess")).to_be_focused()
    heard = " ".join(phone.locator("#announcer").text_content().split())
    assert heard == "The Blue Waves were skipped. Red Rockets to play with 0 points."


def test_the_projector_spins_its_wheel_before_it_tells_a_phones_spin(app, mirror, spins):
    spins(900)
    host = open_room(app, kind="show")
    ada = join(app, host)
    projector = mirror(act(host, "start"), PROJECTOR)
    projector.emulate_media(reduced_motion="no-preference")
    projector.clock.install()
    ada.reload().send(action="spin")
    shows(projector, "#message", "Round and round")
    projector.clock.fast_forward(2400)
    shows(projector, "#message", "You spun 900")


def test_the_projector_does_not_read_out_every_move(app, mirror):
    host = open_room(app)
    ada, _ = join(app, host), join(app, host)
    projector = mirror(act(host, "start"), PROJECTOR)
    ada.reload().send(action="solve", guess="charlottes web")
    expect(projector.locator("[data-fact=solved]")).to_have_text("1", timeout=PATIENCE)  # Unaided
    assert projector.locator("#announcer").text_content() == ""


def test_a_lost_connection_shows_and_the_phone_catches_up(app, mirror):
    host = open_room(app)
    phone = mirror(join(app, host))
    phone.context.set_offline(True)
    expect(phone.locator("#trouble")).to_contain_text("connection is lost", timeout=PATIENCE)
    act(host, "start")
    phone.context.set_offline(False)
    shows(phone, "#round", "Round 1")
    expect(phone.locator("#trouble")).to_have_count(0)
    phone.errors[:] = [error for error in phone.errors if "DISCONNECTED" not in error]


def test_an_unsent_move_is_offered_again_until_its_round_is_over(app, mirror):
    host = open_room(app)
    ada = join(app, host)
    act(host, "start")
    phone = mirror(ada.reload())
    phone.route(phone.url, lambda route: route.abort(), times=1)
    phone.click("#do-turn")
    expect(phone.locator("#trouble")).to_contain_text("No connection")
    act(host, "pause")
    shows(phone, "#paused", "Paused")
    expect(phone.locator("#trouble")).to_have_count(1)
    act(host, "next")
    shows(phone, "#round", "Round 2")
    expect(phone.locator("#trouble")).to_have_count(0)
    phone.errors[:] = [error for error in phone.errors if "ERR_FAILED" not in error]


def test_the_timer_counts_down_and_ends_the_round(app, mirror, monkeypatch):
    host = open_room(app, seconds=600)
    ada = join(app, host)
    phone = mirror(ada)
    act(host, "start")
    sent = phone.locator("#timer").get_attribute("data-seconds")
    expect(phone.locator("#timer b")).not_to_have_text(sent, timeout=PATIENCE)
    real_time = time.time
    monkeypatch.setattr(time, "time", lambda: real_time() + 600)
    shows(phone, "#message", "Time is up!")


def test_a_deleted_room_shows_on_its_phones(app, mirror):
    host = open_room(app)
    phone = mirror(join(app, host))
    host.send(action="delete")
    expect(phone.locator("main")).to_contain_text("has been deleted", timeout=PATIENCE)
    assert "404" in phone.errors.pop()


@pytest.mark.parametrize(("kind", "rounds"), [("race", 2), ("show", 1)])
def test_the_projector_never_scrolls(one_puzzle, app, mirror, kind, rounds):
    longest = "ONE SMALL STEP FOR MAN, ONE GIANT LEAP FOR MANKIND"
    one_puzzle.write_text(f'"{longest}",Fairy Tales and Fables\n', encoding="utf-8")
    host = open_room(app, kind=kind, teams=6, tv="on", seconds=600, rounds=rounds)
    ada = join(app, host)
    fill(app, host, 29, teams=6)
    projector = mirror(host, PROJECTOR)

    def assert_fits(moment):
        projector.reload()
        for width, height in (PROJECTOR, LAPTOP, WITH_TOOLBARS):
            projector.set_viewport_size({"width": width, "height": height})
            assert projector.evaluate("document.documentElement.scrollHeight") <= height, moment

    assert_fits("a class in the lobby")
    fill(app, host, 220, teams=6)
    assert_fits("a full lobby")
    act(host, "start")
    assert_fits("start")
    ada.reload().send(action="solve", guess=longest)
    for action in ("reveal", "next", "end"):
        act(host, action)
        assert_fits(action)


@pytest.mark.parametrize(("motion", "slides"), [("no-preference", True), ("reduce", False)])
def test_a_leader_slides_to_a_new_place(one_puzzle, app, mirror, motion, slides):
    host = open_room(app, names="typed")
    ada, ben, _ = (join(app, host, name) for name in ("Ada", "Ben", "Cat"))
    act(host, "start")
    ada.reload().send(action="solve", guess=PUZZLE)
    projector = mirror(host, PROJECTOR, reduced_motion=motion)
    projector.evaluate("() => { Element.prototype.animate = () => (window.slid = true); }")
    ben.reload().send(action="solve", guess=PUZZLE)
    shows(projector, "#lanes", "Ben")
    assert projector.evaluate("Boolean(window.slid)") == slides


def test_the_podium_builds_up_from_third_place_and_then_tells_the_winner(app, mirror):
    host = open_room(app)
    pupils = [join(app, host) for _ in "123"]
    act(host, "start")
    for pupil in pupils:
        pupil.reload().send(action="solve", guess=PUZZLE)
    projector = mirror(act(host, "end"), PROJECTOR, reduced_motion="no-preference")
    delays = projector.locator("#message, #podium li").evaluate_all(
        "parts => parts.map((part) => parseFloat(getComputedStyle(part).animationDelay))"
    )
    assert delays == sorted(set(delays), reverse=True)
