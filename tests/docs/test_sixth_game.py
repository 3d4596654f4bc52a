"""Follows docs/architecture.md on a scratch copy."""

import re
import shutil

from ..servers import ROOT, Server

FILE_AND_CODE = r"^`(\S+)`[^\n]*:\n\n```\w+\n(.*?)```"


def add_the_game(copy):
    for folder in ("app", "templates", "static", "data"):
        shutil.copytree(ROOT / folder, copy / folder)
    guide = (ROOT / "docs/architecture.md").read_text(encoding="utf-8")
    files = [*re.findall(FILE_AND_CODE, guide, re.M | re.S), ("app/higher/__init__.py", "")]
    for name, code in files:
        (copy / name).parent.mkdir(exist_ok=True)
        (copy / name).write_text(code, encoding="utf-8")
    games = copy / "app/games.py"
    games.write_text(games.read_text().replace("GAMES = (", 'GAMES = (\n    "higher",'))


def test_the_guide_gives_a_game_that_can_be_won(tmp_path):
    add_the_game(tmp_path)
    with Server(cwd=tmp_path) as server:
        visitor = server.visitor(audit=True)
        assert "higher" in visitor.open("/").facts("game")
        page = visitor.open("/higher/").send(number="lots")
        assert page.fact("message") == "Type a number from 1 to 100."
        low, high = 1, 100
        for _ in range(7):
            middle = (low + high) // 2
            page = page.send(number=middle)
            if page.fact("message").startswith("Yes!"):
                break
            low, high = (
                (middle + 1, high) if "Higher" in page.fact("message") else (low, middle - 1)
            )
        assert page.fact("message") == "Yes! Now find my next number."
