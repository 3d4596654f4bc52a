"""Players' names, in any script."""

import unicodedata

from .limits import NAME_LENGTH
from .moves import IllegalMove
from .wording import Plural, Sentence

TOO_LONG = Plural(
    "name.too_long",
    "A name can have at most %(num)s character.",
    "A name can have at most %(num)s characters.",
)
ODD_CHARACTERS = Sentence(
    "name.odd_characters",
    "A name can only have letters, digits, spaces, hyphens, apostrophes and full stops.",
)
NO_LETTER = Sentence("name.no_letter", "A name needs a letter or a digit.")

# Phones type a curly apostrophe, and Persian and Indic names are spelled with joiners.
_PUNCTUATION = " -'’.\u200c\u200d"


def clean_name(typed: str) -> str:
    """The name with tidy spaces; empty if none was typed."""
    name = " ".join(typed.split())[: 4 * NAME_LENGTH + 1]  # Composing a long text is slow.
    name = unicodedata.normalize("NFC", name)
    if len(name) > NAME_LENGTH:
        raise IllegalMove(TOO_LONG(num=NAME_LENGTH))
    allowed = all(
        char.isalnum() or char in _PUNCTUATION or unicodedata.category(char).startswith("M")
        for char in name
    )
    if not allowed:
        raise IllegalMove(ODD_CHARACTERS())
    if name and not any(char.isalnum() for char in name):
        raise IllegalMove(NO_LETTER())
    return name


def same_name(one: str, other: str) -> bool:
    return one.casefold() == other.casefold()
