"""Each kind of room in Chromium, with a projector and phones that are never reloaded."""

import pytest
from playwright.sync_api import expect

from tests.helpers import classroom
from tests.helpers.browsers import (
    PHONE,
    PROJECTOR,
    SMALL_PHONE,
    assert_accessible,
    fact,
    phase,
    press,
    settle,
)
from tests.helpers.scripted import PUZZLE
from tests.helpers.storing_lists import add_list

from .news import shows

pytestmark = pytest.mark.usefixtures("one_puzzle")


@pytest.fixture
def lobby(app, mirror):
    """The projector, Ada's phone and Ben's. The races test the way in."""

    def seated(**fields):
        host = classroom.open_room(app, names="typed", **fields)
        ada, ben = (classroom.join(app, host, name) for name in ("Ada", "Ben"))
        return mirror(host, PROJECTOR), mirror(ada, SMALL_PHONE), mirror(ben)

    return seated


def open_race(device, **options):
    host = device("/", PROJECTOR, **options)
    host.get_by_role("link", name="Open a room").click()
    host.fill("#rounds", "3")
    host.locator('input[name="names"][value="typed"]').check()
    host.locator("#do-start").click()
    host.locator("#lobby").wait_for()
    return host


def join(device, host, name, **options):
    phone = device("/", **options)
    phone.locator("[name=code]").fill(fact(host, "code").lower())
    phone.get_by_role("button", name="Join").click()
    phone.get_by_label("Your name").fill(name)
    press(phone, "#do-join")
    return phone


def solve(page, guess=PUZZLE):
    page.locator("#guess").fill(guess)
    press(page, "#whole button")


def end(host):
    host.locator("#sure-end summary").click()
    press(host, "#do-end")


def accessible(*pages):
    for page in pages:
        assert_accessible(page)


def test_a_race(device, spins):
    spins(900)
    host = open_race(device)
    ada, ben = join(device, host, "Ada", size=SMALL_PHONE), join(device, host, "Ben")
    shows(host, ".crowd", "Ben")
    accessible(host, ada)
    press(host, "#do-start")
    shows(ada, "#round")
    shows(ben, "#countdown", "1")
    press(ada, "#do-turn")
    press(ada, '.keys [value="T"]')
    solve(ben)
    shows(host, ".solved", "Ben")
    accessible(host, ada)
    solve(ada)
    shows(ben, "#standing", "2nd")
    shows(host, "#lanes .gain", "+")
    end(host)
    shows(host, ".podium .place-1", "Ada")
    shows(ada, "#message", "You came 1st!")
    accessible(host)


def test_a_show(lobby, spins):
    spins(900)
    host, ada, ben = lobby(kind="show")
    shows(host, ".line-up .team-1", "Ben")
    press(host, "#do-start")
    shows(ada, "#countdown", "1")
    shows(ada, "#whose", "Red Rockets")
    press(ada, "#do-turn")
    press(ada, '.keys [value="Z"]')
    shows(host, "#whose", "Blue Waves")
    press(host, "#do-turn")  # The host spins for them.
    shows(ben, "#do-turn", "900")
    press(ben, '.keys [value="T"]')
    shows(ada, "#message", "2 T's")
    accessible(host, ada)
    solve(ben)
    shows(host, ".teams .team-1", "Bank 1,800")
    end(host)
    shows(ben, "#message", "came 1st")


def test_a_duel_of_tic_tac_toe(lobby):
    host, ada, ben = lobby(kind="duel")
    press(ada, "#do-start")
    for page, cell in ((ada, 0), (ben, 3), (ada, 1), (ben, 4), (ada, 2)):
        shows(page, "#whose", "Your turn")
        press(page, f'.grid [value="{cell}"]')
    shows(host, "#message", "Ada wins!")
    shows(ben, "#message", "Ada wins!")
    accessible(ben)
    press(ben, "#do-again")
    shows(ada, "#message", "Ben goes first.")
    end(host)
    shows(ada, "#message", "Ada wins the duel!")


def test_a_duel_of_guess_the_word(lobby):
    host, ada, ben = lobby(kind="duel", game="guess-the-word")
    press(ben, "#do-start")
    shows(ada, "#hide")
    ada.locator("#word").fill("yoyo")
    press(ada, "#hide button")
    shows(ben, "#whose", "Your turn")
    press(ben, '.keys [value="Y"]')
    shows(host, '#board[data-value="Y*Y*"]')
    accessible(host)
    press(ben, '.keys [value="O"]')
    shows(ada, "#hiding", "Ben is hiding a word")
    assert (phase(ada), phase(ben)) == ("lost", "won")


