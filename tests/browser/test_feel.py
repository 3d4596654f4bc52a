"""Motion, sound, speech, and what happens when the Wi-Fi drops."""

import pytest

from tests.helpers.browsers import fact, phase, press, settle

from .test_serving_taps import stop_the_clock

pytestmark = pytest.mark.usefixtures("one_puzzle", "one_word")

LABEL_UNDER_THE_POINTER = """() => {
  const box = document.querySelector(".stage .wheel").getBoundingClientRect();
  const under = document.elementFromPoint(box.x + box.width / 2, box.y + box.height * 0.3);
  return under.parentNode.textContent.trim();
}"""


def guessing(device, **options):
    page = device("/guess-the-word/", **options)
    page.fill("#word", "banana")
    press(page, "#hide button")
    return page


def animations(page, selector):
    delays = "all => all.flatMap(one => one.getAnimations()).map(a => a.effect.getTiming().delay)"
    return page.eval_on_selector_all(selector, delays)


def test_the_wheel_stops_on_the_servers_wedge_before_the_page_says_so(device, spins):
    spins(700)
    page = device("/wheel/", reduced_motion="no-preference")
    press(page, "#do-start")
    page.evaluate("""() => {
      window.seen = [];
      const rotor = document.querySelector("[data-spins]");
      const note = () => seen.push([
        rotor.transform.baseVal[0].angle, document.body.textContent.includes("You spun")]);
      new MutationObserver(note).observe(rotor, { attributeFilter: ["transform"] });
    }""")
    stop_the_clock(page)
    page.click("#do-turn")
    page.get_by_text("Round and round").wait_for()
    for _ in range(10):
        page.clock.fast_forward(250)
    settle(page)
    *turning, stopped = page.evaluate("seen")
    assert max(angle for angle, _ in turning) > 720
    assert not any(told for _, told in turning)
    assert stopped[1]
    assert page.evaluate(LABEL_UNDER_THE_POINTER) == fact(page, "spin") == "700"


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_tiles_turn_strokes_draw_and_confetti_falls_unless_motion_is_reduced(device, motion):
    page, moving = guessing(device, reduced_motion=motion), motion != "reduce"
    page.context.new_cdp_session(page).send("Animation.setPlaybackRate", {"playbackRate": 0})
    press(page, "[value=A]")
    assert animations(page, ".board b") == ([0, 320, 640] if moving else [])
    press(page, "[value=Z]")
    assert len(animations(page, "[data-stroke]")) == moving
    page.evaluate("""() => new MutationObserver(() => {
      window.confetti ||= Boolean(document.querySelector(".confetti i"));
    }).observe(document.body, { childList: true, subtree: true })""")
    press(page, "[value=B]")
    press(page, "[value=N]")
    assert page.evaluate("window.confetti") == moving


def test_a_guess_is_one_request_and_keeps_focus_and_scroll(device):
    page = guessing(device)
    page.evaluate("window.sameDocument = true")
    fetched = []
    page.on("request", lambda request: fetched.append(request.url))
    press(page, "[value=Z]")
    assert fetched == [page.url]
    assert page.evaluate("[sameDocument, scrollY, document.activeElement.value]") == [True, 0, "Z"]


def test_each_result_is_announced_once_with_the_board_in_words(device):
    page = guessing(device)
    page.evaluate("""() => {
      window.said = [];
      const announcer = document.getElementById("announcer");
      const note = () => said.push(announcer.textContent);
      new MutationObserver(note).observe(announcer, { childList: true });
    }""")
    for letter in "azzz":
        page.keyboard.press(letter)
        settle(page)
    assert page.evaluate("said") == [
        "Yes! A is in the word. 6 letters: blank, A, blank, A, blank, A.",
        "Sorry, Z is not in the word. 7 attempts left.",
        *["Letter has already been guessed."] * 2,
    ]
    assert page.locator("[aria-live], [role=status], [role=alert]").count() == 1


