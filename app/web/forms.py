"""What all forms share. templates/parts/forms.html shows their fields and errors."""

from typing import TYPE_CHECKING, Any

from flask import request
from flask_wtf import FlaskForm
from wtforms import Field, StringField, ValidationError

from ..activity import Move
from ..limits import TITLE_LENGTH
from ..middleware.language import interface_languages
from ..moves import IllegalMove
from ..names import clean_name
from ..wording import Plural
from ..wording import gettext as _
from ..words.letters import tidy_prose

LONG_TITLE = Plural(
    "form.long_title",
    "A title can have at most %(num)s character.",
    "A title can have at most %(num)s characters.",
)


class Form(FlaskForm):
    class Meta:
        csrf = False  # CSRFProtect has checked every POST before any view runs.

    if TYPE_CHECKING:  # Flask-WTF has no annotations.

        def __init__(self, **values: Any) -> None: ...


class TextField(StringField):
    """A field whose `data` is always text: empty if it was not sent."""

    data: str

    def __init__(self, label: str | None = None, validators: Any = None, **options: Any) -> None:
        super().__init__(label, validators, **{"default": "", **options})

    def process_formdata(self, valuelist: list[Any]) -> None:
        # Flask-WTF hands over files as well, whatever field they were sent for.
        self.raw_data = [value for value in valuelist if isinstance(value, str)]
        super().process_formdata(self.raw_data)


class MoveForm(Form):
    action = TextField()
    move = TextField()

    def is_stale(self, move: object) -> bool:
        """Whether the form comes from an earlier page: a double tap, Back, or a second tab."""
        return self.move.data not in ("", str(move))  # A script may leave the number out.


def sent_move() -> Move:
    return Move(request.form.to_dict())


def kept_fields(secret: str) -> dict[str, str]:
    """The form that was on its way elsewhere when this page asked for the field `secret`."""
    sent = request.form.items() if "keep" in request.args else ()
    return {name: value for name, value in sent if name not in ("csrf_token", secret)}


def valid_name(form: object, field: Field) -> None:
    """A validator that leaves a tidy player's name in the field."""
    try:
        field.data = clean_name(field.data)
    except IllegalMove as reason:
        raise ValidationError(str(reason)) from None


def valid_title(form: object, field: Field) -> None:
    """A validator for the title of a list or a class."""
    if len(tidy_prose(field.data)) > TITLE_LENGTH:
        raise ValidationError(str(LONG_TITLE(num=TITLE_LENGTH)))


def valid_interface(form: object, field: Field) -> None:
    """A validator for the one language of a room or a class. Empty lets each reader choose."""
    if field.data not in ("", *interface_languages()):
        raise ValidationError(_("Choose one of the languages."))
