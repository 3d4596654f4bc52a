"""What goes into an import, what passes between its steps, and what comes out."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from msgspec import Struct

from ...limits import LIST_BYTES, LIST_ENTRIES, MB
from ...wording import Fact
from ...words.entries import Entry
from ..tables import UnreadableFile
from . import sentences as say

MOST_ITEMS = 2 * LIST_ENTRIES  # Lines or words in a list, counting those that are skipped
MOST_COLUMNS = 100  # Those further to the right are never the answer or the clue.
SAMPLE = 200  # Lines or rows that are enough to tell a layout by
SHOWN_LENGTH = 60  # Characters of a cell that are quoted
# Recess's own download starts with these columns. The last three are read in no other file.
DOWNLOAD_START = ["answer", "clue"]
FORMS, MARKED, AMERICAN = DOWNLOAD_ONLY = ("right guesses", "marked letters", "American spelling")
BETWEEN_FORMS = " | "

# A line holds an answer and its clue; several answers; one whole answer; in turn an answer or its
# clue; or a row of each of several tables that stand side by side.
Layout = Literal["columns", "words", "lines", "alternate", "side-by-side"]


class Reading(Struct, frozen=True):
    """The teacher's choices. What is None or empty is guessed."""

    layout: Layout | None = None
    swap: bool = False
    keep_titles: bool = False  # Play what looks like a title or a header, too
    separator: str = ""  # A name from separators.py, or else the very text to split at
    answer_column: int | None = None  # From 1
    clue_column: int | None = None  # From 1, or 0 for no clues
    strip_html: bool = False
    header: bool | None = None  # Whether the first row names the columns
    marked_titles: bool = False  # The rows that would be marked as likely headings are headings.
    split_answers: bool = False  # An answer's cell holds several, with commas between.

    @property
    def is_open(self) -> bool:
        """Whether it leaves the whole layout to be found."""
        return self == Reading(
            swap=self.swap, keep_titles=self.keep_titles, strip_html=self.strip_html
        )


class Offer(Struct, frozen=True):
    """One of several likely readings, as the preview shows it."""

    reading: Reading
    rows: tuple[tuple[str, str], ...]  # The first answers, with their clues
    count: int  # Words to play, or 0 if only the start of the text was read


class Cells(NamedTuple):
    """A line as it was split."""

    line: int
    cells: list[str]
    is_title: bool = False

    def at(self, place: int) -> str:
        return self.cells[place] if 0 <= place < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


class ListTable(Struct, frozen=True):
    rows: Sequence[Cells]
    header: Cells | None = None
    layout: Layout | None = None  # None in JSON and Anki's notes, which leave no choice
    separator: str = ""
    notes: tuple[Fact, ...] = ()

    @property
    def is_download(self) -> bool:
        """Whether Recess wrote it, so that each cell is to be taken just as it is."""
        return bool(self.header and self.header.cells[:2] == DOWNLOAD_START)

    @property
    def download_columns(self) -> dict[str, int]:
        """The place of each of DOWNLOAD_ONLY that it has."""
        names = self.header.cells if self.header and self.is_download else []
        return {name: names.index(name) for name in DOWNLOAD_ONLY if name in names}


class PreviewRow(Struct, frozen=True, array_like=True, gc=False):
    """A row of the preview."""

    line: int
    nth: int  # Its place among the rows that came from the same line
    answer: str
    clue: str = ""
    forms: tuple[str, ...] = ()
    unused: tuple[str, ...] = ()  # Its other cells
    skipped: Fact | None = None  # Why it is not played
    doubt: Fact | None = None  # How it differs from the rest: see doubts.py
    id: int = 0  # Of the saved entry that it stands for
    sentence: str = ""
    picture: str = ""
    lesson: str = ""  # Empty unless its paste or file holds several
    marked: tuple[tuple[int, int], ...] = ()  # As in Entry, for a word from the scheme
    american: str = ""

    @property
    def entry(self) -> Entry:
        rest = (self.sentence, self.picture, self.marked, "" if self.forms else self.american)
        return Entry(self.answer, self.clue, self.forms, self.id, *rest)

    @property
    def key(self) -> str:
        return f"{self.line}.{self.nth}"

    @property
    def quoted(self) -> str:
        return shorten(self.answer or self.clue)


class AsRead(Struct, frozen=True):
    """How a text was read in the end, whether by choice or by guess."""

    layout: Layout | None = None
    separator: str = ""
    columns: tuple[tuple[int, str], ...] = ()  # The number of each, and its first cells
    answer_column: int = 1
    clue_column: int = 0
    has_header: bool = False
    has_html: bool = False
    titles: tuple[str, ...] = ()  # The first few
    notes: tuple[Fact, ...] = ()
    sentence_column: int = 0
    picture_column: int = 0
    lesson_column: int = 0
    reading: Reading = Reading()  # The teacher's choices, or else the reading that won
    is_found: bool = False  # Whether it won, and was not chosen
    offers: tuple[Offer, ...] = ()  # If none won clearly: the likeliest, best first
    titles_at_top: int = 0  # How many stand above the first word
    other_accents: str = ""  # A word as it would be if the file were, or were not, from a Mac
    download_header: tuple[str, ...] = ()  # Of Recess's own download, which has its settings there


def trimmed(line: int, cells: Sequence[str], is_title: bool = False) -> Cells:
    kept = [cell.strip() for cell in cells]
    while len(kept) > 1 and not kept[-1]:
        kept.pop()
    return Cells(line, kept or [""], is_title)


def shorten(text: str) -> str:
    """The start of a cell, without control characters, for quoting in a message."""
    shown = "".join(char if char.isprintable() else " " for char in text[:SHOWN_LENGTH])
    return shown.strip() + ("…" if len(text) > SHOWN_LENGTH else "")


def check_size(data: bytes) -> None:
    if len(data) > LIST_BYTES:
        raise UnreadableFile(say.TOO_LARGE(megabytes=LIST_BYTES // MB))


def check_count(items: int, most: int = MOST_ITEMS) -> None:
    if items > most:
        raise UnreadableFile(say.TOO_MANY(num=LIST_ENTRIES))
