"""Answers with choices."""

import pytest

from app.limits import ANSWER_FORMS
from app.words.entries import Unplayable, make_entry
from tests.helpers.scripted import phrase_of


@pytest.mark.parametrize(
    ("answer", "forms"),
    [
        ("le/la dentiste", "le dentiste, la dentiste"),
        ("le prof / le professeur", "le prof, le professeur"),
        ("le prof/le professeur", "le prof, le professeur"),
        ("cansado(a)", "cansado, cansada"),
        ("cansado (a)", "cansado, cansada"),
        ("cansado/a", "cansado, cansada"),
        ("CANSADO/-A", "CANSADO, CANSADA"),
        ("profesor(a)", "profesor, profesora"),
        ("fatigué(e)", "fatigué, fatiguée"),
        ("fatigué (-e)", "fatigué, fatiguée"),
        ("ami(e)(s)", "ami, amis, amie, amies"),
        ("heureux(se)", "heureux, heureuse"),
        ("acteur(trice)", "acteur, actrice"),
        ("sportif(ve)", "sportif, sportive"),
        ("(to) swim", "to swim, swim"),
        ("(s')appeler", "appeler, s'appeler"),
        ("jugar (a)", "jugar, jugar a"),
        ("bank (of a river)", "bank, bank of a river"),
        ("colour/color", "colour, color"),
        ("colo(u)r", "color, colour"),
        ("big/ very large", "big, very large"),
        ("(to) practise/practice", "to practise, to practice, practise, practice"),
    ],
)
def test_each_form_is_right_and_the_board_hides_the_first(answer, forms):
    entry = make_entry(answer)
    assert (entry.answer, ", ".join(entry.forms)) == (answer, forms)
    phrase = phrase_of(entry)
    assert phrase.answer == entry.forms[0].upper()
    assert all(map(phrase.is_answer, (answer, *entry.forms)))
    assert not phrase.is_answer("le")


@pytest.mark.parametrize(
    "answer", ["ready, steady, go", "Beijing, China", "open 24/7", "a (b", "(word)", "word/", "a/1"]
)
def test_a_phrase_is_not_split(answer):
    assert make_entry(answer).forms == ()


def test_a_teachers_forms_take_the_place_of_the_guessed_ones():
    phrase = phrase_of(make_entry("die Katze, -n", forms=[" die  Katze", "", "die Katzen"]))
    assert phrase.answer == "DIE KATZE"
    assert phrase.is_answer("die katzen")
    assert not phrase_of(make_entry("AC/DC", forms=[])).is_answer("AC")


@pytest.mark.parametrize(
    ("forms", "reason"), [(["cat", "123"], "no letter"), ("abcdefghi", "at most 8 right forms")]
)
def test_forms_that_cannot_be_played_are_refused(forms, reason):
    with pytest.raises(Unplayable, match=reason):
        make_entry("cat", forms=forms)


@pytest.mark.parametrize("answer", ["a/b " * 20, "a" + "(b)(c)(d)" * 8])
def test_an_answer_that_is_all_choices_gets_only_the_first_few(answer):
    assert len(make_entry(answer).forms) == ANSWER_FORMS
