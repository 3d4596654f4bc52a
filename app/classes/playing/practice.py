"""One pupil at their set work, in any game. Their progress and every answer are in the store."""

from typing import Any

import msgspec
from msgspec.structs import replace

from ...activity import NOT_STARTED, ListActivity, Mark, Move
from ...chance import in_random_order, new_seed
from ...limits import REVIEW_WORDS, SPELLING_SET
from ...moves import IllegalMove
from ...sets import SetView, SpellingActivity, WordSet, view_set
from ...store import assignments, needs, played_words, pupil_sets, results, set_work
from ...store.assignments import AssignedWord, Assignment
from ...store.database import Database
from ...store.pupils import Pupil
from ...store.results import Attempt
from ...web.plain_titles import untitled
from ...web.play import STALE
from ...web.starting import NOT_MADE, start_round
from ...words import supports
from ...words.dealing import round_size
from ...words.entries import WordList
from ..results.review import review_words
from ..work.games import game_or_default, is_spelling
from .pupil_set import PupilSet

Saved = PupilSet[Any]


class Practice:
    """`is_private` is false in a class without secrets, where anybody may have tapped the name."""

    def __init__(
        self, database: Database, pupil: Pupil, work: Assignment, sign_in_id: str, is_private: bool
    ) -> None:
        self.database, self.pupil, self.needs = database, pupil, needs.of_pupil(database, pupil)
        self.work = replace(work, support=self.needs.support or work.support)
        self.sign_in_id, self.is_private = sign_in_id, is_private
        self.game = game_or_default(work.game)
        self.activity: ListActivity[Any] = self.game.activity
        self.is_spelling = is_spelling(self.game)
        self.moves, self._stored = pupil_sets.load(database, pupil, work, self.game.name)
        self.saved: Saved | None = None
        self.words: list[AssignedWord] = []  # The set's places count along these.
        self._lists: dict[int, WordList] = {}
        self._is_unseen = False  # Whether the round has changed since a page last showed it
        if self._stored:
            stored_type = PupilSet[self.activity.state_type]  # type: ignore[name-defined]
            self._follow_changes(msgspec.json.decode(self._stored, type=stored_type))

    @property
    def move(self) -> str:
        """A form that was meant for another child, list or game must change nothing."""
        move = f"{self.pupil.id}-{self.work.id}-{self.moves}"
        return move if self.is_spelling else f"{move}-{self.game.name}"

    @property
    def title(self) -> str:
        return self._as_shown(self.work.source).title

    @property
    def list_id(self) -> str:
        return self._as_shown(self.work.source).id

    @property
    def mid_set(self) -> bool:
        return self.saved is not None and not self.saved.set.finished

    @property
    def hides_score(self) -> bool:
        return self.saved is not None and self.saved.taken_over and not self.is_private

    @property
    def from_earlier_lists(self) -> int:
        """How many of the set's words are misses that came back."""
        places = self.saved.set.places if self.saved else ()
        return sum(self.words[place].assignment != self.work.id for place in places)

    def own_words(self) -> list[AssignedWord]:
        return self.needs.own(assignments.words_to_ask(self.database, self.work))

    def words_to_do(self) -> list[AssignedWord]:
        """Those that the pupil has not yet got right in this game."""
        if self.is_spelling:
            answers = results.of_assignment(self.database, self.work, self.pupil)
            is_right = {answer.word: answer.attempt.right for answer in answers}  # By the latest
        else:
            plays = played_words.of_assignment(self.database, self.work, self.pupil)
            is_right = {play.word: play.solved for play in plays if play.game == self.game.name}
        return [word for word in self.own_words() if not is_right.get(word.id)]

    def offer(self) -> supports.Offer:
        words = self.words if self.mid_set else self._next_words()
        return supports.offer([word.entry for word in words], self.work.source.language)

    def show(self) -> SetView | None:
        """Call outside a transaction. Raises IllegalMove if the game cannot start the round.

        Saves what must not be lost before the next move: a round that is shown for the first time,
        or the help that was on show until the teacher changed it.
        """
        if (saved := self.saved) is None:
            return None
        if saved.round is None and not self.is_spelling:
            saved = self._started(saved)
        if saved.fixed_support != self.work.support:
            saved = self._with_help_seen(saved).with_fixed_support(self.work.support)
        if saved is not self.saved or self._is_unseen:
            self._amend(saved)
        round_, entries = self._round(saved), [word.entry for word in self.words]
        if isinstance(self.activity, SpellingActivity):
            return self.activity.view_set(saved.set, round_, entries)
        return view_set(self.activity, saved.set, round_, entries)

    def play(self, move: Move) -> None:
        """Call inside the transaction that loaded it, and then `save`. Raises IllegalMove."""
        action, saved = move["action"], self.saved
        if not self.mid_set and (action == "start" or (action == "again" and self.hides_score)):
            saved = self._new_set(move)
        elif saved is None:
            raise IllegalMove(NOT_STARTED())
        elif action == "start":  # Carries on: starting afresh would wipe a miss out.
            saved = replace(self._with_help_seen(saved), options=self._options(move))
        elif saved.set.finished:
            if action == "again":
                saved = replace(saved, set=saved.set.again(), round=None)
        elif action == "support" and self.is_spelling:
            saved = self._with_other_support(self._with_help_seen(saved), move)
        else:
            saved = self._play_round(self._with_help_seen(saved), move)
        self.saved = saved.with_fixed_support(self.work.support)

    def save(self) -> None:
        state = msgspec.json.encode(self.saved)
        pupil_sets.save(self.database, self.pupil, self.work, self.game.name, self.moves + 1, state)

    def _amend(self, saved: Saved | None) -> None:
        self.saved, state = saved, msgspec.json.encode(saved) if saved else b""
        pupil_sets.amend(self.database, self.pupil, self.work, self.moves, self._stored, state)

    def _started(self, saved: Saved) -> Saved:
        """Starts the next round. Words that the game refuses leave the set, so that it can end."""
        try:
            return replace(saved, round=self._round(saved))
        except IllegalMove as refusal:
            if refusal.args == (NOT_MADE(),):  # The server is busy: the words are not at fault.
                raise
            refused, size = self._next_places(saved), self.activity.entries_per_round
            self.words = [word for place, word in enumerate(self.words) if place not in refused]
            if rest := saved.with_only({word.id for word in self.words}, size):
                return self._started(rest)
            self._amend(None)
            raise

    def _new_set(self, move: Move) -> Saved:
        words = self._next_words() + (self._review_words() if self.is_spelling else [])
        places, seed = tuple(range(len(words))), new_seed()
        set_ = WordSet(places=places, seed=seed, queue=in_random_order(places, seed))
        ids = tuple(word.id for word in words)
        return PupilSet(set_, ids, self.sign_in_id, self._options(move))

    def _next_words(self) -> list[AssignedWord]:
        """Those not yet right. Once all are, the list goes round again."""
        words = self.words_to_do()
        if not words:
            every = self.own_words()
            last_set = {word.id for word in self.words}
            done = [place for place, word in enumerate(every, 1) if word.id in last_set]
            words = every[max(done, default=0) :] or every
        return words[:SPELLING_SET]

    def _review_words(self) -> list[AssignedWord]:
        """A few of this pupil's misses, from outside the list that is set."""
        in_list = {word.spelling for word in assignments.words_to_ask(self.database, self.work)}
        missed = review_words(self.database, self.pupil)
        return [word for word in missed if word.spelling not in in_list][:REVIEW_WORDS]

    def _options(self, move: Move) -> dict[str, str]:
        """The teacher's choice of help comes first, then this form, then the pupil's last set."""
        chosen = Move(self.saved.options if self.saved else {})
        for fields in (move, {"support": self.work.support}):
            chosen.update((name, value) for name, value in fields.items() if value)
        return self.activity.read_options(chosen)

    def _with_other_support(self, saved: Saved, move: Move) -> Saved:
        if self.work.support not in ("", "listen"):
            return saved  # Only Listen can fail on a device, so only Listen may be swapped.
        return replace(saved, options=saved.options | {"support": supports.SUPPORT.read(move)})

    def _with_help_seen(self, saved: Saved) -> Saved:
        """Help that has been on the screen counts, even if the pupil then asks for less."""
        if self._is_unseen or not self.is_spelling:
            return saved
        mark = self.activity.marks(self._round(saved))[0]
        word = self.words[saved.set.queue[0]]
        return saved if mark.finished else saved.having_seen(word.id, mark.help_seen)

    def _play_round(self, saved: Saved, move: Move) -> Saved:
        if saved.round is None and not self.is_spelling:
            raise IllegalMove(STALE)  # No page has shown this round yet.
        before = self._round(saved)
        if move["action"] == "next" and (is_right := self._final_marks(before)):
            return saved.next_round(is_right)
        round_, earlier = self.activity.play(before, move), self.activity.marks(before)
        for index, mark in self.activity.marks(round_).items():
            word = self.words[saved.set.queue[index]]
            saved = self._record(saved, word, earlier.get(index, Mark()), mark)
        return replace(saved, round=round_, set=saved.set.marked(self._final_marks(round_)))

    def _record(self, saved: Saved, word: AssignedWord, before: Mark, mark: Mark) -> Saved:
        """Stores what one move did to one word."""
        if mark.finished and not (before.finished or self.is_spelling):
            game, sitting = self.game.name, self.sign_in_id
            played_words.record(self.database, self.pupil, word, game, mark.right, sitting)
        if not (mark.is_spelling and mark.typed[len(before.typed) :]):
            return saved
        attempt = Attempt(mark.typed[-1], saved.seen.get(word.id, mark.help_seen), mark.right)
        results.record(self.database, self.pupil, word, attempt, self.work, self.sign_in_id)
        return saved.having_answered(word.id)

    def _final_marks(self, round_: Any) -> dict[int, bool]:
        """Whether each word was right, by its index. Empty until the round is over."""
        if not self.activity.result(round_, 0).finished:
            return {}
        return {index: mark.right for index, mark in self.activity.marks(round_).items()}

    def _next_places(self, saved: Saved) -> tuple[int, ...]:
        queue = saved.set.queue
        return queue[: round_size(len(queue), self.activity.entries_per_round)]

    def _round(self, saved: Saved) -> Any:
        """The round in play. A spelling round is made anew, so that corrections reach it."""
        if saved.round is not None and not self.is_spelling:
            return saved.round
        words = [self.words[place] for place in self._next_places(saved)]
        entries, source = [word.entry for word in words], self._list_of(words[0].assignment)
        fresh = start_round(self.activity, entries, source, saved.options, saved.set.round_seed)
        if saved.round is not None and isinstance(self.activity, SpellingActivity):
            return self.activity.resume(saved.round, fresh)
        return fresh

    def _list_of(self, assignment_id: int) -> WordList:
        """A review word is spoken and marked by the rules of the list that it came from.

        The set's words come first, because a game takes its on-screen keys from the first few.
        """
        if assignment_id not in self._lists:
            week = assignments.by_id(self.database, assignment_id)
            in_set = {word.id for word in self.words}
            words = assignments.words_to_ask(self.database, week)
            words.sort(key=lambda word: word.id not in in_set)
            source = self._as_shown(week.source)
            self._lists[assignment_id] = replace(source, entries=[it.entry for it in words])
        return self._lists[assignment_id]

    def _as_shown(self, source: WordList) -> WordList:
        return untitled(source) if set_work.hides_titles(self.database, self.pupil) else source

    def _follow_changes(self, stored: Saved) -> None:
        self.saved = self._corrected(stored)
        if self.saved and self.saved.sign_in_id != self.sign_in_id:
            self.saved = self._taken_over(self.saved)
        if self.saved and self.saved.set.turn != stored.set.turn:
            self._is_unseen = True
            self.moves += 1  # An answer to the old word must not be marked against the new one.

    def _corrected(self, stored: Saved) -> Saved | None:
        """Since the last move, words may have been corrected, taken out, or deleted."""
        words = assignments.words_by_id(self.database, stored.word_ids)
        self.words = [word for word in words if not word.is_dropped]
        if self.needs.most_words:
            own = self.own_words()
            self.words = [it for it in self.words if it in own or it.assignment != self.work.id]
        saved = stored.with_only({word.id for word in self.words}, self.activity.entries_per_round)
        if saved is None or saved.round is None:
            return saved
        saved = replace(saved, set=saved.set.marked(self._final_marks(self._round(saved))))
        is_summed_up = saved.set.finished and self.is_spelling
        return self._without_false_misses(saved) if is_summed_up else saved

    def _without_false_misses(self, saved: Saved) -> Saved:
        """A word is not tricky if only a slip in the list had made its answer wrong."""
        answers = results.of_assignment(self.database, self.work, self.pupil)
        never_wrong = {answer.word for answer in answers}
        never_wrong -= {answer.word for answer in answers if not answer.attempt.right}
        missed = (place for place in saved.set.missed if saved.word_ids[place] not in never_wrong)
        return replace(saved, set=replace(saved.set, missed=tuple(missed)))

    def _taken_over(self, saved: Saved) -> Saved | None:
        """Another sign-in carries the set on. Without secrets, it skips any answer on show."""
        if saved.set.finished:
            return None
        is_right = saved.round is not None and self._final_marks(self._round(saved))
        if is_right and not self.is_private:
            saved = saved.next_round(is_right)
        return replace(saved, sign_in_id=self.sign_in_id, taken_over=True)
