"""A show's room. There is one board, so every move is news for everyone."""

from collections.abc import Sequence

from ...activity import Move
from ...chance import new_seed
from ...moves import IllegalMove
from ...store.seats import Seat
from ...web import word_lists
from ...web.site import Game, site
from ...wording import Sentence
from ..forms import RoomForm
from ..rules import show, show_view
from ..rules.rounds import deal
from ..rules.show import FEWEST_TEAMS, TEAMS, Show
from .live_room import LiveRoom, Rows, Shown

_HOST_ACTIONS = {
    "start": show.next_round,
    "next": show.next_round,
    "reveal": show.close_round,
    "skip": show.skip_turn,
    "undo": show.undo,
    "end": show.end,
}


class ShowRoom(LiveRoom[Show]):
    title = Sentence("show.title", "Show")()
    state_type = Show
    can_reopen = True

    @classmethod
    def games(cls) -> list[Game]:
        return [site().game("wheel")]

    @classmethod
    def new_state(cls, form: RoomForm, game: Game) -> Show:
        words = word_lists.list_to_play(word_lists.asked_list() or "puzzles")
        dealt = deal(words, form.rounds_for(words, form.tv.data) + form.tv.data, new_seed())
        return Show(dealt, form.teams.count or FEWEST_TEAMS, form.tv.data)

    @property
    def teams(self) -> Sequence[str]:
        return TEAMS[: self.state.teams]

    def host_move(self, move: Move) -> None:
        if move["action"] == "start" and self.state.stage != "lobby":
            raise IllegalMove("The show is on.")
        if action := _HOST_ACTIONS.get(move["action"]):
            self.save(action(self.state))
        else:
            self._play(None, move)

    def player_move(self, seat: Seat, move: Move) -> None:
        self._play(seat.team, move)

    def _play(self, team: int | None, move: Move) -> None:
        self.save(show.play(self.state, team, move["action"], move["letter"], move["guess"]))

    def _view(self, team: int | None) -> Shown:
        state = self.state
        return {
            "number": state.now.number,
            "rounds": state.rounds - state.tv,
            "tv": state.tv,
            "in_final": state.in_final,
            "teams": show_view.teams(state),
            "view": show_view.board(state, team),
            "turn": show_view.turn(state),
            "solver": state.now.outcomes[-1].solver if state.stage == "between" else None,
        }

    def host_view(self, players: list[Seat]) -> Shown:
        return self._view(None) | {
            "list_title": self.state.deal.title,
            "repeats": self.state.deal.repeats,
            "can_undo": bool(self.state.before),
            "hardest": show_view.hardest_words(self.state),
        }

    def player_view(self, seat: Seat) -> Shown:
        return self._view(seat.team)

    def results(self, players: list[Seat]) -> Rows:
        yield "Player", "Team", "Round", "Word", "Result", "Points", "Total points"
        played = list(zip(self.state.deal.entries, self.state.now.outcomes, strict=False))
        for team in show_view.teams(self.state):
            # A team that played without phones still has its rows.
            for name in [seat.name for seat in players if seat.team == team.id] or [""]:
                for number, (entry, outcome) in enumerate(played, 1):
                    own = outcome.solver == team.id
                    result, points = ("solved", outcome.points) if own else ("not solved", 0)
                    yield name, team.name, number, entry.answer, result, points, team.score
