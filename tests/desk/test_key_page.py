"""The key's card, a new key, and taking a desk off a device."""

from urllib.parse import urlsplit

from tests.helpers import school
from tests.helpers.at_the_desk import open_link, titles
from tests.helpers.pages import Visitor


def key_page(page):
    return school.follow(page.visitor.open("/mine/"), "#key")


def test_the_key_shows_only_on_its_own_page_and_only_when_asked_for(teacher):
    desk, card = teacher.visitor.open("/mine/"), key_page(teacher)
    assert desk.fact("desk-link") == card.fact("desk-link")
    key = desk.fact("desk-link").rpartition("/")[2]
    assert (key in desk.text, desk.soup.select(".qr")) == (False, [])
    assert key not in teacher.reload().html + teacher.visitor.open("/").html
    card.soup.select_one(".desk-secret:not([open])").decompose()
    assert key not in str(card.soup)
    assert card.facts("key") + card.facts("spare-code") == []
    assert card.reload().fact("spare-code")


def test_the_card_brings_back_a_desk_that_was_taken_off(app, teacher):
    card = key_page(teacher)
    empty = card.send(action="take_off")
    assert (empty.facts("class"), empty.fact("desk-link")) == ([], None)
    teacher.reload(403)
    card.send(403, action="new_key")
    assert titles(open_link(app, card.fact("desk-link"), teacher.visitor), "class") == ["Owls"]


def test_a_new_key_shuts_out_the_old_card_and_every_other_device(app, teacher):
    old = key_page(teacher).fact("desk-link")
    phone = open_link(app, old)
    assert key_page(teacher).fact("devices") == "2"
    card = key_page(teacher).send(action="new_key")
    assert (card.fact("devices"), phone.reload().facts("class")) == ("1", [])
    Visitor(app).open(urlsplit(old).path, 404)
    assert titles(open_link(app, card.fact("desk-link")), "class") == ["Owls"]


def test_two_desks_on_one_device_are_joined_under_the_first_key(app, teacher):
    link = key_page(school.make_class(app, title="Larks")).fact("desk-link")
    both = key_page(open_link(app, link, teacher.visitor))
    first, second = (tag["value"] for tag in both.soup.select("[name=desk]"))
    assert both.send(action="merge", desk=first).fact("message")
    assert both.send(action="merge", desk=second).facts("desk-link") == [link]
    assert sorted(titles(open_link(app, link), "class")) == ["Larks", "Owls"]


def test_the_key_can_be_typed_or_pasted_from_a_card_with_an_old_address(app, teacher):
    card = key_page(teacher)
    for typed in (card.fact("key"), card.fact("desk-link").replace("localhost", "10.0.0.9")):
        form = key_page(Visitor(app).open("/"))
        assert titles(form.send(action="find", key=typed).send(action="open"), "class") == ["Owls"]
    wrong = form.send(action="find", key="ABCD 1234")
    assert "No desk has that key" in wrong.fact("message")
    assert wrong.soup.select_one("#typing[open] #key")["value"] == "ABCD 1234"


def test_a_letter_that_looks_like_a_digit_of_the_key_is_read_as_it(app, teacher, database):
    database.write("UPDATE desks SET key = ?", ["011256ab" * 4])
    form = key_page(Visitor(app).open("/"))
    found = form.send(action="find", key="OIlZ SGAB " * 4)
    assert titles(found.send(action="open"), "class") == ["Owls"]
