"""A list activity's challenge of the day: one round, the same for the whole school."""

from datetime import date
from typing import Any, Generic, TypeVar

from flask.typing import ResponseReturnValue
from msgspec import Struct
from msgspec.structs import replace

from ..activity import ListActivity, Move, Viewer
from ..chance import child_seed, shuffled
from ..moves import IllegalMove
from ..site import site
from ..wording import Sentence
from . import content, player
from .cookies import GameCookie
from .forms import MoveForm, sent_move
from .play import play_turn
from .site import Game
from .starting import start_round

Round = TypeVar("Round")

NEW_DAY = Sentence("daily.new_day", "Today’s challenge is waiting. Start it first.")


class DailyPlay(Struct, Generic[Round], frozen=True):
    ordinal: int = 0
    round: Round | None = None
    played_on: int = 0  # The ordinal of the latest move, which may come after midnight

    @property
    def is_today(self) -> bool:
        return self.ordinal == player.today().toordinal()

    def is_open(self, activity: ListActivity[Round]) -> bool:
        """Yesterday's can still be finished, and then shows its result for the rest of today."""
        today = player.today().toordinal()
        if self.round is None or self.ordinal != today - 1:
            return self.is_today
        return self.played_on == today or not activity.result(self.round, 0).finished


class _Daily(Game, frozen=True):
    """Has a cookie of its own, so that it never ends a game in progress."""

    @property
    def path(self) -> str:
        return f"/{self.slug.removesuffix('-today')}/today/"


def _todays(activity: ListActivity[Round]) -> DailyPlay[Round]:
    """The days go through a shuffled list, so no word comes again until it is used up."""
    options = activity.read_options(Move())
    words = activity.own_words(options) or content.default_puzzles().all
    seed = int.from_bytes(site().keys.derive("daily")[0][:4])  # Secret, so nobody can look ahead
    ordinal, size = player.today().toordinal(), len(words.entries)
    count = min(activity.entries_per_round, size)
    turns = range(ordinal * count, (ordinal + 1) * count)
    entries = [words.entries[shuffled(turn % size, size, seed)] for turn in turns]
    return DailyPlay(
        ordinal, start_round(activity, entries, words, options, child_seed(seed, ordinal))
    )


def add_daily_page(game: Game) -> None:
    """Serves the challenge that `game.daily` names, at `today/` under the game's path."""
    activity = game.activity
    day_type = DailyPlay[activity.state_type]  # type: ignore[name-defined]
    daily = _Daily(f"{game.name}_today", game.daily, game.blurb, activity)
    cookie = GameCookie(daily, day_type, lambda seed: DailyPlay(), in_progress=lambda day: False)

    def move(day: DailyPlay[Any], form: MoveForm) -> DailyPlay[Any]:
        if form.action.data == "start":
            return day if day.is_today else _todays(activity)
        if not day.is_open(activity):
            raise IllegalMove(NEW_DAY())
        round_ = activity.play(day.round, sent_move())
        day = replace(day, round=round_, played_on=player.today().toordinal())
        # On a second device, a pupil already knows the answer.
        is_replay = day.is_today and player.has_finished_daily(game)
        if (result := activity.result(day.round, 0)).finished and not is_replay:
            player.finish_daily(game, date.fromordinal(day.ordinal), solved=result.solved)
            if game.has_best_score:
                player.beat_best(game, result.points)
        return day

    def show(day: DailyPlay[Any]) -> dict[str, object]:
        is_open = day.is_open(activity)
        return {
            "game": game,
            "view": activity.view(day.round, Viewer(only_round=True)) if is_open else None,
            "number": day.ordinal,
            "is_today": day.is_today,
            "streak": player.streak(),
        }

    @game.blueprint.route("/today/", methods=["GET", "POST"])
    def today() -> ResponseReturnValue:
        return play_turn(cookie, MoveForm, move, show, template="parts/daily.html")
