"""Sets the children who made one kind of mistake the words that they made it in."""

from collections import defaultdict
from collections.abc import Sequence

from flask import abort, redirect, request, url_for
from flask.typing import ResponseReturnValue
from msgspec.structs import replace

from ...access.desks import own_desk
from ...access.hosting import require_host
from ...limits import TITLE_LENGTH
from ...moves import IllegalMove
from ...site import site
from ...store import assignments, lists, pupils, set_work
from ...store.classes import Class
from ...store.list_pages import pack
from ...store.quota import QuotaFull
from ...store.set_work import Whom
from ...web import word_lists
from ...wording import gettext as _
from ...words.capitals import COUNT, IGNORE, capitals_of
from ...words.entries import Entry, WordList
from ..access import asked_week, find_pupil, taught_class
from ..results.grid import Grid, grid_of, grids_of_pupil
from ..results.mistakes import Pattern, latest_grids, mistake_patterns
from .games import games_to_set
from .setting import set_list


def practise_mistake(code: str) -> ResponseReturnValue:
    """Takes `kind`, and either `week` for the class's summary or `pupil` for a child's."""
    class_, database = taught_class(code), site().database
    if "pupil" in request.form:
        pupil = find_pupil(class_, request.form["pupil"])
        grids = latest_grids(grids_of_pupil(database, pupil))
        back = url_for(".pupil", code=class_.code, pupil_id=pupil.id, practising=_kind())
    else:
        week = asked_week(class_)
        grids = [grid_of(database, week, pupils.of_class(database, class_.code))] if week else []
        back = url_for(".page", code=class_.code, week=week and week.id, practising=_kind())
    pattern = next((it for it in mistake_patterns(grids) if it.kind == _kind()), None)
    if pattern is None:
        abort(404, _("These results have no mistake of that kind."))
    require_host()  # A list is about to be made.
    try:
        _practise(class_.code, pattern, grids[0])
    except (IllegalMove, QuotaFull) as reason:
        abort(409, str(reason))
    return redirect(f"{back}#mistakes", 303)


def _kind() -> str:
    return request.form.get("kind", "")


def _practise(code: str, pattern: Pattern, grid: Grid) -> None:
    """A child who is practising another kind of mistake keeps those words too."""
    database, source = site().database, grid.assignment.source
    work = set_work.of_pupils(database, code)
    by_words: dict[tuple[Entry, ...], list[int]] = defaultdict(list)
    for pupil in pattern.pupils:
        own, entries = work.get(pupil.id), pattern.entries
        if own and own.is_extra and own.source.language == source.language:
            entries = [word.entry for word in assignments.words_to_ask(database, own)] + entries
        once_each = {entry.answer: replace(entry, id=0) for entry in entries}
        by_words[tuple(once_each.values())].append(pupil.id)
    capitals = COUNT if grid.rules.capitals or _kind() == "capital" else IGNORE
    for words, pupil_ids in by_words.items():
        _set(code, word_lists.list_to_play(_save_list(words, source, capitals)), pupil_ids)


def list_misses(class_: Class) -> str:
    """Saves a week's missed words as a list of the teacher's own, and gives its id."""
    require_host()
    database, week = site().database, asked_week(class_)
    grid = week and grid_of(database, week, pupils.of_class(database, class_.code))
    if not (grid and (missed := grid.to_reteach())):
        raise IllegalMove(_("Nobody has missed a word yet."))
    whole = grid.assignment.list_of(grid.words)
    return _save_list([word.entry for word, _count in missed], whole, capitals_of(whole))


def _save_list(entries: Sequence[Entry], source: WordList, capitals: str) -> str:
    """Gives its id. It goes on the desk, so that the teacher can print it or edit it."""
    words = replace(
        pack(entries, source.language, clue_language=source.clue_language),
        lower_case=source.lower_case,
        ignore_accents=source.ignore_accents,
        capitals=capitals,
    )
    # The title names no word, since its pupils may see it.
    title = _("To practise: %(title)s", title=source.title)[:TITLE_LENGTH]
    return lists.add(site().database, own_desk().id, title, words, shared=True)


def _set(code: str, words: WordList, pupil_ids: list[int]) -> None:
    database, game = site().database, games_to_set()[0].name
    with database.transaction():
        still_here = set_work.pupils_in(database, code, set_work.EVERYBODY).intersection(pupil_ids)
        if not still_here:  # They were removed a moment ago.
            raise IllegalMove(_("That pupil is not in this class."))
        for pupil_id, work in set_work.of_pupils(database, code).items():
            if pupil_id in pupil_ids and not work.is_extra:  # It is still their list of the week.
                set_work.note_had(database, work, [pupil_id])
        whom = Whom(pupils=tuple(sorted(still_here)))
        assignments.note_extra(database, set_list(database, code, words, game, "", whom))
