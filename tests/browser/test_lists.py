"""A list pasted on one device, and won on another."""

from urllib.parse import urlsplit

import pytest

from ..browsers import PROJECTOR, SMALL_PHONE, assert_accessible, fact, phase, press, settle


def follow(page, selector):
    with page.expect_navigation():
        page.locator(selector).click()
    settle(page)


@pytest.mark.parametrize("scripts", [True, False], ids=["scripts on", "scripts off"])
def test_from_a_paste_on_one_device_to_a_win_on_another(device, scripts):
    teacher = device("/lists/", PROJECTOR, java_script_enabled=scripts)
    teacher.fill("#text", "Week 3 German\n1. street - Straße\n2. 1066 - 1067")
    press(teacher, "#do-check")
    press(teacher, "#do-swap")
    assert fact(teacher, "entry") == "Straße"
    follow(teacher, "#do-save")
    path = urlsplit(teacher.inner_text("#link-wordguesser")).path

    pupil = device(path, java_script_enabled=scripts)
    assert "Week 3 German" in pupil.inner_text("main")
    press(pupil, "#do-start")
    press(pupil, "#do-start")
    assert "street" in pupil.inner_text("main")
    for letter in "STRAßE":
        press(pupil, f'.keys [value="{letter}"]')
    assert (phase(pupil), fact(pupil, "answer")) == ("won", "STRAßE")


def test_every_page_is_accessible_and_a_link_is_copied_on_plain_http(device):
    page = device("/lists/", SMALL_PHONE)
    words = "".join(f"{'w' * 40}{number},שלום\n" for number in range(40))
    file = {"name": "week_3.csv", "mimeType": "text/csv", "buffer": f"{words}42,sum".encode()}
    page.set_input_files("#file", file)
    press(page, "#do-check")
    press(page, "#words_from-on")
    assert fact(page, "entry").endswith("30")
    page.get_by_text("Change the words").click()
    page.get_by_text("Not what you meant?").click()
    assert_accessible(page)

    follow(page, "#do-save")
    assert page.evaluate("navigator.clipboard") is None
    card, heading = (page.locator(f".play-links {tag}").first for tag in (".card", "h3"))
    assert heading.bounding_box()["width"] < card.bounding_box()["width"]
    page.click("[data-copy=link-wheel]")
    assert page.inner_text("#announcer") == "Copied!"
    link = page.inner_text("#link-wheel")
    page.get_by_text("My private link").click()
    assert_accessible(page)
    follow(page, "#delete")
    assert_accessible(page)

    page.goto("/lists/")
    press(page, "#do-check")
    assert_accessible(page)
    page.focus("#text")
    page.keyboard.press("ControlOrMeta+V")
    assert page.input_value("#text") == link


def test_an_edit_keeps_its_text_and_title_through_each_check(device):
    page = device("/lists/")
    page.fill("#text", "cat\ta pet")
    press(page, "#do-check")
    follow(page, "#do-save")
    follow(page, "#edit")
    page.fill("#title", "Birds")
    for text in ("owl\thoots", "hen\tclucks"):
        page.fill("#text", text)
        with page.expect_response(lambda response: "draft=" in response.url):
            page.click("#do-check")
        page.get_by_role("cell", name=text[:3]).wait_for()
        settle(page)
        assert (page.input_value("#text"), page.input_value("#title")) == (text, "Birds")
    follow(page, "#do-save")
    assert page.inner_text("[data-fact=list]") == "Birds"
