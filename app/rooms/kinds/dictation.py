"""A test's room. The projector gets counts alone; marks go to their pupil and to the host."""

from collections.abc import Sequence
from typing import Any

import msgspec
from msgspec.structs import replace

from ...activity import Move, WordActivity
from ...language import typed_count
from ...moves import IllegalMove
from ...store import pupils, seats
from ...store.expiry import now
from ...store.results import Attempt, record_paper, test_of_sitting
from ...store.rooms import Room
from ...store.seats import Seat
from ...web.site import Game
from ...wording import Sentence
from ...wording import gettext as _
from ...words.clues import blanked
from ..corrections import corrected
from ..dealing_tests import new_test, set_list_ids, signs
from ..forms import RoomForm
from ..rules import dictation, paper
from ..rules.dictation import Dictation, MarkedWord
from ..rules.paper import Batch, Paper
from ..rules.rounds import Deal
from .live_room import NOT_A_HOST_ACTION, LiveRoom, Rows, Shown

FEWEST_IN_A_FIGURE = 3  # Among fewer, the class could tell who missed a word.

UNREADABLE = Sentence("test.unreadable", "That answer did not come from this seat's page.")()


class DictationRoom(LiveRoom[Dictation]):
    title = Sentence("test.title", "Spelling test")()
    use = "test"
    activity: WordActivity[Any]
    state_type = Dictation
    can_reopen = True
    private = True
    takes_late_moves = True

    def __init__(self, room: Room) -> None:
        super().__init__(room)
        if self.state.stage == "ended":  # Until then, `host_move` brings in corrections.
            self.state = corrected(self.database, room, self.state)

    @classmethod
    def new_state(cls, form: RoomForm, game: Game) -> Dictation:
        return new_test(form)

    @property
    def scripts(self) -> Sequence[str]:
        return (*super().scripts, "dictation", "paper")

    def move_number(self, seat: Seat | None) -> str:
        return str(self._own(seat).number) if seat else super().move_number(seat)

    def _own(self, seat: Seat) -> Dictation:
        return dictation.as_sat_by(self.state, seat.pupil)

    def may_follow_end(self, host_action: str) -> bool:
        return host_action in ("undo", "reveal")

    def host_move(self, move: Move) -> None:
        action, state = move["action"], self.state
        if state.stage == "lobby":
            state = self._regrouped()
        elif action == "start":
            return
        state = corrected(self.database, self.room, state)
        if action == "end" or (action == "next" and state.stage == "between"):
            self.save(dictation.end(state, now()))
            self._fill_grid(self.players())
        elif action == "reveal" and state.stage == "ended":
            self.save(replace(state, revealed=state.marked))
        elif action in ("start", "next", "undo"):
            self.save(dictation.go_back(state) if action == "undo" else dictation.next_word(state))
            for seat in self.players(removed=True) if self.state.said > state.said else ():
                self._set_absent(seat, _paper(seat).absent | {self.state.number})
        else:
            raise IllegalMove(NOT_A_HOST_ACTION)

    def seat_taken(self, seat: Seat, returning: bool) -> None:
        if not returning:
            if (regrouped := self._regrouped(seat)) != self.state:
                self.save(regrouped)
            self._set_absent(seat, dictation.words_gone_by(self.state))
            return
        if self.state.stage == "playing":
            self._set_absent(seat, _paper(seat).absent - {self.state.number})
        self._fill_grid([seat])

    def _regrouped(self, newcomer: Seat | None = None) -> Dictation:
        """Follows the groups as they are now: for one pupil, or before the first word for all."""
        if not (self.state.others and self.room.class_code):
            return self.state
        list_ids = set_list_ids(self.room.class_code)
        if newcomer:
            list_ids = {pupil: it for pupil, it in list_ids.items() if pupil == newcomer.pupil}
        return dictation.regrouped(self.state, list_ids)

    @property
    def _sitting(self) -> str:
        return f"{self.room.code} {self.room.created_at}"  # A later room may get the same code.

    def grid_id(self) -> int | None:
        return test_of_sitting(self.database, self.room.class_code or "", self._sitting)

    def _set_absent(self, seat: Seat, words: frozenset[int]) -> None:
        self._store(seat, replace(_paper(seat), absent=words))

    def _store(self, seat: Seat, written: Paper) -> Seat:
        stored = msgspec.json.encode(written)
        seats.update(self.database, seat, state=stored)
        return replace(seat, state=stored)

    def _fill_grid(self, players: list[Seat]) -> None:
        """Copies the marks to the class's results, which outlast the room."""
        if not (class_code := self.room.class_code):
            return
        support = " ".join(self.activity.test_options.values())
        by_id = {pupil.id: pupil for pupil in pupils.of_class(self.database, class_code)}
        for seat in players:
            own, marks = self._own(seat), self._known_marks(seat)
            dealt, source = own.deal, replace(own.deal.source, id=own.list_id)
            answers = [(dealt.entry(m.number), Attempt(m.typed, support, m.right)) for m in marks]
            # A blank is a miss, unless the whole paper is blank: that pupil did not sit the test.
            sat = any(mark.typed for mark in marks)
            if pupil := by_id.get(seat.pupil or 0):  # They may have moved to another class.
                record_paper(self.database, pupil, source, self._sitting, answers if sat else [])

    def player_move(self, seat: Seat, move: Move) -> None:
        state, before = self._own(seat), _paper(seat)
        if move["action"] == "hand_in":
            after = paper.hand_in(state, before)
        elif move["batch"]:
            after = paper.receive(self.activity, state, before, _batch(seat, move), now())
        elif move["action"] == "refresh" and not move["guess"].strip():
            return
        else:
            number = typed_count(move["move"]) or state.number
            after = paper.write(self.activity, state, before, number, move["guess"])
        seat = self._store(seat, after)
        changed = any(before.typed.get(n) != after.typed.get(n) for n in state.marked_at)
        if changed or after.closed != before.closed or 0 < before.unsaved <= state.marked:
            self._fill_grid([seat])

    def _marks(self, seat: Seat) -> list[MarkedWord]:
        return paper.marks(self.activity, self._own(seat), _paper(seat))

    def _known_marks(self, seat: Seat) -> list[MarkedWord]:
        """A blank or a fragment is no miss while the answer may still be on the pupil's device."""
        marks = self._marks(seat)
        if not self._is_awaited(seat):
            return marks
        unsaved = _paper(seat).unsaved
        return [mark for mark in marks if mark.right or (mark.typed and mark.number != unsaved)]

    def _has_answered(self, seat: Seat) -> bool:
        written, number = _paper(seat), self._own(seat).number
        return number in written.typed and number != written.unsaved

    def _is_awaited(self, seat: Seat) -> bool:
        """Whether answers may still arrive. Without scripts, none follows the last word's."""
        is_whole = _paper(seat).sender is None and self._has_answered(seat)
        return paper.is_due(self._own(seat), _paper(seat)) and not is_whole

    def _view(self, state: Dictation) -> Shown:
        return {
            "number": state.number,
            "rounds": state.rounds,
            "language": state.deal.language,
            "view": dictation.question(self.activity, state) if state.number else None,
        }

    def host_view(self, players: list[Seat]) -> Shown:
        state = self.state
        speaks = state.screen_speaks and state.stage in ("lobby", "playing")
        papers = list(map(self._known_marks, players)) if state.stage == "ended" else []
        hardest = [w for w in dictation.hardest_words(papers) if w.players >= FEWEST_IN_A_FIGURE]
        could_be_copied = any(paper.takes_late_save(self._own(it), _paper(it)) for it in players)
        return self._view(state) | {
            "list_title": blanked(state.deal.title, state.deal.entries),
            "has_several_lists": bool(state.others),
            "spoken": True,
            "speech": state.deal.speech(state.number or 1) if speaks else None,
            "answered": sum(map(self._has_answered, players)),
            "awaited": sum(map(self._is_awaited, players)),
            "can_undo": dictation.can_go_back(state),
            "hardest": [] if could_be_copied else hardest,
            "can_reveal": could_be_copied and bool(hardest),
        }

    def private_view(self) -> Shown:
        players, ended = self.players(), self.state.stage == "ended"
        papers = [(s.name, self._known_marks(s), _paper(s).late) for s in players if ended]
        awaited = [seat.name for seat in players if self._is_awaited(seat)]
        writing = [seat.name for seat in players if not self._has_answered(seat)]
        return {
            "entries": self.state.deal.entries,
            "lists": self._lists_to_say(players),
            "papers": papers,
            "awaited_names": awaited,
            "writing_names": writing if self.state.stage in ("playing", "between") else [],
        }

    def _sign_for(self, seat: Seat) -> tuple[str, str] | None:
        state = self.state
        return signs(state)[state.sign_of(state.place_for(seat.pupil))] if state.others else None

    def _lists_to_say(self, players: list[Seat]) -> list[tuple[tuple[str, str], Deal, list[str]]]:
        """Each list with its sign and its pupils' names, always in the order of the signs."""
        state, found = self.state, {}
        for place, tested in enumerate(state.lists):
            names = [seat.name for seat in players if state.place_for(seat.pupil) == place]
            found[state.sign_of(place)] = (signs(state)[state.sign_of(place)], tested.deal, names)
        return [found[sign] for sign in sorted(found)]

    def player_view(self, seat: Seat) -> Shown:
        if paper.is_due(self._own(seat), _paper(seat)) and _paper(seat).sender is None:
            seat = self._hand_in_on_sight(seat)
        state, written, secret = self._own(seat), _paper(seat), self.seats_are_secret
        due, unsaved = paper.is_due(state, written), written.unsaved
        left_unsaved = state.marked < unsaved <= state.said and unsaved != state.number
        return self._view(state) | {
            "sign": self._sign_for(seat),
            "is_past_last_word": self.state.number > state.number,
            "handed_in": self._has_answered(seat),
            "answers": written.typed if secret else {},
            "left_unsaved": unsaved if left_unsaved and unsaved in written.typed else 0,
            "due": due,
            "marks": self._marks(seat) if secret and state.stage == "ended" and not due else [],
        }

    def _hand_in_on_sight(self, seat: Seat) -> Seat:
        """For a pupil without scripts, opening the page of marks hands the paper in."""
        with self.database.transaction(flush=False):
            seat = seats.by_id(self.database, seat.room, seat.id) or seat
            seat = self._store(seat, paper.hand_in(self._own(seat), _paper(seat)))
            self._fill_grid([seat])
            return seat

    def results(self, players: list[Seat]) -> Rows:
        yield _("Player"), _("Round"), _("Word"), _("Result"), _("Typed"), _("Total points")
        for seat in players:
            marks = self._marks(seat)
            total = sum(mark.right for mark in marks)
            known = {mark.number for mark in self._known_marks(seat)}
            for number, word, typed, right, _view in marks:
                outcome = _("right") if right else _("wrong") if typed else _("no answer")
                outcome = outcome if number in known else _("not arrived")
                yield seat.name, number, word, outcome, typed, total


def _batch(seat: Seat, move: Move) -> Batch:
    """Reads the script's edits, which must be for this seat: a tablet may be shared."""
    try:
        batch = msgspec.json.decode(move["batch"], type=Batch)
    except msgspec.DecodeError:
        raise IllegalMove(UNREADABLE) from None
    if batch.seat != seat.id:
        raise IllegalMove(UNREADABLE)
    return batch


def _paper(seat: Seat) -> Paper:
    return msgspec.json.decode(seat.state, type=Paper)
