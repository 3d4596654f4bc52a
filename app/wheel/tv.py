"""The TV rules of a show: bought vowels, Lose a Turn, and the final round."""

from msgspec.structs import replace

from ..moves import IllegalMove
from ..wording import Fact, Plural, Sentence, with_commas
from ..words.alphabets import VOWELS
from . import rules as wheel
from .rules import Round

LOSE_A_TURN = Sentence("tv.lose_a_turn", "Lose a Turn")()
WEDGES = (*wheel.WEDGES, LOSE_A_TURN)
VOWEL_PRICE = 250
GIVEN = "RSTLNE" + "ΡΣΤΛΝΕ" + "РСТЛНЕ"  # The same six in Latin, Greek and Cyrillic
FINAL_CONSONANTS, FINAL_VOWELS = 3, 1
FINAL_TRIES = 3
FINAL_PRIZE = 5000

PASSED = Sentence("tv.passed", "Passed. Only vowels are left.", tone="bad")
FINAL = Sentence("tv.final", "The final!")
FINAL_WITH_LETTERS = Sentence(
    "tv.final_with_letters",
    "The final! %(letters)s are given.",
    letters=with_commas,
)

NO_SPINNING = Sentence("tv.no_spinning", "Only vowels are left, so there is no spinning.")
NO_PASSING = Sentence(
    "tv.no_passing", "You can pass only when you can neither spin nor buy a vowel."
)
NOT_A_CONSONANT = Sentence("tv.not_a_consonant", "A spin buys a consonant. Pick one.")
TOO_DEAR = Sentence("tv.too_dear", "A vowel costs %(price)s of this round's points.")

PICK_CONSONANT = Sentence("tv.pick_consonant", "Pick a consonant.")
ALL_SHOWING = Sentence("tv.all_showing", "Every letter is showing.")
SOLVE_OR_PASS = Sentence("tv.solve_or_pass", "Only vowels are left: solve or pass.")
BUY_OR_SOLVE = Sentence("tv.buy_or_solve", "Only vowels are left: buy one for %(price)s, or solve.")
SPIN_OR_BUY = Sentence("tv.spin_or_buy", "Spin, solve, or buy a vowel for %(price)s.")
SPIN_OR_SOLVE = Sentence("tv.spin_or_solve", "Spin for a consonant, or solve.")
PICK_VOWEL = Sentence("tv.pick_vowel", "Pick a vowel.")
PICK_CONSONANTS = Plural(
    "tv.pick_consonants", "Pick %(num)s consonant.", "Pick %(num)s consonants."
)
PICK_BOTH = Plural(
    "tv.pick_both", "Pick %(num)s consonant and a vowel.", "Pick %(num)s consonants and a vowel."
)


def can_spin(round_: Round) -> bool:
    return not round_.phrase.hidden <= VOWELS


def can_buy(round_: Round) -> bool:
    on_sale = round_.phrase.hidden and _untried(round_) & VOWELS
    return not round_.stake and round_.score >= VOWEL_PRICE and bool(on_sale)


def _untried(round_: Round) -> set[str]:
    return set(round_.phrase.keys).difference(round_.phrase.tried)


def can_pass(round_: Round) -> bool:
    return bool(round_.phrase.hidden) and not can_spin(round_) and not can_buy(round_)


def open_keys(round_: Round) -> set[str]:
    """The keys that can be played now."""
    untried = _untried(round_)
    return untried - VOWELS if round_.stake else untried & VOWELS if can_buy(round_) else set()


def hint(round_: Round) -> Fact:
    if round_.stake:
        return PICK_CONSONANT()
    if not round_.phrase.hidden:
        return ALL_SHOWING()
    if can_pass(round_):
        return SOLVE_OR_PASS()
    if not can_spin(round_):
        return BUY_OR_SOLVE(price=VOWEL_PRICE)
    return SPIN_OR_BUY(price=VOWEL_PRICE) if can_buy(round_) else SPIN_OR_SOLVE()


def play(round_: Round, action: str, letter: str, guess: str) -> Round:
    if action == "spin":
        if round_.phrase.hidden and not can_spin(round_):
            raise IllegalMove(NO_SPINNING())
        return wheel.spin(round_, WEDGES)
    if action == "pass":
        if not can_pass(round_):
            raise IllegalMove(NO_PASSING())
        return replace(round_, message=PASSED())
    if letter and not action and (key := round_.phrase.read_key(letter)) in VOWELS:
        return _buy(round_, key)
    return wheel.play(round_, action, letter, guess)


def _buy(round_: Round, vowel: str) -> Round:
    if round_.stake:
        raise IllegalMove(NOT_A_CONSONANT())
    if not round_.phrase.hidden:
        raise IllegalMove(wheel.ALL_SHOWING())
    if not can_buy(round_):
        raise IllegalMove(TOO_DEAR(price=VOWEL_PRICE))
    return replace(_uncover(round_, vowel), score=round_.score - VOWEL_PRICE)


def _uncover(round_: Round, key: str) -> Round:
    message = wheel.letter_message(key, round_.phrase.count(key))
    return replace(round_, phrase=round_.phrase.with_tried(key), message=message)


def open_final(round_: Round) -> Round:
    given = "".join(key for key in GIVEN if key in round_.phrase.keys)
    news = FINAL_WITH_LETTERS(letters=list(given)) if given else FINAL()
    phrase = round_.phrase.with_tried(given)
    return replace(round_, phrase=phrase, score=FINAL_PRIZE, message=news)


def picks_left(round_: Round) -> tuple[int, int]:
    """The consonants and the vowels that the finalists may still pick."""
    picked = set(round_.phrase.tried).difference(GIVEN)
    return FINAL_CONSONANTS - len(picked - VOWELS), max(0, FINAL_VOWELS - len(picked & VOWELS))


def final_keys(round_: Round) -> set[str]:
    consonants, vowels = picks_left(round_)
    return {key for key in _untried(round_) if (vowels if key in VOWELS else consonants)}


def final_task(round_: Round) -> Fact:
    consonants, vowels = picks_left(round_)
    if not round_.phrase.hidden or not (consonants or vowels):
        return wheel.SOLVE_NOW()
    if not consonants:
        return PICK_VOWEL()
    return (PICK_BOTH if vowels else PICK_CONSONANTS)(num=consonants)


def play_final(round_: Round, action: str, letter: str, guess: str) -> Round:
    if action == "solve" or (guess and not letter):
        return wheel.play(round_, "solve", guess=guess)
    if action or (key := round_.phrase.read_key(letter)) not in final_keys(round_):
        raise IllegalMove(final_task(round_))
    return _uncover(round_, key)
