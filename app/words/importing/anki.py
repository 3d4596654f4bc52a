"""Anki's plain text exports: `#key:value` lines at the top, and HTML in the fields."""

import html
import re
from itertools import takewhile

from ...tables import Row, read_text
from .lines import SAMPLE, Line
from .outcome import Imported

SETTING = re.compile(
    r"#(separator|html|tags|columns|notetype|deck|if matches|(?:guid|notetype|deck|tags) column)"
    r":(.*)",
    re.IGNORECASE,
)
SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|", "colon": ":", "space": " "}
TELLTALE = re.compile(r"\[sound:|<br ?/?>|</div>|&nbsp;")  # Older exports have no settings.
BREAK = re.compile(r"</?(?:br|div|p|li|tr|td)\b[^<>]*>", re.IGNORECASE)
MARKUP = re.compile(r"</?[A-Za-z][^<>]*>|\[sound:[^\[\]]*\]")
CLOZE = re.compile(r"\{\{c\d+::([^{}]*?)(?:::[^{}]*+)?\}\}")
CLOZE_LENGTH = 2000  # A longer note could not be played anyway.


def anki_rows(lines: list[Line], imported: Imported) -> list[Row] | None:
    """The notes as rows of plain text, or None if this is no Anki export."""
    found = list(takewhile(bool, (SETTING.match(line.text) for line in lines)))
    settings = {setting[1].lower(): setting[2] for setting in found if setting}
    if not settings and not any(
        "\t" in text and TELLTALE.search(text) for _, text in lines[:SAMPLE]
    ):
        return None
    notes = lines[len(found) :]
    if "columns" in settings and notes:
        notes.insert(0, Line(lines[len(found) - 1].number, settings["columns"]))
    table = read_text("\n".join(line.text for line in notes), _separator(settings))
    extras = {value.strip() for name, value in settings.items() if name.endswith(" column")}
    has_html = settings.get("html", "").strip().lower() != "false"
    imported.separator = "field"
    imported.notes.append(
        "This is an Anki export. Its settings, tags, formatting, sounds and pictures are left out."
    )
    rows = []
    for line, cells in table.rows():
        fields = [text for place, text in enumerate(cells, 1) if str(place) not in extras]
        plain = _with_cloze([_plain(text, has_html) for text in fields])
        row = Row.tidy(notes[line - 1].number, plain)
        rows.append(row if row.cells else Row(row.line, ["", cells[-1]]))  # To be skipped, openly
    return rows


def _separator(settings: dict[str, str]) -> str | None:
    name = settings.get("separator", "")
    mark = SEPARATORS.get(name.strip().lower(), name)
    return mark if mark in SEPARATORS.values() else None


def _plain(field: str, has_html: bool) -> str:
    if not has_html:
        return re.sub(r"\[sound:[^\[\]]*\]", "", field)
    # Python refuses to read a number of thousands of digits.
    return html.unescape(re.sub(r"&#\d{10,}", "", MARKUP.sub("", BREAK.sub(" ", field))))


def _with_cloze(fields: list[str]) -> list[str]:
    """In `Cats {{c1::purr}}`, the gap is the answer and the sentence is its clue."""
    gap = CLOZE.search(fields[0], 0, CLOZE_LENGTH) if fields else None
    if not gap or len(fields[0]) > CLOZE_LENGTH:
        return fields
    sentence = CLOZE.sub(lambda other: "…" if other[1] == gap[1] else other[1], fields[0])
    return [gap[1], sentence, *fields[1:]]
