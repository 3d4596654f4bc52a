from tests.helpers.browsers import (
    PROJECTOR,
    SMALL_PHONE,
    assert_accessible,
    fact,
    phase,
    press,
    settle,
)
from tests.helpers.spelling import address

from .test_sheets import VOICE


def test_tiles_and_accent_keys_type_on_a_small_phone(app, device):
    page = device(address(app, {"Pupil": "l'élève", "Summer": "l'été"}, language="fr"), SMALL_PHONE)
    assert page.locator("#no-voice").is_visible()
    assert not page.locator("[value=listen]").is_visible()
    page.check("[value=tiles]")
    press(page, "#do-start")
    for letter in "l'é":
        page.locator(f'[data-types="{letter}"]:not([aria-disabled])').last.tap()
    page.tap('[data-types=""]')
    assert page.input_value("#guess") == "l'"
    assert sorted(page.locator(".spell-tiles [aria-disabled]").all_inner_texts()) == ["'", "l"]
    assert_accessible(page)
    press(page, "#check")
    assert fact(page, "verdict") == "wrong"
    assert_accessible(page)
    press(page, "#do-setup")
    page.check("[value=clue]")
    press(page, "#do-start")
    page.keyboard.type("lt")
    page.keyboard.press("ArrowLeft")
    page.tap('[data-types="é"]')
    page.keyboard.type("x")
    assert page.input_value("#guess") == "léxt"


def test_look_and_listen_by_keyboard(app, device):
    page = device(size=PROJECTOR)
    page.add_init_script(VOICE)
    page.goto(address(app, {"The reason why": "because"}))

    def enter(typed=""):
        page.keyboard.press("Shift")  # Any other key ends the guard against a double Enter.
        page.keyboard.type(typed + "\n")
        settle(page)

    press(page, "#do-start")
    assert "b, e, c, a, u, s, e" in page.inner_text("#announcer")
    enter()
    assert "because" not in page.content()
    enter("because")
    assert phase(page) == "won"
    assert_accessible(page)
    press(page, "#do-setup")
    page.check("[value=listen]")
    press(page, "#do-start")
    assert "because" in page.evaluate("said")
    assert "because" not in page.inner_text("body")
    enter("becuase")
    assert "Marked: u, a" in " ".join(page.inner_text("#announcer").split())
