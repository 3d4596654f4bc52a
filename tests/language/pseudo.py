"""A made-up language, in which whatever stayed English stands out.

Its catalogue is extracted from the source as a translator's would be, and has every letter
swapped for a Cyrillic one. It poses as Ukrainian, so dates, numbers and plurals change too.
"""

import re
from string import ascii_letters

import pytest
from babel.messages import Catalog
from babel.messages.pofile import write_po
from bs4 import NavigableString

from data.update_translations import extracted
from tests.helpers.pages import Visitor

CODE = "uk"
_CYRILLIC = "абцдефгхийклмнопщрстувшжыз"
_SWAP = str.maketrans(ascii_letters, _CYRILLIC + _CYRILLIC.upper())
# What a visitor sees or hears besides the text. Scripts take their sentences from data-say-*.
SPOKEN_ATTRIBUTES = re.compile(r"alt|title|label|placeholder|aria-(label|valuetext)|data-say.*")
# A child's name, a word of a list, an address: not ours to translate.
NOT_OURS = "bdi, code, kbd, samp, textarea, [translate=no], body [lang]"
NAMES = {"Recess"}


def disguise(text):
    pieces = re.split(r"(%\(\w+\)s)", text)
    is_date_pattern = re.fullmatch(r"[EdMLcy ,./]+", text)
    if is_date_pattern:
        return text
    return "".join(
        piece if place % 2 else piece.translate(_SWAP) for place, piece in enumerate(pieces)
    )


@pytest.fixture(scope="session")
def pseudo_catalogue(tmp_path_factory):
    catalogue = Catalog(CODE, fuzzy=False)
    for message in (one.id for one in extracted() if one.id):
        if isinstance(message, tuple):
            catalogue.add(message, tuple(map(disguise, (*message, message[1]))))
        else:
            catalogue.add(message, disguise(message))
    folder = tmp_path_factory.mktemp("translations")
    with (folder / f"{CODE}.po").open("wb") as file:
        write_po(file, catalogue)
    return folder


@pytest.fixture
def make_app(make_app, pseudo_catalogue):
    return lambda **config: make_app(TRANSLATIONS=pseudo_catalogue, **config)


def english_in(soup, own_words=""):
    """Texts with Latin words in them. Words all in capitals are letters, answers and codes."""
    skipped = {id(tag) for root in soup.select(NOT_OURS) for tag in (root, *root.find_all())}
    texts = [
        text
        for text in soup.find_all(string=True)
        if type(text) is NavigableString and id(text.parent) not in skipped
    ]
    texts += [
        value
        for tag in soup.find_all()
        for name, value in tag.attrs.items()
        if SPOKEN_ATTRIBUTES.fullmatch(name)
    ]
    allowed = NAMES | set(re.findall(r"[A-Za-z]+", own_words))
    return [
        " ".join(text.split())
        for text in texts
        if any(not word.isupper() for word in set(re.findall(r"[A-Za-z]+", text)) - allowed)
    ]


class Foreigner(Visitor):
    """Reads the pseudo-language, and fails on any page with English left in it.

    `own_words` holds what the test typed, which may come back inside a sentence.
    """

    def __init__(self, app, own_words=""):
        super().__init__(app)
        self.client.environ_base["HTTP_ACCEPT_LANGUAGE"] = CODE
        self.own_words = own_words

    def _page(self, response, status):
        page = super()._page(response, status)
        english = english_in(page.soup, self.own_words)
        assert not english, f"English at {page.url}: {english}"
        return page
