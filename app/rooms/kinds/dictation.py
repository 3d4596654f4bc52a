"""A test's room. The projector gets counts alone; marks go to their pupil and to the host."""

from collections.abc import Sequence
from typing import Any

import msgspec
from msgspec.structs import replace

from ...activity import Move, WordActivity
from ...chance import new_seed
from ...language import typed_count
from ...limits import ROOM_ROUNDS
from ...moves import IllegalMove
from ...store import pupils, seats
from ...store.results import Attempt, record_test
from ...store.seats import Seat
from ...web import word_lists
from ...web.site import Game
from ...wording import Sentence
from ...wording import gettext as _
from ..forms import RoomForm
from ..rules import dictation
from ..rules.dictation import Dictation, Mark, Paper
from ..rules.rounds import deal
from .live_room import NOT_A_HOST_ACTION, LiveRoom, Rows, Shown

FEWEST_IN_A_FIGURE = 3  # Among fewer, the class could tell who missed a word.

_HOST_ACTIONS = {
    "start": dictation.next_word,
    "next": dictation.next_word,
    "undo": dictation.go_back,
    "end": dictation.end,
}


class DictationRoom(LiveRoom[Dictation]):
    title = Sentence("test.title", "Spelling test")()
    use = "test"
    activity: WordActivity[Any]
    state_type = Dictation
    can_reopen = True
    private = True
    takes_late_moves = True

    @classmethod
    def new_state(cls, form: RoomForm, game: Game) -> Dictation:
        if not word_lists.asked_list():
            raise IllegalMove(_("Choose the words for the test."))
        words = word_lists.list_to_play(word_lists.asked_list())
        rounds = min(form.rounds.count or ROOM_ROUNDS, len(words.entries))
        return Dictation(deal(words, rounds, new_seed()), words.id, form.voice.data != "host")

    @property
    def scripts(self) -> Sequence[str]:
        return (*super().scripts, "dictation")

    def move_number(self, seat: Seat | None) -> str:
        return str(self.state.number) if seat else super().move_number(seat)

    def host_move(self, move: Move) -> None:
        if move["action"] not in _HOST_ACTIONS:
            raise IllegalMove(NOT_A_HOST_ACTION)
        if move["action"] != "start" or self.state.stage == "lobby":
            marked_before = self.state.marked
            self.save(_HOST_ACTIONS[move["action"]](self.state))
            if self.room.class_code and self.state.marked > marked_before:
                self._fill_grid(self.room.class_code, marked_before)

    def _fill_grid(self, class_code: str, marked_before: int) -> None:
        """The class keeps its own copy, which outlasts the room."""
        dealt = self.state.deal
        source = replace(dealt.source, id=self.state.list_id)
        support = " ".join(self.activity.test_options.values())
        by_id = {pupil.id: pupil for pupil in pupils.of_class(self.database, class_code)}
        for seat in self.players():
            marks = self._marks(seat)
            # A blank is a miss, unless the whole paper is blank: that pupil did not sit the test.
            if seat.pupil and any(mark.typed for mark in marks):
                for mark in marks[marked_before:]:
                    entry = dealt.entry(mark.number)
                    attempt = Attempt(mark.typed, support, mark.right)
                    record_test(self.database, by_id[seat.pupil], source, entry, attempt)

    def player_move(self, seat: Seat, move: Move) -> None:
        number = typed_count(move["move"]) or self.state.number
        paper = dictation.write(self.activity, self.state, _paper(seat), number, move["guess"])
        seats.update(self.database, seat, state=msgspec.json.encode(paper))

    def _marks(self, seat: Seat) -> list[Mark]:
        return dictation.marks(self.activity, self.state, _paper(seat))

    def _view(self) -> Shown:
        state = self.state
        return {
            "number": state.number,
            "rounds": state.rounds,
            "language": state.deal.language,
            "view": dictation.question(self.activity, state) if state.number else None,
        }

    def host_view(self, players: list[Seat]) -> Shown:
        state = self.state
        speaks = state.screen_speaks and state.stage in ("lobby", "playing")
        papers = list(map(self._marks, players)) if state.stage == "ended" else []
        hardest = dictation.hardest_words(papers)
        return self._view() | {
            "list_title": state.deal.title,
            "spoken": True,
            "speech": state.deal.speech(state.number or 1) if speaks else None,
            "answered": sum(state.number in _paper(seat).typed for seat in players),
            "can_undo": dictation.can_go_back(state),
            "hardest": [word for word in hardest if word.players >= FEWEST_IN_A_FIGURE],
        }

    def private_view(self) -> Shown:
        ended = self.state.stage == "ended"
        papers = [(seat.name, self._marks(seat)) for seat in self.players()] if ended else []
        return {"entries": self.state.deal.entries, "papers": papers}

    def player_view(self, seat: Seat) -> Shown:
        typed, secret = _paper(seat).typed.get(self.state.number, ""), self.seats_are_secret
        return self._view() | {
            "handed_in": bool(typed),
            "typed": typed if secret else "",
            "marks": self._marks(seat) if secret and self.state.stage == "ended" else [],
        }

    def results(self, players: list[Seat]) -> Rows:
        yield _("Player"), _("Round"), _("Word"), _("Result"), _("Typed"), _("Total points")
        for seat in players:
            marks = self._marks(seat)
            total = sum(mark.right for mark in marks)
            for number, word, typed, right, _view in marks:
                outcome = _("right") if right else _("wrong") if typed else _("no answer")
                yield seat.name, number, word, outcome, typed, total


def _paper(seat: Seat) -> Paper:
    return msgspec.json.decode(seat.state, type=Paper)
