"""Each game played to its end in Chromium: by touch, by keyboard, and with scripts off."""

from contextlib import nullcontext

import pytest
from msgspec.structs import replace

from app.wordguesser import dictionary
from tests.helpers.browsers import PROJECTOR, assert_accessible, fact, phase, press, settle
from tests.helpers.scripted import word_list

pytestmark = pytest.mark.usefixtures("one_puzzle", "one_word")


@pytest.fixture(params=[True, False], ids=["scripts on", "scripts off"])
def phone(request, device):
    """Taps its way through. With scripts on, every phase is also put to axe."""

    class Phone:
        def open(self, path):
            self.page = device(path, java_script_enabled=request.param)
            return self.page

        def tap(self, selector):
            target = self.page.locator(selector)
            # Unlike a click, a tap does not wait for the page that it asks for.
            leaves = not request.param and target.evaluate("it => it.matches('button')")
            with self.page.expect_navigation() if leaves else nullcontext():
                target.tap()
            settle(self.page, skip_pause=True)

        def letters(self, letters):
            for letter in letters:
                self.tap(f'.keys [value="{letter}"]')

        def expect(self, expected):
            assert phase(self.page) == expected
            if request.param:
                assert_accessible(self.page)

    return Phone()


def test_home(phone):
    page = phone.open("/")
    phone.tap("#star-tictactoe")
    assert fact(page, "game") == "tictactoe"
    phone.expect(None)
    with page.expect_navigation():
        page.locator("#game-tictactoe").tap()
    phone.tap(".rules summary")
    assert page.get_by_text("Three in a row, a column").is_visible()
    phone.expect("setup")


def test_an_error_page_is_accessible(device):
    page = device("/nope")
    assert_accessible(page)
    assert "404" in page.errors.pop()


def test_wheel(phone, spins):
    spins(900)
    page = phone.open("/wheel/")
    phone.expect("setup")
    phone.tap("#do-start")
    for letter in "TZ":
        phone.tap("#do-turn")
        phone.letters(letter)
    phone.expect("playing")
    phone.tap("#do-turn")
    phone.expect("playing")
    page.fill("#guess", "Charlotte’s web")
    phone.tap("#whole button")
    phone.expect("won")
    assert fact(page, "score") == "1800"
    phone.tap("#do-again")
    phone.tap("#do-quit")
    phone.expect("quit")


def test_wordguesser(phone):
    page = phone.open("/wordguesser/")
    for expected in ("setup", "setup", "ready"):
        phone.expect(expected)
        if page.locator("#mode").count():
            page.get_by_text("Campaign", exact=True).tap()
        phone.tap("#do-start")
    phone.letters("LZ")
    phone.expect("playing")
    phone.letters("HEO")
    phone.expect("won")
    phone.tap("#do-again")
    phone.letters("ZYXWVUTSR")
    phone.expect("lost")
    phone.tap("#do-leave")
    phone.expect("quit")


def test_guess_the_word(phone):
    page = phone.open("/guess-the-word/")
    page.fill("#word", "fuß1")
    phone.tap("#hide button")
    phone.expect("setup")
    assert page.input_value("#word") == ""
    page.fill("#word", "fuß")
    phone.tap("#hide button")
    phone.tap(".more-keys summary")
    phone.letters("ßZ")
    phone.expect("playing")
    phone.letters("FU")
    phone.expect("won")
    assert page.input_value("#word") == ""
    page.fill("#word", "ox")
    phone.tap("#hide button")
    phone.letters("ABCDEFGH")
    phone.expect("lost")


def test_tictactoe(phone):
    page = phone.open("/tictactoe/")
    page.fill("#name_x", "Zoë")
    phone.tap("#do-start")
    for cells, expected in [("03", "playing"), ("142", "won"), ("012435768", "drawn")]:
        if phase(page) == "won":
            phone.tap("#do-again")
        for cell in cells:
            phone.tap(f'[name=cell][value="{cell}"]')
        phone.expect(expected)


def keys(page, *names):
    for name in names:
        page.keyboard.press(name)
        settle(page)


def tab_to(page, selector):
    for _ in range(40):
        if page.evaluate("selector => document.activeElement.matches(selector)", selector):
            return
        page.keyboard.press("Tab")
    pytest.fail(f"Tab never reaches {selector}")


def test_the_wheel_is_won_by_keyboard_alone(device, spins):
    spins(100)
    page = device("/wheel/", PROJECTOR)
    tab_to(page, "#do-start")
    keys(page, "Enter")
    for letter in "charloteswb":
        keys(page, "Enter", letter)  # The focus stays on Spin throughout.
    keys(page, "Enter")
    assert (phase(page), fact(page, "score")) == ("won", "1300")


