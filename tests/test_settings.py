import os

import pytest

from app.settings import SETTINGS, CannotStart
from app.store.database import DATABASE_FILE
from tests.helpers.servers import recess


@pytest.mark.parametrize(
    ("name", "value"),
    [
        *[("RECESS_PROXIES", value) for value in ("yes", "-1", "1.5", "10", " ", "²")],
        ("RECESS_PUBLIC_URL", "school.example"),
        ("RECESS_PUBLIC_URL", "ftp://school.example"),
        ("RECESS_PUBLIC_URL", "https://school.example:port"),
        ("RECESS_PUBLIC_URL", "https://[school"),
        ("RECESS_PUBLIC_URL", "https://school.example/a b"),
        ("RECESS_PUBLIC_URL", "https://school.example/?a=b"),
        ("RECESS_PUZZLES", "no such file.csv"),
    ],
)
def test_a_bad_value_is_named(make_app, name, value):
    with pytest.raises(CannotStart, match=f"^{name}[^\n]+$"):
        make_app(**{name: value})


def test_a_state_folder_that_is_a_file_is_named(make_app, tmp_path):
    (tmp_path / "state").touch()
    with pytest.raises(CannotStart, match=r"The state folder .*state cannot be used"):
        make_app()


def test_a_state_folder_that_became_read_only_is_named(app, make_app, monkeypatch):
    monkeypatch.setattr(os, "access", lambda path, mode: False)  # Root could write anyway.
    with pytest.raises(CannotStart, match="cannot be used: Permission denied"):
        make_app()


def test_a_damaged_database_is_named(app, make_app, tmp_path):
    (tmp_path / "state" / DATABASE_FILE).write_text("damaged" * 100)
    with pytest.raises(CannotStart, match="not a database"):
        make_app()


def test_help_lists_every_setting():
    text = " ".join(recess("--help").stdout.split())
    assert [setting for setting in SETTINGS if f"{setting.name}: {setting.help}" not in text] == []
