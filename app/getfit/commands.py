import click


@click.command("steps")
def steps_command() -> None:
    """Chart step files in the terminal."""
