"""The laptop's page for backups and lost desks."""

import io
import shutil
import zipfile
from types import SimpleNamespace

import pytest

from app import limits
from app.store.database import DATABASE_FILE
from tests.classes.conftest import wait
from tests.helpers.at_the_desk import open_link
from tests.helpers.lending import lock, unlock
from tests.helpers.pages import Visitor
from tests.helpers.school import WEEK_1, assign, card_of, play_set, results_of, sign_in, start
from tests.helpers.servers import recess, serving
from tests.stored.test_formats import RELEASES

from .test_start_page import make_app

__all__ = ["make_app", "wait"]

KEEP = "/start/keep/"


def new_class(teacher, title="Owls"):
    return teacher.open("/classes/").send(title=title, names="Ada\nBen")


def save_backup(teacher):
    token = teacher.open(KEEP).soup.select_one("[name=csrf_token]")["value"]
    return teacher.client.post(KEEP, data={"csrf_token": token, "action": "back_up"})


def restore(teacher, content, status=200):
    return teacher.open(KEEP).send(status, action="restore", file=(io.BytesIO(content), "b.zip"))


def test_a_desk_comes_back_after_its_cookies_are_wiped(app):
    new_class(Visitor(app), "Owls")
    new_class(Visitor(app), "Wrens")
    page = Visitor(app).open(KEEP)
    [form] = [form for form in page.soup.select(".lost-desk") if "Owls" in form.text]
    desk = page.send(action="bring_back", desk=form.select_one("[name=desk]")["value"])
    assert ("Owls" in desk.text, "Wrens" in desk.text) == (True, False)
    page.send(404, action="bring_back", desk="nobody's")


def test_an_empty_desk_leads_to_the_lost_ones_only_on_the_laptop(app):
    assert Visitor(app).open("/mine/").soup.select_one("#bring-back")["href"] == KEEP
    phone = app.test_client().get("/mine/", environ_base={"REMOTE_ADDR": "192.168.1.20"})
    assert "Type a key" in phone.text
    assert KEEP not in phone.text


def test_a_colleagues_desk_is_known_by_its_shares_and_comes_after_the_owners(app, visitor):
    owls = new_class(visitor)
    sharing = visitor.open(f"/mine/share/class/{owls.fact('code')}")
    link = sharing.send(action="share", label="Mr Okafor", level="use").fact("share-link")
    cards = f"/classes/{owls.fact('code')}/cards"
    assert "never lose the class" in visitor.open(cards).text
    assert "never lose the class" not in open_link(app, link).visitor.open(cards).text
    hers, his = Visitor(app).open(KEEP).soup.select(".lost-desk")
    assert hers.b.text == "Owls"
    assert "Shared by colleagues: Owls" in his.text


def test_a_new_laptop_gets_the_desk_the_marks_and_the_cards(app, make_app, visitor, tmp_path):
    owls = assign(new_class(visitor), WEEK_1)
    play_set(start(sign_in(app, owls, "Ada")))
    marks, card, saved = results_of(owls, "Ada"), card_of(owls, "Ben"), save_backup(visitor)
    assert marks
    assert saved.headers["Content-Disposition"].startswith("attachment; filename=recess-backup-")

    with serving(make_app(RECESS_STATE_DIR=tmp_path / "new")) as new_laptop:
        teacher = new_laptop.visitor(audit=True)
        page = restore(teacher, saved.data)
        assert (page.fact("notice"), page.fact("backup")) == ("The backup is restored.", "made")
        assert "Owls" in teacher.open("/mine/").text
        assert "Wrens" in new_class(teacher, "Wrens").text

    restarted = make_app(RECESS_STATE_DIR=tmp_path / "new")
    visitor.client.application = restarted  # The old cookie works too, so the key has come along.
    assert results_of(owls.reload(), "Ada") == marks
    assert card_of(owls.reload(), "Ben") == card
    assert "Wrens" in visitor.open("/mine/").text


def test_what_a_restore_replaces_can_be_put_back_or_erased(make_app, visitor, tmp_path):
    new_class(other := Visitor(make_app(RECESS_STATE_DIR=tmp_path / "other")), "Wrens")
    new_class(visitor, "Owls")
    page = restore(visitor, save_backup(other).data)
    assert "Owls" not in visitor.open("/mine/").text
    page = page.send(action="put_back", copy=page.fact("copy"))
    assert "Owls" in visitor.open("/mine/").text
    wrens, owls = page.facts("copy")
    assert page.send(action="erase", copy=wrens).facts("copy") == [wrens, owls]
    assert page.send(action="erase", copy=wrens, sure="on").facts("copy") == [owls]
    page.send(404, action="erase", copy="secret.key", sure="on")


@pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)
def test_an_earlier_releases_backup_is_restored_with_its_desks(visitor, release):
    was_lent = int(release.name) >= 3  # A desk that was locked on the laptop still needs its PIN.
    page = restore(visitor, (release / "backup.zip").read_bytes(), 403 if was_lent else 200)
    unlocked = page.facts("locked")
    if was_lent:
        page.send(locked_desk=page.fact("locked"))
        unlock(visitor)
        page = visitor.open(KEEP)
    desks = [field["value"] for field in page.soup.select("[name=desk]")]
    for desk in desks:
        visitor.open(KEEP).send(action="bring_back", desk=desk)
    assert desks
    assert sorted(visitor.open(KEEP).facts("held")) == sorted({*desks, *unlocked})


