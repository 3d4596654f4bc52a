"""Builds alphabets.json from Unicode CLDR. See CREDITS.md.

npm pack cldr-misc-full@48.2.0 && tar xzf cldr-misc-full-48.2.0.tgz
python data/build_alphabets.py package
"""

import json
import re
import sys
import unicodedata
from pathlib import Path

from babel import Locale

CODES = """af ar az be bg bs ca cs cy da de el en es et eu fa fi fil fr ga gd gl ha he hr hu hy id
is it ka kk lt lv mk mn ms mt nb nl pl pt ro ru sk sl sq sr sv sw tr uk ur vi zu""".split()  # noqa: SIM905
# Letters of the school alphabet that CLDR's index leaves out, mostly as they never start a word
ALSO_KEYS = {"az": "ğ", "be": "ў", "de": "äöü", "eu": "ñ", "mn": "ё", "pl": "ąęń", "tr": "ğ"}
# Letters that CLDR has only in pairs, such as gy, each with the letter that it goes before
FROM_PAIRS = {"hu": "yz", "sw": "cd"}
# Ligatures and positional forms, which are found by other keys
NEVER_KEYS = {"fr": "œæ", "el": "ς", "he": "ךםןףץ", "hy": "և"}
# What a neighbour's keyboard types in place of a letter
SPELT_AS = {
    "fr": {"œ": "oe", "æ": "ae"},
    "ro": {"ş": "ș", "ţ": "ț"},
    "fa": {"ي": "ی", "ى": "ی", "ك": "ک"},
    "ur": {"ي": "ی", "ى": "ی", "ك": "ک"},
}


def letters_of(exemplars: str) -> list[str]:
    """The single letters of a set such as `[aá b {ch}]`, in its order."""
    singles = re.sub(r"\{.*?\}|\\u\w{4}", "", exemplars)
    return [char for char in singles if unicodedata.category(char) in ("Ll", "Lu", "Lo")]


def alphabet(cldr: Path, code: str) -> dict[str, object]:
    def read(topic: str) -> dict[str, str]:
        found = json.loads((cldr / "main" / code / f"{topic}.json").read_text(encoding="utf-8"))
        return dict(found["main"][code][topic])

    characters, locale = read("characters"), Locale.parse(code)
    indexed = "".join(letters_of(characters.get("index", ""))).lower() + ALSO_KEYS.get(code, "")
    written = [it for it in letters_of(characters["exemplarCharacters"]) if it == it.lower()]
    letters = [
        letter
        for letter in written
        if letter not in NEVER_KEYS.get(code, "")
        if letter in indexed or len(unicodedata.normalize("NFD", letter)) == 1
    ]
    if pair := FROM_PAIRS.get(code):
        letters.insert(letters.index(pair[1]), pair[0])
    row = {"code": code, "name": locale.display_name, "letters": "".join(letters)}
    extras: dict[str, object]
    extras = {
        "right_to_left": locale.text_direction == "rtl",
        "spelt_as": SPELT_AS.get(code),
        "variants": "".join(letter for letter in written if letter not in letters),
    }
    return row | {name: value for name, value in extras.items() if value}


if __name__ == "__main__":
    rows = [json.dumps(alphabet(Path(sys.argv[1]), code), ensure_ascii=False) for code in CODES]
    table = "[\n" + ",\n".join(f"  {row}" for row in rows) + "\n]\n"
    Path(__file__).with_name("alphabets.json").write_text(table, encoding="utf-8")
