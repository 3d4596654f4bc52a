"""The forms of rooms: a new room, a move, and a player's name."""

from collections.abc import Callable

from wtforms import BooleanField, Field, ValidationError
from wtforms.validators import AnyOf

from ..getfit.summary import typed_count
from ..getfit.weeks import typed_date
from ..limits import ROOM_ROUNDS
from ..web.forms import Form, TextField, WordMoveForm, valid_name
from ..wordguesser.rules import ATTEMPTS
from .rules.show import FEWEST_TEAMS, TEAMS

# What each kind can play, by the name in the game's path. The first is the default.
GAMES = {
    "race": ("wheel", "wordguesser"),
    "show": ("wheel",),
    "duel": ("tictactoe", "guess-the-word"),
    "steps": ("getfit",),
}
USUAL_ROUNDS = 3
LONGEST_TIMER = 3600  # Seconds
LOWEST_CLASS_GOAL, HIGHEST_CLASS_GOAL = 1000, 100_000_000


class CountField(TextField):
    @property
    def count(self) -> int:
        """0 if it was left empty."""
        return typed_count(self.data) or 0


def _count(what: str, least: int, most: int, *kinds: str) -> Callable[["RoomForm", Field], None]:
    """The page hides the fields of other kinds, so what they hold must not get in the way."""

    def check(form: "RoomForm", field: Field) -> None:
        if form.kind.data in kinds and field.data.strip():
            count = typed_count(field.data)
            if count is None or not least <= count <= most:
                raise ValidationError(f"Choose {what} between {max(least, 1):,} and {most:,}.")

    return check


class RoomForm(Form):
    kind = TextField(
        default="race",
        validators=[AnyOf(tuple(GAMES), "Choose a kind of room: race, show, duel or steps.")],
    )
    game = TextField()
    duel_game = TextField()  # Without scripts, a page cannot swap the choices of `game`.
    rounds = CountField(validators=[_count("a number of rounds", 1, ROOM_ROUNDS, "race", "show")])
    seconds = CountField(validators=[_count("a number of seconds", 0, LONGEST_TIMER, "race")])
    level = TextField(
        validators=[AnyOf(("", *ATTEMPTS), "Choose a level: Beginner, Medium or Hard.")]
    )
    teams = CountField(validators=[_count("a number of teams", FEWEST_TEAMS, len(TEAMS), "show")])
    tv = BooleanField(false_values=("", "0", "false", "no", "off"))
    goal = CountField(validators=[_count("a goal", LOWEST_CLASS_GOAL, HIGHEST_CLASS_GOAL, "steps")])
    week = TextField()  # Any date in it
    names = TextField(
        validators=[AnyOf(("", "generated", "typed"), "Choose generated or typed names.")]
    )

    @property
    def chosen_game(self) -> str:
        offered = GAMES[self.kind.data]
        sent = (self.game.data, self.duel_game.data)
        return next((game for game in sent if game in offered), offered[0])

    def validate_week(self, week: TextField) -> None:
        if self.kind.data == "steps" and week.data and not typed_date(week.data):
            raise ValidationError("Choose a day of the challenge's week, such as 2030-01-31.")

    def validate_game(self, game: TextField) -> None:
        offered = GAMES.get(self.kind.data)
        left_over = self.duel_game.data and game.data in GAMES["race"]
        if offered and game.data not in ("", *offered) and not left_over:
            raise ValidationError(f"This kind of room plays {' or '.join(offered)}.")


class RoomMoveForm(WordMoveForm):
    """A move in any kind of room, by the host or a player. The rules judge it."""

    cell = TextField()
    word = TextField()


class SeatForm(Form):
    action = TextField()
    name = TextField(validators=[valid_name])
    team = CountField()  # From 1
    seat = CountField()
    pin = TextField()