def with_database(backup, change):
    with (
        zipfile.ZipFile(io.BytesIO(backup)) as old,
        zipfile.ZipFile(made := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as new,
    ):
        new.writestr("secret.key", old.read("secret.key"))
        new.writestr(DATABASE_FILE, change(old.read(DATABASE_FILE)))
    return made.getvalue()


def from_the_future(database):
    return database[:60] + (9999).to_bytes(4) + database[64:]  # SQLite's user_version


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda backup: b"", "not a whole backup"),
        (lambda backup: backup[:-100], "not a whole backup"),
        (lambda backup: with_database(backup, lambda old: b"words" * 999), "not a whole backup"),
        (lambda backup: with_database(backup, lambda old: old[:9000]), "not a whole backup"),
        (lambda backup: with_database(backup, from_the_future), "newer Recess"),
    ],
)
def test_a_bad_backup_changes_nothing(visitor, spoil, cause):
    backup = save_backup(visitor).data
    new_class(visitor)
    page = restore(visitor, spoil(backup))
    assert cause in page.fact("message")
    assert not page.facts("copy")
    assert "Owls" in visitor.open("/mine/").text


def test_a_restore_needs_a_file_and_room_for_it(visitor, monkeypatch):
    assert "Choose" in visitor.open(KEEP).send(action="restore").fact("message")
    backup = save_backup(visitor).data
    monkeypatch.setattr(shutil, "disk_usage", lambda folder: SimpleNamespace(free=1000))
    assert "disk is full" in restore(visitor, backup, 503).text


def test_it_reminds_after_thirty_days(make_app, visitor, wait, tmp_path):
    def status():
        return visitor.open("/start/").fact("backup")

    new_class(visitor)
    wait(days=29)
    assert status() == "none"
    wait(days=1)
    assert status() == "due"
    make_app()
    save_backup(visitor)
    wait(days=29)
    assert status() == "made"
    wait(days=1)
    assert status() == "due"
    recess("backup", tmp_path / "backup.zip")
    assert status() == "made"


def test_a_server_password_guards_it_too(make_app):
    page = Visitor(make_app(RECESS_HOST_PASSWORD="three random words")).open(KEEP)
    assert "/admin/sign-in" in page.url
    assert page.send(password="three random words").fact("backup") == "none"


def test_once_the_lesson_is_under_way_only_another_start_opens_it(app, make_app, visitor, wait):
    new_class(Visitor(app), "Wrens")
    new_class(visitor, "Owls")
    backup, page = save_backup(visitor).data, visitor.open(KEEP)
    every_desk = [field["value"] for field in page.soup.select("[name=desk]")]
    wait(seconds=limits.JUST_STARTED_SECONDS + 1)
    for child in (visitor, Visitor(app)):
        assert "Wrens" not in child.open(KEEP, 403).text
    page.send(403, action="back_up")
    page.send(403, action="restore", file=(io.BytesIO(backup), "b.zip"))
    for desk in every_desk:
        page.send(403, action="bring_back", desk=desk)
    make_app()
    for desk in every_desk:
        page.send(action="bring_back", desk=desk)
    assert "Wrens" in visitor.open("/mine/").text


def test_a_lent_laptop_gives_a_child_nothing_even_in_a_private_window(app, visitor):
    new_class(Visitor(app), "Wrens")
    new_class(visitor, "Owls")
    backup = save_backup(visitor).data
    every_desk = [field["value"] for field in visitor.open(KEEP).soup.select("[name=desk]")]
    lock(visitor)
    new_class(with_a_desk := Visitor(app), "Mine")
    lock(with_a_desk)
    unlock(with_a_desk)
    for child in (visitor, Visitor(app), with_a_desk):
        page = child.open(KEEP, 403)
        page.send(403, action="back_up")
        page.send(403, action="restore", file=(io.BytesIO(backup), "b.zip"))
        for desk in every_desk:
            page.send(403, action="bring_back", desk=desk)
        page.send(locked_desk=page.fact("locked"))
        assert child.open(KEEP, 403).facts("locked") == page.facts("locked")


def test_a_locked_desk_whose_cookies_were_wiped_comes_back_by_its_pin(app, visitor):
    new_class(visitor, "Owls")
    lock(visitor)
    teacher = Visitor(app)
    page = teacher.open(KEEP, 403)
    page.send(locked_desk=page.fact("locked"))
    assert "Owls" in unlock(teacher).text
    assert Visitor(app).open(KEEP).fact("backup") == "none"


def test_a_locked_tablet_does_not_close_the_laptop(app, visitor):
    tablet = Visitor(app)
    tablet.client.environ_base["REMOTE_ADDR"] = "192.168.1.77"
    new_class(tablet)
    lock(tablet)
    assert visitor.open(KEEP).fact("backup") == "none"
