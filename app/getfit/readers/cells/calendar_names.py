"""The names of months and weekdays, from Babel, as `vocabulary.fold` spells them."""

from collections.abc import Iterator
from functools import cache

from .vocabulary import WORD, fold

# Where an abbreviation fits several languages, the earlier has it.
LANGUAGES = "en de de_AT fr es it pt nl sv da no fi pl cs hu ro tr id el ru uk"
OTHER_WEEKDAYS = "m t w f s pn nd weds today yesterday sonnabend"


def _spellings(names: str) -> Iterator[tuple[str, int]]:
    """Each name in `months` or `days`, and each of its beginnings from three letters on."""
    from babel import Locale

    for language in LANGUAGES.split():
        forms = getattr(Locale(language), names).values()
        lists = [form[width] for form in forms for width in form if width != "narrow"]
        # In order, because the Czech June is also the beginning of the Czech July.
        for number, name in sorted(pair for each in lists for pair in each.items()):
            for word in WORD.findall(fold(name)):
                yield from ((word[:end], number) for end in range(3, max(len(word), 3) + 1))


@cache
def month_numbers() -> dict[str, int]:
    earliest_last = reversed([("mrz", 3), *_spellings("months")])
    return {name: number for name, number in earliest_last if len(name) > 2}


@cache
def weekday_names() -> set[str]:
    return {name for name, _ in _spellings("days") if len(name) > 1} | set(OTHER_WEEKDAYS.split())
