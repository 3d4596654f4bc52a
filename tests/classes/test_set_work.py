from copy import deepcopy

import pytest

from app import limits
from tests.helpers.school import (
    ANSWERS,
    WEEK_1,
    WEEK_2,
    asked,
    assign,
    follow,
    make_class,
    play_set,
    pupil_page,
    results_of,
    rows,
    save_list,
    sign_in,
    start,
)


def long_list(monkeypatch, size):
    words = {
        f"word{a}{b}": f"clue {b} {a}"
        for a in "abcdefghijklmnopqrstuvw"
        for b in "abcdefghijklmnopqrstuvw"
    }
    words = dict(list(words.items())[:size])
    for word, clue in words.items():
        monkeypatch.setitem(ANSWERS, clue, word)
    return words


def test_the_list_comes_first_with_the_games_beside_it(app, teacher):
    home = sign_in(app, teacher, "Ada")
    assert home.fact("list") == teacher.fact("list")
    assert {"wheel", "wordguesser"} <= set(home.facts("game"))
    assert not any(word in home.html for word in WEEK_1)


def test_a_child_carries_on_from_any_device(app, teacher):
    first = start(sign_in(app, teacher, "Ada"))
    second = first.send(guess=asked(first)).send(action="next")
    at_home = sign_in(app, teacher, "Ada")
    assert (asked(at_home), at_home.fact("progress")) == (asked(second), "1 of 3")


def test_neither_a_copied_cookie_nor_an_old_form_nor_a_new_start_takes_a_miss_back(app, teacher):
    page = start(sign_in(app, teacher, "Ada"))
    word, before = asked(page), deepcopy(page.visitor.client._cookies)
    page.send(guess="oops")
    page.visitor.client._cookies = before
    assert "out of date" in page.send(guess=word).fact("notice")
    assert play_set(page)[0].fact("first-time") == "2"
    assert results_of(teacher, "Ada")[word] == "right later"


def test_a_long_list_comes_in_sets(app, monkeypatch):
    words = long_list(monkeypatch, limits.SPELLING_SET + 2)
    page = sign_in(app, assign(make_class(app, secrets="none"), words), "Ada")
    page, first = play_set(page)
    assert "Next words" in page.text
    assert first == set(list(words)[: limits.SPELLING_SET])
    assert play_set(page)[1] == set(words) - first


def test_too_long_a_list_is_refused(teacher, monkeypatch):
    page = assign(teacher, long_list(monkeypatch, limits.ASSIGNED_WORDS + 1))
    assert "at most 500 words" in page.fact("message")
    assert page.fact("list") == teacher.fact("list")


def test_the_teacher_can_fix_the_support(app, teacher):
    teacher.send(action="assign", list=teacher.fact("list"), support="tiles")
    page = start(sign_in(app, teacher, "Ada")).send(action="support", support="look")
    assert (bool(page.fact("tiles")), page.fact("answer")) == (True, None)


def test_setting_the_same_list_again_keeps_progress(app, teacher):
    play_set(sign_in(app, teacher, "Ada"))
    before = rows(teacher)
    teacher.send(action="assign", list=teacher.fact("list"))
    assert rows(teacher) == before


def test_a_miss_comes_back_until_right_first_time_on_two_days(app, teacher, wait):
    def words_asked(name="Ada", **misses):
        return play_set(sign_in(app, teacher, name), misses)[1] - set(WEEK_2)

    play_set(sign_in(app, teacher, "Ada"), {"friend": "freind"})
    wait(days=7)
    assign(teacher, WEEK_2)
    assert words_asked("Ben") == set()
    assert words_asked() == words_asked() == {"friend"}  # Twice on one day is one day.
    wait(days=1)
    assert words_asked(friend="frend") == {"friend"}  # A miss starts the count again.
    for _ in range(2):
        wait(days=1)
        assert pupil_page(teacher, "Ada").facts("review") == ["friend"]
        assert words_asked() == {"friend"}
    assert words_asked() == set()


def test_only_a_few_come_back_at_once_and_each_gets_its_turn(app, monkeypatch, wait):
    words = long_list(monkeypatch, limits.REVIEW_WORDS + 2)
    teacher = assign(make_class(app, secrets="none"), words)
    play_set(sign_in(app, teacher, "Ada"), dict.fromkeys(words, "oops"))
    wait(days=7)
    assign(teacher, WEEK_2)
    first, second = (play_set(sign_in(app, teacher, "Ada"))[1] - set(WEEK_2) for _ in range(2))
    assert (len(first), first | second) == (limits.REVIEW_WORDS, set(words))


