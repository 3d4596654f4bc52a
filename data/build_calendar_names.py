"""Builds calendar_names.json from Babel's copy of Unicode CLDR. See CREDITS.md.

Loading so many languages takes Babel longer than it takes Recess to read most step files.

python -m data.build_calendar_names
"""

import json
from collections.abc import Iterator
from pathlib import Path

from babel import Locale

from app.getfit.readers.cells.vocabulary import WORD, fold

# Where an abbreviation fits several languages, the earlier has it.
LANGUAGES = "en de de_AT fr es it pt nl sv da no fi pl cs hu ro tr id el ru uk"
OTHER_WEEKDAYS = "m t w f s pn nd weds today yesterday sonnabend"


def spellings(names: str) -> Iterator[tuple[str, int]]:
    """Each name in `months` or `days`, and each of its beginnings from three letters on."""
    for language in LANGUAGES.split():
        forms = getattr(Locale(language), names).values()
        lists = [form[width] for form in forms for width in form if width != "narrow"]
        # In order, because the Czech June is also the beginning of the Czech July.
        for number, name in sorted(pair for each in lists for pair in each.items()):
            for word in WORD.findall(fold(name)):
                yield from ((word[:end], number) for end in range(3, max(len(word), 3) + 1))


if __name__ == "__main__":
    numbers = dict(reversed([("mrz", 3), *spellings("months")]))  # So that the earliest stays
    months = [
        " ".join(sorted(name for name in numbers if numbers[name] == month and len(name) > 2))
        for month in range(1, 13)
    ]
    weekdays = {name for name, _ in spellings("days") if len(name) > 1}
    table = {"months": months, "weekdays": " ".join(sorted({*weekdays, *OTHER_WEEKDAYS.split()}))}
    text = json.dumps(table, ensure_ascii=False, indent=2) + "\n"
    Path(__file__).with_name("calendar_names.json").write_text(text, encoding="utf-8")
