"""The one form that brings a list, corrects how it was read, and saves it."""

import re
from pathlib import PurePath
from typing import get_args

from flask import request
from flask_wtf.file import FileField
from msgspec.structs import replace
from wtforms import ValidationError

from ..limits import LIST_BYTES, PICTURE_EMOJI, RULE_LENGTH, TITLE_LENGTH
from ..readers.lists.sentences import LONG_RULE
from ..readers.lists.shapes import Layout, Reading, check_size
from ..readers.tables import UnreadableFile
from ..store.list_drafts import Draft, Source
from ..web.forms import Form, TextField, valid_title
from ..wording import Plural, Sentence
from ..wording import gettext as _
from ..words.capitals import COUNT, IGNORE
from ..words.entries import NO_PICTURE
from ..words.languages import known_code
from ..words.letters import tidy, tidy_prose
from ..words.pictures import is_picture, tidy_picture
from .drafts import TypedRow, source_of

BOTH_SENT = Sentence(
    "list.both_sent",
    "You typed words and also chose a file. Send the words as they are,"
    " or empty the box and choose the file again.",
)
LONG_SEPARATOR = Plural(
    "list.long_separator",
    "A separator can have at most %(num)s character.",
    "A separator can have at most %(num)s characters.",
)
SEPARATOR_LENGTH = 10
CHANGE_KEY = re.compile(r"change-\d{1,10}-\d{1,10}")


