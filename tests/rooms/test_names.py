"""What may stand on the projector: typed names and room codes."""

import re

import pytest

from app.rooms import nicknames
from app.store.codes import LONG_CODE_LENGTH, ROOM_CODE_LENGTH, new_code, read_code, ticket
from app.words.rude import is_rude
from tests.helpers.classroom import join, seat_page

RUDE = ("FUCK", "f.u.c.k", "Fuuuck", "5h1t", "BigAss", "Ben sucks", "shit99", "p u t a", "Scheiße")
PLAYGROUND = ("Big Butt", "Loser", "Stupid Sam", "Mr Fart", "Big Willy", "Sam smells", "Poo Head")
PLAYGROUND += ("Bigbutt", "Fartface", "Poopypants", "Fat Sam", "I hate Sam", "Ur Mum", "Caca")
DISGUISED = ("\uff53hit", "sh\u200dit", "аss", "ХУЙ", "Μαλάκας", "K K K")
NAMES = (
    *("Scunthorpe", "Cassandra", "Yoshito", "Shital", "Fukuda", "Nazim", "Nigel", "Analia", "As"),
    *("Dickson", "Hancock", "Titus", "Phuc", "Bob", "Sexton", "Penelope", "Ana L", "Zoë 李", "Pop"),
    *(
        "Саша",
        "Νίκος",
        "Bo O",
        "Ben 10",
        "Fatima",
        "Gayle",
        "William",
        "Killian",
        "Pip",
        "Pippa",
        "Pe",
    ),
)


@pytest.mark.parametrize("name", RUDE + PLAYGROUND + DISGUISED)
def test_a_rude_name_is_spotted(name):
    assert is_rude(name)


def test_real_and_friendly_names_pass():
    friendly = [name for both in nicknames.friendly_names().values() for name in both]
    assert [name for name in (*NAMES, *friendly) if is_rude(name)] == []


def test_a_rude_name_is_refused_but_the_host_may_give_any(app, room):
    host, _ = room("Ada", start=False)
    refused = join(app, host, "Dick", audit=True)
    assert "cannot go on the screen" in refused.fact("message")
    assert host.reload().facts("player") == ["Ada"]
    assert seat_page(host, "Ada").send(action="rename", name="Dick").facts("player") == ["Dick"]


@pytest.mark.parametrize("length", [ROOM_CODE_LENGTH, LONG_CODE_LENGTH])
def test_codes_have_no_look_alikes_and_too_few_letters_to_spell(length):
    codes = [new_code(length) for _ in range(500)]
    assert not set("".join(codes)) & set("AEIOUY0134LQBGSZFK")
    assert {len(re.findall(r"\D", code)) for code in codes} == {2}
    assert not any(re.search(r"\D\D|69|88|666", code) for code in codes)
    assert all(read_code(code) == code for code in codes)
    assert read_code(" ks-mb xz") == "K5M8X2"


def test_a_released_code_keeps_its_ticket_and_a_new_one_gains_no_letters():
    assert (ticket("K2K5K7", 12345), ticket("C27D55", 12345).isdigit()) == ("V9M8", True)
