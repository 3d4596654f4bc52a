"""A show's room. There is one board, so every move is news for everyone."""

from collections.abc import Callable, Sequence
from typing import Any

from ...activity import Move
from ...moves import IllegalMove
from ...show_game import ShowGame
from ...store.seats import Seat
from ...web.forms import sent_move
from ...web.site import Game, all_games
from ...wording import Fact, Sentence
from ...wording import gettext as _
from ..dealing import new_deal
from ..forms import RoomForm
from ..rules import show, show_view
from ..rules.show import FEWEST_TEAMS, TEAMS, Show
from .live_room import LiveRoom, Rows, Shown

AnyShow = Show[Any, Any]

_UNTICKED = ("", "0", "false", "no", "off")
_HOST_ACTIONS: dict[str, Callable[[AnyShow], AnyShow]] = {
    "start": show.next_round,
    "next": show.next_round,
    "reveal": show.close_round,
    "skip": show.skip_turn,
    "undo": show.undo,
    "end": show.end,
}


def _rules_of(game: Game) -> type[ShowGame[Any]]:
    if game.show is None:
        raise KeyError(f"{game.name} can no longer be played in a show.")
    return game.show


class ShowRoom(LiveRoom[AnyShow]):
    title = Sentence("show.title", "Show")()
    can_reopen = True

    @classmethod
    def games(cls) -> list[Game]:
        return [game for game in all_games() if game.show]

    @classmethod
    def new_state(cls, form: RoomForm, game: Game) -> AnyShow:
        options, words = form.options_and_words(game)
        sent, rules_type = sent_move(), _rules_of(game)
        ticked = {one.name for one in rules_type.switches if sent[one.name] not in _UNTICKED}
        rules = rules_type.chosen(options, ticked)
        teams = form.teams.count or FEWEST_TEAMS
        rounds = form.rounds_for(words, rules.has_final, teams) + rules.has_final
        return Show(rules, new_deal(words, rounds), teams)

    @property
    def state_type(self) -> Any:
        rules = _rules_of(self.game)
        return Show[rules, rules.round_type]  # type: ignore[valid-type, name-defined]

    @property
    def scripts(self) -> Sequence[str]:
        return (*super().scripts, "show")

    @property
    def teams(self) -> Sequence[Fact]:
        return TEAMS[: self.state.teams]

    def host_move(self, move: Move) -> None:
        if move["action"] == "start" and self.state.stage != "lobby":
            raise IllegalMove(_("The show is on."))
        action = _HOST_ACTIONS.get(move["action"])
        self.save(action(self.state) if action else show.play(self.state, None, move))

    def player_move(self, seat: Seat, move: Move) -> None:
        self.save(show.play(self.state, seat.team, move))

    def _view(self, team: int | None) -> Shown:
        state, now, teams = self.state, self.state.now, show_view.teams(self.state)
        solver = now.outcomes[-1].solver if state.stage == "between" else None
        shown: Shown = {
            "number": now.number,
            "rounds": state.rounds - state.game.has_final,
            "has_final": state.game.has_final,
            "in_final": state.in_final,
            "teams": teams,
            "turn": teams[now.turn] if state.stage == "playing" else None,
            "solver": None if solver is None else teams[solver],
            "won": now.outcomes[-1].points if now.outcomes else 0,
        }
        if now.round:
            shown["view"] = view = state.game.view(now.round)
            shown["controls"] = state.game.controls(now.round, final=state.in_final)
            shown["last_move"] = show_view.last_move(state, view.message, team)
        return shown

    def host_view(self, players: list[Seat]) -> Shown:
        return self._view(None) | {
            "list_title": self.state.deal.title,
            "language": self.state.deal.language,
            "repeats": self.state.deal.repeats,
            "can_undo": show.can_undo(self.state),
            "verdict": show_view.verdict(self.state),
            "hardest": show_view.hardest_words(self.state),
        }

    def player_view(self, seat: Seat) -> Shown:
        return self._view(seat.team)

    def results(self, players: list[Seat]) -> Rows:
        about_word = _("Round"), _("Word"), _("Result"), _("Points")
        yield _("Player"), _("Team"), *about_word, _("Total points")
        played = list(zip(self.state.deal.entries, self.state.now.outcomes, strict=False))
        for team in show_view.teams(self.state):
            # A team that played without phones still has its rows.
            for name in [seat.name for seat in players if seat.team == team.id] or [""]:
                for number, (entry, outcome) in enumerate(played, 1):
                    own = outcome.solver == team.id
                    result, points = (_("solved"), outcome.points) if own else (_("not solved"), 0)
                    yield name, team.name.text, number, entry.answer, result, points, team.score
