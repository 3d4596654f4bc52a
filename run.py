"""Sets Recess up in .venv, then runs it. Needs nothing but Python.

python3 run.py          serves the games
python3 run.py test     runs the tests; further arguments go to pytest
python3 run.py bench    runs the benchmarks
python3 run.py ARGS     runs `recess ARGS`; try --help
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path

# This comes first, because an older Python cannot even define the functions below.
if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit(f"Recess needs Python 3.11 or newer, and this is Python {sys.version.split()[0]}.")

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
LOG = VENV / "install.log"
IN_PARALLEL = ("-n", "logical", "--maxprocesses", "4")
BROWSERS = ("chromium", "chromium-browser", "google-chrome")


def main(arguments: list[str]) -> None:
    if arguments[:1] == ["test"]:
        set_up(for_tests=True)
        fetch_browser()
        os.chdir(ROOT)
        hand_over("-m", "pytest", *IN_PARALLEL, *arguments[1:])
    elif arguments[:1] == ["bench"]:
        set_up(for_tests=False)
        os.chdir(ROOT)
        hand_over("-m", "benchmarks", *arguments[1:])
    else:
        set_up(for_tests=False)
        # Run from the checkout itself, so that it still starts after the folder has been moved.
        os.environ["PYTHONPATH"] = str(ROOT)
        hand_over("-P", "-m", "app", *arguments)


def set_up(*, for_tests: bool) -> None:
    """Installs, unless a stamp shows that these very requirements were installed before."""
    stamps = [VENV / "ready-to-serve", *([VENV / "ready-to-test"] if for_tests else [])]
    if PYTHON.exists() and stamps[-1].exists() and stamps[-1].read_bytes() == requirements():
        return
    say("Setting Recess up. This needs the internet, and may take a minute.")
    if not venv_works():
        make_venv()
    install(".[test]" if for_tests else ".")
    for stamp in stamps:
        stamp.write_bytes(requirements())


def requirements() -> bytes:
    files = [(ROOT / name).read_bytes() for name in ("requirements.txt", "pyproject.toml")]
    return b"\n".join([PYTHON.resolve().name.encode(), *files])


def venv_works() -> bool:
    """False if it is missing, half made, or made by another version of Python."""
    try:
        answer = subprocess.run([PYTHON, "-m", "pip", "--version"], capture_output=True)
    except OSError:
        return False
    return f"(python {sys.version_info.major}.{sys.version_info.minor})".encode() in answer.stdout


def make_venv() -> None:
    try:
        import ensurepip  # noqa: F401  # Debian and Ubuntu leave this part of venv out.
        import venv
    except ImportError:
        sys.exit("Python's venv module is missing: install it (`sudo apt install python3-venv`).")
    try:
        venv.create(VENV, clear=True, with_pip=True, symlinks=os.name != "nt")
    except (subprocess.CalledProcessError, ValueError):
        sys.exit(f"Python's venv module could not make {VENV}: delete it, and check the disk.")


def install(target: str) -> None:
    pip = [str(PYTHON), "-m", "pip", "install", "--disable-pip-version-check", "--prefer-binary"]
    with LOG.open("wb") as log:
        done = subprocess.run([*pip, "--editable", target], cwd=ROOT, stdout=log, stderr=log)
    if done.returncode:
        sys.exit(f"The install failed: check the internet connection, or see why in {LOG}.")


def fetch_browser() -> None:
    if any(map(shutil.which, BROWSERS)):
        return
    if subprocess.run([PYTHON, "-m", "playwright", "install", "chromium"]).returncode:
        say("No browser could be fetched: install Chromium, or the browser tests will fail.")


def hand_over(*arguments: str) -> None:
    """Becomes the Python in .venv, so that Ctrl+C and the exit status are its own."""
    if os.name != "nt":
        os.execv(PYTHON, [str(PYTHON), *arguments])
    # Windows cannot replace a process, so this one waits, and leaves Ctrl+C to the other.
    import signal

    signal.signal(signal.SIGINT, lambda *_: None)
    sys.exit(subprocess.call([PYTHON, *arguments]))


def say(news: str) -> None:
    print(news, file=sys.stderr, flush=True)  # Standard output may be on its way to a file.


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit("Stopped. Run the same command again to carry on.")
    except OSError as fault:
        sys.exit(f"Recess cannot be set up in {VENV}: {fault.strerror}.")
