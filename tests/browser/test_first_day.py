"""A new teacher's way from the first start to a class that plays."""

import time
from datetime import datetime
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from app.home import start
from tests.helpers.browsers import PHONE, assert_accessible, fact, press, settle
from tests.helpers.pages import Visitor
from tests.serving.conftest import network
from tests.serving.test_start_page import WIFI, on_the_laptop

__all__ = ["network"]

MOST_TAPS = 14
MONDAY = datetime(2031, 9, 1, 12)  # At a weekend, a new plan waits for Monday.


@pytest.fixture
def app(app, network, monkeypatch):
    monkeypatch.setattr(time, "time", MONDAY.timestamp)
    network(wlan0=WIFI)
    start.turn_on(app)
    on_the_laptop(Visitor(app), HTTP_HOST="localhost:8000")
    return app


@pytest.mark.parametrize("size", [(1366, 768), PHONE], ids=["laptop", "phone"])
def test_the_main_buttons_lead_to_a_years_plan_and_printed_cards(device, size):
    page, taps = device("/start/", size), []

    def tap(target):
        taps.append(target)
        target.click()
        settle(page, skip_pause=True)

    def tap_main_button(label):
        """It fails if a second button on the page looks like the next step."""
        button = page.locator("main .primary:visible")
        expect(button).to_have_text(label)
        tap(button)

    tap_main_button("Make a class")
    for label, typed in [("Name of the class", "Owls"), ("Pupils' first names", "Ada\nBen\nCy")]:
        tap(page.get_by_label(label))
        page.keyboard.type(typed)
    tap_main_button("Make a class")
    expect(page.locator("main .primary")).to_have_text([f"Year {n}" for n in range(1, 7)])
    assert_accessible(page)
    code = fact(page, "code")
    tap(page.get_by_role("link", name="Year 3"))
    tap_main_button("Plan one list a week")
    expect(page.locator("[data-fact=planned]")).to_have_count(36)
    assert fact(page, "planned").endswith(" year-3-week-1")
    tap_main_button("Print the cards")
    expect(page.locator("[data-fact=card]")).to_have_count(3)
    card = fact(page, "card")
    page.evaluate("() => { window.print = () => (window.printed = true); }")
    tap_main_button("Print")
    assert page.evaluate("window.printed")
    assert len(taps) <= MOST_TAPS

    page.goto(f"/classes/{code}/")
    expect(page.locator("main .primary:visible")).to_have_text("Print the cards")
    pupil = device(urlsplit(card).path)
    for button in ("Spell it", "Cover it"):
        press(pupil, f"button:has-text('{button}')")
    pupil.keyboard.type("wrong")
    press(pupil, "button:has-text('Check')")
    page.reload()
    expect(page.locator("main .primary:visible")).to_have_count(0)  # The plan does the rest.
    page.goto("/start/")
    expect(page.locator("main .primary:visible")).to_have_text("My desk")


def test_a_room_asks_about_names_only_if_no_class_plays(device):
    page = device("/classes/", (1366, 768))
    page.fill("#names", "Ada")
    press(page, "main .primary")
    page.goto(f"/rooms/?class={fact(page, 'code')}")
    question = page.get_by_role("group", name="Players’ names")
    for kind in ("race", "test"):
        page.click(f"[for=kind-{kind}]")
        expect(question).to_have_count(0)
    page.select_option("#class", "")
    expect(question).to_be_visible()
