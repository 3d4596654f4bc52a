from copy import deepcopy

from app import limits
from tests.helpers.lesson import token
from tests.helpers.pages import Visitor
from tests.helpers.school import (
    WEEK_1,
    asked,
    assign,
    card_of,
    door,
    make_class,
    names_at,
    play_set,
    pupil_page,
    sign_in,
    start,
    tap,
    teachers,
)


def pictures_page(app, teacher, name):
    page = door(app, teacher)
    return page.send(pupil=names_at(page)[name])


def backwards(secret):
    return " ".join(reversed(secret.split()))


def test_the_code_works_in_the_home_pages_box(visitor, teacher):
    code = teacher.fact("code")
    page = visitor.open(f"/join/?code={code[:4].lower()} {code[4:]}")
    assert list(names_at(page)) == ["Ada", "Ben", "Cy"]
    assert visitor.open("/").soup.select_one(f'a[href="/c/{code}"]')


def test_guessed_codes_are_slowed(visitor, teacher):
    visitor.open("/join/")
    for _ in range(limits.WRONG_CODES_PER_BROWSER):
        visitor.open("/c/22222222", 404)
    for path in ("/c/{}", "/classes/{}/"):
        visitor.open(path.format(teacher.fact("code")), 429)
    assert visitor.open(card_of(teacher, "Ada")).fact("player") == "Ada"


def test_only_the_right_pictures_in_order_let_a_pupil_in(app, teacher):
    secret = pupil_page(teacher, "Ada").fact("secret")
    page = pictures_page(app, teacher, "Ada")
    for wrong in (backwards(secret), pupil_page(teacher, "Ben").fact("secret"), "ñ"):
        page = tap(page, wrong)
        assert (page.fact("player"), page.fact("tapped")) == (None, "0")
        assert "not your pictures" in page.fact("message")
    assert tap(page, secret).fact("player") == "Ada"


def test_the_page_does_not_show_which_pictures_were_tapped(app, teacher):
    page = pictures_page(app, teacher, "Ada")
    after_cat = page.send(picture="cat").html
    assert page.send(pupil=names_at(page)["Start again"]).send(picture="star").html == after_cat


def test_guessing_slows_that_name_alone_and_never_the_card(app, teacher, wait):
    secret = pupil_page(teacher, "Ada").fact("secret")
    for _ in range(limits.WRONG_SECRETS):  # From a new browser each time
        tap(pictures_page(app, teacher, "Ada"), backwards(secret))
    refused = pictures_page(app, teacher, "Ada").send(429, picture=secret.split())
    assert "wait 5 minutes" in refused.fact("message")
    assert pupil_page(teacher, "Ada").fact("guessed")
    assert Visitor(app).open(card_of(teacher, "Ada")).fact("player") == "Ada"
    assert sign_in(app, teacher, "Ben").fact("player") == "Ben"
    wait(seconds=limits.WRONG_SECRET_SECONDS + 1)
    assert sign_in(app, teacher, "Ada").fact("player") == "Ada"


def test_patient_guessing_ends_for_the_day_or_until_a_reset(app, teacher, wait):
    secret, page = pupil_page(teacher, "Ada").fact("secret"), pictures_page(app, teacher, "Ada")
    for _ in range(limits.WRONG_SECRETS_A_DAY):
        page.send(picture=backwards(secret).split())
        wait(seconds=limits.WRONG_SECRET_SECONDS + 1)
    page.send(429, picture=secret.split())
    pupil_page(teacher, "Ada").send(action="reset")
    assert sign_in(app, teacher, "Ada").fact("player") == "Ada"


def test_one_browser_cannot_lock_the_whole_class_out(app, teacher):
    page = door(app, teacher)
    for name, pupil in names_at(page).items():
        wrong = backwards(pupil_page(teacher, name).fact("secret")).split()
        for _ in range(limits.WRONG_SECRETS):
            fields = {"csrf_token": token(page.visitor), "pupil": pupil, "picture": wrong}
            last = page.visitor.client.post(page.url, data=fields)
    assert last.status_code == 429
    assert [sign_in(app, teacher, name).fact("player") for name in ("Ben", "Cy")] == ["Ben", "Cy"]
    assert page.visitor.open(card_of(teacher, "Ada")).fact("player") == "Ada"


