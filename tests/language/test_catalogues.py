"""Every catalogue that Recess ships is whole, and up to date with the source."""

import re

import pytest
from babel.messages import Catalog

from app.language import Language, reader
from app.limits import NAME_LENGTH
from app.rooms.nicknames import friendly_names
from app.wording import with_commas
from data.update_translations import FOLDER, extracted, load

CATALOGUES = sorted(FOLDER.glob("*.po"))
each_catalogue = pytest.mark.parametrize("path", CATALOGUES, ids=lambda path: path.stem)


def faults(catalogue, source):
    ours = {message.id: message for message in catalogue if message.id}
    wanted = {message.id for message in source if message.id}
    found = [("stale", message) for message in ours.keys() - wanted]
    found += [("missing", message) for message in wanted - ours.keys()]
    for english, message in ours.items():
        plural = message.pluralizable
        forms = message.string if plural else [message.string]
        needed = placeholders("".join(english), plural)
        if message.fuzzy or not all(forms) or (plural and len(forms) != catalogue.num_plurals):
            found.append(("missing", english))
        elif any(placeholders(form, plural) != needed for form in forms):
            found.append(("placeholder", english))
    return found


def placeholders(text, plural):
    """A stray % counts as one. A plural form may spell its number out, as in "one day"."""
    return set(re.findall(r"%(?:\(\w+\)s)?", text.replace("%%", ""))) - {plural and "%(num)s"}


def test_the_promised_languages_are_here():
    assert {"ar", "de", "es", "fr", "pt", "uk"} <= {path.stem for path in CATALOGUES}


@each_catalogue
def test_a_catalogue_matches_the_source(path):
    assert faults(load(path), extracted()) == [], "Run data/update_translations.py, and translate."


@pytest.mark.parametrize(
    ("english", "translated", "fault"),
    [
        ("Gone", "Зникло", "stale"),
        ("Hello %(name)s", "", "missing"),
        ("Hello %(name)s", "Привіт, %(імя)s", "placeholder"),
        ("Hello %(name)s", "100% %(name)s", "placeholder"),
        (("A day", "%(num)s days"), ("%(num)s день", "%(num)s дні"), "missing"),
    ],
)
def test_each_kind_of_fault_is_found(english, translated, fault):
    source, catalogue = Catalog(), Catalog("uk")
    source.add("Hello %(name)s")
    source.add(("A day", "%(num)s days"))
    catalogue.add(english, translated)
    assert (fault, english) in faults(catalogue, source)


@each_catalogue
def test_friendly_names_differ_and_fit(path):
    before = reader.set(Language(path.stem, path))
    try:
        names = [name for pair in friendly_names().values() for name in pair]
    finally:
        reader.reset(before)
    assert len(set(names)) == len(names)
    assert [name for name in names if len(name) > NAME_LENGTH] == []


@each_catalogue
def test_a_list_with_commas_has_each_item_once_and_no_other_word(path):
    before = reader.set(Language(path.stem, path))
    try:
        lists = [with_commas(letters) for letters in ("RS", "RST")]
    finally:
        reader.reset(before)
    assert [re.split(r"[,،] ", text) for text in lists] == [["R", "S"], ["R", "S", "T"]]
