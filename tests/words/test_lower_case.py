"""Tiles and keys in lower case, for a list or for a player."""

import pytest

from tests.helpers.classroom import act, join, open_room
from tests.helpers.scripted import phrase_of


def shown(page):
    """The board's letters, and the first key."""
    tiles = "".join(tile.text for tile in page.soup.select(".board b"))
    return tiles, page.soup.select_one(".keys button").text


def switch(page):
    return page.send(letters=page.soup.select_one("[name=letters]")["value"])


@pytest.mark.parametrize(
    ("word", "language", "tiles"),
    [("ılık kilit", "tr", "ılıkkilit"), ("σεισμός", "el", "σεισμός"), ("Straße", "de", "straße")],
)
def test_each_language_keeps_its_own_small_letters(word, language, tiles):
    board = phrase_of(word, language).board(solved=True).in_small_letters()
    assert "".join(tile.text for word in board.words for tile in word) == tiles


def test_a_players_switch_holds_in_every_game_and_changes_no_fact(one_word, visitor):
    page = visitor.open("/wordguesser/").send(mode="levels").send(action="start").send(letter="L")
    page = switch(page)
    assert (shown(page), page.fact("board"), page.keys[0]) == (("ll", "a"), "__LL_", "A")
    other = visitor.open("/guess-the-word/").send(word="ox").send(letter="O")
    assert shown(other) == ("o*", "a")
    assert shown(switch(other)) == ("O*", "A")


def test_a_list_asks_for_it_alone_and_in_a_race_and_a_player_may_differ(app, visitor):
    saved = visitor.open("/lists/").send(text="cat").send(action="save", letters="lower")
    list_id = saved.soup.select_one("a[href*='/l/']")["href"].rpartition("/")[2]
    page = visitor.open(f"/wordguesser/?list={list_id}").send(action="start").send(action="start")
    assert shown(page.send(letter="C")) == ("c", "a")
    assert shown(switch(page)) == ("C", "A")
    host = open_room(app, game="wordguesser", list=list_id)
    pupil = join(app, host)
    act(host, "start")
    assert shown(pupil.reload().send(letter="C")) == ("c", "a")
