"""The admin pages, and the refusals of full quotas."""

import pytest
from msgspec.structs import replace

from app.admin import overview
from app.language import languages_in, reader
from app.limits import PASSWORD_TRIES
from app.store import list_drafts, lists, rooms, steps
from app.store.quota import QuotaFull
from tests.helpers.lesson import lesson

from .pseudo import CODE, Foreigner

PASSWORD = "three random words"


def test_signing_in(make_app):
    Foreigner(make_app(), own_words="recess admin").open("/admin/", 404)
    page = Foreigner(make_app(RECESS_HOST_PASSWORD=PASSWORD)).open("/admin/")
    page.visitor.open("/admin/?pass=old", 404)
    page.send(password="")
    for _ in range(PASSWORD_TRIES):
        page.send(password="guess")
    page.send(429, password="guess")


def test_the_admin_page(make_app, monkeypatch):
    lesson(make_app())
    monkeypatch.setattr(overview, "PRIVATE_FROM_PERCENT", 0)
    for few in ("PAGE_ROWS", "BURST_ROWS", "DELETED_AT_ONCE"):
        monkeypatch.setattr(overview, few, 1)
    host = Foreigner(make_app(RECESS_HOST_PASSWORD=PASSWORD), own_words="Jams")
    page = host.open("/admin/").send(password=PASSWORD)
    assert all(map(page.facts, ("room", "list", "draft", "history", "question")))
    assert page.soup.select('a[href*="since="]')  # The link to a burst
    for query in ("?room_page=2", "?since=2020", "delete", "delete?all=room"):
        host.open(f"/admin/{query}")
    host.open(f"/admin/delete?list={page.fact('list')}").send(action="delete")


@pytest.mark.parametrize(
    "quota",
    [
        *(rooms.QUOTA, lists.QUOTA, lists.TYPED_QUOTA, list_drafts.QUOTA),
        *(steps.HISTORIES, steps.QUESTIONS),
    ],
    ids=lambda quota: quota.things,
)
def test_a_full_quota_names_its_things(quota, database, pseudo_catalogue):
    with pytest.raises(QuotaFull, match=f"no room for more {quota.things}") as refusal:
        replace(quota, most_bytes=0).admit(database.connection, "ana", 1)
    english = reader.set(languages_in(pseudo_catalogue)[CODE])
    worded = str(refusal.value)
    reader.reset(english)
    assert not any(letter.isascii() and letter.isalpha() for letter in worded)
