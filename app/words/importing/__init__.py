"""Whatever a teacher pastes or uploads, to entries.

    file ► text ► rows of cells ► an answer and a clue from each ► checked entries

Every refusal is an `UnreadableFile`. A line that cannot be played is skipped, with its reason.
The readers compile many patterns, so they are loaded by the first list and not at start-up.
"""

from typing import IO

from .outcome import (
    TOO_LARGE,
    Imported,
    Layout,
    Reading,
    Skipped,
    check_size,
    plain_lines,
)

__all__ = [
    "TOO_LARGE",
    "Imported",
    "Layout",
    "Reading",
    "Skipped",
    "check_size",
    "import_text",
    "plain_lines",
    "text_of_file",
]


def text_of_file(stream: IO[bytes]) -> tuple[str, list[str]]:
    """The file's text, and notes on any part of it that was left out."""
    from .files import read_file

    return read_file(stream)


def import_text(text: str, reading: Reading | None = None) -> Imported:
    from .steps import read_entries

    check_size(text := plain_lines(text))
    return read_entries(Imported(text, reading or Reading()))
