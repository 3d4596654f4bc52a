"""The version at the foot of a sheet gives that sheet's key, whatever has become of the list."""

import json
import re
from pathlib import Path
from urllib.parse import urlencode, urlsplit

import pytest

from app.limits import EDITIONS_BYTES
from app.store.backup import restore
from tests.helpers.making_lists import link, long_list, save, tap
from tests.helpers.pages import Visitor

pytestmark = pytest.mark.usefixtures("grids_on_the_spot")

WORDS = "ferret\ta long pet\ngerbil\ta small pet\nrabbit\tit hops"


def version_of(sheet):
    return re.search(r"version (\d+)", sheet.soup.select_one(".sheet footer").text)[1]


def key_of(shared, kind, version):
    path = f"/lists/{shared.fact('list')}/print/{kind}"
    return shared.visitor.open(f"{path}?key=1&version={version}")


@pytest.mark.parametrize("kind", ["practice", "wordsearch", "crossword"])
def test_each_printed_version_keeps_its_key(visitor, kind):
    shared, printed = save(visitor, WORDS), []
    for added in ("otter\tit swims", "tiger\tit roars"):
        sheet = link(shared, f"#print-{kind}")
        printed.append((sheet, link(sheet, "#key").facts("grid")))
        tap(link(shared, "#edit"), "#do-save", text=added)
    assert [version_of(sheet) for sheet, _ in printed] == ["1", "10001"]
    assert printed[0][1] != printed[1][1]
    for sheet, grid in printed:
        for key in key_of(shared, kind, version_of(sheet)), link(sheet, "#key"):
            assert (key.facts("grid"), key.fact("edition")) == (grid, "earlier")
    assert version_of(link(link(key, "#latest"), "#shuffle")) == "20002"


def test_a_new_title_keeps_the_version(visitor):
    shared = save(visitor, WORDS)
    tap(link(shared, "#edit"), "#do-save", title="Pets")
    assert version_of(link(shared, "#print-wordsearch")) == "1"


def test_the_oldest_words_make_way_and_their_version_says_so(visitor):
    shared = save(visitor, long_list(EDITIONS_BYTES // 50))
    for added in ("otter", "tiger"):
        tap(link(shared, "#edit"), "#do-save", text=added)
    gone, kept = (key_of(shared, "practice", version) for version in (1, 10001))
    assert (gone.fact("edition"), gone.facts("grid")) == ("gone", [])
    assert kept.fact("edition") == "earlier"


@pytest.mark.parametrize("version", ["0", "10000", "20001", "-1", "9" * 30])
def test_a_version_that_was_never_printed_gives_no_key(visitor, version):
    shared = save(visitor, WORDS)
    tap(link(shared, "#edit"), "#do-save", text="otter")
    page = key_of(shared, "wordsearch", version)
    assert page.soup.select("#version-error")
    assert not page.facts("grid")


def typed_in(page, **typed):
    """Sends the form under Choose the words."""
    inputs = page.soup.select("#order input:not([type=radio]), #order :checked")
    fields = {tag["name"]: tag.get("value", "") for tag in inputs}
    return page.visitor.open(f"{urlsplit(page.url).path}?{urlencode(fields | typed)}")


def test_the_foot_of_a_hard_word_search_has_all_that_its_key_needs(visitor):
    easy = link(save(visitor, WORDS), "#print-wordsearch")
    hard = link(link(easy, "#level"), "#shuffle")
    assert "Hard" in hard.soup.select_one(".sheet footer").text
    assert "Hard" not in easy.soup.select_one(".sheet footer").text
    key = typed_in(link(easy, "#key"), version=version_of(hard), directions="hard")
    assert key.facts("grid") == link(hard, "#key").facts("grid") == typed_in(key).facts("grid")


@pytest.fixture
def upgraded(tmp_path, make_app):
    """The page of a list that format 2 stored."""
    recorded = Path(__file__).parents[1] / "stored" / "2"
    restore(recorded / "backup.zip", tmp_path / "state")
    old = json.loads((recorded / "browsers.json").read_text())["list"]
    teacher = Visitor(make_app())
    for key, value, path in old["cookies"]:
        teacher.client.set_cookie(key, value, path=path)
    return teacher.open(old["url"])


def test_a_sheet_from_before_edits_were_counted_is_compared_before_its_key_shows(upgraded):
    today = link(link(upgraded, "#print-wordsearch"), "#key")
    assert (version_of(today), today.facts("unsure")) == ("10001", [])
    for _ in ("as upgraded", "edited since"):
        asked = typed_in(today, version=1)
        assert "cannot make your key" in asked.fact("unsure")
        assert (version_of(asked), asked.facts("grid")) == ("1", [])
        assert link(asked, "#key").facts("grid") == today.facts("grid") != []
        assert version_of(link(asked, "#shuffle")) == "10002"
        assert key_of(upgraded, "wordsearch", 1).fact("unsure")
        tap(link(upgraded, "#edit"), "#do-save", text="otter")
    assert asked.fact("edition") == "earlier"
