"""Second taps, and moves that are made while another is on its way."""

import pytest
from playwright.sync_api import expect

from tests.helpers.browsers import PROJECTOR, fact, phase, press, settle
from tests.helpers.classroom import act, join, open_room

from .news import PATIENCE

pytestmark = pytest.mark.usefixtures("one_puzzle", "one_word")


def stop_the_clock(page):
    """From now on the page's time passes only when the test says, however busy the machine is."""
    page.clock.install(time=0)
    page.clock.pause_at(3600)


def hold_next_move(page):
    """Keeps the next move on its way, until the function that this gives is called."""
    held = []
    page.route(page.url, lambda route: held.append(route), times=1)

    def release():
        while not held:
            page.wait_for_timeout(10)
        held[0].continue_()
        settle(page)

    return release


def guessing(device):
    page = device("/wordguesser/")
    while phase(page) != "playing":
        page.locator("#do-start").dispatch_event("click")
        settle(page)
    return page


def answer(page, text):
    page.fill("#guess", text)
    page.keyboard.press("Enter")


@pytest.mark.parametrize("by", ["mouse", "finger", "Enter", "Space"])
def test_a_second_press_on_start_or_next_round_does_nothing(app, mirror, by):
    host = open_room(app)
    join(app, host)
    page = mirror(host, (1366, 768) if by == "finger" else PROJECTOR)
    stop_the_clock(page)

    def press_twice(selector):
        page.clock.run_for(1300)
        page.focus(selector)
        box = page.locator(selector).bounding_box()
        for _ in range(2):
            if by in ("mouse", "finger"):
                tap = page.mouse.click if by == "mouse" else page.touchscreen.tap
                tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
            else:
                page.keyboard.press(by)
            settle(page)
            page.clock.run_for(800)
        return fact(page, "round"), page.get_attribute("main", "data-stage")

    assert press_twice("#do-start") == ("1", "playing")
    assert press_twice("#do-reveal") == ("1", "between")
    assert press_twice("#do-next") == ("2", "playing")


@pytest.mark.parametrize("won_by", ["answer", "letters"])
def test_a_second_enter_does_not_skip_the_result(device, won_by):
    page = guessing(device)
    stop_the_clock(page)
    page.focus("[value=H]")
    answer(page, "hello") if won_by == "answer" else page.keyboard.type("helo")
    settle(page)
    page.clock.run_for(800)
    page.keyboard.press("Enter")
    settle(page)
    assert phase(page) == "won"


def test_a_tap_that_opens_another_page_leaves_a_dead_spot_there(device):
    page = device("/")
    stop_the_clock(page)
    link = page.locator('main a[href="/tictactoe/"]').first
    link.scroll_into_view_if_needed()
    box = link.bounding_box()
    spot = [box["x"] + box["width"] / 2, box["y"] + box["height"] / 2]
    page.mouse.click(*spot)
    page.wait_for_url("**/tictactoe/")
    reaches_the_page = "([x, y]) => !document.elementFromPoint(x, y).matches('.dead-spot')"
    assert not page.evaluate(reaches_the_page, spot)
    page.clock.run_for(1300)
    assert page.evaluate(reaches_the_page, spot)


def test_the_key_next_door_works_at_once(device):
    page = guessing(device)
    stop_the_clock(page)
    for letter, across in [("A", 0.9), ("B", 0.1)]:
        box = page.locator(f"[value={letter}]").bounding_box()
        page.touchscreen.tap(box["x"] + box["width"] * across, box["y"] + box["height"] / 2)
        settle(page)
    assert fact(page, "wrong") == "A B"


def test_an_answer_sent_while_the_wheel_spins_is_played_when_it_stops(device, spins):
    spins(700)
    page = device("/wheel/", reduced_motion="no-preference")
    press(page, "#do-start")
    stop_the_clock(page)
    page.locator("#do-turn").dispatch_event("click")
    expect(page.locator("#message")).to_contain_text("Round and round")
    answer(page, "charlottes web")
    page.clock.resume()
    settle(page)
    assert phase(page) == "won"


def test_moves_made_during_a_move_show_as_pressed_and_are_played_in_order(device):
    page = guessing(device)
    attempts = int(fact(page, "attempts"))
    release = hold_next_move(page)
    page.keyboard.type("zh")
    assert page.locator("[data-pressed]").all_text_contents() == ["H", "Z"]
    answer(page, "house")
    page.keyboard.press("Enter")
    page.fill("#guess", "hel")
    release()
    assert (fact(page, "board"), int(fact(page, "attempts"))) == ("H____", attempts - 2)
    assert (page.input_value("#guess"), page.locator("[data-pressed]").count()) == ("hel", 0)


def test_an_answer_that_can_no_longer_be_played_says_so(device):
    page = guessing(device)
    release = hold_next_move(page)
    page.keyboard.type("helo")
    answer(page, "house")
    release()
    assert phase(page) == "won"
    assert "moved on before your answer" in page.get_by_role("alert").text_content()


@pytest.mark.parametrize("kind", ["race", "show"])
def test_half_an_answer_does_not_stay_for_the_next_puzzle(app, mirror, kind):
    host = open_room(app, kind=kind)
    ada = join(app, host)
    act(host, "start")
    phone = mirror(ada)
    phone.fill("#guess", "charl")
    phone.route("**/live/**", lambda route: route.fulfill(status=204))  # It misses the interval.
    act(host, "reveal")
    act(host, "next")
    phone.unroute("**/live/**")
    expect(phone.locator("#guess")).to_have_value("", timeout=PATIENCE)