def test_a_quick_typist_loses_no_letter_and_pays_for_none_twice(device):
    page = guessing(device)
    page.keyboard.type("zzxaxnb")
    page.wait_for_selector("[data-phase=won]")
    assert fact(page, "attempts") == "6"


@pytest.mark.parametrize("by", ["mouse", "finger"])
def test_a_slow_double_tap_does_not_press_what_comes_up_under_it(device, by):
    page = guessing(device)
    stop_the_clock(page)
    box = page.locator("[value=Z]").bounding_box()
    for _ in range(2):
        (page.mouse.click if by == "mouse" else page.touchscreen.tap)(box["x"] + 20, box["y"] + 20)
        page.wait_for_selector(".miss")
        settle(page)
    assert fact(page, "message") == "Sorry, Z is not in the word."


def test_the_winner_is_announced_to_a_player_who_types(device):
    page = guessing(device)
    page.keyboard.type("ban")
    page.wait_for_selector("[data-phase=won]")
    assert "Player 2 wins!" in page.text_content("#announcer")


def test_half_a_typed_answer_survives_a_spin(device):
    page = device("/wheel/")
    press(page, "#do-start")
    page.fill("#guess", "charl")
    press(page, "#do-turn")
    assert page.input_value("#guess") == "charl"


@pytest.mark.parametrize("arrived", [False, True], ids=["lost going", "lost coming back"])
def test_a_move_lost_in_the_wifi_says_so_and_counts_once(device, site_url, arrived):
    page = guessing(device)

    def drop(route):
        if arrived:  # The server plays the move, and the browser even gets its cookie.
            headers = route.request.all_headers() | {"host": site_url.removeprefix("http://")}
            url = route.request.url.replace("class.test", "127.0.0.1")
            answer = route.fetch(url=url, headers=headers, max_redirects=0)
            name, value = answer.headers["set-cookie"].split(";")[0].split("=", 1)
            cookie = {"name": name, "value": value, "path": "/guess-the-word/"}
            page.context.add_cookies([cookie | {"domain": "class.test"}])
        route.abort("internetdisconnected")

    page.route("**/guess-the-word/", drop, times=1)
    press(page, "[value=Z]")
    assert "No connection" in page.get_by_role("alert").text_content()
    assert fact(page, "attempts") == "8"
    press(page, "#trouble button")
    assert (fact(page, "attempts"), page.locator("#trouble").count()) == ("7", 0)
    assert page.locator("#notice").count() == arrived
    assert "nothing changed" not in page.text_content("main")
    assert "ERR_INTERNET_DISCONNECTED" in page.errors.pop()


def test_a_form_whose_token_went_stale_is_sent_again_with_what_was_typed(device):
    page = device("/guess-the-word/")
    page.fill("#word", "banana")
    page.context.clear_cookies()
    press(page, "#hide button")
    assert "400" in page.errors.pop()
    press(page, "#trouble button")
    assert fact(page, "board") == "******"


@pytest.mark.parametrize("scripts", [True, False])
def test_back_does_not_bring_up_the_secret_word(device, site_url, scripts):
    page = device("/", java_script_enabled=scripts)
    page.goto("/guess-the-word/")
    page.fill("#word", "quokka")
    assert page.evaluate("getComputedStyle(word).webkitTextSecurity") == "disc"
    press(page, "#hide button")
    for step in (page.go_back, page.go_forward):
        step()
        typed = page.evaluate("[...document.querySelectorAll('input')].map(field => field.value)")
        assert "quokka" not in f"{typed}{page.content()}".lower()
    assert phase(page) == "playing"


def test_sound_is_off_until_switched_on_and_then_remembered(device):
    page = guessing(device)
    page.add_init_script("window.notes = 0; OscillatorNode.prototype.start = () => notes++;")
    page.add_init_script("OscillatorNode.prototype.stop = () => {};")
    page.reload()
    press(page, "[value=A]")
    assert page.evaluate("notes") == 0
    page.click("#sound")
    page.reload()
    press(page, "[value=Z]")
    assert page.get_attribute("#sound", "aria-pressed") == "true"
    assert page.evaluate("notes") > 0
