"""Tic Tac Toe's form: the players, or a cell."""

from wtforms import ValidationError

from ..names import same_name
from ..web.forms import MoveForm, TextField, valid_name
from ..wording import gettext as _
from .rules import OPPONENTS, names_for


class TicTacToeForm(MoveForm):
    opponent = TextField()
    name_x = TextField(validators=[valid_name])
    name_o = TextField(validators=[valid_name])
    cell = TextField()

    def validate_opponent(self, opponent: TextField) -> None:
        if opponent.data not in ("", *OPPONENTS):
            raise ValidationError(
                _("Choose an opponent: a friend, or the computer at Easy, Medium or Unbeatable.")
            )

    def validate_name_o(self, name_o: TextField) -> None:
        names = names_for(self.opponent.data, self.name_x.data, name_o.data)
        if same_name(str(names["X"]), str(names["O"])):
            raise ValidationError(_("The two names must differ."))
