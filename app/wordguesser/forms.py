"""WordGuesser's form: the menu's choices. The rules judge a guess."""

from wtforms import ValidationError

from ..web.forms import MoveForm, TextField
from ..wording import gettext as _
from .rules import ATTEMPTS, LEVEL, MODES


class WordGuesserForm(MoveForm):
    mode = TextField()
    level = TextField()
    words = TextField()

    def validate_mode(self, mode: TextField) -> None:
        if mode.data not in ("", *MODES):
            raise ValidationError(_("Choose a mode: Levels or Campaign."))

    def validate_level(self, level: TextField) -> None:
        if level.data not in ("", *ATTEMPTS):
            raise ValidationError(str(LEVEL.refusal))

    def validate_words(self, words: TextField) -> None:
        if words.data.strip() and self.mode.data == "campaign":
            raise ValidationError(_("The campaign has its own words. Choose Levels to play yours."))

    @property
    def has_choice(self) -> bool:
        return bool(self.mode.data or self.level.data or self.words.data.strip())
