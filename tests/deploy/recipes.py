import shlex
import subprocess

from tests.helpers.servers import ROOT

DOCS = (ROOT / "docs/hosting.md").read_text(encoding="utf-8")


def adapt(text, changes):
    for old, new in changes.items():
        assert old in text
        text = text.replace(old, str(new))
    return text


def recipe(start, changes):
    """The command in the docs that starts like this, with this test's own paths."""
    [line] = [line for line in DOCS.splitlines() if line.startswith(start)]
    return shlex.split(adapt(line, changes))


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, timeout=600, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done
