"""A rush through its pages: alone at the wheel, in teams, and in a class."""

import pytest

from app import limits
from app.rooms.race_clocks import keep_race_clocks
from app.rush import purse
from app.rush.room import RushRoom
from app.store import needs, pupils, rooms, seats
from tests.helpers import grouping, school
from tests.helpers.classroom import act, has_news, join, results, stage
from tests.helpers.pages import Visitor
from tests.helpers.school import ANSWERS, WEEK_1, WEEK_2, asked


def open_rush(teacher, words=WEEK_1, **fields):
    fields = {"kind": "rush", "support": "clue", "names": "typed", **fields}
    return teacher.visitor.open("/rooms/").send(list=school.save_list(teacher, words), **fields)


@pytest.fixture
def rush(app):
    def started(*names, **fields):
        host = open_rush(Visitor(app).open("/"), **fields)
        players = [join(app, host, name, audit=True) for name in names]
        return act(host, "start"), *(page.reload() for page in players)

    return started


@pytest.fixture
def wheel(monkeypatch):
    """`wheel(300, 0)` fixes each player's first spins."""

    def fix(*points):
        places = [purse.WEDGES.index(one) for one in points]
        monkeypatch.setattr(purse, "roll", lambda sides, seed, what, spin: places[spin - 1])

    return fix


def spin(page):
    return page.send(guess=asked(page)).send(action="spin")


def purse_of(page):
    return int(page.fact("pot")), int(page.fact("points"))


def pair(page, wrongly=False):
    clue = page.soup.select_one("button[name=clue]")
    word = ANSWERS[clue.get_text().strip()]
    cards = page.soup.select("button[name=word]")
    card = next(card for card in cards if (card.text.strip() == word) != wrongly)
    return page.send(word=card["value"], clue=clue["value"])


def test_a_pot_grows_faster_until_it_is_banked_or_a_0_takes_it(rush, wheel):
    wheel(300, 100, 200, 500, 400, 0)
    host, ada = rush("Ada")
    for pot in (300, 500, 1100):
        ada = spin(ada)
        assert purse_of(ada) == (pot, 0)
        ada = ada.send(action="next")
    ada = spin(ada).send(action="bank")
    assert (purse_of(ada), ada.phase) == ((0, 2600), "playing")
    assert has_news(host)
    assert host.reload().fact("total") == "2600"
    ada = spin(spin(ada).send(action="next"))
    assert purse_of(ada) == (0, 2600)
    assert "your pot of 400" in ada.fact("message")


def test_no_spin_is_had_for_nothing_or_twice(rush, wheel):
    wheel(300)
    _, ada = rush("Ada")
    assert "earn a spin" in ada.send(action="spin").fact("message")
    assert "nothing to bank" in ada.send(action="bank").fact("message")
    right = ada.send(guess=asked(ada))
    assert "Spin the wheel first" in right.send(action="next").fact("message")
    right.send(action="spin")
    assert purse_of(right.send(action="spin")) == (300, 0)


@pytest.mark.parametrize(("words", "between"), [(WEEK_1 | WEEK_2, 2), (WEEK_2, 1)])
def test_a_missed_word_earns_nothing_and_comes_back(rush, words, between):
    _, ada = rush("Ada", words=words)
    missed, ada = asked(ada), ada.send(guess="zzz")
    assert (ada.fact("spins"), ada.fact("answer")) == ("0", missed)
    ada = ada.send(action="next")
    for _ in range(between):
        assert asked(ada) != missed
        ada = spin(ada).send(action="next")
    assert asked(ada) == missed


def test_in_match_only_a_pair_made_at_the_first_try_earns_a_spin(rush, wheel):
    wheel(300, 100)
    _, ada = rush("Ada", game="match")
    ada = pair(pair(pair(pair(ada, wrongly=True))))
    assert ada.fact("spins") == "2"
    ada = ada.send(action="spin").send(action="bank").send(action="spin").send(action="next")
    assert (purse_of(ada), len(ada.facts("word"))) == ((100, 300), 3)


