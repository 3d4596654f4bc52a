"""What a device's voice is given to say. static/js/speech.js says it."""

import re
import tomllib
from functools import cache

from msgspec import Struct

from ..paths import DATA
from .alphabets import ALPHABET_OF, LATIN
from .languages import known_code
from .letters import keys_in


class Speech(Struct, frozen=True):
    text: str  # The voice pauses after each line.
    language: str  # Empty if no voice can be chosen


def speech_for(word: str, language: str, sentence: str = "") -> Speech:
    """A lone word is hard to make out, so it is said after a phrase, in its sentence, and again."""
    if not language and all(ALPHABET_OF.get(key) is LATIN for key in keys_in(word)):
        language = "en"  # As in the games, a list with no language is taken for English.
    lead_in = _lead_ins().get(known_code(language), "")
    stop = "." if sentence[-1:].isalnum() else ""
    sentence = re.sub("_{2,}", lambda _gap: word, sentence) + stop
    lines = (f"{lead_in} {word}.".lstrip(), sentence, f"{word}.")
    return Speech("\n".join(filter(None, lines)), language)


@cache
def _lead_ins() -> dict[str, str]:
    return tomllib.loads((DATA / "lead_ins.toml").read_text(encoding="utf-8"))
