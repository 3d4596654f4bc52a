"""Commands for the admin."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import click

from ..limits import HOST_LINK_SECONDS, MINUTE
from ..settings import CannotStart, read_settings
from ..store import admins, laptop
from ..store.backup import BackupRefused, back_up, restore
from ..store.database import DATABASE_FILE, Database
from ..store.health import is_blank
from ..store.keys import change_key


@contextmanager
def _refusing(work: str) -> Iterator[None]:
    """Turns whatever can go wrong with files into one sentence."""
    try:
        yield
    except (BackupRefused, CannotStart) as reason:
        raise click.ClickException(str(reason)) from None
    except OSError as fault:
        raise click.ClickException(f"Could not {work}: {fault.strerror}.") from None
    except sqlite3.Error as fault:
        raise click.ClickException(f"Could not {work}: {fault}.") from None


@click.command("backup")
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
def backup_command(file: Path) -> None:
    """Copy all state to one zip file, even while serving."""
    with _refusing(f"back up to {file}"):
        folder = read_settings().state_dir
        kept = back_up(folder, file)
    with suppress(sqlite3.Error), closing(Database(folder / DATABASE_FILE)) as database:
        laptop.note_backup(database)  # Only for the reminder, so a full disk may refuse it.
    click.echo(f"Backed up {folder} to {file}. It holds the secret key, so keep it private.")
    if kept:
        click.echo(f"The backup that was there is of another site, so it was kept as {kept}.")


@click.command("restore")
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
def restore_command(file: Path) -> None:
    """Put a backup back. Stop the server first."""
    with _refusing(f"restore {file}"):
        folder = read_settings().state_dir
        aside = restore(file, folder)
    click.echo(f"Restored {file} to {folder}.")
    if aside:
        click.echo(f"What was there before is in {aside}: delete it once all is well.")


@click.command("new-key")
@click.option("--forget-old", is_flag=True, help="For a leaked key. Ends every solo game.")
def new_key_command(forget_old: bool) -> None:
    """Change the secret key. Games in progress go on."""
    with _refusing("change the key"):
        change_key(read_settings(), keep_old=not forget_old)
    click.echo("The key is changed. Restart Recess to use it.")


@click.command("admin")
@click.option("--port", type=click.IntRange(1, 65535), default=8000, show_default=True)
def admin_command(port: int) -> None:
    """Print a link to the admin page, to clear up with no password."""
    with _refusing("make a link"):
        settings = read_settings()
        if is_blank(path := settings.state_dir / DATABASE_FILE):
            raise CannotStart(f"There is no site in {settings.state_dir}: check RECESS_STATE_DIR.")
        with closing(Database(path)) as database:
            token = admins.new_link(database)
    click.echo(f"{settings.public_url or f'http://localhost:{port}'}/admin/?pass={token}")
    click.echo(f"For {HOST_LINK_SECONDS // MINUTE} minutes it can delete anything: keep it safe.")
