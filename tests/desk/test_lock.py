"""Lending a device: the PIN, the pupil who is stopped, and every way back to the desk."""

import time
from urllib.parse import urlsplit

import pytest

from app import limits
from app.store import admins, classes, desks, lists, locks
from tests.helpers.at_the_desk import open_link
from tests.helpers.classroom import has_news
from tests.helpers.lending import PIN, copy_of, lock, spare_code, unlock
from tests.helpers.lesson import contents, token
from tests.helpers.making_lists import PETS, check
from tests.helpers.pages import Visitor
from tests.helpers.school import WEEK_1, assign, card_of, follow, make_class, play_set, teachers

PASSWORD = "three random words"


@pytest.fixture
def teacher(app):
    return assign(make_class(app), WEEK_1)


@pytest.fixture
def desk(teacher, database):
    return desks.every(database)[0]


@pytest.fixture
def spare(teacher):
    return spare_code(teacher.visitor)


def is_open(teacher, visitor=None):
    return bool((visitor or teacher.visitor).open(teacher.url).soup.select("#grid"))


def scan_card(teacher, name="Ada"):
    return teacher.visitor.open(card_of(teacher, name))


def use_up_tries(page):
    for _ in range(limits.WRONG_DESK_PINS - 1):
        page = page.send(action="unlock", pin="0000")
    return page.send(429, action="unlock", pin="0000")


def test_the_pin_opens_what_was_locked(teacher, database):
    assert is_open(teacher)
    assert follow(teacher.visitor.open("/mine/"), "#lend").phase == "open"
    assert lock(teacher.visitor).phase == "locked"
    assert not is_open(teacher)
    assert f"'{PIN}'" not in "".join(contents(database))
    assert "not the desk’s PIN" in unlock(teacher.visitor, "0000").fact("message")
    assert not is_open(teacher)
    assert urlsplit(unlock(teacher.visitor).url).path == "/mine/"
    assert is_open(teacher)


@pytest.mark.parametrize(
    ("pin", "again", "message"),
    [
        ("", "", "from 4 to 8 digits"),
        ("123", "123", "from 4 to 8 digits"),
        ("123456789", "123456789", "from 4 to 8 digits"),
        ("owls", "owls", "from 4 to 8 digits"),
        ("2580", "2508", "differ"),
    ],
)
def test_a_slip_in_a_new_pin_locks_nothing(teacher, pin, again, message):
    page = teacher.visitor.open("/mine/lock").send(action="lock", new_pin=pin, new_pin_again=again)
    assert message in page.fact("message")
    assert is_open(teacher)


def test_a_pin_is_the_same_in_any_digits(teacher):
    lock(teacher.visitor, "٢٥٨٠")
    unlock(teacher.visitor, "25 80")
    assert is_open(teacher)


def test_a_second_lock_is_one_tap_or_takes_a_new_pin(teacher):
    lock(teacher.visitor)
    unlock(teacher.visitor)
    assert teacher.visitor.open("/mine/lock").send(action="lock").phase == "locked"
    unlock(teacher.visitor)
    lock(teacher.visitor, "9173")
    assert unlock(teacher.visitor).phase == "locked"
    assert unlock(teacher.visitor, "9173").phase != "locked"


def test_a_browser_with_no_desk_has_nothing_to_lock(visitor):
    page = visitor.post("/mine/lock", {"csrf_token": token(visitor), "action": "lock"})
    assert urlsplit(page.url).path == "/mine/"


def test_a_pupil_is_stopped_everywhere_until_the_desk_is_locked(teacher, spare):
    page = scan_card(teacher)
    for path in (teacher.url, "/", "/mine/", "/wheel/", f"/c/{teacher.fact('code')}"):
        assert teacher.visitor.open(path).phase == "stopped"
    page = follow(page.send(action="lock", pin=spare, new_pin=PIN, new_pin_again=PIN), "#go-on")
    assert page.fact("player") == "Ada"
    assert play_set(page)[1] == set(WEEK_1)
    assert not is_open(teacher)


