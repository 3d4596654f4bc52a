"""Words that are heard: a spelling test, and a race by ear."""

import pytest

from app.limits import TEST_SECONDS
from tests.helpers.classroom import act, join, open_room, results, stage
from tests.helpers.pages import Visitor
from tests.helpers.spelling import saved
from tests.helpers.storing_lists import add_list

WORDS = ("because", "friend", "island")


@pytest.fixture
def spellings(database):
    return add_list(database, "teacher", "Week 1", "\n".join(WORDS), shared=True)


@pytest.fixture
def test(room, spellings):
    return lambda *names, **fields: room(*names, **{"kind": "test", "list": spellings, **fields})


def private(host):
    return host.visitor.open(f"/rooms/{host.fact('code')}/words")


def word(host):
    return private(host).fact("word")


def holds_a_word(page):
    return any(one in page.html.lower() for one in WORDS)


def test_the_hosts_screen_speaks_and_no_phone_gets_a_word(test):
    host, ada = test("Ada")
    for _ in WORDS:
        assert word(host) in host.soup.select_one("#speak")["data-speak"]
        assert word(host) not in host.text.lower()
        assert not holds_a_word(ada.reload())
        assert not holds_a_word(ada.reload().send(guess="zzz"))
        host = act(host, "next")
    assert (stage(host), holds_a_word(ada.reload())) == ("between", False)
    ada.visitor.open(private(host).url, 403)


def test_a_host_who_reads_runs_it_from_the_private_page(test):
    host, _ = test("Ada", voice="host")
    page = private(host)
    assert not holds_a_word(host)
    assert not page.soup.select_one("#private").has_attr("open")
    assert sorted(page.facts("answer")) == sorted(WORDS)
    assert page.send(action="next").fact("word") == page.facts("answer")[1]
    assert page.send(action="next").fact("word") == page.facts("answer")[1]  # A second tap


def test_nothing_is_marked_until_the_end(test):
    host, ada, ben = test("Ada", "Ben")
    right = word(host)
    ada, ben = ada.send(guess=right), ben.send(guess="zzz")
    assert ada.fact("message").replace(right, "zzz") == ben.fact("message")
    for page in (ada, ben, host.reload()):
        assert not any(map(page.fact, ("points", "place", "verdict")))
    assert (stage(host), host.reload().fact("answered"), results(host)) == ("playing", "2", [])


def test_the_results_hold_what_was_typed_and_the_projector_does_not(test, clock):
    host, ada, ben, cat, _ = test("Ada", "Ben", "Cat", "Dan")
    first = word(host)
    ada.send(guess="oops").send(guess=first.title())
    ben.send(guess="=wrongly")
    clock(500)
    cat.send(guess=first)
    host = act(host, "end")
    assert [(row["Result"], row["Typed"], row["Total points"]) for row in results(host)] == [
        ("right", first.title(), "1"),
        ("wrong", "'=wrongly", "0"),
        ("right", first, "1"),
        ("not arrived", "", "0"),
    ]
    host = act(host, "reveal")
    assert (host.facts("player"), host.facts("hardest")) == ([], [first])
    assert "wrongly" not in host.html + ada.reload().html
    assert private(host).facts("typed") == ["=wrongly"]
    assert [page.reload().fact("points") for page in (ada, ben)] == ["1", "0"]
    assert ben.visitor.open(f"/join/?code={host.fact('code')}").fact("points") is None


def test_unanswered_words_share_one_line(test):
    host, ada = test("Ada")
    ada.send(guess="zzz")
    host = act(act(act(host, "next"), "next"), "end")
    for page in (ada.reload(), private(host)):
        [line] = page.soup.select(".unanswered")
        assert len(line.select("[data-fact=answer]")) == 2
    assert len(ada.reload().soup.select("#marks > li")) == 1


def test_no_figure_on_the_projector_rests_on_two_pupils(test):
    host, ada, ben, _ = test("Ada", "Ben", "Cat")
    for page in (ada, ben):
        page.send(guess="zzz")
    assert act(host, "end").facts("hardest") == []


