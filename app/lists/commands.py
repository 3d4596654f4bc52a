import click


@click.command("list")
def list_command() -> None:
    """Show what a word list would import as."""
