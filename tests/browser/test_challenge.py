"""The step challenge and the show's buttons, in Chromium."""

import pytest

from tests.challenges.test_pages import type_days
from tests.challenges.test_teams import in_week
from tests.helpers import classroom
from tests.helpers.browsers import PHONE, assert_accessible, fact, press

from .news import shows

LAPTOP = (1366, 768)
STEP_FILE = {"name": "steps.csv", "mimeType": "text/csv", "buffer": b"Mon,12345\nTue,5671\n"}


def on_screen(page, selector):
    box = page.locator(selector).bounding_box()
    return 0 <= box["y"] <= page.viewport_size["height"] - box["height"]


def test_a_step_challenge(app, mirror):
    lobby = classroom.open_room(app, kind="steps", week="2024-03-04")
    ada, ben, cy = (classroom.join(app, lobby) for _ in range(3))
    host, ada = mirror(lobby, LAPTOP), mirror(ada)
    ada.locator("#day6").fill("500")
    press(host, "#do-start")
    shows(ada, "main[data-stage=playing]")  # News came, and kept what she had typed.
    press(ada, "#do-type")
    shows(ada, "#message", "You have added 500 steps.")
    assert on_screen(ada, "#message")

    ada.locator("#file").set_input_files(STEP_FILE)
    press(ada, "#do-start")
    shows(ada, "#message", "18,516")
    assert (on_screen(ada, "#message"), on_screen(ada, "#do-undo")) == (True, True)
    type_days(ben, day0=100)
    type_days(cy, day0=10)
    shows(host, "#sent-since", "3 pupils")
    assert "Choose Update once three pupils" in fact(host, "total")
    press(host, "#do-update")
    shows(host, "[data-fact=total]", "18,626")
    type_days(ben, day1=4)
    shows(host, "#sent-since", "1 pupil")
    assert fact(host, "total") == "18626"
    classroom.act(lobby, "update")  # From the host's other screen
    shows(host, "#figures > p", "one pupil’s steps")
    assert not host.locator("[data-fact=total]").is_visible()
    host.get_by_text("Show anyway").first.click()
    shows(host, "[data-fact=total]", "18,630")
    host.locator("#sure-end summary").click()
    for page in (host, ada):
        assert_accessible(page)


def test_the_day_boxes_follow_an_upload_an_undo_and_news(app, mirror):
    lobby = classroom.open_room(app, kind="steps", week="2024-03-04", weeks=2)
    other_tab = in_week(classroom.join(app, lobby), "2024-03-04")
    ada = mirror(other_tab)

    def boxes():
        return [ada.locator(f"#day{day}").input_value() for day in range(3)]

    press(ada, "#week-1")
    ada.locator("#day0").fill("500")
    press(ada, "#do-type")
    classroom.act(lobby, "start")
    shows(ada, "main[data-stage=playing]")
    ada.locator("#day1").fill("7")
    ada.locator("#file").set_input_files(STEP_FILE)
    press(ada, "#do-start")
    shows(ada, "#message", "18,016")
    assert boxes() == ["12345", "5671", ""]
    press(ada, "#do-undo")
    shows(ada, "#message", "undone")
    assert boxes() == ["500", "", ""]

    ada.locator("#day2").fill("30")
    type_days(other_tab.reload(), day0=600)
    shows(ada, "#message", "600")
    assert boxes() == ["600", "", "30"]
    press(ada, "#week-2")
    shows(ada, "#week-title", "11 Mar")
    assert (boxes(), fact(ada, "total")) == (["", "", ""], "630")

    ada.locator("#day0").fill("170000")
    press(ada, "#do-type")
    shows(ada, "#problems", "Are you sure?")
    assert ada.locator("#day0-error").bounding_box()["width"] > PHONE[0] * 0.75
    assert_accessible(ada)
    ada.get_by_text("Yes, I am sure").click()
    press(ada, "#do-type")
    shows(ada, "#message", "170,630")


def test_without_scripts_a_saved_day_is_confirmed_on_the_first_screen(app, mirror):
    lobby = classroom.open_room(app, kind="steps", week="2024-03-04")
    ada = mirror(classroom.join(app, lobby), java_script_enabled=False)
    ada.locator("#day6").fill("500")
    with ada.expect_navigation():
        ada.locator("#do-type").click()
    assert fact(ada, "total") == "500"
    assert on_screen(ada, "#message")


@pytest.mark.parametrize("size", [LAPTOP, PHONE])
def test_without_scripts_a_second_click_in_a_show_lands_on_nothing(app, mirror, size):
    host = mirror(classroom.open_room(app, kind="show"), size, java_script_enabled=False)
    for button, stage in [("start", "playing"), ("reveal", "between"), ("next", "playing")]:
        box = host.locator(f"#do-{button}").bounding_box()
        spot = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        with host.expect_navigation():
            host.mouse.click(*spot)
        move = host.locator("#moves [name=move]").input_value()
        host.mouse.click(*spot)
        host.reload()
        assert host.locator("main").get_attribute("data-stage") == stage
        assert host.locator("#moves [name=move]").input_value() == move


@pytest.mark.usefixtures("one_puzzle")
def test_a_half_typed_answer_goes_with_its_puzzle(app, mirror):
    host = classroom.open_room(app, kind="show")
    pupil = classroom.join(app, host)
    classroom.act(host, "start")
    ada = mirror(pupil)
    ada.locator("#guess").fill("charl")
    classroom.act(host, "skip")
    shows(ada, "#whose", "Blue Waves")
    assert ada.locator("#guess").input_value() == "charl"
    classroom.act(host, "next")
    shows(ada, "#message", "Spin the wheel")
    assert ada.locator("#guess").input_value() == ""
