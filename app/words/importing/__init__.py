"""Whatever a teacher pastes or uploads, to entries.

    file ► text ► rows of cells ► an answer and a clue from each ► checked entries

Every refusal is an `UnreadableFile`. A line that cannot be played is skipped, with its reason.
"""

from .files import TOO_LARGE, text_of_file
from .outcome import Imported, Reading, Skipped
from .steps import import_text

__all__ = ["TOO_LARGE", "Imported", "Reading", "Skipped", "import_text", "text_of_file"]
