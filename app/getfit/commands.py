"""`recess steps`. Every command loads this module, so it imports the rest only when run."""

import sys
from collections.abc import Iterable
from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

if TYPE_CHECKING:
    from .readers import Question, Steps
    from .summary import Summary

_OPTIONS_SHOWN = 40


@click.command("steps")
@click.argument(
    "files",
    metavar="FILE...",
    nargs=-1,
    required=True,
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
)
@click.option("--goal", metavar="N", help="Steps a day, from 1000 to 20000. Default: 10000.")
@click.option("--json", "as_json", is_flag=True, help="Print JSON in place of the chart.")
@click.option("--person", help="Whose steps to read, if the file holds several people's.")
@click.option("--column", help="The column that holds the steps.")
@click.option("--date-order", type=click.Choice(["dmy", "mdy"]), help="Day or month first.")
@click.option(
    "--repeats",
    type=click.Choice(["add", "largest", "once"]),
    help="For a date that is on several rows.",
)
@click.option("--skip-bad-rows", is_flag=True, help="Go on without rows that cannot be read.")
def steps_command(files: tuple[Path, ...], goal: str | None, as_json: bool, **answers: Any) -> None:
    """Chart step files in the terminal."""
    from .summary import BAD_GOAL, USUAL_GOAL, Bar, Summary, typed_goal

    daily_goal = USUAL_GOAL if goal is None else typed_goal(goal)
    if daily_goal is None:
        raise click.ClickException(str(BAD_GOAL))
    steps = _read(files, answers)
    summary = Summary(tuple(Bar(day, count) for day, count in steps.days), daily_goal)
    click.echo(_json(steps, summary) if as_json else _harmless(_report(steps, summary)))


def _read(paths: Iterable[Path], answers: dict[str, Any]) -> "Steps":
    from ..tables import UnreadableFile
    from .readers import Choices, Question, read_steps

    try:
        with ExitStack() as stack:
            files = [(path.name, stack.enter_context(path.open("rb"))) for path in paths]
            if not all(stream.seekable() for _, stream in files):
                raise OSError("A pipe cannot be read. Save it as a file first.")
            outcome = read_steps(files, Choices(**answers))
    except (UnreadableFile, OSError) as reason:
        raise click.ClickException(_harmless([str(reason)])) from None
    if isinstance(outcome, Question):
        click.echo(_harmless(_asking(outcome)), err=True)
        sys.exit(1)
    return outcome


def _asking(question: "Question") -> list[str]:
    import shlex

    flag = "--" + question.topic.replace("_", "-")
    lines = [str(question.text), *("  " + " | ".join(map(str, row)) for row in question.preview)]
    if question.topic == "skip_bad_rows":
        return [*lines, f"To go on without what cannot be read, add {flag}"]
    lines.append("Run this again with one of:")
    for value, label in question.options[:_OPTIONS_SHOWN]:
        lines.append(
            f"  {flag} {shlex.quote(value)}" + (f"  ({label})" if str(label) != value else "")
        )
    if len(question.options) > _OPTIONS_SHOWN:
        lines.append(f"  and {len(question.options) - _OPTIONS_SHOWN:,} more")
    return lines


def _report(steps: "Steps", summary: "Summary") -> list[str]:
    from .text_chart import text_chart
    from .weeks import is_one_week

    return [
        *text_chart(summary),
        "",
        f"Total: {summary.total:,}",
        f"Average: {summary.average:,}",
        summary.message(is_one_week(steps)).text,
        *(f"Note: {note}" for note in steps.notes),
    ]


def _json(steps: "Steps", summary: "Summary") -> str:
    import json

    return json.dumps(
        {
            "days": [day._asdict() for day in steps.days],
            "total": summary.total,
            "average": summary.average,
            "reached": summary.reached,
            "goal": summary.goal,
            "notes": list(map(str, steps.notes)),
        }
    )


def _harmless(lines: Iterable[str]) -> str:
    """Text without control codes, and without characters that this terminal lacks."""
    from .labels import printable

    encoding = sys.stdout.encoding or "ascii"
    return "\n".join(map(printable, lines)).encode(encoding, "replace").decode(encoding)