def test_the_hosts_own_pages(device, lobby):
    host, ada, _ = lobby(kind="show")
    host.get_by_role("link", name="Manage").click()
    accessible(host, device("/rooms/", SMALL_PHONE))
    host.get_by_role("link", name="Ada").click()
    press(host, "#do-hand_over")
    accessible(host)
    tablet = device(f"/join/{fact(host, 'handover')}")
    tablet.locator("#do-join").click()
    shows(tablet, "#lobby", "Ada")
    shows(ada, "#closed", "no longer have a seat")


def test_a_race_with_scripts_off(device):
    host = open_race(device, java_script_enabled=False)
    ada = join(device, host, "Ada", java_script_enabled=False)
    press(host, "#do-start")
    press(ada, "#refresh a")
    solve(ada)
    press(host, "#refresh a")
    assert (phase(ada), fact(host, "answer")) == ("won", PUZZLE)


@pytest.mark.parametrize("size", [(1366, 768), PHONE])
def test_with_scripts_off_a_second_click_changes_nothing(device, size):
    host = open_race(device, java_script_enabled=False)
    host.set_viewport_size({"width": size[0], "height": size[1]})
    for button, number in (("#do-start", "1"), ("#do-next", "2")):
        box = host.locator(button).bounding_box()
        host.click(button)
        settle(host)
        for across in (0.05, 0.95):
            host.mouse.click(box["x"] + across * box["width"], box["y"] + box["height"] / 2)
        host.reload()
        assert (phase(host), fact(host, "round")) == ("playing", number)
        press(host, "#do-reveal")


def test_the_hosts_buttons_stay_on_the_screen_beside_a_crowd(app, mirror):
    page = classroom.open_room(app)
    classroom.fill(app, page, 200)
    host = mirror(page, (1366, 768))
    host.locator(".earlier summary").click()
    expect(host.locator("#do-start")).to_be_in_viewport(ratio=1)


def test_a_half_typed_answer_goes_with_its_puzzle(app, mirror):
    host = classroom.open_room(app)
    page = classroom.join(app, host)
    classroom.act(host, "start")
    ada = mirror(page)
    ada.locator("#guess").fill("charl")
    classroom.act(host, "next")
    shows(ada, "[data-fact=round]", "2")
    expect(ada.locator("#guess")).to_have_value("")


def test_a_locked_door_opens_by_itself(app, device):
    host = classroom.open_room(app).send(action="lock")
    ada = device(f"/join/{host.fact('code')}")
    classroom.act(host, "unlock")
    shows(ada, "#do-join")
    press(ada, "#do-join")
    shows(ada, "#lobby", "You are in!")
    ada.errors = [error for error in ada.errors if "403" not in error]


def test_the_new_room_form_shows_only_what_was_chosen(device):
    host = device("/rooms/", SMALL_PHONE, java_script_enabled=False)

    def shown():
        return [name for name in ("game", "level", "route") if host.is_visible(f"#{name}")]

    assert shown() == ["game"]
    host.locator("#game-wordguesser").check()
    assert shown() == ["game", "level"]
    host.locator("#kind-steps").check()
    assert shown() == ["route"]


def test_a_spelling_test(app, database, mirror):
    words = add_list(database, "teacher", "Week 1", "because\nfriend", shared=True)
    page = classroom.open_room(app, kind="test", list=words)
    host, ada = mirror(page, PROJECTOR), mirror(classroom.join(app, page), SMALL_PHONE)
    host.evaluate("""() => {
      window.said = [];
      window.SpeechSynthesisUtterance = function (text) { this.text = text; };
      speechSynthesis.getVoices = () => [{ lang: "en-GB", localService: true, default: true }];
      speechSynthesis.speak = (utterance) => said.push(utterance.text);
    }""")
    press(host, "#do-start")
    first = page.visitor.open(f"{page.url}words").fact("word")
    shows(ada, "#guess")
    accessible(host, ada)
    assert [first in said for said in host.evaluate("said")] == [True]
    ada.locator("#guess").fill("becuase")  # The host moves on before she hands it in.
    classroom.act(page, "next")
    shows(ada, "#round", "Word 2")
    expect(ada.locator("#guess")).to_have_value("")
    classroom.act(page, "undo")
    shows(ada, "#round", "Word 1")
    expect(ada.locator("#guess")).to_have_value("becuase")
    classroom.act(page, "end")
    shows(ada, "#marks", first)
    accessible(ada)