class ListForm(Form):
    action = TextField()
    title = TextField(validators=[valid_title])
    language = TextField()
    clue_language = TextField()
    letters = TextField()
    accents = TextField()
    capitals = TextField()
    rule = TextField()
    # Which list this is: a stored draft, or else a version of a saved list
    draft = TextField()
    key = TextField()
    version = TextField()
    # New words, which replace the list's unless `paste` is "add"
    text = TextField()
    file = FileField()
    paste = TextField()
    offer = TextField()  # The place of one of the readings on offer, from 0
    # How to read them. A button's `action` changes one of the first four.
    layout = TextField()
    swap = TextField()
    keep_titles = TextField()
    strip_html = TextField()
    separator = TextField()
    own_separator = TextField()
    answer_column = TextField()
    clue_column = TextField()
    # Each of the first three is the key of a row.
    leave_out = TextField()
    bring_back = TextField()
    row = TextField()
    answer = TextField()
    clue = TextField()
    sentence = TextField()
    picture = TextField()
    picked = TextField()  # A picture that a search had found
    picture_name = TextField()
    forms = TextField()
    forms_shown = TextField()
    # Save only once every changed word that pupils have met has been shown
    ask = TextField()

    def validate_language(self, language: TextField) -> None:
        if language.data and not known_code(language.data):
            raise ValidationError(_("Choose one of the languages on offer."))

    validate_clue_language = validate_language

    def validate_rule(self, rule: TextField) -> None:
        if len(tidy_prose(rule.data)) > RULE_LENGTH:
            raise ValidationError(str(LONG_RULE(num=RULE_LENGTH)))

    def validate_picture(self, _field: TextField) -> None:
        picture = self.picked.data or self.picture.data.strip()
        if picture and not is_picture(picture):
            raise ValidationError(str(NO_PICTURE(num=PICTURE_EMOJI)))

    def validate_own_separator(self, own: TextField) -> None:
        if max(len(own.data), len(self.separator.data)) > SEPARATOR_LENGTH:
            raise ValidationError(str(LONG_SEPARATOR(num=SEPARATOR_LENGTH)))

    def described(self, draft: Draft) -> Draft:
        """The draft with the title and the choices that were sent, or with its file's name."""
        title = tidy_prose(self.title.data) if self.title.raw_data else draft.title
        if self.file.data and not title:
            name = PurePath(self.file.data.filename).stem[:TITLE_LENGTH]
            title = tidy_prose(name.replace("_", " "))[:TITLE_LENGTH]
        if self.language.raw_data:
            draft = replace(draft, language=known_code(self.language.data))
        if self.clue_language.raw_data:
            draft = replace(draft, clue_language=known_code(self.clue_language.data))
        if self.rule.raw_data:
            draft = replace(draft, rule=tidy_prose(self.rule.data))
        if self.letters.data:
            draft = replace(draft, lower_case=self.letters.data == "lower")
        if self.accents.data:
            draft = replace(draft, ignore_accents=self.accents.data == IGNORE)
        if chosen := self.capitals.data:
            draft = replace(draft, capitals=chosen if chosen in (COUNT, IGNORE) else "")
        chosen_now = {
            key: meaning == "correction"
            for key, meaning in request.form.items()
            if CHANGE_KEY.fullmatch(key) and meaning in ("correction", "different")
        }
        return replace(draft, title=title, corrections=draft.corrections | chosen_now)

    def source(self) -> Source | None:
        """Raises UnreadableFile."""
        has_text = bool(self.text.data.strip())
        if self.file.data and has_text:
            raise UnreadableFile(BOTH_SENT())
        data = self.file.data.stream.read(LIST_BYTES + 1) if self.file.data else b""
        check_size(data := data or self.text.data.encode(errors="replace"))
        return source_of(data, is_file=not has_text) if has_text or self.file.data else None

    def reading(self, draft: Draft) -> Reading:
        """The draft's reading, with what was changed on its page."""
        action, before, offers = self.action.data, draft.reading, draft.as_read.offers
        if (place := _number(self.offer.data)) is not None and place < len(offers):
            return replace(offers[place].reading, strip_html=before.strip_html)
        layouts = [name for name in (action, self.layout.data) if name in get_args(Layout)]
        separator = self.own_separator.data or self.separator.data
        reading = Reading(
            layouts[0] if layouts else before.layout,  # type: ignore[arg-type]
            bool(self.swap.data),
            bool(self.keep_titles.data) != (action == "keep_titles"),
            separator if separator or self.separator.raw_data else before.separator,
            strip_html=bool(self.strip_html.data) != (action == "strip_html"),
        )
        has_new_separator = reading.separator != before.separator
        has_new_layout = reading.layout != before.layout
        # What the teacher chooses takes the place of all that Recess had worked out.
        is_worked_out = draft.as_read.is_found or any(before == it.reading for it in offers)
        if has_new_separator and not has_new_layout and (is_worked_out or before.layout == "lines"):
            reading = replace(reading, layout=None)
        if has_new_layout and not has_new_separator and is_worked_out:
            reading = replace(reading, separator="")
        # Once the lines are split differently, the page's column numbers mean nothing.
        if not draft.source or not (has_new_separator or has_new_layout):
            reading = replace(
                reading,
                header=before.header,
                marked_titles=before.marked_titles,
                split_answers=before.split_answers,
            )
            reading = self._with_columns(reading, draft)
        return replace(reading, swap=reading.swap != (action == "swap"))

    def _with_columns(self, reading: Reading, draft: Draft) -> Reading:
        answer, clue = (_number(field.data) for field in (self.answer_column, self.clue_column))
        if not draft.source:
            return replace(reading, answer_column=answer or None, clue_column=clue)
        shown = (draft.as_read.answer_column, draft.as_read.clue_column)
        answer, clue = answer or shown[0], shown[1] if clue is None else clue
        if (answer, clue) == shown:
            before = draft.reading
            return replace(
                reading, answer_column=before.answer_column, clue_column=before.clue_column
            )
        if answer == clue:  # One of the two has taken the other's column, so they change places.
            answer, clue = (answer, shown[0]) if answer != shown[0] else (shown[1] or answer, clue)
        return replace(reading, answer_column=answer, clue_column=clue, swap=False)

    @property
    def typed_row(self) -> TypedRow:
        """Its forms are None unless the teacher has touched them."""
        forms, shown = (
            list(filter(None, map(tidy, field.data.splitlines())))
            for field in (self.forms, self.forms_shown)
        )
        is_untouched = not self.forms.raw_data or (self.forms_shown.raw_data and forms == shown)
        return TypedRow(
            tidy(self.answer.data),
            tidy_prose(self.clue.data),
            None if is_untouched else forms,
            tidy_prose(self.sentence.data) if self.sentence.raw_data else None,
            self.picked.data
            or (tidy_picture(self.picture.data) if self.picture.raw_data else None),
        )


def _number(text: str) -> int | None:
    return int(text) if text.isdecimal() and len(text) < 4 else None
