"""`recess list`: what a word list would import as."""

import json
from typing import IO, get_args

import click

from ..moves import count_of
from ..tables import UnreadableFile
from ..words.importing import Imported, Layout, Reading, import_text, text_of_file


@click.command("list")
@click.argument("file", type=click.File("rb"))
@click.option("--json", "as_json", is_flag=True, help="Print entries, skipped and notes as JSON.")
@click.option("--swap", is_flag=True, help="Swap the answers and the clues.")
@click.option(
    "--layout",
    type=click.Choice(get_args(Layout)),
    help="What a line holds: an answer and its clue, several answers, or one. Default: a guess.",
)
@click.option("--keep-titles", is_flag=True, help="Play what looks like a title or header, too.")
def list_command(
    file: IO[bytes],
    as_json: bool,
    swap: bool,
    layout: Layout | None,
    keep_titles: bool,
) -> None:
    """Show what a word list would import as. FILE may be - for standard input."""
    try:
        text, notes = text_of_file(file)
        imported = import_text(text, Reading(layout, swap, keep_titles))
    except UnreadableFile as reason:
        raise click.ClickException(str(reason)) from None
    imported.notes[:0] = notes
    if not imported.entries:
        raise click.ClickException("\n".join([imported.why_empty, *_skipped_lines(imported)]))
    # As bytes, because a Windows pipe would otherwise refuse most alphabets.
    click.echo((_as_json(imported) if as_json else _as_text(imported)).encode())


def _as_json(imported: Imported) -> str:
    result = {
        "entries": [{"answer": entry.answer, "clue": entry.clue} for entry in imported.entries],
        "skipped": [
            {"line": line, "text": text, "reason": reason}
            for line, text, reason, _ in imported.skipped
        ],
        "notes": imported.notes,
    }
    return json.dumps(result)


def _as_text(imported: Imported) -> str:
    width = max(len(entry.answer) for entry in imported.entries)
    entries = [f"{entry.answer:{width}}  {entry.clue}".rstrip() for entry in imported.entries]
    total = f"{count_of(len(entries), 'word')} to play, {len(imported.skipped):,} skipped."
    return "\n".join([*entries, "", total, *imported.notes, *_skipped_lines(imported)])


def _skipped_lines(imported: Imported) -> list[str]:
    return [str(skipped) for skipped in imported.skipped]
