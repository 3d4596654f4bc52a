"""Chromium, made to lack what iOS 12 lacks."""

import re

import pytest

from tests.helpers.browsers import PHONE, phase, press

AGE = """css => {
  document.querySelector("link[rel=stylesheet]").disabled = true;
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  document.adoptedStyleSheets = [sheet];
}"""
TOO_NEW = r"\s((margin|padding)-(inline|block)|inset[\w-]*): [^;)]*;"


@pytest.mark.usefixtures("one_puzzle")
@pytest.mark.parametrize("language", ["en", "ar"])
def test_what_pops_up_stays_on_the_screen(device, spins, language):
    spins(900)
    page = device(f"/wheel/?lang={language}", PHONE)
    for button in ("#do-start", "#do-turn", "[name=letter][value=T]"):  # Points, so Quit asks
        press(page, button)
    css = page.evaluate("fetch(document.styleSheets[0].href).then(answer => answer.text())")
    css = css.replace("@supports not (inset: 0)", "@supports (top: 0)")
    page.evaluate(AGE, re.sub(TOO_NEW, "", css))
    for pop_up in (".quit", ".rules", ".languages"):
        page.locator(pop_up).evaluate("details => details.open = true")
        box = page.locator(f"{pop_up} .card").bounding_box()
        assert 0 <= box["x"] <= PHONE[0] - box["width"], pop_up


def test_a_game_is_won_where_scripts_cannot_animate(device):
    page = device("/guess-the-word/", PHONE, reduced_motion="no-preference")
    page.evaluate("delete Element.prototype.animate")
    page.fill("#word", "ox")
    press(page, "#hide [value=start]")
    for letter in "ZOX":  # A stroke, a tile, and confetti
        press(page, f"[name=letter][value={letter}]")
    assert (phase(page), page.errors) == ("won", [])
