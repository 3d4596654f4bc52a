"""What goes into an import, what passes between its steps, and what comes out."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from ...limits import LIST_BYTES, LIST_ENTRIES, MB
from ...tables import Row, UnreadableFile
from ..entries import Entry

TOO_LARGE = f"A list can be up to {LIST_BYTES // MB} MB, and this one is larger. Split it up."
LIST_ITEMS = 2 * LIST_ENTRIES  # Lines or words in a list, counting those that are skipped
SHOWN_LENGTH = 60  # Characters of a skipped line that are quoted

# An answer and its clue on each line; several answers on each line; or each line left whole.
Layout = Literal["columns", "words", "lines"]


@dataclass(frozen=True)
class Reading:
    """The author's corrections to what the importer would guess."""

    layout: Layout | None = None
    swap: bool = False
    keep_titles: bool = False  # Play what looks like a title or a header, too


class Skipped(NamedTuple):
    line: int
    text: str
    reason: str
    kind: Literal["unplayable", "title", "repeat"]

    def __str__(self) -> str:
        return f"Line {self.line}, “{self.text}”: {self.reason}"


class Candidate(NamedTuple):
    """An entry that has yet to be checked."""

    line: int
    answer: str
    clue: str = ""


@dataclass
class Imported:
    """Each step of an import adds what it found, and whatever it left out."""

    text: str
    reading: Reading
    layout: Layout = "lines"  # The one that was used
    separator: str = ""  # What the lines were split at; "field" in JSON and Anki's notes
    numbered: bool = False  # Or bulleted
    has_header: bool = False
    entries: list[Entry] = field(default_factory=list)
    skipped: list[Skipped] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    @property
    def titles(self) -> list[str]:
        return [skipped.text for skipped in self.skipped if skipped.kind == "title"]

    @property
    def why_empty(self) -> str:
        """What to say if there are no entries."""
        if not self.skipped:
            return "There are no words in this list."
        return "Nothing in this list can be played."

    def skip_title(self, row: Row) -> None:
        reason = "This looks like a title or a heading, not a word to play."
        self.skipped.append(Skipped(row.line, shorten(", ".join(row.cells)), reason, "title"))


def shorten(text: str) -> str:
    """Enough of a line to know it by, and nothing that a terminal would obey."""
    shown = "".join(char if char.isprintable() else " " for char in text[:SHOWN_LENGTH])
    return shown.strip() + ("…" if len(text) > SHOWN_LENGTH else "")


def plain_lines(text: str) -> str:
    return text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def check_size(text: str) -> None:
    if len(text.encode(errors="replace")) > LIST_BYTES:
        raise UnreadableFile(TOO_LARGE)


def check_count(items: int, most: int = LIST_ITEMS) -> None:
    if items > most:
        raise UnreadableFile(
            f"A list can have up to {LIST_ENTRIES:,} entries, and this one is longer."
            " Split it into smaller lists."
        )
