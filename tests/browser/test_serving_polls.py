"""How a room's page polls: held by `recess serve`, and without haste when nothing holds it."""

import pytest
from playwright.sync_api import expect

from tests.helpers.browsers import PROJECTOR, press
from tests.helpers.classroom import act, join, open_room

from .news import PATIENCE
from .test_serving_taps import stop_the_clock

pytestmark = pytest.mark.usefixtures("one_puzzle")

SET_HIDDEN = """hidden => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""
# Keeps each request of the page's own, with what it preferred and whether it has ended.
NOTE_REQUESTS = """
    window.asked = [];
    const plainFetch = fetch;
    window.fetch = (url, options) => {
      const note = { isPoll: url.includes("/live/"), prefer: options.headers.Prefer, open: true };
      asked.push(note);
      return plainFetch(url, options).finally(() => (note.open = false));
    };"""


def watched(page):
    """From a fresh load, with a clock that stands still."""
    page.add_init_script(NOTE_REQUESTS)
    stop_the_clock(page)
    page.reload()
    return page


def pass_seconds(page, seconds):
    for _ in range(10 * seconds):
        page.clock.run_for(100)
        page.wait_for_timeout(10)


def held_polls(page):
    return page.evaluate("asked.filter(one => one.isPoll && one.prefer && one.open).length")


def test_news_comes_with_no_time_passing_and_an_idle_page_asks_once(app, mirror):
    host = open_room(app)
    phone = watched(mirror(join(app, host)))
    pass_seconds(phone, 3)
    assert (phone.evaluate("asked.length"), held_polls(phone)) == (1, 1)
    act(host, "start")
    expect(phone.locator("#round")).to_contain_text("Round 1", timeout=PATIENCE)


def test_a_players_own_move_fetches_no_page_and_is_followed_by_news(app, mirror):
    host = open_room(app)
    ada = join(app, host)
    act(host, "start")
    phone = watched(mirror(ada))
    press(phone, "#do-turn")
    pass_seconds(phone, 2)
    assert phone.evaluate("asked.filter(one => !one.isPoll).length") == 1
    act(host, "reveal")
    expect(phone.locator("main")).to_have_attribute("data-stage", "between", timeout=PATIENCE)


def test_a_burst_of_news_is_one_refresh(app, mirror):
    host = open_room(app)
    projector = watched(mirror(host, PROJECTOR))
    players = projector.locator("[data-fact=players]")
    join(app, host)
    expect(players).to_have_attribute("data-value", "1", timeout=PATIENCE)
    for _ in range(10):
        join(app, host)
    pass_seconds(projector, 1)
    expect(players).to_have_attribute("data-value", "11", timeout=PATIENCE)
    assert projector.evaluate("asked.filter(one => !one.isPoll).length") == 2


def test_a_hidden_tab_holds_nothing_and_catches_up_at_once(app, mirror):
    host = open_room(app)
    phone = watched(mirror(join(app, host)))
    phone.evaluate(SET_HIDDEN, True)
    pass_seconds(phone, 3)
    assert (held_polls(phone), phone.evaluate("asked.length") <= 2) == (0, True)
    act(host, "start")
    phone.evaluate(SET_HIDDEN, False)
    expect(phone.locator("#round")).to_contain_text("Round 1", timeout=PATIENCE)


@pytest.mark.parametrize("status", [204, 504], ids=["answered at once", "cut short by a proxy"])
def test_where_no_poll_is_held_the_page_asks_each_second(app, mirror, status):
    def proxy(route):
        if "prefer" in route.request.headers and (status == 504 or not started):
            route.fulfill(status=status)
        else:
            route.continue_()

    host, started = open_room(app), False
    phone = mirror(join(app, host))
    phone.route("**/live/**", proxy)
    pass_seconds(watched(phone), 4)
    assert 2 <= phone.evaluate("asked.filter(one => one.prefer).length") <= 5
    assert phone.locator("#trouble").count() == 0
    started = act(host, "start")
    phone.clock.resume()
    expect(phone.locator("#round")).to_contain_text("Round 1", timeout=PATIENCE)
    phone.errors[:] = [error for error in phone.errors if "504" not in error]
