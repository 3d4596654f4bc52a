"""The languages that a list can have. data/CREDITS.md says where their alphabets come from."""

import msgspec
from msgspec import Struct

from ..paths import DATA


class Language(Struct, frozen=True, eq=False):
    code: str  # BCP 47
    name: str  # In the language itself
    letters: str  # Its alphabet, in its own order, in lower case
    right_to_left: bool = False
    spelt_as: dict[str, str] = {}  # Such as œ, as oe
    variants: str = ""  # The other letters that it is written with, such as é and ς

    @property
    def keys(self) -> str:
        return "".join(map(self.capital, self.letters))

    def capital(self, letter: str) -> str:
        """Where there is a dotless ı, the capital of i keeps its dot."""
        return "İ" if letter == "i" and "ı" in self.letters else one_capital(letter)

    def small(self, letter: str) -> str:
        return "ı" if letter == "I" and "ı" in self.letters else letter.lower()[0]


def one_capital(char: str) -> str:
    """The capital, where that is one letter: ß stays ß. Georgian is not written in capitals."""
    small, upper = char.lower(), char.upper()
    if small == "ß" or "ა" <= small <= "ჿ":
        return small
    return upper if len(upper) == 1 else char


LANGUAGES = {
    language.code: language
    for language in msgspec.json.decode((DATA / "alphabets.json").read_bytes(), type=list[Language])
}


def find_language(tag: str) -> Language | None:
    """Spanish for `es`, `ES` or `es-MX`."""
    code = tag.replace("_", "-").partition("-")[0].lower()
    return LANGUAGES.get({"no": "nb", "nn": "nb", "tl": "fil"}.get(code, code))


def known_code(tag: str) -> str:
    """`es` for `es-MX`. Empty for a language that a list cannot have."""
    language = find_language(tag)
    return language.code if language else ""


def with_own_keys(tag: str) -> Language | None:
    """The language, if it has its own keyboard. English has none, as it borrows letters."""
    language = find_language(tag)
    return language if language and language.code != "en" else None
