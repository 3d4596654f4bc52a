"""A duel's room: two seats, whose teams are its two sides."""

from collections.abc import Sequence
from dataclasses import replace

from ...guess_the_word import rules as guess_the_word
from ...moves import IllegalMove, Message
from ...store import rooms
from ...store.seats import Seat
from ...tictactoe import rules as tictactoe
from ..forms import RoomForm, RoomMoveForm
from ..rules import duel
from ..rules.duel import MARKS, Duel
from .kind import NOT_A_HOST_ACTION, Kind, Rows, Shown


class DuelRoom(Kind[Duel]):
    title = "Duel"
    state_type = Duel
    can_reopen = True
    most_players = len(MARKS)

    @classmethod
    def new_state(cls, form: RoomForm) -> Duel:
        return duel.of_tictactoe() if form.chosen_game == "tictactoe" else Duel()

    @property
    def teams(self) -> Sequence[str]:
        return ("Player X", "Player O") if self.state.noughts else ("Player 1", "Player 2")

    def seat_taken(self, seat: Seat, returning: bool) -> None:
        if not (returning and self.state.holders[seat.team] in (0, seat.id)):
            self.save(duel.change_player(self.state, seat.team, seat.id))

    def move_number(self, seat: Seat | None) -> str:
        # The host's Start was drawn before anybody joined, and each arrival is saved.
        return "0" if self.state.stage == "lobby" else super().move_number(seat)

    def seats_changed(self) -> None:
        rooms.tell_everyone(self.database, self.room.code)

    def host_move(self, form: RoomMoveForm) -> None:
        if form.action.data == "end":
            self.save(duel.end(self.state))
        elif form.action.data == "undo":
            self.save(duel.reopen(self.state))
        elif form.action.data == "start":
            self.save(duel.start(self.state, len(self.players())))
        elif form.action.data in ("next", "again"):
            self.save(duel.rematch(self.state))
        else:
            raise IllegalMove(NOT_A_HOST_ACTION)

    def player_move(self, seat: Seat, form: RoomMoveForm) -> None:
        # Two friends need nobody at the host's page: either can start, or ask for a rematch.
        if form.action.data == "start" and self.state.stage == "lobby":
            self.save(duel.start(self.state, len(self.players())))
        elif form.action.data == "again":
            self.save(duel.rematch(self.state))
        else:
            move = (form.cell.data, form.word.data, form.letter.data)
            self.save(duel.play(self.state, seat.team, *move))

    def _names(self, players: list[Seat]) -> list[str]:
        seated = {seat.team: seat.name for seat in players}
        return [seated.get(side, empty) for side, empty in enumerate(self.teams)]

    def _view(self, players: list[Seat], side: int | None) -> Shown:
        state, names = self.state, self._names(players)
        return {
            "names": names,
            "wins": state.wins,
            "ready": len(players) == self.most_players,
            "turn": state.turn,
            "own_turn": side == state.turn,
            "view": _noughts_view(state.noughts, names, side)
            if state.noughts
            else _words_view(state.words, side),
        }

    def host_view(self, players: list[Seat]) -> Shown:
        return self._view(players, None)

    def player_view(self, seat: Seat) -> Shown:
        return self._view(self.players(), seat.team)

    def results(self, players: list[Seat]) -> Rows:
        yield "Player", "Round", "Word", "Result"
        for side, name in enumerate(self._names(players)):
            for one in self.state.outcomes:
                if one.number <= self.state.earlier[side]:
                    continue
                result = "drawn" if one.winner is None else "won" if one.winner == side else "lost"
                yield name, one.number, one.word, result


def _noughts_view(state: tictactoe.State, names: list[str], side: int | None) -> tictactoe.View:
    view = tictactoe.view(replace(state, name_x=names[0], name_o=names[1]))
    if side is not None and view.winner not in ("", MARKS[side]):
        return replace(view, phase="lost", message=Message(view.message.text, "bad"))
    return view


def _words_view(state: guess_the_word.State, side: int | None) -> guess_the_word.View:
    view = guess_the_word.view(state)
    if view.round is None or side == view.guesser:
        return view
    if not (state.round and state.round.phrase.tried):  # "Pick a letter" is for the guesser.
        return replace(view, round=replace(view.round, message=Message("The word is hidden.")))
    if side is None or view.winner is None:
        return view
    # The hider wins just when the guesser loses.
    won = view.winner == side
    message = Message("Your word beat them!", "win") if won else Message("They got it!", "bad")
    return replace(view, phase="won" if won else "lost", round=replace(view.round, message=message))
