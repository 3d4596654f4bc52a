"""The one form that brings a list, corrects how it was read, and saves it."""

from dataclasses import replace
from pathlib import PurePath
from typing import get_args

from flask_wtf.file import FileField
from wtforms import ValidationError

from ..limits import TITLE_LENGTH
from ..store.list_drafts import Draft
from ..tables import UnreadableFile
from ..web.forms import Form, TextField
from ..words import importing
from ..words.importing import Layout, Reading
from ..words.letters import tidy_prose

NOTHING_SENT = "Paste your words, or choose a file."
BOTH_SENT = (
    "You typed words and also chose a file. Send the words as they are,"
    " or empty the box and choose the file again."
)


class ListForm(Form):
    text = TextField()
    file = FileField()
    title = TextField()
    action = TextField()
    draft = TextField()
    key = TextField()  # The private key of the list that is being edited
    # How to read the text. A button's `action` changes one of them.
    layout = TextField()
    swap = TextField()
    keep_titles = TextField()

    def validate_title(self, title: TextField) -> None:
        if len(tidy_prose(title.data)) > TITLE_LENGTH:
            raise ValidationError(f"A title can have at most {TITLE_LENGTH} characters.")

    @property
    def pasted(self) -> str:
        return importing.plain_lines(self.text.data)

    def typed_over(self, before: Draft) -> Draft:
        """The draft with whatever was typed and chosen. A long one's text is not sent again."""
        text = self.pasted if self.text.raw_data else before.text
        title = tidy_prose(self.title.data) if self.title.raw_data else before.title
        return Draft(text, title, self._reading(), before.notes, before.private_key)

    def with_file(self, draft: Draft, before: Draft) -> Draft:
        """The draft with the chosen file's text, if there is one. Raises UnreadableFile."""
        if not self.file.data:
            return draft
        if draft.text.strip() not in ("", before.text.strip()):
            raise UnreadableFile(BOTH_SENT)
        text, notes = importing.text_of_file(self.file.data.stream)
        if not text.strip():
            raise UnreadableFile("That file is empty. Choose another, or paste your words.")
        name = tidy_prose(PurePath(self.file.data.filename).stem[:TITLE_LENGTH].replace("_", " "))
        title = draft.title or name[:TITLE_LENGTH]
        return replace(draft, text=text, title=title, reading=Reading(), notes=tuple(notes))

    def _reading(self) -> Reading:
        action = self.action.data
        layouts = [name for name in (action, self.layout.data) if name in get_args(Layout)]
        return Reading(
            layout=layouts[0] if layouts else None,  # type: ignore[arg-type]
            swap=bool(self.swap.data) != (action == "swap"),
            keep_titles=bool(self.keep_titles.data) != (action == "keep_titles"),
        )