def test_a_late_answer_goes_to_its_own_word(test):
    host, ada = test("Ada")
    first = word(host)
    act(host, "next")
    assert ada.send(guess=first).fact("typed") is None
    assert "not started" in ada.send(guess="zzz", move=3).fact("message")
    act(host, "undo")
    assert ada.reload().fact("typed") == first


def test_playing_on_after_end_leaves_marked_words_alone(test):
    host, ada = test("Ada")
    first = word(host)
    ada.send(guess="zzz")
    act(host, "end")
    assert act(host, "undo").fact("round") == "2"
    assert "has been marked" in ada.send(guess=first).fact("message")
    assert "nothing to undo" in act(host, "undo").fact("message")


@pytest.mark.parametrize(
    ("guess", "why"), [(" ", "Type the word"), ("123", "Type the word"), ("a" * 999, "characters")]
)
def test_a_bad_answer_keeps_the_one_before(test, guess, why):
    _, ada = test("Ada")
    assert why in ada.send(guess="zzz").send(guess=guess).fact("message")
    assert ada.reload().fact("typed") == "zzz"


def test_a_test_needs_a_list_and_says_each_word_once(app, spellings):
    assert "Choose the words" in open_room(app, kind="test").fact("message")
    assert "3 words" in open_room(app, kind="test", list=spellings, rounds=9).text
    host = open_room(app, kind="test", list=spellings)
    assert "not started" in join(app, host).send(guess="zzz").fact("message")


def test_in_a_race_only_the_hosts_screen_speaks(room, spellings):
    host, ada, ben = room("Ada", "Ben", game="spell", support="listen", list=spellings)
    first = word(host)
    assert first in host.soup.select_one("#speak")["data-speak"]
    assert not holds_a_word(ada)
    assert not holds_a_word(ada.send(guess="wrongly"))
    ben.send(guess=first)
    assert "wrongly" not in host.reload().html
    assert host.reload().facts("player") == ["Ben"]
    assert [row["Typed"] for row in results(host)] == ["wrongly", first]


@pytest.fixture
def own_test(app):
    """The lobby of a test, opened by the teacher whose list it is."""
    share = saved(app, {word: word for word in WORDS})
    host = share.visitor.open("/rooms/").send(kind="test", list=share.fact("list"))
    return host, share.fact("list")


def test_the_list_is_closed_to_pupils_until_the_test_is_marked(app, own_test):
    host, list_id = own_test
    pupil = join(app, host).visitor
    practice = pupil.open(f"/spell/?list={list_id}").send(action="start", support="look")
    own_room = pupil.open("/rooms/")
    assert holds_a_word(practice)
    act(host, "start")
    for path in ("/spell/", "/wheel/", "/wordguesser/", "/rooms/"):
        assert "closed until" in pupil.open(f"{path}?list={list_id}", 403).text
    pupil.open("/spell/", 403)
    assert "closed until" in own_room.send(403, kind="test", list=list_id).text
    host.visitor.open(f"/spell/?list={list_id}")
    act(host, "end")
    assert holds_a_word(practice.reload())


def test_a_forgotten_test_lets_its_list_go(app, own_test, clock):
    host, list_id = own_test
    pupil = join(app, host).visitor
    act(host, "start")
    clock(TEST_SECONDS - 1)
    pupil.open(f"/spell/?list={list_id}", 403)
    clock(2)
    pupil.open(f"/spell/?list={list_id}")


def test_a_pupil_cannot_shut_others_out_with_a_test_of_their_own(app, spellings, visitor):
    refused = Visitor(app).open("/rooms/").send(kind="test", list=spellings)
    assert "only lets you play it" in refused.fact("message")
    visitor.open(f"/spell/?list={spellings}")


@pytest.mark.parametrize(("kind", "is_named"), [("test", True), ("race", False)])
def test_the_form_as_it_stands_asks_for_names_in_a_test_alone(app, visitor, kind, is_named):
    form = visitor.open("/rooms/")
    ticked = {tag["name"]: tag["value"] for tag in form.soup.select("[name$=names][checked]")}
    host = form.send(kind=kind, list="pack-space", **ticked)
    assert (join(app, host, "Ada").fact("player") == "Ada") == is_named