def test_a_reset_ends_the_old_secret_card_and_sign_ins(app, teacher):
    old, card = pupil_page(teacher, "Ada"), card_of(teacher, "Ada")
    ada = Visitor(app).open(card)
    assert old.send(action="reset").fact("secret") != old.fact("secret")
    assert ada.reload().fact("player") is None
    assert "new one" in Visitor(app).open(card, 404).text


def test_next_child_leaves_nothing_of_the_last(app, teacher):
    home = sign_in(app, teacher, "Ada")
    tablet = home.visitor
    wheel = tablet.open(f"/wheel/?list={home.fact('list')}").send(action="start")
    ada = start(home)
    with tablet.client.session_transaction() as session:
        session.update(best_wheel=4321, streak=[1, 1])
    copied = Visitor(app)
    copied.client._cookies = deepcopy(tablet.client._cookies)

    assert list(names_at(ada.send(action="leave"))) == ["Ada", "Ben", "Cy"]
    assert (wheel.phase, wheel.reload().phase) == ("playing", "setup")
    assert "Resume" not in tablet.open("/").text
    with tablet.client.session_transaction() as session:
        assert not {"best_wheel", "streak", "pupil", "tapped"} & set(session)
    ada.send(403, guess=asked(ada))

    ben = start(sign_in(app, teacher, "Ben", tablet))
    assert copied.open(ben.url).fact("player") is None
    assert "Ben" not in ada.send(403, guess=asked(ada)).html
    assert (ben.reload().fact("player"), ben.reload().fact("verdict")) == ("Ben", None)


def test_a_sign_in_ends_overnight(app, teacher, wait):
    ada = sign_in(app, teacher, "Ada")
    wait(seconds=limits.PUPIL_SIGN_IN_SECONDS + 1)
    assert ada.reload().fact("player") is None


def test_without_secrets_a_classmate_sees_no_miss_and_no_score(app):
    teacher = assign(make_class(app, secrets="none"), WEEK_1)
    ada = start(sign_in(app, teacher, "Ada")).send(guess="zzqq")
    assert ada.fact("typed") == "zzqq"

    classmate = sign_in(app, teacher, "Ada")
    assert (classmate.phase, classmate.fact("verdict")) == ("playing", None)
    finish, _ = play_set(classmate)
    again = finish.send(action="again")
    assert (finish.phase, again.fact("progress")) == ("won", "0 of 3")
    for page in (classmate, finish, classmate.visitor.open(f"{ada.url}?menu=1")):
        assert "zzqq" not in page.html
        assert not any(map(page.fact, ("missed", "first-time", "done")))


def test_switching_secrets_on_signs_everybody_out(app):
    teacher = make_class(app, secrets="none")
    ada = sign_in(app, teacher, "Ada")
    teachers(teacher, "manage").send(action="save", title="Owls", secrets="pictures")
    assert ada.reload().fact("player") is None


def test_a_pupil_of_another_class_cannot_be_chosen(app, teacher):
    open_class = make_class(app, ["Zoe"], secrets="none")
    page = door(app, open_class).send(pupil=names_at(door(app, teacher))["Ada"])
    assert (page.fact("player"), page.fact("message")) == (None, "Choose your name.")
    assert door(app, teacher, sign_in(app, open_class, "Zoe").visitor).fact("player") is None


def scan(device, card):
    """As a browser opens a link, from its camera or from its history."""
    door = device.client.get(card, headers={"Accept": "text/html"}).location
    return device.open(door)


def test_a_card_in_a_shared_tablets_history_needs_its_pictures(app, teacher, wait):
    tablet, ada, ben = Visitor(app), card_of(teacher, "Ada"), card_of(teacher, "Ben")
    secret = pupil_page(teacher, "Ada").fact("secret")
    scan(tablet, ada).send(action="leave")
    assert scan(tablet, ada).fact("player") is None
    assert [scan(tablet, ben).fact("player") for _ in range(2)] == ["Ben", "Ben"]
    for _ in range(limits.WRONG_SECRETS):
        tap(pictures_page(app, teacher, "Ada"), backwards(secret))
    assert tap(scan(tablet, ada), secret).fact("player") == "Ada"
    wait(days=1)
    assert scan(tablet, ada).fact("player") is None


def test_a_card_alone_opens_a_childs_own_phone_day_after_day(app, teacher, wait):
    phone, card = Visitor(app), card_of(teacher, "Ada")
    for _ in range(2):
        assert scan(phone, card).fact("player") == "Ada"
        wait(days=1)