def test_the_bell_ends_it_and_banks_what_is_left(app, rush, wheel, clock):
    wheel(300, 100)
    host, ada = rush("Ada", minutes=3)
    ada = spin(ada).send(action="next")
    ada = ada.send(guess=asked(ada))
    clock(180)
    assert has_news(ada)
    ada = ada.send(action="spin")
    assert (stage(ada), ada.fact("points")) == ("ended", "400")
    assert rooms.by_code(app.extensions["recess"].database, host.fact("code")).stage == "ended"
    assert [list(row.values()) for row in results(host)] == [["Ada", "", "2", "0", "400"]]
    assert stage(act(host, "undo")) == "ended"


def test_the_clock_stops_for_a_pause_an_end_and_a_restart(app, make_app, rush, wheel, clock):
    wheel(300)
    host, ada, *_ = rush("Ada", "Ben", "Cy", "Di", teams=2)
    ada = spin(ada)
    for stop, go_on in (("pause", "resume"), ("end", "undo")):
        act(host, stop)
        clock(100)
        ada.send(action="bank")
        assert act(host, go_on).fact("seconds") == "300"
    clock(2)
    keep_race_clocks(app.extensions["recess"].database)
    clock(3600)
    ada.visitor.client.application = make_app()
    ada = ada.reload()
    assert (ada.fact("seconds"), ada.fact("team")) == ("298", "Red Rockets")
    assert (purse_of(ada), purse_of(ada.send(action="bank"))) == ((300, 0), (0, 300))


def test_the_projector_ranks_no_team_and_never_names_who_is_last(rush, wheel):
    wheel(500)
    host, _, ben, *_ = rush("Ada", "Ben", "Cy", "Di", "Eve", teams=6)
    spin(ben).send(action="bank")
    during, after = host.reload(), act(host, "end")
    assert during.facts("team") == ["Red Rockets", "Blue Waves"]
    assert after.facts("team") == ["Blue Waves"]
    for page in (during, after):
        assert (page.facts("lead"), page.facts("player")) == (["250"], ["Ben"])
    assert after.fact("message") == "The Blue Waves win the rush!"


def test_too_few_for_two_teams_play_together(rush):
    host, *_ = rush("Ada", "Ben", "Cy", teams=2)
    assert (host.facts("team"), host.fact("total")) == ([], "0")


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"minutes": "2"}, "minutes between 3 and 10"),
        ({"minutes": "11"}, "minutes between 3 and 10"),
        ({"teams": "7"}, "teams between 2 and 6"),
        ({"support": "listen"}, "other than Listen"),
        ({"game": "wheel"}, "Spell it or Match"),
        ({"game": "match", "words": {"cat": "", "dog": ""}}, "clue"),
    ],
)
def test_bad_settings_are_refused(app, fields, reason):
    assert reason in open_rush(Visitor(app).open("/"), **fields).fact("message")


def test_the_pages_own_fields_outrank_those_of_other_kinds(rush):
    others = {"game": "wheel", "duel_game": "tictactoe", "teams": "2", "support": "listen"}
    own = {"rush_game": "spell", "rush_support": "tiles", "rush_teams": "0"}
    host, ada, *_ = rush("Ada", "Ben", "Cy", "Di", **others, **own)
    assert ada.fact("tiles")
    assert not host.facts("team")


@pytest.fixture
def teacher(app):
    """Ada has WEEK_1, and Ben's group has WEEK_2."""
    teacher = school.make_class(app)
    school.assign(teacher, WEEK_1, "Hard")
    grouping.put_in_group(teacher, "Moles", "Ben")
    school.assign(teacher, WEEK_2, "Easy", group="Moles")
    return teacher


def in_class(app, teacher, **fields):
    host = open_rush(
        teacher, {"cat": "a pet", "cow": "moo"}, **fields, **{"class": teacher.fact("code")}
    )
    pages = [school.sign_in(app, teacher, name).send(action="join") for name in ("Ada", "Ben")]
    return act(host, "start"), *(page.reload() for page in pages)


