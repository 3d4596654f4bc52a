"""Each kind of room in Chromium, with a projector and phones that are never reloaded."""

import pytest
from playwright.sync_api import expect

from ..browsers import PROJECTOR, SMALL_PHONE, assert_accessible, fact, phase, press
from ..scripted import PUZZLE

pytestmark = pytest.mark.usefixtures("one_puzzle")
PATIENCE = 20_000


def open_room(device, kind, *choices, **options):
    host = device("/", PROJECTOR, **options)
    host.get_by_role("link", name="Play as a class").click()
    host.get_by_text("More choices").click()
    for value in (kind, "typed", *choices):
        host.locator(f'input[value="{value}"]').check()
    host.locator("#do-start").click()
    host.locator("#lobby").wait_for()
    return host


def join(device, host, name, **options):
    phone = device("/", **options)
    phone.get_by_label("Got a room code?").fill(fact(host, "code").lower())
    phone.get_by_role("button", name="Join").click()
    phone.get_by_label("Your name").fill(name)
    press(phone, "#do-join")
    return phone


def shows(page, selector, text=""):
    """Waits for news to arrive by itself."""
    expect(page.locator(selector).first).to_contain_text(text, timeout=PATIENCE)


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
    host = open_room(device, "race")
    ada, ben = join(device, host, "Ada", size=SMALL_PHONE), join(device, host, "Ben")
    shows(host, ".crowd", "Ben")
    accessible(host, ada)
    press(host, "#do-start")
    press(ada, "#do-turn")
    press(ada, '.keys [value="T"]')
    solve(ben)
    shows(host, ".solved", "Ben")
    accessible(host, ben)
    solve(ada)
    shows(ben, "#standing", "2nd")
    shows(host, "#lanes .gain", "+")
    accessible(host)
    end(host)
    shows(host, ".podium .place-1", "Ada")
    shows(ada, "#message", "You came 1st!")
    accessible(host, ada)


def test_a_show(device, spins):
    spins(900)
    host = open_room(device, "show")
    ada, ben = join(device, host, "Ada"), join(device, host, "Ben")
    shows(host, ".line-up .team-1", "Ben")
    accessible(host, ben)
    press(host, "#do-start")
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
    accessible(host, ben)
    end(host)
    shows(ben, "#message", "came 1st")
    accessible(host)


def test_a_duel_of_tic_tac_toe(device):
    host = open_room(device, "duel")
    ada, ben = join(device, host, "Ada"), join(device, host, "Ben")
    press(ada, "#do-start")
    for page, cell in ((ada, 0), (ben, 3), (ada, 1), (ben, 4), (ada, 2)):
        shows(page, "#whose", "Your turn")
        press(page, f'.grid [value="{cell}"]')
    shows(host, "#message", "Ada wins!")
    shows(ben, "#message", "Ada wins!")
    accessible(host, ben)
    press(ben, "#do-again")
    shows(ada, "#message", "Ben goes first.")
    end(host)
    shows(ada, "#message", "Ada wins the duel!")
    accessible(host)


def test_a_duel_of_guess_the_word(device):
    host = open_room(device, "duel", "guess-the-word")
    ada, ben = join(device, host, "Ada"), join(device, host, "Ben")
    press(ben, "#do-start")
    ada.locator("#word").fill("yoyo")
    accessible(ada, ben)
    press(ada, "#hide button")
    press(ben, '.keys [value="Y"]')
    shows(host, "#board", "Y*Y*")
    accessible(host)
    press(ben, '.keys [value="O"]')
    shows(ada, "#hiding", "Ben is hiding a word")
    assert (phase(ada), phase(ben)) == ("lost", "won")


def test_a_step_challenge(device):
    host = open_room(device, "steps")
    ada, ben = join(device, host, "Ada", size=SMALL_PHONE), join(device, host, "Ben")
    ben.locator("#day0").fill("500")
    accessible(ada)
    file = {"name": "steps.csv", "mimeType": "text/csv", "buffer": b"Mon,12345\nTue,5671\n"}
    ada.locator("#file").set_input_files(file)
    press(ada, "#do-start")
    shows(ada, "[data-fact=total]", "18,016")
    ben.locator("main[data-stage=playing]").wait_for()  # News came, and kept what he had typed.
    press(ben, "#do-type")
    shows(host, "[data-fact=total]", "18,516")
    accessible(host, ada)


def test_the_hosts_own_pages(device):
    host = open_room(device, "show")
    ada = join(device, host, "Ada")
    host.get_by_role("link", name="Manage").click()
    host.locator("#private summary").click()
    accessible(host, device("/rooms/", SMALL_PHONE))
    host.get_by_role("link", name="Ada").click()
    press(host, "#do-hand_over")
    accessible(host)
    tablet = device(f"/join/{fact(host, 'handover')}")
    accessible(tablet)
    tablet.locator("#do-join").click()
    shows(tablet, "#lobby", "Ada")
    shows(ada, "#notice", "no longer have a seat")
    accessible(ada)


def test_a_race_with_scripts_off(device):
    host = open_room(device, "race", java_script_enabled=False)
    ada = join(device, host, "Ada", java_script_enabled=False)
    press(host, "#do-start")
    press(ada, "#refresh a")
    solve(ada)
    press(host, "#refresh a")
    assert (phase(ada), fact(host, "answer")) == ("won", PUZZLE)
