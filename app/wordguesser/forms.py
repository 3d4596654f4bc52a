"""WordGuesser's form: the menu's choices, or a guess."""

from wtforms import ValidationError
from wtforms.validators import AnyOf

from ..web.forms import TextField, WordMoveForm
from .rules import ATTEMPTS, MODES


class WordGuesserForm(WordMoveForm):
    mode = TextField(validators=[AnyOf(("", *MODES), "Choose a mode: Levels or Campaign.")])
    level = TextField(
        validators=[AnyOf(("", *ATTEMPTS), "Choose a level: Beginner, Medium or Hard.")]
    )
    words = TextField()

    def validate_words(self, words: TextField) -> None:
        if words.data.strip() and self.mode.data == "campaign":
            raise ValidationError("The campaign has its own words. Choose Levels to play yours.")

    @property
    def has_choice(self) -> bool:
        return bool(self.mode.data or self.level.data or self.words.data.strip())