def test_wordguesser_is_won_by_keyboard_alone(device):
    page = device("/wordguesser/", PROJECTOR)
    for _ in range(3):
        tab_to(page, "#do-start")
        keys(page, "Enter")
    tab_to(page, "#guess")
    page.keyboard.type("hello")
    assert fact(page, "board") == "_____"  # Typing in the field presses no key.
    keys(page, "Enter")
    assert phase(page) == "won"


def test_guess_the_word_is_won_by_keyboard_alone(device):
    page = device("/guess-the-word/", PROJECTOR)
    tab_to(page, "#word")
    page.keyboard.type("ox")
    keys(page, "Enter", "o", "X")
    assert phase(page) == "won"


@pytest.mark.parametrize("pop_up", [".rules", ".languages"])
def test_a_letter_is_not_played_behind_a_pop_up(device, pop_up):
    page = device("/guess-the-word/", PROJECTOR)
    page.fill("#word", "ox")
    press(page, "form:has(#word) .primary")
    page.click(f".pop-up{pop_up} > summary")
    keys(page, "o", "Escape", "x")
    assert fact(page, "board") == "*X"


def test_tictactoe_is_won_with_the_arrow_keys(device):
    page = device("/tictactoe/", PROJECTOR)
    tab_to(page, "#do-start")
    keys(page, "Enter", "Enter", "ArrowDown", "Enter", "ArrowUp", "ArrowUp", "ArrowRight", "Enter")
    keys(page, "ArrowDown", "Space", "ArrowUp", "ArrowRight", "Enter")
    assert (fact(page, "board"), fact(page, "winner")) == ("XXXOO....", "X")


def middle(page, selector):
    box = page.locator(selector).bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


def test_a_token_is_dragged_by_finger_and_by_mouse(device):
    page = device("/tictactoe/")
    press(page, "#do-start")
    screen = page.context.new_cdp_session(page)
    for kind, points in [
        ("touchStart", [middle(page, "#token")]),
        ("touchMove", [middle(page, '[value="8"]')]),
        ("touchMove", [middle(page, '[value="4"]')]),
        ("touchEnd", []),
    ]:
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    page.wait_for_selector('[data-value="....X...."]')
    settle(page)
    page.drag_and_drop("#token", "#message")  # Off the board: nothing happens.
    page.drag_and_drop("#token", '[name=cell][value="2"]')
    settle(page)
    assert fact(page, "board") == "..O.X...."


def test_no_later_enter_skips_a_result(device):
    page = device("/wheel/", PROJECTOR)
    press(page, "#do-start")
    page.fill("#guess", "charlottes web")
    keys(page, "Enter", "Enter")
    assert (phase(page), page.evaluate("document.activeElement.id")) == ("won", "answer")
    page.keyboard.press("Tab")
    assert page.evaluate("document.activeElement.id") == "do-again"


def test_without_scripts_a_second_tap_finds_no_button_under_it(device):
    page = device("/wheel/", java_script_enabled=False)
    press(page, "#do-start")
    screen = page.context.new_cdp_session(page)
    screen.send("Animation.setPlaybackRate", {"playbackRate": 0})
    page.click("#do-quit")
    settle(page)
    page.touchscreen.tap(**middle(page, "#do-again"))
    page.reload()
    assert phase(page) == "quit"
    screen.send("Animation.setPlaybackRate", {"playbackRate": 10})
    press(page, "#do-again")  # The pause ends by itself.
    assert phase(page) != "quit"


def test_quit_asks_once_there_is_something_to_lose(phone, spins):
    spins(900)
    page = phone.open("/wheel/")
    phone.tap("#do-start")
    phone.tap("#do-turn")
    assert not page.locator("#do-quit").is_visible()
    phone.tap("#quitting summary")
    phone.expect("playing")
    phone.tap("#do-quit")
    assert phase(page) == "quit"


def test_a_secret_can_be_checked_and_is_masked_again_for_the_next_word(phone):
    page = phone.open("/guess-the-word/")
    masking = "getComputedStyle(word).webkitTextSecurity"
    page.fill("#word", "ox")
    phone.tap("[for=peek]")
    assert page.evaluate(masking) == "none"
    phone.tap("#hide button")
    phone.letters("OX")
    assert page.evaluate(masking) == "disc"


def test_a_keyboard_types_the_capitals_of_the_lists_language(device, monkeypatch):
    turkish = replace(word_list("kilit"), language="tr")
    monkeypatch.setattr(dictionary, "level_words", lambda level: turkish)
    page = device("/wordguesser/")
    for _ in range(3):
        press(page, "#do-start")
    keys(page, "i")
    assert fact(page, "board") == "_İ_İ_"


def test_a_field_that_a_choice_makes_pointless_is_hidden_and_the_thinking_is_accessible(device):
    page = device("/tictactoe/", (320, 568))
    assert page.is_visible("#name_o")
    page.check("[value=unbeatable]")
    assert not page.is_visible("#name_o")
    press(page, "#do-start")
    press(page, "#do-thinking")
    assert_accessible(page)
    press(page, "#about-thinking a")
    assert_accessible(page)
