"""Which language a page is in, and how a visitor changes it."""

import pytest

from tests.helpers.pages import Visitor

CATALOGUE = 'msgid "Skip to the content"\nmsgstr "%s"\n'


@pytest.fixture
def make_app(make_app, tmp_path):
    for code in ("ar", "es", "pt-BR"):
        (tmp_path / f"{code}.po").write_text(CATALOGUE % f"in {code}", encoding="utf-8")
    return lambda **config: make_app(TRANSLATIONS=tmp_path, **config)


def language_of(page):
    code = page.soup.html["lang"]
    skip = page.soup.select_one(".skip").text
    assert skip == ("Skip to the content" if code == "en" else f"in {code}")
    return code


@pytest.mark.parametrize(
    ("accepted", "code"),
    [
        ("", "en"),
        ("*", "en"),
        ("ja", "en"),
        ("ja,es;q=0.5", "es"),
        ("es-MX,en;q=0.8", "es"),
        ("en-GB,es;q=0.9", "en"),
        ("es;q=0", "en"),
        ("pt", "pt-BR"),
    ],
)
def test_the_browsers_language_is_the_default(visitor, accepted, code):
    visitor.client.environ_base["HTTP_ACCEPT_LANGUAGE"] = accepted
    assert language_of(visitor.open("/")) == code


def test_a_choice_is_remembered_by_that_browser_alone(app, visitor):
    visitor.client.environ_base["HTTP_ACCEPT_LANGUAGE"] = "ar"
    assert language_of(visitor.open("/?lang=es")) == "es"
    assert language_of(visitor.open("/no-such-page", 404)) == "es"
    assert language_of(Visitor(app).open("/")) == "en"
    assert language_of(visitor.open("/?lang=../klingon")) == "en"


def test_the_switch_names_each_language_in_its_own_script_and_keeps_the_query(visitor):
    links = visitor.open("/?q=a%26b&lang=es").soup.select(".languages a")
    assert [link.text for link in links] == ["English", "العربية", "Español", "Português (Brasil)"]
    assert links[1]["href"] == "?q=a%26b&lang=ar"


def test_arabic_runs_right_to_left(visitor):
    assert visitor.open("/").soup.html["dir"] == "ltr"
    assert visitor.open("/?lang=ar").soup.html["dir"] == "rtl"


def test_changing_language_in_mid_game_loses_nothing(visitor):
    before = visitor.open("/wheel/").send(action="start").send(action="spin")
    after = visitor.open("/wheel/?lang=es")
    assert language_of(after) == "es"
    assert before.fact("board")
    assert (after.phase, after.fact("board")) == (before.phase, before.fact("board"))
