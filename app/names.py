"""Players' names, in any script."""

import unicodedata

from .limits import NAME_LENGTH
from .moves import IllegalMove

# Phones type a curly apostrophe, and Persian and Indic names are spelled with joiners.
_PUNCTUATION = " -'’.\u200c\u200d"


def clean_name(typed: str) -> str:
    """The name with tidy spaces; empty if none was typed."""
    name = " ".join(typed.split())[: 4 * NAME_LENGTH + 1]  # Composing a long text is slow.
    name = unicodedata.normalize("NFC", name)
    if len(name) > NAME_LENGTH:
        raise IllegalMove(f"A name can have at most {NAME_LENGTH} characters.")
    allowed = all(
        char.isalnum() or char in _PUNCTUATION or unicodedata.category(char).startswith("M")
        for char in name
    )
    if not allowed:
        raise IllegalMove(
            "A name can only have letters, digits, spaces, hyphens, apostrophes and full stops."
        )
    if name and not any(char.isalnum() for char in name):
        raise IllegalMove("A name needs a letter or a digit.")
    return name


def same_name(one: str, other: str) -> bool:
    return one.casefold() == other.casefold()
