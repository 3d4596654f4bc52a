"""The TV rules of a show: bought vowels, Lose a Turn, and the final round."""

from dataclasses import replace

from ...moves import IllegalMove, Message, count_of
from ...wheel import rules as wheel
from ...wheel.rules import Round

WEDGES = (*wheel.WEDGES, "Lose a Turn")
VOWELS = frozenset("AEIOUÆØŒƏƐƆΑΕΗΙΟΥΩАЕЁИОУЫЭЮЯЄІЇӘӨҰҮӢӮԱԵԷԸԻՈՕაეიოუ")
VOWEL_PRICE = 250
GIVEN = "RSTLNE" + "ΡΣΤΛΝΕ" + "РСТЛНЕ"  # The same six in Latin, Greek and Cyrillic
FINAL_CONSONANTS, FINAL_VOWELS = 3, 1
FINAL_TRIES = 3
FINAL_PRIZE = 5000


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


def play(round_: Round, action: str, letter: str, guess: str) -> Round:
    if action == "spin":
        if round_.phrase.hidden and not can_spin(round_):
            raise IllegalMove("Only vowels are left, so there is no spinning.")
        return wheel.spin(round_, WEDGES)
    if action == "pass":
        if not can_pass(round_):
            raise IllegalMove("You can pass only when you can neither spin nor buy a vowel.")
        return replace(round_, message=Message("Passed. Only vowels are left.", "bad"))
    if letter and not action and (key := round_.phrase.read_key(letter)) in VOWELS:
        return _buy(round_, key)
    return wheel.play(round_, action, letter, guess)


def _buy(round_: Round, vowel: str) -> Round:
    if round_.stake:
        raise IllegalMove("A spin buys a consonant. Pick one.")
    if not round_.phrase.hidden:
        raise IllegalMove("Every letter is showing. Solve the puzzle!")
    if not can_buy(round_):
        raise IllegalMove(f"A vowel costs {VOWEL_PRICE} of this round's points.")
    return replace(_uncover(round_, vowel), score=round_.score - VOWEL_PRICE)


def _uncover(round_: Round, key: str) -> Round:
    message = wheel.letter_message(key, round_.phrase.count(key))
    return replace(round_, phrase=round_.phrase.with_tried(key), message=message)


def open_final(round_: Round) -> Round:
    given = "".join(key for key in GIVEN if key in round_.phrase.keys)
    news = f"The final! {', '.join(given)} are given." if given else "The final!"
    phrase = round_.phrase.with_tried(given)
    return replace(round_, phrase=phrase, score=FINAL_PRIZE, message=Message(news))


def picks_left(round_: Round) -> tuple[int, int]:
    """The consonants and the vowels that the finalists may still pick."""
    picked = set(round_.phrase.tried).difference(GIVEN)
    vowels = FINAL_VOWELS if VOWELS.intersection(round_.phrase.keys) else 0
    return FINAL_CONSONANTS - len(picked - VOWELS), vowels - len(picked & VOWELS)


def final_keys(round_: Round) -> set[str]:
    consonants, vowels = picks_left(round_)
    return {key for key in _untried(round_) if (vowels if key in VOWELS else consonants)}


def final_task(round_: Round) -> str:
    consonants, vowels = picks_left(round_)
    due = [count_of(consonants, "consonant")] * bool(consonants) + ["a vowel"] * vowels
    return f"Pick {' and '.join(due)}." if due and round_.phrase.hidden else "Solve the puzzle!"


def play_final(round_: Round, action: str, letter: str, guess: str) -> Round:
    if action == "solve" or (guess and not letter):
        return wheel.play(round_, "solve", guess=guess)
    if action or (key := round_.phrase.read_key(letter)) not in final_keys(round_):
        raise IllegalMove(final_task(round_))
    return _uncover(round_, key)
