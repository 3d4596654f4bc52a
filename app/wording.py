"""Facts, then words: rules report a code and its values, and the page words them for its reader.

    MISS = Sentence("wheel.miss", "Sorry, %(letter)s is not in the puzzle.", tone="bad")
    fact = MISS(letter="Z")   # Can be stored, raised and compared
    str(fact)                 # The sentence, in the reader's language

Views and templates are at the page already, and call `gettext` and `ngettext` themselves.
"""

from collections.abc import Callable, Iterable, Mapping
from contextvars import Context
from datetime import date
from typing import Any, Literal, Union

from msgspec import Struct

from .language import day, isolated, number, reader

Tone = Literal["plain", "good", "bad", "win"]  # Picks a message's colour, icon and sound
Value = Union[str, int, "Fact", list[Union[str, int, "Fact"]]]

_SENTENCES: dict[str, "Sentence"] = {}


def gettext(message: str, /, **values: object) -> str:
    """Fills each `%(name)s`. An int is written as the reader writes numbers: 12,345."""
    return reader.get().catalogue.gettext(message) % written(values)


def ngettext(one: str, many: str, num: int, /, **values: object) -> str:
    """As `gettext`, in the form that suits the count, which is `%(num)s`."""
    return reader.get().catalogue.ngettext(one, many, num) % written({"num": num, **values})


def with_commas(items: Iterable[object]) -> str:
    """`A, B, C`. Babel's list style for this, `unit`, says "and" or fails in most languages."""
    # Translators: what parts the items of a list, with its space.
    return gettext(", ").join(map(str, items))


def long_date(value: date) -> str:
    """`4 Mar 2024`, in the reader's order."""
    return day(value, gettext("d MMM y"))


def written(values: Mapping[str, object]) -> dict[str, object]:
    return {
        name: number(it) if type(it) is int else isolated(it) if type(it) is str else it
        for name, it in values.items()
    }


class Fact(Struct, frozen=True):
    """What happened, or why something was refused."""

    code: str = ""  # Empty when there is nothing to say
    values: dict[str, Value] = {}

    def __hash__(self) -> int:
        return hash(self.code)

    def __bool__(self) -> bool:
        return bool(self.code)

    def __str__(self) -> str:
        return _SENTENCES[self.code].word(self.values) if self.code else ""

    @property
    def text(self) -> str:
        return str(self)

    @property
    def english(self) -> str:
        """For the log, and for values that a script reads."""
        return Context().run(str, self)  # A new context has no reader, and so is English.

    @property
    def tone(self) -> Tone:
        return _SENTENCES[self.code].tone if self.code else "plain"


class Sentence:
    """The words for one code. Codes are stored in cookies and rooms, so a released one stays.

    `writers` names a function for each value that needs one, such as a date or a list.
    """

    def __init__(
        self, code: str, english: str, /, tone: Tone = "plain", **writers: Callable[[Any], str]
    ) -> None:
        self.code, self.english, self.tone, self._writers = code, english, tone, writers
        if _SENTENCES.setdefault(code, self).english != english:
            raise ValueError(f"Two sentences have the code {code}.")

    def __call__(self, **values: Value) -> Fact:
        return Fact(self.code, values)

    def matches(self, fact: Fact) -> bool:
        return fact.code == self.code

    def word(self, values: Mapping[str, Any]) -> str:
        return gettext(self.english, **self._written(values))

    def _written(self, values: Mapping[str, Any]) -> dict[str, object]:
        return {**values, **{name: write(values[name]) for name, write in self._writers.items()}}


class Plural(Sentence):
    """A sentence whose form follows its value `num`."""

    def __init__(
        self,
        code: str,
        one: str,
        many: str,
        /,
        tone: Tone = "plain",
        **writers: Callable[[Any], str],
    ) -> None:
        super().__init__(code, one, tone, **writers)
        self.many = many

    def word(self, values: Mapping[str, Any]) -> str:
        return ngettext(self.english, self.many, values["num"], **self._written(values))
