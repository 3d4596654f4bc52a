"""Joining, coming back, and what the host can do about a seat."""

import gzip

import pytest

from app import limits
from app.rooms import nicknames
from tests.helpers.classroom import act, fill, has_news, join, manage, open_room, seat_page
from tests.helpers.pages import Visitor
from tests.helpers.scripted import PUZZLE


def test_names_are_generated_until_the_host_allows_typing(app):
    host = open_room(app)
    page = join(app, host, "Rude Word", audit=True)
    name = page.fact("player")
    assert page.fact("notice").endswith(f"was not used. Here you are {name}.")
    assert join(app, host).fact("notice") is None
    assert name in nicknames.friendly_names()[page.soup.select_one(".avatar").text]
    manage(host).send(action="typed_names")
    page = join(app, host, " Zoë  李 ")
    assert (page.fact("player"), page.fact("notice")) == ("Zoë 李", None)


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("ADA", "is taken"),
        ("A\u200dda", "is taken"),
        ("\uff21da", "is taken"),
        ("<b>Ben</b>", "can only have letters"),
        ("B" * 21, "at most 20"),
    ],
)
def test_a_bad_name_gets_a_message_and_is_kept(app, room, name, message):
    host, _ = room("Ada")
    refused = join(app, host, name, audit=True)
    assert message in refused.fact("message")
    assert refused.soup.select_one("#name")["value"] == name
    assert not has_news(host)


def test_a_phone_that_joins_again_has_its_seat_and_score(app, room):
    host, _ = room("Ben")
    door = Visitor(app).open(f"/join/?code= {host.fact('code').lower()} ")
    door.send(name="Ada").send(action="solve", guess=PUZZLE)
    manage(host).send(action="lock")
    door.visitor.close_browser()
    door.visitor.client.environ_base["REMOTE_ADDR"] = "192.0.2.7"
    back = door.send(name="Ada again")
    assert (back.fact("player"), back.phase) == ("Ada", "won")
    assert "Here you are Ada." in back.fact("notice")
    assert manage(host).facts("player") == ["Ben", "Ada"]


def test_a_restart_loses_nothing(room, make_app):
    host, ada = room("Ada", game="wordguesser", list="puzzles")
    ada = ada.send(letter="t")
    ada.visitor.client.application = host.visitor.client.application = make_app()
    assert not has_news(ada)
    assert ada.send(letter="e").fact("board") == "______TTE'_ _E_"
    assert act(host, "next").fact("round") == "2"


def test_the_host_hands_a_seat_to_a_new_device(app, room):
    host, ada, _ = room("Ada", "Ben")
    ada = ada.send(action="solve", guess=PUZZLE)
    spare = join(app, host, "Ada 2")
    manage(host).send(action="lock")
    code = seat_page(host, "Ada").send(action="hand_over").fact("handover")
    assert code not in host.reload().html

    moved = spare.visitor.open(f"/join/?code={code}").send(action="join")
    assert (moved.fact("player"), moved.fact("points")) == ("Ada", ada.fact("points"))
    assert manage(host).facts("player") == ["Ada", "Ben", "Ada 2"]
    assert has_news(ada)
    ada.reload(403)
    Visitor(app).open(f"/join/{code}", 404)


def test_a_handover_code_expires(app, room, clock):
    host, _ = room("Ada")
    code = seat_page(host, "Ada").send(action="hand_over").fact("handover")
    clock(limits.HANDOVER_SECONDS)
    Visitor(app).open(f"/join/{code}", 404)


def test_rename(room):
    host, ada, _ = room("Ada", "Ben")
    refused = seat_page(host, "Ada").send(action="rename", name="ben")
    assert "is taken" in refused.fact("message")
    refused.send(action="rename", name="ADA")
    assert (has_news(ada), ada.reload().fact("player")) == (True, "ADA")


def test_a_removed_player_is_told_and_cannot_move(room):
    host, ada, _ = room("Ada", "Ben")
    page = seat_page(host, "Ada")
    page.send(action="remove")
    page.send(404, action="remove")
    assert "no longer have a seat" in ada.reload().fact("message")
    ada.send(403, action="spin")
    assert manage(host).facts("player") == ["Ben"]


def test_a_locked_or_ended_room_says_so(app, room):
    host, ada = room("Ada", start=False)
    door = Visitor(app).open(ada.url)
    host = host.send(action="lock")
    assert "locked" in door.send(403, name="Ben").fact("message")
    assert host.send(action="unlock").facts("player") == ["Ada"]
    door.reload()
    act(host, "end")
    assert "ended" in door.send(410, name="Ben").fact("message")
    assert ada.reload().phase == "quit"


def test_a_full_room_says_so_and_the_host_can_clear_a_flood(app):
    host = open_room(app)
    pupils = [join(app, host) for _ in range(3)]
    fill(app, host, limits.ROOM_PLAYERS - 4)
    assert join(app, host).phase == "ready"
    names = manage(host).facts("player")
    assert len(set(names)) == limits.ROOM_PLAYERS >= 200
    assert "full" in Visitor(app).open(pupils[0].url, 403).fact("message")
    for page in (host, manage(host)):
        sent = host.visitor.client.get(page.url, headers={"Accept-Encoding": "gzip"}).data
        assert len(sent) <= 14 * limits.KB
        assert names[-1].encode() in gzip.decompress(sent)

    seat_page(host, names[2]).send(action="remove_later")
    assert manage(host).facts("player") == names[:2]
    assert "locked" in pupils[2].reload(403).fact("message")
