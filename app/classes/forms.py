"""What a teacher types about a class."""

from wtforms import ValidationError

from ..limits import CLASS_PUPILS, TITLE_LENGTH
from ..moves import IllegalMove
from ..names import clean_name
from ..web.forms import Form, MoveForm, TextField, valid_interface, valid_name, valid_title
from ..wording import Plural
from ..wording import gettext as _
from ..words.letters import tidy_prose

TOO_MANY_PUPILS = Plural(
    "class.too_many_pupils",
    "A class can have at most %(num)s pupil.",
    "A class can have at most %(num)s pupils.",
)(num=CLASS_PUPILS)


class SettingsForm(Form):
    title = TextField(validators=[valid_title])
    secrets = TextField()
    interface = TextField(validators=[valid_interface])

    def validate_title(self, title: TextField) -> None:
        title.data = tidy_prose(title.data) or _("My class")

    def validate_secrets(self, secrets: TextField) -> None:
        if secrets.data not in ("", "pictures", "none"):
            raise ValidationError(_("Choose how pupils sign in."))

    @property
    def settings(self) -> tuple[str, bool, str]:
        return self.title.data, self.secrets.data != "none", self.interface.data


class NamesForm(MoveForm):
    names = TextField()
    tidy_names: list[str]

    def validate_names(self, names: TextField) -> None:
        numbered = enumerate(names.data.splitlines(), 1)
        lines = [(place, line) for place, line in numbered if line.strip()]
        if not lines:
            raise ValidationError(_("Type the pupils' first names, one on each line."))
        if len(lines) > CLASS_PUPILS:
            raise ValidationError(str(TOO_MANY_PUPILS))
        self.tidy_names = [_name_on(*line) for line in lines]


def _name_on(place: int, line: str) -> str:
    try:
        return clean_name(line)
    except IllegalMove as reason:
        shown = tidy_prose(line[:TITLE_LENGTH])
        raise ValidationError(
            _("Line %(line)s, “%(text)s”: %(reason)s", line=place, text=shown, reason=reason)
        ) from None


class NewClassForm(SettingsForm, NamesForm):
    pass


class RenameForm(Form):
    name = TextField(validators=[valid_name])

    def validate_name(self, name: TextField) -> None:
        if not name.data:
            raise ValidationError(_("Type a name."))
