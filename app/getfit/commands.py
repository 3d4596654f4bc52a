"""`recess steps`."""

from pathlib import Path
from typing import Any
from zoneinfo import available_timezones

import click

from ..readers.steps.settling.time_zone import AS_WRITTEN
from .terminal import show_steps


def _known_zone(_context: click.Context, _option: click.Parameter, zone: str) -> str:
    if zone != AS_WRITTEN and zone not in available_timezones():
        raise click.BadParameter("Name a time zone, such as Europe/London.")
    return zone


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
@click.option(
    "--rising",
    type=click.Choice(["daily", "running"]),
    help="For figures that go up from day to day.",
)
@click.option(
    "--time-zone",
    metavar="ZONE",
    default=AS_WRITTEN,
    callback=_known_zone,
    help="Where the steps were walked, such as Europe/London, for a file that is timed in UTC.",
)
@click.option("--skip-bad-rows", is_flag=True, help="Go on without rows that cannot be read.")
def steps_command(**options: Any) -> None:
    """Chart step files in the terminal."""
    show_steps(**options)
