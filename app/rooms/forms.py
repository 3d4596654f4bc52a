"""The forms of rooms: a new room, and a player's seat."""

import math
from collections.abc import Callable, Sequence

from flask import request
from wtforms import Field, ValidationError

from ..access.classes import teaches
from ..activity import Move
from ..language import listed, typed_count
from ..limits import ROOM_ROUNDS, TEST_WORDS
from ..moves import IllegalMove
from ..site import site
from ..store import american, classes
from ..store.classes import Class
from ..store.codes import read_code
from ..web import content, word_lists
from ..web.forms import Form, TextField, sent_move, valid_interface, valid_name
from ..web.site import Game, games_for
from ..wording import Sentence
from ..wording import gettext as _
from ..words.entries import WordList
from .rules.show import FEWEST_TEAMS, TEAMS

USUAL_ROUNDS = 3
LONGEST_TIMER = 3600  # Seconds

BAD_ROUNDS = Sentence("rooms.rounds", "Choose a number of rounds between %(least)s and %(most)s.")
BAD_WORDS = Sentence("rooms.words", "Choose a number of words between %(least)s and %(most)s.")
BAD_SECONDS = Sentence("rooms.timer", "Choose a number of seconds between %(least)s and %(most)s.")
BAD_TEAMS = Sentence("rooms.teams", "Choose a number of teams between %(least)s and %(most)s.")


class CountField(TextField):
    @property
    def count(self) -> int:
        """0 if it was left empty."""
        return typed_count(self.data) or 0


def between(
    least: int, most: int, refusal: Sentence, *kinds: str
) -> list[Callable[["RoomForm", Field], None]]:
    """Checks a count for these kinds of room. For the others, the page hides the field."""

    def check(form: "RoomForm", field: Field) -> None:
        if form.kind.data in kinds and field.data.strip():
            count = typed_count(field.data)
            if count is None or not least <= count <= most:
                raise ValidationError(str(refusal(least=max(least, 1), most=most)))

    return [check]


def _valid_names(form: Form, names: Field) -> None:
    if names.data not in ("", "generated", "typed"):
        raise ValidationError(_("Choose friendly or typed names."))


def offered_rounds(words: WordList, spare: int = 0, teams: int = 1) -> int:
    """Every word of a short list, less any that are kept back for a final."""
    if len(words.entries) <= ROOM_ROUNDS:
        return max(1, len(words.entries) - spare)
    return math.ceil(USUAL_ROUNDS / teams) * teams  # Each team goes first equally often.


def option_field(game: Game, name: str) -> str:
    """The option's field. If several games share its name, all but the first get a prefix."""
    games = games_for("race")
    owners = (one for one in games for option in one.activity.options if option.name == name)
    return name if next(owners) == game else f"{game.name}_{name}"


def asked_class() -> str:
    return request.form.get("class", request.args.get("class", ""))


def chosen_class() -> Class | None:
    if not (code := read_code(asked_class())):
        return None
    if (found := classes.by_code(site().database, code)) and teaches(found):
        return found
    raise IllegalMove(_("Choose one of your own classes."))


def chosen_list(list_id: str) -> WordList:
    """With the spellings that are right in the chosen class. Raises IllegalMove."""
    words, class_ = word_lists.list_to_play(list_id), chosen_class()
    return american.for_class(site().database, class_.code, words) if class_ else words


class RoomForm(Form):
    """Opens a room. A kind with fields of its own names a subclass as its `form_type`."""

    kind = TextField(default="race")
    game = TextField()
    duel_game = TextField()  # Without scripts, a page cannot swap the choices of `game`.
    rounds = CountField(validators=between(1, ROOM_ROUNDS, BAD_ROUNDS, "race", "show"))
    test_words = CountField(validators=between(1, TEST_WORDS, BAD_WORDS, "test"))
    seconds = CountField(validators=between(0, LONGEST_TIMER, BAD_SECONDS, "race"))
    teams = CountField(validators=between(FEWEST_TEAMS, len(TEAMS), BAD_TEAMS, "show"))
    names = TextField(validators=[_valid_names])
    test_names = TextField(validators=[_valid_names])  # As `names`, with a test's own default
    own_lists = TextField()  # Tests each of a class's pupils on the list that is set for them
    voice = TextField()  # Who says a test's words
    interface = TextField(validators=[valid_interface])

    def validate_rounds(self, rounds: CountField) -> None:
        if not self.test_words.raw_data:  # Then `rounds` counts a test's words.
            between(1, TEST_WORDS, BAD_WORDS, "test")[0](self, rounds)

    def validate_voice(self, voice: TextField) -> None:
        if voice.data not in ("", "screen", "host"):
            raise ValidationError(_("Choose who says the words."))

    def game_among(self, games: Sequence[Game]) -> Game:
        """Raises IllegalMove for a game that this kind of room does not play."""
        offered = {game.slug: game for game in games}
        # The page sends both fields, whatever the kind of room.
        from_page = self.duel_game.data and self.kind.data != "race"
        if self.game.data not in ("", *offered) and not from_page:
            titles = (game.title for game in games)
            refusal = _("This kind of room plays %(games)s.", games=listed(titles, "or"))
            raise IllegalMove(refusal)
        return offered.get(self.game.data) or offered.get(self.duel_game.data) or games[0]

    def options_and_words(self, game: Game) -> tuple[dict[str, str], WordList]:
        """For a word game. With no list chosen, it plays its own words. Raises IllegalMove."""
        activity, sent, list_id = game.activity, sent_move(), word_lists.asked_list()
        names = (option.name for option in activity.options)
        chosen = Move({name: sent[option_field(game, name)] or sent[name] for name in names})
        options = activity.read_options(chosen)
        own_words = None if list_id else activity.own_words(options)
        return options, own_words or chosen_list(list_id or content.DEFAULT_ID)

    @property
    def has_typed_names(self) -> bool:
        is_for_test = self.kind.data == "test" and self.test_names.data
        return bool((self.test_names if is_for_test else self.names).data == "typed")

    @property
    def words_to_test(self) -> int:
        """0 for the whole list. The page's `rounds` is a race's, but a script may send it alone."""
        return (self.test_words if self.test_words.raw_data else self.rounds).count

    def rounds_for(self, words: WordList, spare: int = 0, teams: int = 1) -> int:
        """An empty field means `offered_rounds`. A script that omits it gets USUAL_ROUNDS."""
        if not self.rounds.raw_data:
            return USUAL_ROUNDS
        return self.rounds.count or offered_rounds(words, spare, teams)


class SeatForm(Form):
    action = TextField()
    name = TextField(validators=[valid_name])
    team = CountField()  # From 1
    seat = CountField()
    pin = TextField()
