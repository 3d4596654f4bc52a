"""The built-in lists as a reader meets them: those in their own language come first."""

from msgspec.structs import replace

from ..language import reader
from ..site import site
from ..wording import gettext as _
from ..words import builtin, scheme
from ..words.builtin import Puzzles
from ..words.entries import WordList

DEFAULT_ID = "puzzles"  # Stands for the reader's own puzzles


def own_language() -> str:
    return builtin.content_language(reader.get().code)


def default_puzzles() -> Puzzles:
    """The host's own file comes before any language's."""
    if site().settings.puzzles or own_language() == "en":
        return site().puzzles
    return builtin.puzzles_in(own_language())


def find(list_id: str) -> WordList | None:
    if list_id == DEFAULT_ID:
        return _all_of(default_puzzles())
    if list_id.startswith("puzzles-"):
        return site().puzzles.categories.get(list_id)
    if list_id.startswith("pack-"):
        return builtin.packs().get(list_id)
    if week := scheme.find(list_id):
        return week.words
    for language in builtin.content_languages():
        if list_id.lower().startswith(f"{language.lower()}-"):
            categories = builtin.puzzles_in(language).categories.values()
            for words in (*_whole_lists(language), *categories):
                if words.id.lower() == list_id.lower():
                    return words
    return None


def choices() -> dict[str, list[WordList]]:
    """By heading. A list's title is translated, or in the language of its words or clues."""
    packs, categories = list(builtin.packs().values()), list(site().puzzles.categories.values())
    if own_language() == "en":
        return {_("Classroom packs"): packs, _("Puzzles by category"): categories}
    own = list(builtin.puzzles_in(own_language()).categories.values())
    return {
        _("Puzzles by category"): own,
        _("In English"): [*_whole_lists("en"), *packs, *categories],
    }


def _all_of(puzzles: Puzzles) -> WordList:
    return replace(puzzles.all, title=_("All puzzles"))


def _whole_lists(language: str) -> list[WordList]:
    titles = (_("Easy words"), _("Medium words"), _("Hard words"))
    piles = builtin.word_piles(language)
    levels = zip(builtin.LEVELS, titles, strict=True)
    puzzles = _all_of(builtin.puzzles_in(language))
    return [puzzles, *(replace(piles[level], title=title) for level, title in levels)]
