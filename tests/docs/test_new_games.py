"""Follows today's guide to a new game, and that of the first release, on one scratch copy."""

import re
import shutil
from base64 import urlsafe_b64encode
from pathlib import Path

import pytest
from cryptography.fernet import Fernet

from app.settings import read_settings
from app.web.site import open_site
from tests.helpers.classroom import act, join, open_room, results
from tests.helpers.servers import ROOT, Server

FILE_AND_CODE = r"^`(\S+)`[^\n]*:\n\n```\w+\n(.*?)```"
GUIDES = {
    "vowels": ROOT / "docs/adding-a-game.md",
    "higher": Path(__file__).with_name("sixth_game_of_release_1.md"),
}


def add_game(copy, name, guide):
    files = re.findall(FILE_AND_CODE, guide.read_text(encoding="utf-8"), re.M | re.S)
    for path, code in [*files, (f"app/{name}/__init__.py", "")]:
        assert Path(path).parent.name == name  # So nothing in rooms/ or lists/ changes.
        (copy / path).parent.mkdir(exist_ok=True)
        (copy / path).write_text(code, encoding="utf-8")
    games = copy / "app/games.py"
    games.write_text(games.read_text().replace("GAMES = (", f'GAMES = (\n    "{name}",'))


@pytest.fixture(scope="module")
def copy(tmp_path_factory):
    copy = tmp_path_factory.mktemp("copy")
    for folder in ("app", "templates", "static", "data"):
        shutil.copytree(ROOT / folder, copy / folder)
    for name, guide in GUIDES.items():
        add_game(copy, name, guide)
    (copy / "puzzles.csv").write_text("ELEPHANT,Animal\n")
    return copy


@pytest.fixture(scope="module")
def server(copy):
    settings = {
        "RECESS_STATE_DIR": str(copy / "state"),
        "RECESS_PUZZLES": str(copy / "puzzles.csv"),
    }
    with Server(cwd=copy, **settings) as server:
        yield server


def test_the_new_word_game_is_played_alone(server):
    visitor = server.visitor(audit=True)
    assert "vowels" in visitor.open("/").facts("game")
    page = visitor.open("/vowels/").send(action="start").send(guess="elegant")
    assert (page.fact("board"), page.fact("message")) == ("_L_PH_NT", "That is not it.")
    page = page.send(guess="elephant")
    assert (page.phase, page.fact("answer")) == ("won", "ELEPHANT")
    assert page.send(action="again").phase == "playing"


def test_the_new_word_game_is_played_from_a_lists_page(server):
    visitor = server.visitor(audit=True)
    saved = visitor.open("/lists/").send(text="otter").send(action="save")
    list_id = saved.soup.select_one("a[href*='/l/']")["href"].rpartition("/")[2]
    form = visitor.open(f"/l/{list_id}").soup.select_one("form[action$='/vowels/']")
    page = visitor.post(
        form["action"], {tag["name"]: tag["value"] for tag in form.select("[name]")}
    )
    assert page.fact("board") == "_TT_R"
    assert "You solved 1 of 1." in page.send(guess="otter").text


def test_the_new_word_game_is_raced(server):
    host = open_room(server, audit=True, game="vowels", rounds="1")
    assert "Missing Vowels" in host.visitor.open("/rooms/").text
    quick, slow = (join(server, host, audit=True) for _ in range(2))
    assert act(host, "start").fact("board") == "_L_PH_NT"
    assert quick.reload().send(guess="elegant").send(guess="elephant").phase == "won"
    assert slow.reload().fact("answer") is None
    assert act(host, "reveal").fact("answer") == slow.reload().fact("answer") == "ELEPHANT"
    act(host, "end")
    rows = {(row["Result"], row["Misses"]) for row in results(host)}
    assert rows == {("solved", "1"), ("did not play", "0")}


def test_the_first_releases_sixth_game_can_be_won(server):
    visitor = server.visitor(audit=True)
    assert "higher" in visitor.open("/").facts("game")
    page = visitor.open("/higher/").send(number="lots")
    assert page.fact("message") == "Type a number from 1 to 100."
    low, high = 1, 100
    for _ in range(7):
        middle = (low + high) // 2
        page = page.send(number=middle)
        if page.fact("message").startswith("Yes!"):
            break
        low, high = (middle + 1, high) if "Higher" in page.fact("message") else (low, middle - 1)
    assert page.fact("message") == "Yes! Now find my next number."


def test_a_game_with_no_upgrader_opens_its_format_1_cookie(server, copy):
    keys = open_site(read_settings({"RECESS_STATE_DIR": str(copy / "state")})).keys
    cipher = Fernet(urlsafe_b64encode(keys.derive("cookie higher")[0]))
    old = b'[1, 4, {"seed": 7, "message": {"text": "Higher!", "tone": "plain"}}]'
    visitor = server.visitor()
    cookie = (f"recess_{keys.site}_higher", cipher.encrypt(old).decode())
    visitor.client.set_cookie(*cookie, domain="127.0.0.1", path="/higher/")
    page = visitor.open("/higher/")
    assert (page.fact("message"), page.fact("notice")) == ("Higher!", None)
