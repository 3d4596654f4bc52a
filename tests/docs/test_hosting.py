"""The hosting pages say what the code and the example files say."""

import pytest

from app import limits
from app.settings import SETTINGS
from tests.helpers.servers import ROOT

HOSTING = (ROOT / "docs/hosting.md").read_text(encoding="utf-8")
PROTECTION = (ROOT / "docs/data-protection.md").read_text(encoding="utf-8")


def test_the_table_of_settings_is_the_one_in_the_code():
    rows = [f"| `{setting.name}` | {setting.help} | {setting.default} |" for setting in SETTINGS]
    assert [line for line in HOSTING.splitlines() if line.startswith("| `RECESS_")] == rows


@pytest.mark.parametrize("name", ["nginx.conf", "recess.service"])
def test_the_example_files_are_linked(name):
    assert f"(../deploy/{name})" in HOSTING


@pytest.mark.parametrize(
    ("thing", "kept"),
    [
        ("| A room:", f"| {limits.ROOM_SECONDS // limits.DAY} days"),
        ("| A step history", f"| {limits.HISTORY_SECONDS // limits.DAY} days"),
        ("| An encrypted copy", f"| {limits.UNDO_FORGET_SECONDS // limits.MINUTE} minutes"),
        ("exception is a break", f"over {limits.CLOCK_JUMP_SECONDS // limits.DAY} days"),
        ("does not count at all", f"over {limits.LONGEST_BREAK_SECONDS // limits.DAY} days"),
        ("| A question", f"| {limits.QUESTION_SECONDS // limits.MINUTE} minutes"),
        ("| A word list,", f"| {limits.LIST_SECONDS // limits.DAY} days"),
        ("| A word list that", f"| {limits.DRAFT_SECONDS // limits.DAY} day"),
        ("| A count", f"| {limits.PASSWORD_SECONDS // limits.MINUTE} minutes"),
        ("They are needed to play", f"for {limits.COOKIE_SECONDS // limits.DAY} days"),
    ],
)
def test_how_long_things_are_kept(thing, kept):
    [line] = [line for line in PROTECTION.splitlines() if thing in line]
    assert kept in line
