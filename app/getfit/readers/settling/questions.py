"""The questions about whose steps, which column and rows that cannot be read."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import islice

from ..apps import SEND_INSTEAD
from ..cells.vocabulary import fold
from ..outcomes import Option, Question, Remainder, Topic
from ..tally import Certainty, DayTable, NoSteps, Series, Tally, clip

PREVIEW_ROWS = 5
PREVIEW_COLUMNS = 6
MOST_OPTIONS = 500
ALL_MINE = Option("all", "These are not people: add them all up")


class Unsettled(Exception):
    """Carries a question out from wherever it comes up."""

    def __init__(
        self,
        remainder: Remainder,
        topic: Topic,
        text: str,
        options: Iterable[Option],
        preview: Iterable[tuple[str, ...]],
    ) -> None:
        offered = tuple(islice(options, MOST_OPTIONS))
        rows = tuple(islice(preview, PREVIEW_ROWS + 1))
        self.question = Question(topic, text, offered, rows, remainder)


def one_person(remainder: Remainder) -> Remainder:
    chosen = remainder.choices.person
    everyone = {s.person: s for tally in remainder.tallies for s in tally.series if s.person}
    shared = (tally for tally in remainder.tallies if any(s.person for s in tally.series))
    may_be_one = all(tally.people_are_guessed for tally in shared)
    if may_be_one and chosen == ALL_MINE.value:
        return replace(remainder, tallies=tuple(map(_as_one_person, remainder.tallies)))
    person = _match(chosen, everyone)
    if person is None:
        if len(everyone) > 1 or (everyone and chosen and not _names_a_part(chosen, remainder)):
            raise _whose(remainder, everyone, *([ALL_MINE] if may_be_one else []))
        return replace(remainder, tallies=tuple(_only(t, None) for t in remainder.tallies))
    tallies = (_only(tally, person) for tally in remainder.tallies)
    return _narrowed(remainder, tallies, f"These are the steps of {person}.")


def _only(tally: Tally, person: str | None) -> Tally:
    """The name goes, so that the question is settled for good. A file with no names stays."""
    is_shared = person is not None and any(series.person for series in tally.series)
    kept = (series for series in tally.series if series.person == person or not is_shared)
    return _joined(tally, list(kept))


def _as_one_person(tally: Tally) -> Tally:
    return replace(_only(tally, None), repeats="add") if tally.people_are_guessed else tally


def _joined(tally: Tally, parts: list[Series]) -> Tally:
    """With one series for each column."""
    joined = []
    for column in dict.fromkeys(series.column for series in parts):
        own = [series for series in parts if series.column == column]
        entries = sorted(entry for series in own for entry in series.entries)
        bad_rows = sorted(row for series in own for row in series.bad_rows)
        joined.append(Series("", column, tuple(entries), tuple(bad_rows)))
    return replace(tally, series=tuple(joined))


def one_table(remainder: Remainder, rivals: Sequence[Tally]) -> Remainder:
    """Choose among sheets or files that give different steps for the same days."""
    in_one_file = len({tally.file for tally in rivals}) == 1
    names = [tally.part if in_one_file else tally.file for tally in rivals]
    if len(set(names) - {""}) < len(names):
        names = [f"{name or 'Table'} ({number})" for number, name in enumerate(names, start=1)]
    name = _match(remainder.choices.person, names)
    if name is None:
        raise _whose(remainder, {n: t.series[0] for n, t in zip(names, rivals, strict=True)})
    dropped = {id(tally) for other, tally in zip(names, rivals, strict=True) if other != name}
    tallies = (tally for tally in remainder.tallies if id(tally) not in dropped)
    return _narrowed(remainder, tallies, f"These are the steps of {name}.")


def _whose(remainder: Remainder, everyone: dict[str, Series], *more: Option) -> Unsettled:
    rows = [
        (name, clip(entry.day), f"{entry.steps:,.0f}")
        for name, series in everyone.items()
        for entry in series.entries[:1]
    ]
    text = "There are steps for more than one person here. Which are yours?"
    if remainder.choices.person and not _match(remainder.choices.person, everyone):
        text = f"Nobody here is called “{clip(remainder.choices.person)}”. Which steps are yours?"
    options = [*(Option(name, name) for name in everyone), *more]
    return Unsettled(remainder, "person", text, options, [("Who", "Day", "Steps"), *rows])


def _names_a_part(chosen: str, remainder: Remainder) -> bool:
    return any(_match(chosen, (tally.part, tally.file)) for tally in remainder.tallies)


def one_column(remainder: Remainder) -> Remainder:
    """Where each person has a column, naming the person chooses the column."""
    names = [series.column for tally in remainder.tallies for series in tally.series]
    choices = remainder.choices
    if column := _match(choices.column, names) or _match(choices.person, names):
        tallies = (_with_column(tally, column) for tally in remainder.tallies)
        remainder = _narrowed(remainder, tallies, f"The steps came from the column “{column}”.")
    for tally in remainder.tallies:
        is_unknown = choices.column and not column
        if len(tally.series) > 1 or tally.certainty == Certainty.GUESSED or is_unknown:
            raise _which_column(remainder, tally)
    return remainder


def _with_column(tally: Tally, column: str) -> Tally:
    if series := tuple(series for series in tally.series if series.column == column):
        return replace(tally, series=series, certainty=Certainty.NAMED)
    return replace(tally, series=()) if tally.certainty == Certainty.GUESSED else tally


def _which_column(remainder: Remainder, tally: Tally) -> Unsettled:
    text = "Which column holds your steps?"
    if len(tally.series) == 1 and tally.certainty == Certainty.GUESSED:
        text = "Nothing in this file says just “steps”. Does this column hold your steps?"
    shown = tally.series[:PREVIEW_COLUMNS]
    cells = [{(e.line, e.day): f"{e.steps:,.0f}" for e in series.entries} for series in shown]
    days = sorted({key for column in cells for key in column})[:PREVIEW_ROWS]
    rows = [(clip(key[1]), *(column.get(key, "") for column in cells)) for key in days]
    options = (Option(series.column, series.column) for series in tally.series)
    headings = ("Day", *(series.column for series in shown))
    return Unsettled(remainder, "column", text, options, [headings, *rows])


def _match(chosen: str | None, names: Iterable[str]) -> str | None:
    alike = [name for name in names if chosen and fold(name) == fold(chosen.strip())]
    return chosen if chosen in alike else next(iter(alike), None)


def _narrowed(remainder: Remainder, tallies: Iterable[Tally], note: str) -> Remainder:
    kept = tuple(tally for tally in tallies if tally.series)
    return replace(remainder, tallies=kept, notes=tuple(dict.fromkeys((*remainder.notes, note))))


def skipped_rows(remainder: Remainder, tables: Sequence[DayTable]) -> list[str]:
    """A note on the rows that could not be read, once the user has agreed to go without them."""
    bad = [(table.tally, row) for table in tables for row in table.bad_rows]
    if not bad:
        return []
    places = [tally.place(row.line, len(tables) > 1) for tally, row in bad[:PREVIEW_ROWS]]
    listed = ", ".join(dict.fromkeys(places))
    listed += f" and {len(bad) - len(places):,} more" if len(bad) > len(places) else ""
    if remainder.choices.skip_bad_rows or not any(table.days for table in tables):
        return [f"Left out because it could not be read: {listed}."]
    rows = [(place, row.text, row.reason) for place, (_, row) in zip(places, bad, strict=False)]
    raise Unsettled(
        remainder,
        "skip_bad_rows",
        f"Part of this file cannot be read: {listed}. Put it right and send it again, or go on "
        "without that part.",
        [Option("yes", "Go on without it")],
        [("Where", "What it says", "What is wrong"), *rows],
    )


def nothing_readable(tables: Sequence[DayTable]) -> NoSteps:
    faults = [
        f"On {table.tally.place(row.line, len(tables) > 1)}, “{row.text}” {row.reason}."
        for table in tables
        for row in table.bad_rows[:2]
    ]
    return NoSteps(" ".join(["No day in this file can be read.", *faults[:2], SEND_INSTEAD]))
