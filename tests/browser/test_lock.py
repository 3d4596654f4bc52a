"""A teacher lends her tablet, with her other tabs still open."""

from tests.helpers.browsers import PROJECTOR, SMALL_PHONE, assert_accessible, phase
from tests.helpers.lending import PIN

from .test_lists import follow


def test_no_tab_and_no_back_shows_the_desk_once_it_is_locked(device, site_url):
    tablet = device("/classes/", SMALL_PHONE)
    tablet.fill("#names", "Wilhelmina")
    follow(tablet, "main .button.primary")
    class_url = tablet.url.partition("?")[0]
    tablet.goto(site_url.rstrip("/") + "/mine/key")
    spare = tablet.locator("[data-fact=spare-code]").text_content()
    tablet.goto(class_url + "cards")
    other_tab = tablet.context.new_page()
    other_tab.goto(class_url + "manage")
    assert "Wilhelmina" in other_tab.content()

    tablet.goto(tablet.locator("[data-fact=card]").get_attribute("data-value"))
    assert phase(tablet) == "stopped"
    assert tablet.get_attribute("body", "data-theme") == "desk"
    assert_accessible(tablet)
    tablet.fill("#pin", spare.replace(" ", ""))
    tablet.fill("#new_pin", PIN)
    tablet.fill("#new_pin_again", PIN)
    follow(tablet, "#do-lock")
    assert_accessible(tablet)
    other_tab.wait_for_url(site_url.rstrip("/") + "/")

    for _ in ("the question", "the cards"):
        tablet.go_back()
        assert phase(tablet) == "locked"
    assert tablet.get_attribute("body", "data-theme") == "desk"
    tablet.fill("#pin", PIN)
    follow(tablet, "#do-unlock")
    tablet.goto(class_url + "manage")
    assert "Wilhelmina" in tablet.content()


def test_a_projector_that_a_pupil_stops_has_buttons_that_work(device):
    laptop = device("/classes/", PROJECTOR)
    laptop.fill("#names", "Wilhelmina")
    follow(laptop, "main .button.primary")
    laptop.goto(laptop.url.partition("?")[0] + "cards")
    projector = laptop.context.new_page()
    projector.goto("/rooms/")
    follow(projector, "main .button.primary")
    phone = device(projector.url.replace("/rooms/", "/join/").rstrip("/"))

    laptop.goto(laptop.locator("[data-fact=card]").get_attribute("data-value"))
    phone.click("main .button.primary")  # News for the projector
    projector.wait_for_selector("main[data-phase=stopped]")
    assert projector.locator("h1").inner_text() == "Ask your teacher"
    follow(projector, "#do-leave")
    laptop.goto("/mine/lock")
    assert phase(laptop) == "open"


def test_back_after_a_mistyped_pin_shows_the_locked_desk(device, site_url):
    tablet = device("/classes/", SMALL_PHONE)
    tablet.fill("#names", "Wilhelmina")
    follow(tablet, "main .button.primary")
    tablet.goto(site_url.rstrip("/") + "/mine/lock")
    for again in (PIN + "1", PIN):
        tablet.fill("#new_pin", PIN)
        tablet.fill("#new_pin_again", again)
        follow(tablet, "#do-lock")
    tablet.go_back()
    assert phase(tablet) == "locked"
