"""Whether a spelling is right, nearly right or wrong, and where it differs."""

import re
import unicodedata
from collections.abc import Sequence
from difflib import SequenceMatcher
from itertools import product
from typing import Literal, NamedTuple

from msgspec import Struct

from ..wording import Fact, Sentence
from .capitals import COUNT, capitals_of
from .entries import Entry, WordList
from .letters import (
    HALF_SPACE,
    characters,
    is_letter,
    is_mark,
    key_of,
    small_letters,
    spelt_out,
    tidy,
)
from .letters import capitals as in_capitals

Verdict = Literal["right", "nearly", "wrong"]

RIGHT = Sentence("spell.right", "Right!", tone="good")
WRONG = Sentence("spell.wrong", "Not yet. Spot the difference.", tone="bad")
CAPITAL = Sentence("spell.capital", "Nearly! Check the capital.", tone="bad")
ACCENTS = Sentence("spell.accents", "Nearly! Check the accents.", tone="bad")
APOSTROPHE = Sentence("spell.apostrophe", "Nearly! Check the apostrophe.", tone="bad")
SPACES = Sentence("spell.spaces", "Nearly! Check the spaces.", tone="bad")
HYPHEN = Sentence("spell.hyphen", "Nearly! Check the hyphen.", tone="bad")
NEARLY = Sentence("spell.nearly", "Nearly! Check the marks and spaces.", tone="bad")

# Each slip, the signs that it overlooks, and whether it overlooks accents. The first fit wins.
_SLIPS = (
    (ACCENTS, "", True),
    (APOSTROPHE, "'", False),
    (SPACES, f" {HALF_SPACE}", False),
    (HYPHEN, "- ", False),
    (NEARLY, f"'- {HALF_SPACE}", True),
)
_BETWEEN_WORDS = re.compile(r"[,;،؛](?!\d)")  # `se,ser` is `se, ser`, and 1,000 is 1000.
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


class Rules(Struct, frozen=True):
    """How a list's words are marked."""

    language: str = ""
    accents: bool = True  # Whether they count
    capitals: bool = False  # Likewise

    @classmethod
    def of(cls, source: WordList) -> "Rules":
        """`source` is a whole list, or carries the whole list's `capitals`."""
        return cls(source.language, not source.ignore_accents, capitals_of(source) == COUNT)


def mark_entry(typed: str, entry: Entry, rules: Rules) -> Marking:
    return mark(typed, entry.right_answers, rules.language, rules.accents, rules.capitals)


def mark(
    typed: str,
    forms: Sequence[str],
    language: str = "",
    accents: bool = True,
    capitals: bool = False,
) -> Marking:
    """`forms` are the right answers. `accents` and `capitals` say whether those count."""

    def plain(text: str, signs: str = "", bare: bool = False) -> str:
        text = comparable(small_letters(text, language), language)
        text = without_accents(text, language) if bare or not accents else text
        return "".join(char for char in text if char not in signs)

    def marked(verdict: Verdict, message: Sentence, form: str) -> Marking:
        texts = characters(form), characters(typed)
        if message is CAPITAL:
            places = _missing_capitals(*texts, language)
        else:
            keys = ([plain(char) if char != " " else char for char in text] for text in texts)
            places = _differences(*keys) if verdict != "right" else (set(), set())
        return Marking(verdict, message(), form, *map(_pieces, texts, places))

    typed = tidy(typed)
    # Many teachers leave half-spaces out, and a pupil who puts one in is not wrong.
    typed = typed if HALF_SPACE in "".join(forms) else typed.replace(HALF_SPACE, "")
    spelt = [
        form
        for form in forms
        if plain(typed) == plain(form) or typed == in_capitals(form, language).replace("ß", "SS")
    ]
    for form in spelt:
        if not (capitals and _missing_capitals(characters(form), characters(typed), language)[0]):
            return marked("right", RIGHT, form)
    if spelt:
        return marked("nearly", CAPITAL, spelt[0])
    for (message, signs, bare), form in product(_SLIPS, forms):
        if plain(typed, signs, bare) == plain(form, signs, bare):
            return marked("nearly", message, form)
    nearest = max(forms, key=lambda form: SequenceMatcher(None, plain(form), plain(typed)).ratio())
    return marked("wrong", WRONG, nearest)


def _pieces(text: list[str], differing: set[int]) -> tuple[Piece, ...]:
    return tuple(Piece(char, place in differing) for place, char in enumerate(text))


def _missing_capitals(
    right: list[str], typed: list[str], language: str
) -> tuple[set[int], set[int]]:
    """The places in each where a capital was typed small. Both spell the same word."""

    def letters(text: list[str]) -> list[tuple[int, str]]:
        # Only the first letter of the Œ in Œuvre needs to be a capital.
        spelt = (comparable(char, language) for char in text)
        spelt = (chars[:1] + chars[1:].lower() for chars in spelt)
        return [(at, char) for at, chars in enumerate(spelt) for char in chars if is_letter(char)]

    pairs = zip(letters(right), letters(typed), strict=False)
    missing = [
        (at, to) for (at, due), (to, got) in pairs if due.isupper() and got.islower() and got != "ß"
    ]
    return {at for at, _ in missing}, {to for _, to in missing}


def comparable(text: str, language: str) -> str:
    """Without the punctuation that is no part of spelling."""
    text = _BETWEEN_WORDS.sub(" ", spelt_out(text, language).replace("&", " and "))
    return re.sub(" ?([/(]) ?", r"\1", " ".join("".join(map(_sign, text)).split()))


def _sign(char: str) -> str:
    if char in _APOSTROPHES:
        return "'"
    if unicodedata.category(char) == "Pd" or char == "\N{MINUS SIGN}":
        return "-"
    if char.isdecimal():
        return str(unicodedata.decimal(char))
    # The signs of a choice stay, or `cansadoa` would pass for `cansado(a)`.
    return char if char.isalnum() or is_mark(char) or char in f" /(){HALF_SPACE}" else ""


def without_accents(text: str, language: str) -> str:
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
