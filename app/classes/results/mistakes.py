"""Sorts the misses of some grids by their kind: who made each kind, and in which words."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from ...limits import MISTAKE_LISTS
from ...store.pupils import Pupil
from ...wording import gettext as _
from ...wording import ngettext
from ...words.entries import Entry
from ...words.mistakes import MISTAKES, Mistake
from .grid import Grid


class Pattern(NamedTuple):
    kind: Mistake
    pupils: list[Pupil]
    entries: list[Entry]  # The most often missed first

    @property
    def about_class(self) -> str:
        count = len(self.pupils)
        return {
            "capital": ngettext(
                "%(num)s pupil missed a capital", "%(num)s pupils missed a capital", count
            ),
            "accent": ngettext(
                "%(num)s pupil got an accent wrong", "%(num)s pupils got an accent wrong", count
            ),
            "apostrophe": ngettext(
                "%(num)s pupil got an apostrophe wrong",
                "%(num)s pupils got an apostrophe wrong",
                count,
            ),
            "space": ngettext(
                "%(num)s pupil got a space or a hyphen wrong",
                "%(num)s pupils got a space or a hyphen wrong",
                count,
            ),
            "homophone": ngettext(
                "%(num)s pupil wrote a word that sounds the same",
                "%(num)s pupils wrote a word that sounds the same",
                count,
            ),
            "doubling": ngettext(
                "%(num)s pupil mixed up single and double letters",
                "%(num)s pupils mixed up single and double letters",
                count,
            ),
            "order": ngettext(
                "%(num)s pupil put letters in the wrong order",
                "%(num)s pupils put letters in the wrong order",
                count,
            ),
            "vowel": ngettext(
                "%(num)s pupil chose the wrong vowel",
                "%(num)s pupils chose the wrong vowel",
                count,
            ),
            "left-out": ngettext(
                "%(num)s pupil left letters out", "%(num)s pupils left letters out", count
            ),
            "extra": ngettext("%(num)s pupil added letters", "%(num)s pupils added letters", count),
            "other": ngettext(
                "%(num)s pupil made other mistakes", "%(num)s pupils made other mistakes", count
            ),
        }[self.kind]

    @property
    def about_pupil(self) -> str:
        return {
            "capital": _("Missed a capital"),
            "accent": _("Got an accent wrong"),
            "apostrophe": _("Got an apostrophe wrong"),
            "space": _("Got a space or a hyphen wrong"),
            "homophone": _("Wrote a word that sounds the same"),
            "doubling": _("Mixed up single and double letters"),
            "order": _("Put letters in the wrong order"),
            "vowel": _("Chose the wrong vowel"),
            "left-out": _("Left letters out"),
            "extra": _("Added letters"),
            "other": _("Made other mistakes"),
        }[self.kind]


def mistake_patterns(grids: Sequence[Grid]) -> list[Pattern]:
    """The commonest kind first, and `other` last."""
    pupils: dict[Mistake, dict[int, Pupil]] = defaultdict(dict)
    counts: dict[Mistake, Counter[str]] = defaultdict(Counter)
    entries: dict[str, Entry] = {}
    for grid in grids:
        for row, cell, kinds in grid.with_mistakes():
            for kind in () if cell.word.is_dropped else set(kinds):
                pupils[kind][row.pupil.id] = row.pupil
                counts[kind][cell.word.spelling] += 1
                entries.setdefault(cell.word.spelling, cell.word.entry)
    found = [
        Pattern(kind, [*pupils[kind].values()], [entries[it] for it, _n in words.most_common()])
        for kind in MISTAKES
        if (words := counts[kind])
    ]
    return sorted(found, key=lambda it: (it.kind == "other", -len(it.pupils), -len(it.entries)))


def latest_grids(grids: Sequence[Grid]) -> list[Grid]:
    """Of one pupil's grids, newest first, the latest few that they spelt words in.

    They are all in one language, so that their words can make one list.
    """
    tried = [grid for grid in grids if any(row.tried for row in grid.rows)]
    languages = [grid.assignment.source.language.partition("-")[0] or "en" for grid in tried]
    alike = (grid for grid, it in zip(tried, languages, strict=True) if it == languages[0])
    return list(alike)[:MISTAKE_LISTS]
