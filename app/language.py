"""The reader's language: its catalogue of sentences, and how it writes numbers, dates and lists."""

import io
import re
import unicodedata
from collections.abc import Iterable
from contextvars import ContextVar
from datetime import date
from functools import cached_property
from gettext import GNUTranslations, NullTranslations
from pathlib import Path
from typing import Literal

from babel import Locale
from babel.dates import format_date
from babel.lists import format_list
from babel.messages import mofile, pofile
from babel.numbers import format_decimal
from msgspec import Struct


class Language(Struct, frozen=True, eq=False, dict=True):
    code: str  # BCP 47, such as "pt-BR"
    po_file: Path | None = None  # English, which the source is written in, has none.

    @cached_property
    def locale(self) -> Locale:
        return Locale.parse(self.code, sep="-")

    @cached_property
    def name(self) -> str:
        """In its own words, such as `Español`."""
        name = self.locale.display_name or self.code
        return name[0].title() + name[1:]

    @cached_property
    def direction(self) -> str:
        return self.locale.text_direction

    @cached_property
    def catalogue(self) -> NullTranslations:
        if self.po_file is None:
            return NullTranslations()
        compiled = io.BytesIO()
        with self.po_file.open("rb") as source:
            mofile.write_mo(compiled, pofile.read_po(source, self.locale))
        return GNUTranslations(io.BytesIO(compiled.getvalue()))


_COUNT = re.compile(r"\d{1,9}|\d{1,3}(?:[,.'’\s]\d{3}){1,2}")
_DIGIT = re.compile(r"\d")
# Arabic marks, and the unseen signs of direction that come along when a number is copied
_MARKS = str.maketrans(
    "\N{ARABIC THOUSANDS SEPARATOR}\N{ARABIC COMMA}\N{ARABIC DECIMAL SEPARATOR}",
    ",,.",
    "\u061c\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069",
)

ENGLISH = Language("en")
# Set for the length of a request. Commands stay English.
reader: ContextVar[Language] = ContextVar("reader", default=ENGLISH)


def languages_in(folder: Path) -> dict[str, Language]:
    """English, and a language for each catalogue, such as `pt-BR.po`. By code."""
    found = [ENGLISH, *(Language(path.stem, path) for path in sorted(folder.glob("*.po")))]
    return {language.code: language for language in found}


def runs_right_to_left(text: str) -> bool:
    return any(unicodedata.bidirectional(character) in ("R", "AL") for character in text)


def isolated(text: str) -> str:
    """What `<bdi>` does, for plain text. In an Arabic sentence, 2025-02-05 would turn round."""
    if (language := reader.get(None)) is None:  # No page: a command, the log or a script's value
        return text
    if language.direction == "rtl":
        at_risk = bool(text) and not runs_right_to_left(text)
    elif text.isascii():
        at_risk = False
    else:  # Arabic letters alone keep their order. Digits and punctuation beside them do not.
        kinds = set(map(unicodedata.bidirectional, text)) - {"R", "AL", "NSM", "WS"}
        at_risk = runs_right_to_left(text) and bool(kinds) and "L" not in kinds
    return f"\N{FIRST STRONG ISOLATE}{text}\N{POP DIRECTIONAL ISOLATE}" if at_risk else text


def number(value: float) -> str:
    """`12,345`."""
    return format_decimal(value, locale=reader.get().locale)


def plain_digits(text: str) -> str:
    """The text with its numbers in ASCII, whatever keyboard typed them."""
    if text.isascii():
        return text
    return _DIGIT.sub(lambda digit: str(int(digit[0])), text).translate(_MARKS)


def typed_count(text: str) -> int | None:
    """A whole number, with or without thousands marks. None if the text is anything else."""
    text = plain_digits(text).strip()
    return int(re.sub(r"\D", "", text)) if _COUNT.fullmatch(text) else None


def day(value: date, pattern: str) -> str:
    """Pass the pattern, such as `d MMM y`, through gettext, so that a language can change it."""
    return format_date(value, pattern, locale=reader.get().locale)


def listed(items: Iterable[object], style: Literal["standard", "or"] = "standard") -> str:
    """`A, B and C`, or `A, B or C`."""
    language = reader.get()
    locale = "en_GB" if language is ENGLISH else language.locale  # No comma before "and"
    return format_list([str(item) for item in items], style, locale)
