"""One word, and one try at it. A race or a test is made of these, and so is a set."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType

from msgspec import Struct
from msgspec.structs import replace

from ..activity import ALONE, ROUND_OVER, Mark, Move, Options, Result, Viewer
from ..limits import GUESS_LENGTH, SPELLING_SET
from ..moves import IllegalMove, Phase
from ..sets import SetView, SpellingActivity, WordSet, view_set
from ..wording import Fact, Sentence
from ..words.clues import Prompt, prompt_of, sharing_a_clue
from ..words.entries import Entry, WordList
from ..words.letters import alphabet_of, keys_in, small_letters, tidy
from ..words.marking import WRONG, Marking, Rules, mark
from ..words.patterns import Span, spans_of
from ..words.phrase import TOO_LONG
from ..words.speech import speech_for
from ..words.supports import SUPPORT
from .near_answers import why_try_again
from .supports import keys_for, tiles_for

NOTHING_TYPED = Sentence("spell.nothing_typed", "Type the word first.")
NOT_RIGHT = Sentence("spell.not_right", "Not this time.", tone="bad")
LOOK = Sentence("spell.ask_look", "Look at the word. Then cover it.")
ASK = {
    "look": Sentence("spell.ask_covered", "Now type the word."),
    "tiles": Sentence("spell.ask_tiles", "Put the letters in order."),
    "listen": Sentence("spell.ask_listen", "Listen. Then type the word."),
    "clue": Sentence("spell.ask_clue", "Which word is it?"),
}


class Style(Struct, frozen=True):
    """What is the same for every word of a list."""

    language: str = ""
    keys: str = ""  # On-screen keys, taken from many words so that they give none away
    accents: bool = True  # Whether they count
    in_capitals: bool = False  # The teacher typed everything so, and it is shown in lower case.
    capitals: bool = False  # Whether they count
    rule: str = ""

    @classmethod
    def of(cls, source: WordList, entries: Sequence[Entry]) -> "Style":
        text = "".join({entry.answer for entry in entries})
        rules = Rules.of(source)
        in_capitals = text.isupper() and len(text) > 1 and not rules.capitals
        keys = keys_for(source.language, entries)
        return cls(source.language, keys, rules.accents, in_capitals, rules.capitals, source.rule)

    @property
    def rules(self) -> Rules:
        return Rules(self.language, self.accents, self.capitals)


class Round(Struct, frozen=True):
    entry: Entry
    style: Style
    support: str
    seed: int
    covered: bool = False
    typed: str = ""
    same_clue: tuple[Entry, ...] = ()  # The list's other words that fit its clue

    @property
    def forms(self) -> list[str]:
        forms, style = self.entry.right_answers, self.style
        return [small_letters(it, style.language) if style.in_capitals else it for it in forms]

    @property
    def marking(self) -> Marking:
        style = self.style
        return mark(self.typed, self.forms, style.language, style.accents, style.capitals)

    @property
    def is_right(self) -> bool:
        return self.marking.verdict == "right"

    @property
    def tiles(self) -> tuple[str, ...]:
        is_asked = self.support == "tiles"
        return tiles_for(self.entry, self.style.language, self.seed) if is_asked else ()

    @property
    def support_given(self) -> str:
        """Look stands in for a word that has no clue, or too few letters to shuffle."""
        if self.support == "clue" and not prompt_of(self.entry):
            return "look"
        return "look" if self.support == "tiles" and not self.tiles else self.support


class View(Struct, frozen=True):
    phase: Phase
    message: Fact
    support: str
    language: str
    right_to_left: bool
    keys: str
    prompt: Prompt = Prompt()
    tiles: tuple[str, ...] = ()
    answer: str = ""  # Before it is covered, and once the viewer may know it
    typed: str = ""
    verdict: str = ""
    marking: Marking | None = None  # Only beside the answer
    spans: tuple[Span, ...] = ()  # Of the answer
    rule: str = ""  # In Look and after a miss. It may name the word.


class SpellIt(SpellingActivity[Round]):
    state_type = Round
    suits = ("race", "test", "list")
    scripts = ("spell", "speech")
    options = (SUPPORT,)
    test_options = MappingProxyType({"support": "listen"})

    def new_round(self, entry: Entry, source: WordList, options: Options, seed: int) -> Round:
        style = Style.of(source, [entry, *source.entries[:SPELLING_SET]])
        support = options["support"]
        same_clue = sharing_a_clue([entry], source.entries) if support == "clue" else ()
        return Round(entry, style, support, seed, same_clue=same_clue)

    def play(self, round_: Round, move: Move) -> Round:
        if round_.typed:
            raise IllegalMove(ROUND_OVER())
        if move["action"] in ("cover", "next") and round_.support_given == "look":
            return replace(round_, covered=True)
        if len(move["guess"]) > GUESS_LENGTH:
            raise IllegalMove(TOO_LONG(num=GUESS_LENGTH))
        typed = tidy(move["guess"])[:GUESS_LENGTH]  # Tidying can spell one ligature out at length.
        if not keys_in(typed):
            raise IllegalMove(NOTHING_TYPED())
        if round_.support_given == "clue" and (
            reason := why_try_again(typed, round_.entry, round_.same_clue, round_.style.rules)
        ):
            raise IllegalMove(reason)
        return replace(round_, typed=typed)

    def view(self, round_: Round, viewer: Viewer) -> View:
        support, style = round_.support_given, round_.style
        marking = round_.marking if round_.typed else None
        is_looking = support == "look" and not round_.covered
        if marking:
            phase: Phase = "won" if marking.verdict == "right" else "lost"
            message = marking.message
        else:
            phase, message = viewer.ending("playing", LOOK() if is_looking else ASK[support]())
        right_to_left = alphabet_of(round_.entry.shown).right_to_left
        view = View(phase, message, support, style.language, right_to_left, style.keys)
        view = replace(view, typed=round_.typed, verdict=marking.verdict if marking else "")
        if viewer.sees_answer(phase):
            answer = marking.answer if marking else round_.forms[0]
            prompt = prompt_of(round_.entry, hidden=False)
            view = replace(view, prompt=prompt, answer=answer, marking=marking)
            rule = "" if phase == "won" else style.rule
            return replace(view, spans=spans_of(round_.entry, answer), rule=rule)
        view = replace(view, prompt=prompt_of(round_.entry))
        if phase != "playing":  # Others are still typing, so there are no marks to look at yet.
            return replace(view, message=NOT_RIGHT() if WRONG.matches(message) else message)
        # The projector never shows a word that the phones have covered.
        if not is_looking or viewer.watching:
            return replace(view, tiles=round_.tiles)
        answer = round_.forms[0]
        return replace(view, answer=answer, spans=spans_of(round_.entry, answer), rule=style.rule)

    def result(self, round_: Round, seconds: int) -> Result:
        if not round_.typed:
            return Result(seconds=seconds)
        solved = round_.is_right
        return Result(True, solved, int(not solved), seconds, (round_.typed,), 100 * solved)

    def marks(self, round_: Round) -> Mapping[int, Mark]:
        return {0: replace(super().marks(round_)[0], help_seen=round_.support_given)}

    def resume(self, played: Round, fresh: Round) -> Round:
        return replace(fresh, covered=played.covered, typed=played.typed)

    def view_set(self, set_: WordSet, round_: Round, entries: Sequence[Entry]) -> SetView:
        shown, answer = view_set(self, set_, round_, entries), self.view(round_, ALONE).answer
        if set_.finished:
            missed = (replace(round_, entry=entries[place]).forms[0] for place in set_.missed)
            shown = replace(shown, missed=tuple(missed))
        if answer or round_.support_given in ("listen", "tiles"):  # A word on show is no secret.
            speech = speech_for(
                answer or round_.forms[0], round_.style.language, round_.entry.sentence
            )
            return replace(shown, speech=speech)
        return shown

    def is_spoken(self, options: Options) -> bool:
        return options.get("support") == "listen"


SPELL_IT = SpellIt()