def test_a_name_at_the_door_is_stopped_too_and_goes_on_to_its_room(app):
    teacher = make_class(app, secrets="none")
    spare = spare_code(teacher.visitor)
    door = teacher.visitor.open(f"/c/{teacher.fact('code')}?room=C2D567")
    page = door.send(pupil=door.soup.select_one("button[name=pupil]")["value"])
    page = page.send(action="lock", pin=spare, new_pin=PIN, new_pin_again=PIN)
    assert page.soup.select_one("#go-on")["href"].endswith("?room=C2D567")


def test_leaving_it_open_lasts_for_one_pupil(teacher, spare):
    bens_card = card_of(teacher, "Ben")
    assert scan_card(teacher).send(action="leave_open", pin=spare).fact("player") == "Ada"
    assert is_open(teacher)
    assert teacher.visitor.open(bens_card).phase == "stopped"


def test_a_child_can_neither_say_no_nor_change_the_pin(teacher):
    lock(teacher.visitor)
    unlock(teacher.visitor)
    page = scan_card(teacher)
    own_pin = {"new_pin": "1111", "new_pin_again": "1111"}
    for answer in ({"action": "leave_open"}, {"action": "new_pin", **own_pin}):
        assert page.send(**answer).phase == "stopped"
    page.send(action="lock", **own_pin)
    assert unlock(teacher.visitor, "1111").phase == "locked"
    unlock(teacher.visitor)
    assert scan_card(teacher).send(action="leave_open", pin=PIN).fact("player") == "Ada"


@pytest.mark.parametrize("action", ["lock", "new_pin", "leave_open"])
@pytest.mark.parametrize("guess", ["", "1111", "1" * 16])
def test_until_there_is_a_pin_only_the_key_card_answers(teacher, desk, database, action, guess):
    page = scan_card(teacher).send(action=action, pin=guess, new_pin="1111", new_pin_again="1111")
    assert "not the spare code" in page.fact("message")
    assert teacher.reload().phase == "stopped"
    assert not locks.pin_hash(database, desk.id)


@pytest.mark.parametrize("way_out", ["/mine/lock", "/next-child"])
def test_signing_out_is_no_way_past_a_pin(teacher, way_out):
    lock(teacher.visitor)
    unlock(teacher.visitor)
    scan_card(teacher).visitor.open(way_out).send(action="leave")
    assert teacher.reload().phase == "locked"
    unlock(teacher.visitor)
    assert is_open(teacher)


def test_a_guests_desk_does_not_keep_pupils_off_a_tablet(app, teacher):
    tablet = Visitor(app)
    check(tablet, PETS).send(action="save")
    card = card_of(teacher, "Ada")
    follow(tablet.open(card), "#whose-desk").send(action="leave_with_desk")
    assert tablet.open(card).fact("player") == "Ada"


def test_the_teacher_may_sign_the_pupil_out_instead(teacher):
    assert scan_card(teacher).send(action="leave").fact("player") is None
    assert is_open(teacher)


def test_the_lock_outlasts_next_child_and_unlocking_signs_the_pupil_out(teacher):
    card = card_of(teacher, "Ada")
    lock(teacher.visitor)
    teacher.visitor.open(card).send(action="leave")
    assert not is_open(teacher)
    assert teacher.visitor.open(card).fact("player") == "Ada"
    unlock(teacher.visitor)
    assert teacher.visitor.open(f"/c/{teacher.fact('code')}").fact("player") is None
    teacher.visitor.open("/next-child").send(action="leave")
    assert is_open(teacher)


def test_a_copy_of_the_cookie_stays_locked_for_good(teacher):
    before = copy_of(teacher.visitor)
    lock(teacher.visitor)
    during = copy_of(teacher.visitor)
    assert not is_open(teacher, before)
    unlock(teacher.visitor)
    assert [is_open(teacher, one) for one in (before, during, None)] == [False, False, True]


def test_an_open_projector_is_told_to_go(teacher):
    projector = teacher.visitor.open("/rooms/").send(kind="race")
    lock(teacher.visitor)
    assert has_news(projector)
    assert projector.reload().phase == "locked"


def test_guesses_only_slow_the_pin(teacher, monkeypatch):
    page = use_up_tries(lock(teacher.visitor))
    assert "wait 5 minutes" in page.send(429, action="unlock", pin=PIN).fact("message")
    later = time.time() + limits.WRONG_DESK_PIN_SECONDS + 1
    monkeypatch.setattr(time, "time", lambda: later)
    unlock(teacher.visitor)
    assert is_open(teacher)


