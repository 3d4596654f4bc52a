"""Entering a paper test by keyboard and by touch, and printing what goes with it."""

import re

from tests.helpers import school
from tests.helpers.browsers import SMALL_PHONE, assert_accessible, fact, press

WORDS = "running hopping their because friend island separate until February hoping"


def test_a_class_set_of_papers_by_keyboard_and_by_touch(app, device):
    names = [f"{name} {initial}" for name in ("Ada", "Ben", "Cy", "Di") for initial in "ABCDEFG"]
    teacher = school.assign(school.make_class(app, names), dict.fromkeys(WORDS.split(), ""))
    page = device(school.private_link(school.teachers(teacher, "manage")), (1024, 768))
    page.click("#marks")
    page.wait_for_selector("[name=missed]:focus", state="attached")
    page.keyboard.type("1runing\n5\n-\n\n0hopeing\n")
    page.keyboard.press("ArrowDown")
    page.keyboard.press("ArrowLeft")
    page.keyboard.type(" february\n 3")  # The second Space takes the tick and its text away.
    page.locator(".marks-paper").last.get_by_text("island").tap()
    page.locator(".marks-untested").get_by_text("separate").tap()
    assert page.locator(".is-untested").count() == len(names)
    page.set_viewport_size({"width": SMALL_PHONE[0], "height": SMALL_PHONE[1]})
    assert_accessible(page)
    page.click("#do-save")
    page.wait_for_selector("#mistakes")
    assert_accessible(page)
    assert fact(page, "absent") == "Ada B"
    rows = [row for row in school.rows(teacher) if row["Result"] == "still wrong"]
    assert [(row["Pupil"], row["Word"], row["Mistake"]) for row in rows] == [
        ("Ada A", "running", "doubling"),
        ("Ada A", "friend", ""),
        ("Ada D", "hoping", "extra"),
        ("Ada E", "their", ""),
        ("Di G", "island", ""),
    ]
    press(page, "#slips")
    assert_accessible(page)


def test_sheets_of_homophones_fit_their_paper(app, device):
    words = "their there stationary stationery weather whether accept except affect effect"
    extra = "principal principle compliment complement draft draught guessed guest led lead"
    teacher = school.make_class(app)
    list_id = school.save_list(teacher, dict.fromkeys(f"{words} {extra}".split(), ""))
    private = teacher.visitor.open(f"/lists/{list_id}/").fact("private-link")
    page = device("/", (900, 1100))
    for sheet in ("practice", "test", "test?key=1"):
        page.goto(f"{private[private.index('/lists/') :]}print/{sheet}")
        printed = re.findall(rb"/Type\s*/Page\b", page.pdf(format="Letter"))
        assert len(printed) == int(fact(page, "sheets"))