def test_in_a_class_each_plays_their_groups_words_and_the_answers_reach_the_grid(app, teacher):
    host, ada, ben = in_class(app, teacher)
    right, missed = asked(ada), asked(ben)
    assert right in WEEK_1
    assert missed in WEEK_2
    spin(ada)
    ben = spin(ben.send(guess="zzz").send(action="next")).send(action="next")
    assert school.results_of(teacher, "Ben")[missed] == "still wrong"
    spin(ben)
    assert school.results_of(teacher, "Ben")[missed] == "right later"
    assert school.results_of(teacher, "Ada")[right] == "right first time"
    assert not any(title in page.html for title in ("Hard", "Easy") for page in (host, ben))


def test_a_child_keeps_their_own_help_and_their_fewer_words(app, teacher):
    database = app.extensions["recess"].database
    with database.transaction():
        ada = pupils.of_class(database, teacher.fact("code"))[0]
        needs.save(database, ada, needs.Needs(support="tiles", most_words=1))
    _, page, ben = in_class(app, teacher)
    assert (bool(page.fact("tiles")), ben.fact("tiles")) == (True, None)
    for _ in range(3):
        assert asked(page) == "because"
        page = spin(page).send(action="next")


def test_a_word_that_is_corrected_while_on_the_screen_gets_no_mark(app):
    teacher = school.assign(school.make_class(app), {"freind": "a pal"})
    _, ada, _ = in_class(app, teacher)
    school.edit_list(teacher, {"friend": "a pal"})
    teacher.reload()
    ada = ada.send(guess="friend")
    assert school.results_of(teacher, "Ada") == {"friend": "not tried"}
    spin(ada.send(action="next"))
    assert school.results_of(teacher, "Ada") == {"friend": "right first time"}


def test_a_match_is_done_in_a_game_and_is_no_spelling(app, teacher):
    _, _, ben = in_class(app, teacher, game="match")
    pair(pair(ben))
    assert school.results_of(teacher, "Ben") == dict.fromkeys(WEEK_2, "done in a game")


def test_match_is_refused_if_a_groups_words_have_no_clues(teacher):
    school.assign(teacher, {"cat": "", "dog": ""}, "Bare", group="Moles")
    page = open_rush(teacher, game="match", **{"class": teacher.fact("code")})
    assert page.fact("message").startswith("Bare is set as work.")


def test_it_holds_a_full_room_and_a_move_disturbs_no_other_player(app, rush):
    host, ada, ben = rush("Ada", "Ben", teams=0)
    database, code = app.extensions["recess"].database, host.fact("code")
    with app.test_request_context(), database.transaction():
        live = RushRoom(rooms.by_code(database, code))
        for number in range(limits.ROOM_PLAYERS - 2):
            live.seat_taken(seats.add(database, code, f"v{number}", f"P{number}", "", 0), False)
    spin(ada)
    assert not has_news(ben)
    assert host.reload().fact("right") == "1"
    assert len(results(host)) == limits.ROOM_PLAYERS
    assert max(len(seat.state) for seat in seats.in_room(database, code)) < seats.SEAT_BYTES


def test_a_pupil_back_from_the_bin_has_a_team_though_theirs_has_gone(app):
    names = ("Ada", "Ben", "Cy", "Di", "Eve", "Flo")
    teacher = school.make_class(app, names, secrets="none")
    host = open_rush(teacher, teams=3, **{"class": teacher.fact("code")})
    for name in names:
        school.sign_in(app, teacher, name).send(action="join")
    school.follow(school.pupil_page(teacher, "Cy"), "#delete").send(action="delete")
    act(host, "start")
    bin_ = teacher.visitor.open("/mine/bin")
    bin_.send(restore=bin_.soup.select_one("[name=restore]")["value"])
    cy = school.sign_in(app, teacher, "Cy").send(action="join")
    assert cy.fact("team") == host.reload().facts("team")[0]
    assert len(results(host)) == len(names)
