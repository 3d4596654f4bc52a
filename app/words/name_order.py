"""Alphabetical order for names, which in one class may come from many languages."""

import unicodedata
from functools import cache

from .languages import LANGUAGES, known_code


def name_order(name: str, language: str = "") -> tuple[list[int], str]:
    """A key for sorting. Ł follows L everywhere, but Ñ is a letter apart only in Spanish."""
    places = _places(known_code(language) or "en")
    letters = (char if char in places else _bare(char) for char in name.casefold())
    return [
        places.get(char, len(places) + ord(char)) if char.isalpha() else ord(char) - 0x110000
        for char in letters
        if char.isalnum() or char == " "
    ], name


def _bare(letter: str) -> str:
    return unicodedata.normalize("NFD", letter)[0]


@cache
def _places(code: str) -> dict[str, int]:
    """The language's alphabet, with each other letter after the one that it follows at home."""
    order = list(LANGUAGES[code].letters)
    for language in (LANGUAGES["en"], *LANGUAGES.values()):
        place = len(order)
        for letter in language.letters:
            is_accented = _bare(letter) != letter and "CYRILLIC" not in unicodedata.name(letter)
            if letter not in order and not is_accented:
                order.insert(place, letter)
            if letter in order:
                place = order.index(letter) + 1
    return {letter: place for place, letter in enumerate(order)}
