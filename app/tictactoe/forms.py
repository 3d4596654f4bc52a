"""Tic Tac Toe's form: the players, or a cell."""

from wtforms import ValidationError
from wtforms.validators import AnyOf

from ..names import same_name
from ..web.forms import MoveForm, TextField, valid_name
from .rules import OPPONENTS, names_for

_NO_OPPONENT = "Choose an opponent: a friend, or the computer at Easy, Medium or Unbeatable."


class TicTacToeForm(MoveForm):
    opponent = TextField(validators=[AnyOf(("", *OPPONENTS), _NO_OPPONENT)])
    name_x = TextField(validators=[valid_name])
    name_o = TextField(validators=[valid_name])
    cell = TextField()

    def validate_name_o(self, name_o: TextField) -> None:
        if same_name(*names_for(self.opponent.data, self.name_x.data, name_o.data).values()):
            raise ValidationError("The two names must differ.")
