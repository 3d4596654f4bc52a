"""Nonsense in every form, address, header and cookie gets a page or a refusal, never a fault.

FUZZ_ROUNDS=500 FUZZ_SEED=2 makes a longer run, or another one.
"""

import io
import os
import random
import re
import signal
import threading
import tracemalloc
from urllib.parse import quote, urljoin, urlsplit

import pytest

from app.limits import MB
from tests.helpers import school as classes
from tests.helpers.classroom import manage, open_room, seat_page
from tests.helpers.lesson import NAME, lesson, token
from tests.helpers.pages import Visitor

ROUNDS = int(os.environ.get("FUZZ_ROUNDS", "3"))
SEED = int(os.environ.get("FUZZ_SEED", "1"))
HANG_SECONDS, MOST_MEMORY = 30, 50 * MB  # For one request
PASSWORD = "three random words"
NONSENSE = [
    *(
        "",
        " ",
        "\0",
        "\r\n",
        "a\0b",
        "\ufeff",
        "\u202e",
        "\u0301" * 300,
        "a" * 5000,
        "😀",
        "ß",
        "İ",
    ),
    *("0", "-1", "1", "9", "1.5", "1e9", "²", "٣", "1_0", "nan", "9" * 19, "9" * 5000, "1.1"),
    *("0001-01-01", "9999-12-31", "2024-02-30", "2024-W01-1", "2024-03-04", "puzzles", "pack-"),
    *("<script>x</script>", '"><img src=x>', "{{ 7 * 7 }}", "' OR 1=1 --", "%", "%s", "../..", "["),
]


@pytest.fixture
def chance():
    return random.Random(SEED)


@pytest.fixture
def pages(app, make_app):
    """The lesson's pages, and every other page that has a form."""
    pages = lesson(app)
    for path in ("wheel", "guess-the-word", "tictactoe", "getfit", "getfit/type", "lists", "rooms"):
        pages[path + " set-up"] = Visitor(app).open(f"/{path}/")
    pages["levels"] = Visitor(app).open("/wordguesser/").send(action="start")
    pages["manage"] = manage(pages["race host"])
    pages["seat"] = seat_page(pages["show host"], NAME)
    pages["code"] = Visitor(app).open("/join/")
    pages["door"] = Visitor(app).open(f"/join/{open_room(app, names='typed').fact('code')}")
    edit = pages["list"].soup.select_one("a[href$=edit]")["href"]
    pages["edit"] = pages["list"].visitor.open(edit)
    teacher = pages["class"] = classes.assign(classes.make_class(app), classes.WEEK_1)
    pages["pupil at work"] = classes.start(classes.sign_in(app, teacher, "Ada"))
    names = pages["class door"] = classes.door(app, teacher)
    pages["pictures"] = names.send(pupil=classes.names_at(names)["Ben"])
    pages["pupil's page"] = classes.pupil_page(teacher, "Cy")
    pages["class set-up"] = Visitor(app).open("/classes/")
    pages["pupils"] = classes.teachers(teacher, "manage")
    guarded = make_app(RECESS_HOST_PASSWORD=PASSWORD)
    pages["sign-in"] = Visitor(guarded).open("/admin/")
    pages["admin"] = Visitor(guarded).open("/admin/").send(password=PASSWORD)
    return pages


def survive(visitor, url, **request):
    """Under test, a fault is raised straight through the client."""
    usual = signal.signal(signal.SIGINT, lambda *_: pytest.fail("The request hung."))
    (alarm := threading.Timer(HANG_SECONDS, signal.raise_signal, [signal.SIGINT])).start()
    tracemalloc.start()
    try:
        response = visitor.client.open(url, **request)
        if response.status_code == 303:
            response = visitor.client.get(response.location)
        assert tracemalloc.get_traced_memory()[1] < MOST_MEMORY
    finally:
        tracemalloc.stop()
        alarm.cancel()
        signal.signal(signal.SIGINT, usual)
    assert response.status_code < 500
    if response.mimetype == "text/html" and response.status_code not in (302, 303, 308):
        assert b"<main" in response.data or "HTTP_X_FORWARDED_HOST" in response.request.environ
        assert not re.search(rb"<script>x|<img src=x", response.data)
    return response


def filled_in(form, chance):
    """What a browser might send, with a field or three spoilt."""
    choices = {}
    for tag in form.select("[name]"):
        values = [option.get("value", "") for option in tag.select("option")]
        choices.setdefault(tag["name"], []).extend(values or [tag.get("value", tag.text)])
    fields = {name: chance.choice(values) for name, values in choices.items()}
    fields.pop("move", None)  # Or all but the first would be turned away as stale.
    names = sorted({*choices, "action", "list"} - {"csrf_token"})
    for name in chance.choices(names, k=chance.randint(1, 3)):
        file = (io.BytesIO(chance.randbytes(40)), chance.choice(["a.csv", "", "../a", "😀"]))
        spoilt = [*chance.sample(NONSENSE, 8), [], chance.sample(NONSENSE, 2), file]
        fields[name] = chance.choice(spoilt if form.get("method") == "post" else spoilt[:-1])
    return fields


def test_forms(pages, chance, database):
    forms = [(page, form) for page in pages.values() for form in page.soup.select("form")]
    for page, form in forms:
        database.rows("DELETE FROM tries")
        url = urlsplit(urljoin(page.url, form.get("action", "")))
        for _ in range(ROUNDS):
            fields = filled_in(form, chance)
            if fields.get("action") in ("delete", "end", "remove", "remove_later", "let_go"):
                continue  # The forms after this one need their room.
            if form.get("method") == "post":
                survive(page.visitor, url.geturl(), method="POST", data=fields)
            else:
                survive(page.visitor, url.path, query_string=fields)


