"""Whether a spelling is right, nearly right or wrong, and where it differs."""

import re
import unicodedata
from collections.abc import Sequence
from difflib import SequenceMatcher
from typing import Literal, NamedTuple

from ..wording import Fact, Sentence
from ..words.letters import capitals, characters, is_mark, key_of, small_letters, spelt_out, tidy

Verdict = Literal["right", "nearly", "wrong"]

RIGHT = Sentence("spell.right", "Right!", tone="good")
WRONG = Sentence("spell.wrong", "Not yet. Spot the difference.", tone="bad")
ACCENTS = Sentence("spell.accents", "Nearly! Check the accents.", tone="bad")
APOSTROPHE = Sentence("spell.apostrophe", "Nearly! Check the apostrophe.", tone="bad")
SPACES = Sentence("spell.spaces", "Nearly! Check the spaces.", tone="bad")
HYPHEN = Sentence("spell.hyphen", "Nearly! Check the hyphen.", tone="bad")
NEARLY = Sentence("spell.nearly", "Nearly! Check the marks and spaces.", tone="bad")

# Each slip, the signs that it overlooks, and whether it overlooks accents. The first fit wins.
_SLIPS = (
    (ACCENTS, "", True),
    (APOSTROPHE, "'", False),
    (SPACES, " ", False),
    (HYPHEN, "- ", False),
    (NEARLY, "'- ", True),
)
_APOSTROPHES = "'’‘‛ʼʻ`´′׳"


class Piece(NamedTuple):
    text: str  # One character, as a reader counts them
    differs: bool


class Marking(NamedTuple):
    verdict: Verdict
    message: Fact
    answer: str  # The right form that is nearest to what was typed
    answer_pieces: tuple[Piece, ...]
    typed_pieces: tuple[Piece, ...]


def mark(typed: str, forms: Sequence[str], language: str = "", accents: bool = True) -> Marking:
    """`forms` are the right answers. With `accents` false, accents make no difference."""

    def plain(text: str, signs: str = "", bare: bool = False) -> str:
        text = _comparable(text, language)
        text = _without_accents(text, language) if bare or not accents else text
        return "".join(char for char in text if char not in signs)

    def marked(verdict: Verdict, message: Sentence, form: str) -> Marking:
        texts = characters(form), characters(typed)
        keys = ([plain(char) if char != " " else char for char in text] for text in texts)
        places = _differences(*keys) if verdict != "right" else ((), ())
        answer, attempt = (
            tuple(Piece(char, place in differing) for place, char in enumerate(text))
            for text, differing in zip(texts, places, strict=True)
        )
        return Marking(verdict, message(), form, answer, attempt)

    typed = tidy(typed)
    for form in forms:
        in_capitals = capitals(form, language).replace("ß", "SS")
        if plain(typed) == plain(form) or typed == in_capitals:
            return marked("right", RIGHT, form)
    for message, signs, bare in _SLIPS:
        for form in forms:
            if plain(typed, signs, bare) == plain(form, signs, bare):
                return marked("nearly", message, form)
    nearest = max(forms, key=lambda form: SequenceMatcher(None, plain(form), plain(typed)).ratio())
    return marked("wrong", WRONG, nearest)


def _comparable(text: str, language: str) -> str:
    """Without case, and without the punctuation that is no part of spelling."""
    text = "".join(
        map(_sign, spelt_out(small_letters(text, language), language).replace("&", " and "))
    )
    return re.sub(" ?([/(]) ?", r"\1", " ".join(text.split()))


def _sign(char: str) -> str:
    if char in _APOSTROPHES:
        return "'"
    if unicodedata.category(char) == "Pd" or char == "\N{MINUS SIGN}":
        return "-"
    if char.isdecimal():
        return str(unicodedata.decimal(char))
    # The signs of a choice stay, or `cansadoa` would pass for `cansado(a)`.
    return char if char.isalnum() or is_mark(char) or char in " /()" else ""


def _without_accents(text: str, language: str) -> str:
    """A language's own letters stay: ñ is not an n with an accent in Spanish."""
    bare = (
        small_letters(key_of(char, language), language) if unicodedata.decomposition(char) else char
        for char in text
    )
    return "".join(char for char in bare if char and not is_mark(char))


def _differences(right: list[str], typed: list[str]) -> tuple[set[int], set[int]]:
    """The places in each that the other does not match. An empty key is never marked."""
    in_right, in_typed = ({at for at, key in enumerate(keys) if key} for keys in (right, typed))
    for block in SequenceMatcher(None, right, typed, autojunk=False).get_matching_blocks():
        in_right -= set(range(block.a, block.a + block.size))
        in_typed -= set(range(block.b, block.b + block.size))
    if len(right) == len(typed):  # Two swapped letters are both marked.
        unlike = {at for at, key in enumerate(right) if key != typed[at]}
        if len(unlike) <= len(in_right) + len(in_typed):
            return unlike, unlike
    return in_right, in_typed
