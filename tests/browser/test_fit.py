"""Pages fit small screens, and thirty of them fit one weak access point."""

import re
import textwrap

import pytest

from app.limits import CLUE_LENGTH, KB
from app.words.builtin import Puzzles
from app.words.phrase import Phrase
from tests.helpers.browsers import PHONE, PROJECTOR, SMALL_PHONE, press
from tests.helpers.servers import ROOT

BOXES = "all => all.map(one => one.getBoundingClientRect().toJSON())"
ZOOMED = (640, 360)  # A 1280x720 laptop at 200%
CHROMEBOOK = (1366, 650)


def start_wheel(
    device, one_puzzle, puzzle, size, clue="Things You Find Around the House", **options
):
    one_puzzle.write_text(f'"{puzzle}",{clue}\n', encoding="utf-8")
    page = device("/wheel/", size, **options)
    press(page, "#do-start")
    return page


def each_size(page, *sizes):
    for width, height in sizes:
        page.set_viewport_size({"width": width, "height": height})
        yield width, height


def bottom(page, selector):
    return max(box["bottom"] for box in page.eval_on_selector_all(selector, BOXES))


@pytest.fixture
def app(one_puzzle, make_app):
    """Reads the puzzles file when first played, so that a test can write it."""
    app = make_app()
    del app.extensions["recess"].puzzles.all
    return app


@pytest.mark.parametrize(
    ("puzzle", "on_a_phone", "rows"),
    [("RESPONSIBILITIES", 2, 1), ("W" * 30, 3, 1), ("W" * 70, 4, 3)],
)
def test_a_long_word_can_be_read_and_is_never_clipped(device, one_puzzle, puzzle, on_a_phone, rows):
    page = start_wheel(device, one_puzzle, puzzle, SMALL_PHONE)
    for width, _ in each_size(page, SMALL_PHONE, ZOOMED, PROJECTOR):
        [board] = page.eval_on_selector_all(".board", BOXES)
        tiles = page.eval_on_selector_all(".board b", BOXES)
        assert all(board["left"] < box["left"] and box["right"] < board["right"] for box in tiles)
        assert len({tile["top"] for tile in tiles}) == (on_a_phone if width == 320 else rows)
        assert width > 320 or len(puzzle) > 30 or tiles[0]["width"] >= 20
        assert page.evaluate("document.documentElement.scrollWidth") == width


def test_rows_break_after_a_hyphen_and_at_spaces(device, one_puzzle):
    page = start_wheel(device, one_puzzle, "MERRY-GO-ROUND RIDES", SMALL_PHONE)
    tops = [tile["top"] for tile in page.eval_on_selector_all(".board b", BOXES)]
    breaks = [place for place in range(1, len(tops)) if tops[place] != tops[place - 1]]
    assert breaks == [len("MERRY-GO-"), len("MERRY-GO-ROUND")]


def test_board_wheel_and_keys_show_together_for_the_tallest_puzzle(device, one_puzzle):
    def rows(entry):
        board = Phrase.hide(entry.answer).board()
        return len(textwrap.wrap(board.text, board.columns)) / board.columns

    page = start_wheel(device, one_puzzle, max(Puzzles().all.entries, key=rows).answer, PHONE)
    for _, height in each_size(page, PHONE, CHROMEBOOK, PROJECTOR):
        assert bottom(page, "#play button") <= height
    for _, height in each_size(page, ZOOMED):
        assert bottom(page, "#do-turn") <= height


def test_the_longest_clue_leaves_the_keys_on_a_phone(device, one_puzzle):
    clue = ("A clue that goes on and on. " * 20)[:CLUE_LENGTH]
    page = start_wheel(device, one_puzzle, "PHOTOSYNTHESIS", PHONE, clue)
    assert bottom(page, ".keys button") <= PHONE[1]


def test_touch_targets_are_44_px(device):
    page = device("/")
    controls = "button, summary, select, .button, .round-button, .choice label, [type=text]"
    screens = {"": 1, "wheel/": 2, "wordguesser/": 4, "guess-the-word/": 2, "tictactoe/": 2}
    for path, count in screens.items():
        page.goto(f"/{path}")
        for screen in range(count):
            if page.locator("#word").count():
                page.fill("#word", "banana")
            if screen:
                press(page, "[value=start]")
            boxes = [box for box in page.eval_on_selector_all(controls, BOXES) if box["width"]]
            assert min(min(box["width"], box["height"]) for box in boxes) >= 44, (path, screen)


def test_hits_and_misses_differ_in_forced_colours(device, one_puzzle, spins):
    spins(100)
    page = start_wheel(device, one_puzzle, "A CAT", PHONE, forced_colors="active")
    for letter in "AZ":
        press(page, "#do-turn")
        press(page, f"[value={letter}]")
    signs = "all => all.map(key => getComputedStyle(key, '::after').content)"
    assert page.eval_on_selector_all(".hit, .miss", signs) == ['"✓"', '"✗"']
    tile = page.locator(".board .hidden").first
    assert tile.evaluate("tile => getComputedStyle(tile).borderTopColor") != "rgba(0, 0, 0, 0)"


def test_a_sign_with_alternative_text_has_a_fallback_for_older_safari():
    css = "".join(path.read_text(encoding="utf-8") for path in ROOT.glob("static/css/*.css"))
    signs = re.findall(r'(?:content: ("[^"]*");\s+)?content: ("[^"]*") /', css)
    assert signs
    assert all(fallback == sign for fallback, sign in signs)


def test_a_first_visit_is_light_and_a_later_one_fetches_the_page_alone(device, one_puzzle):
    page = start_wheel(device, one_puzzle, "THE QUICK BROWN FOX JUMPS OVER A LAZY DOG", PHONE)
    sizes = """() => performance.getEntries().filter(entry => entry.transferSize)
      .map(entry => [entry.name, entry.transferSize])"""
    first_visit = page.evaluate(sizes)
    assert len(first_visit) > 5
    assert all(url.startswith("http://class.test") for url, _ in first_visit)
    assert sum(size for _, size in first_visit) <= 100 * KB
    page.goto(page.url + "?again")
    [(url, size)] = page.evaluate(sizes)
    assert url == page.url
    assert size <= 14 * KB


def test_the_site_can_be_added_to_a_home_screen(device, site_url):
    page = device("/")
    manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert manifest["errors"] == []
    assert manifest["manifest"]["startUrl"] == f"{site_url}/"
    for icon in manifest["manifest"]["icons"]:
        assert page.goto(icon["url"]).headers["content-type"] == "image/png"
        page.errors.clear()  # Chromium's own image viewer breaks our policy on inline styles.
