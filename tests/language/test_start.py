"""The start page, in the pseudo-language."""

from app.home import just_started, start
from tests.helpers.lending import lock
from tests.serving.conftest import network
from tests.serving.test_safekeeping import restore, save_backup
from tests.serving.test_start_page import CABLE, WIFI, make_class_on, on_the_laptop, visit

from .pseudo import Foreigner

__all__ = ["network"]


def test_the_start_page(app, network):
    start.turn_on(app)
    teacher = on_the_laptop(Foreigner(app))
    network()
    assert teacher.open("/start/").fact("phones") == "offline"
    network(eth0=CABLE, wlan0=WIFI)
    assert teacher.open("/start/").fact("phones") == "waiting"
    visit(app, WIFI, sender="192.168.1.77")
    assert teacher.open("/start/").fact("phones") == "reached"


def test_the_closed_backups(app, network, monkeypatch):
    start.turn_on(app)
    monkeypatch.setattr(just_started, "JUST_STARTED_SECONDS", 0)
    assert on_the_laptop(Foreigner(app)).open("/start/keep/", 403).phase == "closed"


def test_stale_cards_and_backups(app, network):
    start.turn_on(app)
    teacher = on_the_laptop(Foreigner(app, own_words="Owls Ada Ben recess admin"))
    network(eth0=CABLE, wlan0=WIFI, name="owl.local")
    teacher.open(f"/classes/{make_class_on(teacher)}/cards")
    assert teacher.open("/start/").send(address=CABLE).facts("printed") == [WIFI]
    assert restore(teacher, b"words").fact("message")
    assert restore(teacher, save_backup(teacher).data).facts("copy")
    lock(teacher)
    assert teacher.open("/start/keep/", 403).facts("locked")
