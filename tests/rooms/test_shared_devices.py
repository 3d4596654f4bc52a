"""Who holds a device: "Not you?", PINs, moved seats and removed players."""

import pytest

from app import limits
from tests.helpers.classroom import act, has_news, join, manage, seat_page
from tests.helpers.pages import Visitor
from tests.helpers.scripted import PUZZLE


def come_back(visitor, host, name, pin):
    door = visitor.open(f"/join/{host.fact('code')}?pin")
    seat = next(tag["value"] for tag in door.soup.select("option") if tag.text.strip() == name)
    return door.send(action="come_back", seat=seat, pin=pin)


def hand_over(host, name, visitor):
    code = seat_page(host, name).send(action="hand_over").fact("handover")
    return visitor.open(f"/join/{code}")


@pytest.mark.parametrize("kind", ["race", "show", "duel", "steps"])
def test_not_you_frees_the_device_and_the_pin_gets_the_seat_back(room, kind):
    host, ada = room("Ada", kind=kind, start=False)
    pin = ada.fact("pin")
    ben = ada.send(action="leave").send(name="Ben")
    assert (ben.fact("player"), host.reload().facts("player")) == ("Ben", ["Ada", "Ben"])
    door = ben.send(action="leave", status=403 if kind == "duel" else 200)
    assert "not right" in come_back(door.visitor, host, "Ada", "x").fact("message")
    back = come_back(door.visitor, host, "Ada", f" {pin} ")
    assert (back.fact("player"), back.fact("pin")) == ("Ada", None)


def test_a_seat_comes_back_with_its_points_even_to_a_locked_room(app, room):
    host, ada, _ = room("Ada", "Ben")
    ada = ada.send(action="solve", guess=PUZZLE)
    manage(host).send(action="lock")
    back = come_back(Visitor(app), host, "Ada", ada.fact("pin"))
    assert back.fact("points") == ada.fact("points") != "0"
    assert "moved to another" in ada.reload(403).fact("message")


def test_a_pin_is_shown_only_to_its_player_and_only_until_it_is_noted(room):
    host, ada = room("Ada")
    for page in (host, manage(host), seat_page(host, "Ada"), ada.send(action="stay")):
        assert page.fact("pin") is None


def test_a_pin_cannot_be_guessed_from_fresh_browsers(app, room):
    host, ada = room("Ada")
    for _ in range(limits.WRONG_PINS):
        come_back(Visitor(app, audit=False), host, "Ada", "6666")
    assert "Too many" in come_back(Visitor(app), host, "Ada", ada.fact("pin")).fact("message")
    assert hand_over(host, "Ada", Visitor(app)).send(action="join").fact("player") == "Ada"


def test_a_pin_that_the_host_saw_stops_working_once_the_seat_moves_on(app, room):
    host, ada = room("Ada")
    seen = hand_over(host, "Ada", host.visitor).send(action="join").fact("pin")
    fresh = hand_over(host, "Ada", ada.visitor).send(action="join").fact("pin")
    answer = come_back(Visitor(app), host, "Ada", seen)
    assert (answer.fact("player") == "Ada") == (seen == fresh)


def test_whoever_types_or_scans_the_code_is_asked_who_they_are(room):
    host, ada = room("Ada")
    for url in (f"/join/?code={host.fact('code')}", f"/join/{manage(host).fact('long-code')}"):
        asked = ada.visitor.open(url)
        assert (asked.fact("holder"), asked.fact("pin")) == ("Ada", None)
    assert asked.send(action="stay").fact("holder") is None


def test_moving_a_seat_to_a_phone_that_holds_another_keeps_both(app, room):
    host, ada, _, _ = room("Ada", "Ben", "Cat")
    ada = ada.send(action="solve", guess=PUZZLE)
    asked = hand_over(host, "Ben", ada.visitor)
    assert "Ada keeps their seat" in asked.text
    assert [asked.send(action="join").fact("player") for _ in "12"] == ["Ben", "Ben"]
    assert come_back(Visitor(app), host, "Ada", ada.fact("pin")).fact("points") == ada.fact(
        "points"
    )


def test_the_old_device_joins_again_only_as_somebody_else(app, room):
    host, ada = room("Ada")
    hand_over(host, "Ada", Visitor(app)).send(action="join")
    old = ada.reload()
    assert ("moved to another" in old.fact("message"), old.soup.select("#do-join")) == (True, [])
    old.send(403, action="join", name="Ada 2")
    assert old.send(action="leave").send(name="Ben").fact("player") == "Ben"


def test_a_removed_browser_stays_out_until_the_host_lets_it_back(room):
    host, ada, ben = room("Ada", "Ben")
    points = ada.send(action="solve", guess=PUZZLE).fact("points")
    removed = seat_page(host, "Ada").send(action="remove")
    door = ada.reload()
    door.send(403, action="join", name="Ada")
    door.send(action="leave").send(403, action="join", name="Eve")
    door.send(403, action="come_back", seat=2, pin=ben.fact("pin"))
    assert (manage(host).facts("player"), has_news(door)) == (["Ben"], False)
    removed.send(action="let_back")
    assert (has_news(door), ada.reload().fact("points")) == (True, points)


def test_leaving_a_seat_first_is_no_way_round_a_removal(room):
    host, ada = room("Ada")
    door = ada.send(action="leave")
    seat_page(host, "Ada").send(action="remove")
    door.send(403, name="Ada")


def test_a_removed_players_name_is_not_free_for_another_device(app, room):
    host, _, _ = room("Ada", "Ben")
    seat_page(host, "Ada").send(action="remove")
    assert "is taken" in join(app, host, "ada").fact("message")
    for disguised in ("A d a", "Adaaa 2", "Á.da"):
        assert "cannot go on the screen" in join(app, host, disguised).fact("message")
    assert join(app, host, "Adam").fact("player") == "Adam"
    assert "is taken" in seat_page(host, "Ben").send(action="rename", name="Ada").fact("message")


def test_not_you_asks_first_leaves_nothing_on_the_page_and_leads_to_the_pin_form(room):
    _, ada, _ = room("Ada", "Ben", kind="duel")
    assert ada.soup.select_one("form:not([data-swap]) details #do-leave")
    full = ada.send(403, action="leave")
    assert "PIN" in full.fact("message")
    assert full.visitor.open(full.soup.select_one("#have-pin")["href"]).soup.select_one("#pin")


def test_a_locked_door_notices_the_unlock(app, room):
    host, ada = room("Ada", start=False)
    act(host, "lock")
    door = Visitor(app).open(ada.url, 403)
    act(host, "start")
    assert not has_news(door)
    act(host, "unlock")
    assert has_news(door)
    assert door.reload().send(name="Ben").phase == "playing"


def test_the_host_gives_a_left_seat_back_in_one_tap(room):
    host, ada, _ = room("Ada", "Ben")
    points = ada.send(action="solve", guess=PUZZLE).fact("points")
    door = ada.send(action="leave")
    offered = manage(host)
    assert (offered.facts("left"), has_news(door)) == (["Ada"], False)
    assert [offered.send(action="give_back").facts("left") for _ in "12"] == [[], []]
    back = door.reload()
    assert (has_news(door), back.fact("points"), len(back.fact("pin"))) == (True, points, 4)


def test_a_seat_is_not_given_back_over_the_next_childs(room):
    host, ada = room("Ada")
    door = ada.send(action="leave")
    offered = manage(host)
    ben = door.send(name="Ben")
    assert manage(host).facts("left") == []
    assert "in use" in offered.send(action="give_back").fact("message")
    assert ben.reload().fact("player") == "Ben"
