"""Step files to daily totals.

`uploads.py` opens each file and has it tallied, by `apple_health.py` or by the general reader in
`table/`. `settling/` then turns the tallies into days, or into a question. Both are imported when
first used, so that the server starts quickly.
"""

from collections.abc import Sequence
from typing import IO

from ...limits import DAY_STEPS
from .outcomes import Choices, Day, Question, Remainder, Steps

__all__ = ["DAY_STEPS", "Choices", "Day", "Question", "Steps", "answer", "read_steps"]


def read_steps(
    files: Sequence[tuple[str, IO[bytes]]], choices: Choices | None = None, language: str = "en"
) -> Steps | Question:
    """Read named streams, which must seek. Raises `UnreadableFile` with a message for the user."""
    from .own_download import read_own_download
    from .settling.settle import settle
    from .uploads import Upload

    if len(files) == 1 and (steps := read_own_download(files[0][1])):
        return steps
    choices = choices or Choices()
    return settle(Remainder(*Upload(choices.column, language).read(files), choices))


def answer(question: Question, value: str) -> Steps | Question:
    """Go on with the value of one of the question's options. Any other is a `ValueError`."""
    from .settling.settle import settle

    return settle(question.answered(value))
