"""A list's own download reads back as the same list."""

import csv
import io

import pytest
from msgspec.structs import replace

from app.limits import RULE_LENGTH
from app.store import lists
from app.words import scheme
from tests.helpers.making_lists import link, retype, save, tap, upload


@pytest.fixture
def stored(database):
    def words_of(shared):
        words = lists.by_id(database, shared.fact("list")).words
        return replace(words, id="", title="", entries=list(words.entries))

    return words_of


def downloaded(shared):
    return shared.visitor.client.get(shared.soup.select_one("#export")["href"]).data


def copy_of(visitor, week, **typed):
    return tap(visitor.open(f"/scheme/{week}").send(action="copy"), "#do-save", **typed)


@pytest.mark.parametrize("week", ["1/17", "4/28", "6/31"])
def test_a_week_keeps_its_rule_its_marked_letters_and_its_american_spellings(visitor, stored, week):
    copy = copy_of(visitor, week)
    preview = upload(visitor, downloaded(copy))
    assert preview.facts("note") == []
    original = scheme.find("year-{}-week-{}".format(*week.split("/"))).words
    assert preview.facts("american") == [it.american for it in original.entries if it.american]
    again = stored(tap(preview, "#do-save"))
    assert again == stored(copy)
    assert (again.rule, again.entries) == (original.rule, list(original.entries))


@pytest.mark.parametrize("separator", ",;\t")
def test_a_rule_outlasts_being_saved_again_by_a_spreadsheet(visitor, stored, separator):
    copy = copy_of(visitor, "4/28", rule='Say "or"; write -our, so: language=fr rule=x | é')
    text = io.StringIO()
    rows = csv.reader(io.StringIO(downloaded(copy).decode("utf-8-sig")))
    csv.writer(text, delimiter=separator).writerows(rows)
    assert stored(tap(upload(visitor, text.getvalue().encode()), "#do-save")) == stored(copy)


def test_what_is_changed_in_the_file_is_checked(visitor, stored):
    data = downloaded(copy_of(visitor, "4/28"))
    changed = data.replace(b'"colour"', b'"Colours"').replace(b'"flavor"', b'"123"')
    first, second, *_ = stored(tap(upload(visitor, changed), "#do-save")).entries
    assert (first.answer, first.marked) == ("Colours", ())
    assert (second.answer, second.american) == ("flavour", "")
    refused = upload(visitor, data.replace(b"rule=", b"rule=" + b"x" * RULE_LENGTH))
    assert f"at most {RULE_LENGTH}" in refused.fact("message")


def test_right_guesses_are_not_taken_for_the_clues_that_a_list_lacks(visitor, stored):
    editor = link(save(visitor, "grey\nblue\npink"), "#edit")
    shared = tap(retype(editor, "grey", forms="grey\ngray"), "#do-save")
    assert stored(tap(upload(visitor, downloaded(shared)), "#do-save")) == stored(shared)