def test_erasing_a_week_takes_its_review_words_out_of_a_set_in_play(app, teacher):
    ada, _ = play_set(sign_in(app, teacher, "Ada"), {"friend": "freind"})
    first_week = teacher.reload()
    assign(teacher, WEEK_2)
    assert start(ada).fact("progress") == "0 of 3"
    follow(first_week, "#delete").send(action="delete")
    assert play_set(ada)[1] == set(WEEK_2)


def test_a_word_comes_back_in_the_language_of_its_own_list(app):
    teacher = make_class(app, secrets="none")

    def set_list(text, language):
        preview = teacher.visitor.open("/lists/").send(text=text, language=language)
        teacher.send(action="assign", list=preview.send(action="save").fact("list"))
        return start(sign_in(app, teacher, "Ada"))

    set_list("école\tschool", "fr").send(guess="ecol")
    first = set_list("weird\tstrange", "en")
    pages = (first, first.send(guess="oops").send(action="next"))
    languages = {page.fact("category"): page.soup.select_one("#guess")["lang"] for page in pages}
    assert languages == {"school": "fr", "strange": "en"}


def test_going_back_to_an_earlier_list_resumes_it(app, teacher):
    page = start(sign_in(app, teacher, "Ada"))
    page = page.send(guess=asked(page)).send(action="next")
    assign(teacher, WEEK_2)
    start(page)
    before = rows(teacher)
    back = teacher.send(action="assign", list=teacher.fact("list"))
    assert (asked(page.reload()), page.reload().fact("progress")) == (asked(page), "1 of 3")
    assert (rows(teacher), back.facts("result").count("first")) == (before, 1)


def test_deleting_the_week_that_is_set_sets_no_other(app, teacher):
    page = follow(assign(teacher, WEEK_2), "#delete").send(action="delete")
    assert (page.fact("list"), page.fact("nothing-set")) == (None, "No list is set now")
    assert "not set any words" in sign_in(app, teacher, "Ada").fact("message")


@pytest.mark.parametrize(
    "switch", [start, lambda page: page.send(action="support", support="clue")]
)
def test_the_most_help_that_was_seen_is_recorded(app, teacher, switch):
    page = switch(sign_in(app, teacher, "Ada").send(action="start", support="look"))
    seen = asked(page)
    page = page.send(guess=seen).send(action="next")
    page.send(guess=asked(page))
    helped = {row["Word"]: row["Support"] for row in rows(teacher) if row["Typed"]}
    assert helped == {seen: "Look", asked(page): "Clue"}


def test_a_change_of_help_reaches_a_child_in_mid_set(app, teacher):
    def fix(support):
        teacher.send(action="assign", list=teacher.fact("list"), support=support)

    page = start(sign_in(app, teacher, "Ada"))
    first = asked(page)
    fix("look")
    page = page.send(guess=first).send(action="next")  # Typed on the page that had only the clue
    second = page.fact("answer")
    fix("clue")
    page = page.reload()
    assert (page.fact("answer"), asked(page)) == (None, second)
    page.send(guess=second)
    helped = {row["Word"]: row["Support"] for row in rows(teacher) if row["Typed"]}
    assert helped == {first: "Clue", second: "Look"}


def test_the_set_list_by_its_own_code_is_the_set_work(app, teacher):
    ada, address = sign_in(app, teacher, "Ada").visitor, "/spell/?list="
    page = ada.open(address + teacher.fact("list")).send(action="start", support="clue")
    page.send(guess=asked(page))
    assert results_of(teacher, "Ada")[asked(page)] == "right first time"
    assert "/spell/" in ada.open(address + save_list(teacher, WEEK_2)).url


def test_a_set_says_why_it_is_longer_than_the_list(app, teacher):
    play_set(sign_in(app, teacher, "Ada"), {"friend": "freind"})
    assign(teacher, WEEK_2)
    ada, ben = (start(sign_in(app, teacher, name)) for name in ("Ada", "Ben"))
    assert (ada.fact("progress"), ben.fact("progress")) == ("0 of 3", "0 of 2")
    assert "1 tricky word from an earlier list" in ada.text
    assert not ben.soup.select("#came-back")


def test_a_class_without_secrets_is_not_told_that_it_needs_cards(app, teacher):
    youngest = assign(make_class(app, secrets="none"), WEEK_2)
    assert "tap their name, or scan a card" in youngest.soup.select_one(".next-step").text
    assert "signs in with a card" in teacher.soup.select_one(".next-step").text
