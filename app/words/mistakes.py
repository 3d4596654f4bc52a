"""What kind of mistake a wrong spelling is: the first kind that explains all of it."""

import re
from collections.abc import Callable, Sequence
from typing import Literal, get_args

from .alphabets import VOWELS
from .entries import Entry
from .homophones import homophones_of
from .letters import HALF_SPACE, key_of, small_letters, tidy
from .marking import Rules, comparable, without_accents

Mistake = Literal[
    "capital",
    "accent",
    "apostrophe",
    "space",
    "homophone",
    "doubling",
    "order",
    "vowel",
    "left-out",
    "extra",
    "other",
]
MISTAKES: tuple[Mistake, ...] = get_args(Mistake)


def kind_of_mistake(typed: str, entry: Entry, rules: Rules, in_list: Sequence[str] = ()) -> Mistake:
    """`typed` is a miss, and `in_list` the list's words. What `rules` let pass is no mistake."""
    typed, language = tidy(typed), rules.language

    def plain(text: str) -> str:
        text = comparable(small_letters(text, language), language)
        return text if rules.accents else without_accents(text, language)

    def alike_but_for(ignore: Callable[[str], object]) -> Callable[[str], bool]:
        return lambda right: ignore(right) == ignore(wrong)

    wrong, forms = plain(typed), entry.spellings
    if wrong in map(plain, entry.right_answers):
        return "capital" if rules.capitals else "other"
    explains: dict[Mistake, Callable[[str], bool]] = {
        "accent": alike_but_for(lambda text: without_accents(text, language)),
        "apostrophe": alike_but_for(lambda text: text.replace("'", "")),
        "space": alike_but_for(lambda text: re.sub(f"[- {HALF_SPACE}]", "", text)),
        "homophone": lambda right: wrong in homophones_of(right, language, map(plain, in_list)),
        "doubling": alike_but_for(lambda text: re.sub(r"(.)\1+", r"\1", text)),
        "order": alike_but_for(sorted),
        "vowel": lambda right: _only_vowels_differ(right, wrong),
        "left-out": lambda right: _is_within(wrong, right),
        "extra": lambda right: _is_within(right, wrong),
    }
    # A missing capital on top of another slip makes two mistakes, which no one kind explains.
    near = [plain(form) for form in forms if not (rules.capitals and _lacks_capital(typed, form))]
    return next(
        (kind for kind, fits in explains.items() if wrong and any(map(fits, near))), "other"
    )


def _lacks_capital(typed: str, form: str) -> bool:
    return any(char not in typed and char.lower() in typed for char in form if char.isupper())


def _only_vowels_differ(right: str, wrong: str) -> bool:
    if len(right) != len(wrong):
        return False
    swaps = [
        {key_of(due), key_of(got)} for due, got in zip(right, wrong, strict=True) if due != got
    ]
    return all(len(swap) == 2 and swap - {"Y"} <= VOWELS for swap in swaps)


def _is_within(short: str, long: str) -> bool:
    """Whether leaving letters out of `long` can give `short`."""
    rest = iter(long)
    return all(char in rest for char in short)
