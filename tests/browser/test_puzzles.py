"""Match, the word search and the crossword, played by finger and by keyboard on a small phone."""

import pytest

from tests.helpers.browsers import SMALL_PHONE, assert_accessible, fact, phase, press, settle
from tests.helpers.puzzles import ANIMALS, ends, saved

ARABIC = {"كتاب": "نقرأ فيه", "مدرسة": "نتعلم فيها", "قلم": "نكتب به", "باب": "ندخل منه"}


@pytest.fixture
def start(device, visitor):
    def start_game(game, words=ANIMALS, **options):
        page = device(f"/{game}/?list={saved(visitor, words)}", SMALL_PHONE, **options)
        press(page, "#do-start")
        return page

    return start_game


def square(page, name):
    return page.locator(f'#grid [value="{name}"]')


def middle(page, name):
    box = square(page, name).bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


def test_match_by_finger_and_then_by_keyboard(start):
    page = start("match", reduced_motion="no-preference")
    for count, (word, clue) in enumerate(ANIMALS.items()):
        for text in (word, clue):
            card = page.get_by_role("button", name=text, exact=True)
            card.press("Enter") if count % 2 else card.tap()
        settle(page)
        if count == 1:
            assert page.evaluate("document.activeElement.name") == "word"
            assert_accessible(page)
    assert fact(page, "message") == "All matched, with no mistakes!"


@pytest.mark.parametrize("words", [ANIMALS, ARABIC], ids=["latin", "arabic"])
def test_a_word_is_found_by_finger_mouse_taps_or_keys(start, words):
    page = start("wordsearch", words)
    assert_accessible(page)
    swiped, dragged, tapped, typed = (ends(fact(page, "grid"), word) for word in list(words)[:4])

    finger, last = page.context.new_cdp_session(page), middle(page, swiped["to"])
    wobbly = {axis: place + 9 for axis, place in last.items()}
    for kind, points in ("Start", [middle(page, swiped["from"])]), ("Move", [wobbly]), ("End", []):
        finger.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})
    page.wait_for_selector("[data-fact=found]")

    square(page, dragged["to"]).drag_to(square(page, dragged["from"]))
    settle(page)
    for end in tapped.values():
        square(page, end).tap()
    settle(page)

    square(page, typed["from"]).press("Enter")
    (top, first), (bottom, last) = (map(int, end.split(",")) for end in typed.values())
    onward = "ArrowLeft" if words is ARABIC else "ArrowRight"
    for key in ["ArrowDown"] * (bottom - top) + [onward] * (last - first) + ["Enter"]:
        page.keyboard.press(key)
    settle(page)
    assert page.locator("[data-fact=found]").count() == 4


def test_a_crossword_is_typed_straight_through_above_the_keyboard(start):
    page = start("crossword")
    assert_accessible(page)
    page.set_viewport_size({"width": 320, "height": 270})  # What a keyboard leaves
    answers = {clue: word for word, clue in ANIMALS.items()}
    press(page, "#clues button >> nth=-1")
    for count in range(len(answers)):
        for part in ("#in-hand", ".strip"):
            box = page.locator(part).bounding_box()
            assert 0 <= box["y"] <= 270 - box["height"]
        word = answers[page.inner_text("#in-hand [data-fact=category]")]
        page.keyboard.type(word[:2])
        assert page.text_content('#squares [data-place="1"] text') == word[1].upper()
        assert page.get_attribute("#squares .cursor", "data-place") == "2"
        page.keyboard.type(word[2:])
        page.locator("[data-fact=answer]").nth(count).wait_for()
    assert phase(page) == "won"


def test_each_plays_without_scripts(device, visitor):
    query = f"?list={saved(visitor)}"
    page = device(f"/match/{query}", SMALL_PHONE, java_script_enabled=False)
    for text in ("Play!", "otter", ANIMALS["otter"]):
        page.get_by_role("button", name=text).click()
    assert fact(page, "message") == "otter: a match!"

    page.goto(f"/wordsearch/{query}")
    page.click("#do-start")
    for end in ends(fact(page, "grid"), "otter").values():
        square(page, end).click()
    assert fact(page, "found") == "otter"

    page.goto(f"/crossword/{query}")
    page.click("#do-start")
    page.get_by_role("button", name=ANIMALS["otter"]).click()
    page.fill("#guess", "otter")
    page.click("#do-solve")
    assert fact(page, "answer") == "otter"


LINES = """element => {
  const range = document.createRange();
  range.selectNodeContents(element);
  return [...range.getClientRects()].map((line) => line.toJSON());
}"""


@pytest.mark.parametrize(
    ("language", "word", "clue"),
    [
        ("ar", "otter", "It swims in rivers, eats fish and sleeps in a holt by the bank."),
        ("en", "كتاب", "نقرأ فيه القصص والدروس ونحمله معنا كل يوم إلى المدرسة في الحقيبة."),
    ],
)
def test_a_wrapped_clue_runs_its_own_way_and_its_length_follows_it(start, language, word, clue):
    page = start("crossword", {word: clue}, locale=language)
    for line in (page.locator("#in-hand"), page.locator("#clues button")):
        *earlier, last = line.locator("[data-fact=category]").evaluate(LINES)
        length = line.locator(".lengths").bounding_box()
        is_below = length["y"] > last["top"] + last["height"] / 2
        assert earlier
        assert is_below or (length["x"] > last["x"]) == (language == "ar")
        assert line.evaluate("it => getComputedStyle(it).direction != document.dir")


def test_no_title_is_cut_off_or_split_in_the_top_bar(start, app):
    page = start("crossword")
    for code, language in app.extensions["languages"].items():
        page.goto(f"/crossword/?lang={code}")
        assert page.is_visible("#next-child")
        for title in map(language.catalogue.gettext, ("Crossword", "Wheel Rush", "WordGuesser")):
            heading = page.locator("h1")
            heading.evaluate("(it, title) => it.textContent = title", title)
            lines, box = heading.evaluate(LINES), heading.bounding_box()
            assert len({line["top"] for line in lines}) <= len(title.split()), title
            assert max(line["width"] for line in lines) <= box["width"] + 1, title
            assert page.evaluate("document.documentElement.scrollWidth") == SMALL_PHONE[0]
