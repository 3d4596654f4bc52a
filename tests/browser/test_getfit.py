"""GetFit in Chromium: with scripts on and off, and with uploads that go wrong."""

import pytest

from tests.helpers.browsers import (
    PROJECTOR,
    SMALL_PHONE,
    assert_accessible,
    fact,
    phase,
    press,
    settle,
)
from tests.helpers.sending_steps import EVERY_DAY, SOME_DAYS, TWO_PEOPLE, dated, plain


def choose(page, text):
    file = {"name": "steps.csv", "mimeType": "text/csv", "buffer": text.encode()}
    page.set_input_files("#file", file)


@pytest.mark.parametrize("scripts", [True, False], ids=["scripts on", "scripts off"])
def test_every_phase(device, scripts):
    page = device("/getfit/", SMALL_PHONE, java_script_enabled=scripts)

    def expect(expected):
        assert phase(page) == expected
        if scripts:
            assert_accessible(page)

    press(page, "#directions summary")
    choose(page, TWO_PEOPLE)
    page.fill("#goal", "5")
    press(page, "#do-start")
    assert fact(page, "message") == "Choose a goal between 1000 and 20000"
    expect("setup")
    page.fill("#goal", "10000")
    press(page, "#do-start")
    expect("question")
    page.get_by_label("Ana", exact=True).tap()
    press(page, "#do-answer")
    assert fact(page, "total") == "15000"

    choose(page, dated([None] * 7 + SOME_DAYS * 5 + [0, None, 12000]))
    press(page, "#do-start")
    press(page, "#table summary")
    expect("chart")
    press(page, "[rel=prev]")
    assert fact(page, "total") == "64369"

    press(page, "text=Type or change days")
    expect("setup")
    page.fill("#day1", "15671")
    with page.expect_navigation():
        page.locator("#do-type").tap()
    assert (fact(page, "total"), fact(page, "reached")) == ("74369", "5")
    press(page, "#do-forget")
    assert (phase(page), fact(page, "message")) == ("setup", "Your steps have been forgotten.")


def test_a_perfect_week_by_keyboard_is_celebrated_and_announced(device):
    page = device("/getfit/", PROJECTOR, reduced_motion="no-preference")
    choose(page, plain(EVERY_DAY))
    page.fill("#goal", "6000")
    page.keyboard.press("Enter")
    page.locator(".confetti").wait_for(state="attached")
    settle(page)
    assert "every day this week" in page.locator("#announcer").text_content()
    assert page.evaluate("document.activeElement.id") == "week-title"
    chart = page.locator(".chart").bounding_box()
    assert chart["y"] + chart["height"] <= PROJECTOR[1]


def test_no_text_in_the_chart_is_clipped_or_covered(device):
    page = device("/getfit/", SMALL_PHONE)
    labels = ["MON", "Wednesday", "Donnerstag", "星期五", "ВОСКРЕСЕНЬЕ"]
    counts = [188_888, 88_888, 10_000, 10_000, 10_000]
    choose(page, "".join(f"{day},{steps}\n" for day, steps in zip(labels, counts, strict=True)))
    press(page, "#do-start")
    press(page, "#do-answer")  # Yes, I am sure
    chart = page.locator(".chart").bounding_box()
    rows = page.locator(".day").all()
    assert len(rows) == len(labels)
    for row in rows:
        parts = ("text >> nth=0", "rect", ".medal", "text >> nth=-1")
        boxes = [row.locator(part).bounding_box() for part in parts]
        edges = [edge for box in boxes for edge in (box["x"], box["x"] + box["width"])]
        edges = [chart["x"], *edges, chart["x"] + chart["width"]]
        assert edges == sorted(edges)


def test_an_upload_shows_progress_can_be_stopped_and_survives_a_dropped_connection(device):
    page = device("/getfit/")
    held = []
    page.route("**/getfit/", lambda route: held.append(route))
    choose(page, plain(SOME_DAYS))
    with page.expect_request("**/getfit/"):
        page.locator("#do-start").tap()
    assert page.get_by_role("progressbar").is_visible()
    assert_accessible(page)
    press(page, "#sending button")
    assert page.locator("#do-start").is_visible()
    held.pop().abort()

    page.unroute("**/getfit/")
    page.context.set_offline(True)
    press(page, "#do-start")
    assert "cut off" in page.locator("#trouble").text_content()
    page.context.set_offline(False)
    press(page, "#trouble button")
    assert fact(page, "total") == "64369"
    assert "ERR_INTERNET_DISCONNECTED" in page.errors.pop()


def test_too_large_a_file_is_refused_without_being_sent(device, tmp_path):
    path = tmp_path / "export.zip"
    with path.open("wb") as sparse:
        sparse.truncate(513 * 1024 * 1024)
    page = device("/getfit/")
    page.set_input_files("#file", path)
    press(page, "#do-start")
    assert "up to 512 MB" in page.locator("#trouble").text_content()


def test_typed_days_survive_the_arrows_and_their_confirmation_is_in_view(device):
    page = device("/getfit/type/?week=2024-03-04")
    page.fill("#day0", "4321")
    press(page, "#go-prev")
    assert (fact(page, "week"), page.input_value("#day0")) == ("2024-02-26", "")
    page.fill("#day6", "5000")
    press(page, "#go-next")
    assert [page.input_value(day) for day in ("#day0", "#day6")] == ["4321", ""]
    page.fill("#day6", "6000")
    with page.expect_navigation():
        page.keyboard.press("Enter")  # Saves, and is not taken for the first arrow.
    assert (fact(page, "total"), fact(page, "notice")) == ("10321", "Your steps are saved.")
    assert 0 <= page.locator("#notice").bounding_box()["y"] < 200


def test_steps_come_back_after_forgetting_and_after_next_child(device):
    page = device("/getfit/")
    choose(page, plain(SOME_DAYS))
    press(page, "#do-start")
    press(page, "#do-forget")
    assert 0 <= page.locator("#do-unforget").bounding_box()["y"] < 400
    assert_accessible(page)
    press(page, "#do-unforget")
    code = fact(page, "code")
    assert not page.locator(".step-code").is_visible()
    assert page.locator("#my-code").bounding_box()["y"] < 800
    page.click("#my-code summary")
    assert page.locator(".step-code").is_visible()
    page.click("#next-child")
    press(page, "#let-go button")
    assert page.locator("#announcer").text_content() == ""
    press(page, "#put-away summary")
    assert_accessible(page)
    page.fill("#code", code)
    press(page, "#do-code")
    assert fact(page, "total") == "64369"


def test_a_question_about_the_time_zone_offers_the_device_s_own(device):
    page = device("/getfit/", timezone_id="America/New_York")
    choose(page, '[{"dateTime": "01/14/24 01:30:00", "value": "40"}]')
    press(page, "#do-start")
    assert page.locator("#answer").input_value() == "America/New_York"
    assert_accessible(page)
