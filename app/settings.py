"""The settings, each read from an environment variable. Help and docs come from this table."""

import os
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit


class CannotStart(Exception):
    """Recess cannot run like this. The text is one sentence for whoever starts it."""


@dataclass(frozen=True)
class Settings:
    state_dir: Path
    secret_key: str = ""
    puzzles: Path | None = None
    proxies: int = 0
    public_url: str = ""
    host_password: str = ""


def _path(text: str) -> Path:
    return Path(text).expanduser().absolute()


def _count(text: str) -> int:
    if text.strip() not in set("0123456789"):
        raise ValueError("must be a whole number from 0 to 9")
    return int(text)


def _url(text: str) -> str:
    parts = urlsplit(text.strip())
    if parts.scheme not in ("http", "https") or not parts.hostname or parts.query or parts.fragment:
        raise ValueError("must be an address such as https://school.example/recess")
    return parts.geturl().rstrip("/")


class Setting(NamedTuple):
    name: str
    read: Callable[[str], object]
    default: str
    help: str


SETTINGS = (
    Setting("RECESS_STATE_DIR", _path, "the user's data folder", "Holds the database and the key."),
    Setting("RECESS_SECRET_KEY", str, "generated and kept", "Signs and encrypts cookies."),
    Setting("RECESS_PUZZLES", _path, "the built-in puzzles", "A CSV file of PUZZLE,category."),
    Setting("RECESS_PROXIES", _count, "0", "How many proxies to trust for X-Forwarded headers."),
    Setting("RECESS_PUBLIC_URL", _url, "the address in use", "The address in links and QR codes."),
    Setting("RECESS_HOST_PASSWORD", str, "none", "Needed to make rooms and save shared lists."),
)


def read_settings(environ: Mapping[str, object] = os.environ) -> Settings:
    """An empty variable counts as not set."""
    values = {}
    for setting in SETTINGS:
        if text := str(environ.get(setting.name) or ""):
            try:
                values[setting.name.removeprefix("RECESS_").lower()] = setting.read(text)
            except ValueError as fault:
                raise CannotStart(f"{setting.name} {fault}, not {text!r}.") from None
    if "state_dir" not in values:
        from platformdirs import user_data_path

        values["state_dir"] = user_data_path("recess", appauthor=False)
    return Settings(**values)  # type: ignore[arg-type]  # Each `read` gives its field's type.