def test_a_file_in_place_of_text_counts_as_no_text(visitor):
    page = visitor.open("/guess-the-word/").send(word=(io.BytesIO(b"hello"), "word.txt"))
    assert (page.phase, bool(page.fact("message"))) == ("setup", True)


def test_a_host_name_that_cannot_be_one_is_refused(visitor):
    assert visitor.client.get("/", environ_overrides={"HTTP_HOST": "a" * 64}).status_code == 400


@pytest.mark.parametrize(
    ("path", "mended"),
    [("/wheel?list=a%26b", "/wheel/?list=a%26b"), ("/getfit//type/", "/getfit/type/")],
)
@pytest.mark.parametrize("host", ["other.test", "[::]", "a b"])
def test_a_slash_is_mended_whatever_the_host_header_says(app, path, mended, host):
    client = app.test_client(use_cookies=False)
    assert client.get(path, environ_overrides={"HTTP_HOST": host}).location == mended


def test_a_broken_address_in_a_header_is_refused(make_app):
    visitor = Visitor(make_app(RECESS_PROXIES="1"))
    form = {"csrf_token": token(visitor), "action": "start"}
    broken = {"X-Forwarded-Proto": "https", "Referer": "https://["}
    assert visitor.client.post("/wheel/", data=form, headers=broken).status_code == 400
    broken = {"X-Forwarded-Host": "[::1:]"}
    assert visitor.client.get("/lists/pack-space/", headers=broken).status_code == 400


def test_addresses(app, pages, chance, database):
    arguments = ["list", "week", "draft", "code", "t", "next", "find", "room_page", "words_from"]
    arguments += ["pupil", "room"]
    real = {"code": pages["race host"].fact("code"), "game": "w"}
    for rule in app.url_map.iter_rules():
        visitor = pages["admin" if "admin" in rule.endpoint else "race host"].visitor
        database.rows("DELETE FROM tries")
        for _ in range(ROUNDS):
            path = re.sub(
                r"<(?:[^>]*:)?(\w+)>",
                lambda part: chance.choice(
                    [real.get(part[1], "1"), quote(chance.choice(NONSENSE), safe=""), "%FF"]
                ),
                rule.rule,
            )
            query = {name: chance.choice(NONSENSE) for name in chance.sample(arguments, 3)}
            survive(visitor, f"http://localhost{path}", query_string=query)
    for page in pages.values():
        for _ in range(ROUNDS):
            query = {name: chance.choice(NONSENSE) for name in chance.sample(arguments, 3)}
            survive(page.visitor, urlsplit(page.url).path, query_string=query)


def test_cookies(pages, chance):
    for name in ("wheel", "wordguesser", "guess_the_word", "tictactoe", "history", "race player"):
        page = pages[name]
        form = {"csrf_token": token(page.visitor)}
        whole = {cookie.key: cookie.value for cookie in page.visitor.cookies}
        stranger = Visitor(page.visitor.client.application)
        stranger.client = stranger.client.application.test_client(use_cookies=False)
        for _ in range(ROUNDS * 3):
            key = chance.choice(sorted(whole))
            value, cut = whole[key], chance.randrange(len(whole[key]))
            noise = chance.randbytes(chance.randint(1, 3)).decode("latin-1").strip("\r\n")
            spoilt = [
                value[:cut],
                value[:cut] + noise + value[cut + 1 :],
                *whole.values(),
                '"\\377"',
            ]
            cookies = {**whole, key: chance.choice(spoilt).replace("\n", "").replace("\r", "")}
            header = "; ".join(f"{key}={value}" for key, value in cookies.items())
            request = {"method": chance.choice(["GET", "POST"]), "headers": {"Cookie": header}}
            survive(stranger, page.url, data=form, **request)


# Werkzeug leaves the file of a broken upload to the garbage collector.
@pytest.mark.filterwarnings("ignore:Unclosed file:ResourceWarning")
def test_headers_and_bodies(make_app, chance):
    visitor = Visitor(make_app(RECESS_PROXIES="1"))
    names = ["REFERER", "ACCEPT_ENCODING", "RANGE", "IF_NONE_MATCH", "TRANSFER_ENCODING"]
    names += [f"X_FORWARDED_{name}" for name in ("FOR", "HOST", "PROTO")]
    values = [value.encode().decode("latin-1") for value in NONSENSE if "\n" not in value]
    values += ["https", "chunked", "https://[", "bytes=9-1", "bytes=99999-", "a:99999", "[::"]
    kinds = ["application/x-www-form-urlencoded", "multipart/form-data", "application/json"]
    kinds += [f"multipart/form-data; boundary={mark}" for mark in ("x", "\xff", '""')]
    part = b'--x\r\nContent-Disposition: form-data; name="file"; filename="a"\r\n\r\n1\r\n--x--\r\n'
    form = f"csrf_token={token(visitor)}&action=start".encode()
    for path in ("/", "/wheel", "/wheel/", "/getfit/", "/getfit/example.csv", "/lists/", "/join/A"):
        for _ in range(ROUNDS * 5):
            environ = {f"HTTP_{name}": chance.choice(values) for name in chance.sample(names, 3)}
            cut = chance.randrange(len(part))
            body = chance.choice([form, part[:cut], part[:cut] + chance.randbytes(2) + part[cut:]])
            request = {"data": body, "content_type": chance.choice(kinds)}
            method = chance.choice(["GET", "POST", "POST", "PUT"])
            survive(visitor, path, method=method, environ_overrides=environ, **request)