def test_the_spare_code_opens_at_once_and_forgets_the_pin(teacher, spare):
    use_up_tries(lock(teacher.visitor))
    assert "not the spare code" in unlock(teacher.visitor, "1" * 16).fact("message")
    unlock(teacher.visitor, spare)
    assert is_open(teacher)
    assert teacher.visitor.open("/mine/lock").soup.select("#lock #new_pin")


def test_guesses_elsewhere_leave_the_lent_browser_its_tries(app, teacher, desk):
    lock(teacher.visitor)
    use_up_tries(Visitor(app).open(f"/desk/{desk.key}"))
    Visitor(app).open(f"/desk/{desk.key}").send(429, pin=PIN)
    unlock(teacher.visitor)
    assert is_open(teacher)


def test_links_from_the_history_open_nothing_here_or_elsewhere(app, teacher, desk, database):
    list_key = lists.by_id(database, teacher.fact("list")).private_key
    links = [
        f"/desk/{desk.key}",
        f"/classes/private/{classes.by_code(database, teacher.fact('code')).private_key}/",
        f"/lists/private/{list_key}/words.csv",
        f"/lists/private/{list_key}/print/practice",
    ]
    lock(teacher.visitor)
    for link in links:
        assert teacher.visitor.open(link).phase == "locked"
        assert Visitor(app).open(link).send(action="open").phase == "pin"
    unlock(teacher.visitor)
    assert is_open(teacher, Visitor(app).open(links[1]).visitor)


def test_a_colleagues_lock_closes_the_link_that_gave_them_a_class(app, teacher):
    sharing = teacher.visitor.open(f"/mine/share/class/{teacher.fact('code')}")
    link = sharing.send(action="share", label="Mr Okafor", level="use").fact("share-link")
    lock(open_link(app, link).visitor)
    page = open_link(app, link)
    assert page.phase == "pin"
    assert is_open(teacher, page.send(pin=PIN).send(action="open").visitor)


def test_the_key_card_opens_a_locked_desk_on_another_browser(app, teacher, desk, spare):
    lock(teacher.visitor)
    for typed in (PIN, spare):
        home = Visitor(app).open(f"/desk/{desk.key}").send(pin=typed).send(action="open")
        assert is_open(teacher, home.visitor)
    assert not is_open(teacher)
    lock(home.visitor, "9173")
    unlock(teacher.visitor, "9173")
    assert is_open(teacher)


def test_every_desk_on_the_browser_is_locked(app, teacher, desk, database):
    colleague = make_class(app, ["Zoe"])
    colleague.visitor.open(f"/desk/{desk.key}").send(action="open")
    lock(colleague.visitor)
    with database.transaction():
        desks.change_key(database, desk.id, "")
    assert colleague.reload().phase == "locked"
    unlock(colleague.visitor)
    assert "Zoe" in teachers(colleague, "manage").text


def test_locking_closes_the_admin_page_and_the_password_is_a_way_back(make_app):
    host = Visitor(make_app(RECESS_HOST_PASSWORD=PASSWORD))
    host.open("/admin/sign-in").send(password=PASSWORD)
    teacher = assign(host.open("/classes/").send(title="Owls", names="Ada"), WEEK_1)
    before = copy_of(host)
    page = lock(host)
    for browser in (host, before):
        assert urlsplit(browser.open("/admin/").url).path == "/admin/sign-in"
    assert page.send(action="unlock_as_admin").phase == "locked"
    unlock(host)
    assert is_open(teacher)
    assert urlsplit(host.open("/admin/").url).path == "/admin/"
    follow(lock(host), "#as-admin").send(password=PASSWORD).send(action="unlock_as_admin")
    assert is_open(teacher)


def test_only_a_new_link_from_recess_admin_is_a_way_back(teacher, database):
    old_link = f"/admin/?pass={admins.new_link(database)}"
    teacher.visitor.open(old_link)
    page = lock(teacher.visitor)
    teacher.visitor.open(old_link, 404)
    teacher.visitor.open(f"/admin/?pass={admins.new_link(database)}")
    page.reload().send(action="unlock_as_admin")
    assert is_open(teacher)
