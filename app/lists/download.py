"""A list as a table that imports as the same list.

Its settings head a last, empty column, where sorting or deleting rows does not lose them.
"""

import re
from collections.abc import Sequence

from msgspec.structs import replace

from ..limits import RULE_LENGTH
from ..readers.lists.sentences import LONG_RULE
from ..readers.lists.shapes import AMERICAN, BETWEEN_FORMS, DOWNLOAD_START, FORMS, MARKED
from ..readers.tables import UnreadableFile
from ..store.list_drafts import Draft
from ..words.answer_forms import forms_of
from ..words.capitals import COUNT, IGNORE
from ..words.entries import Entry
from ..words.languages import known_code
from ..words.letters import tidy_prose
from ..words.patterns import in_brackets

# The rule is free text, so it comes last.
_SETTINGS = re.compile(r"Recess settings:((?: (?!rule=)[a-z_]+=[a-z]*)+)(?: rule=(?s:(.*)))?")


def table_of(entries: list[Entry], draft: Draft) -> list[list[str]]:
    """After the clue, a column is there only if some entry needs it."""
    header = [*DOWNLOAD_START, FORMS, "sentence", "picture", MARKED, AMERICAN]
    rows = [
        [it.answer, it.clue, _own_forms(it), it.sentence, it.picture, _marked(it), it.american]
        for it in entries
    ]
    used = [at for at in range(len(header)) if at < 2 or any(row[at] for row in rows)]
    header, *rows = ([row[at] for at in used] for row in (header, *rows))
    return [[*header, _settings_of(draft)], *rows]


def _own_forms(entry: Entry) -> str:
    """Empty unless the teacher has corrected them."""
    is_guessed = entry.forms == forms_of(entry.answer)
    return "" if is_guessed else BETWEEN_FORMS.join(entry.spellings)


def _marked(entry: Entry) -> str:
    return in_brackets(entry) if entry.marked else ""


def _settings_of(draft: Draft) -> str:
    """With the names and values of the preview's fields."""
    settings = {
        "language": draft.language,
        "clue_language": draft.clue_language,
        "letters": "lower" if draft.lower_case else "capitals",
        "accents": IGNORE if draft.ignore_accents else COUNT,
        "capitals": draft.capitals or "auto",
    } | ({"rule": draft.rule} if draft.rule else {})
    return " ".join(["Recess settings:", *(f"{name}={it}" for name, it in settings.items())])


def with_settings_in(header: Sequence[str], draft: Draft) -> Draft:
    """The draft with the settings in a download's header, if any. Raises UnreadableFile."""
    if not (found := next(filter(None, map(_SETTINGS.match, header)), None)):
        return draft
    if len(rule := tidy_prose(found[2] or "")) > RULE_LENGTH:
        raise UnreadableFile(LONG_RULE(num=RULE_LENGTH))
    settings = dict(pair.split("=") for pair in found[1].split())

    return replace(
        draft,
        language=known_code(settings.get("language", "")),
        clue_language=known_code(settings.get("clue_language", "")),
        lower_case=settings.get("letters") == "lower",
        ignore_accents=settings.get("accents") == IGNORE,
        capitals=settings["capitals"] if settings.get("capitals") in (COUNT, IGNORE) else "",
        rule=rule,
    )
