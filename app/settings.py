"""The settings, each read from an environment variable. Help and docs come from this table."""

import os
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit

from msgspec import Struct

from .data_folder import data_folder


class CannotStart(Exception):
    """Recess cannot run like this. The text is one sentence for whoever starts it."""


class Settings(Struct, frozen=True):
    state_dir: Path
    secret_key: str = ""
    old_secret_key: str = ""
    puzzles: Path | None = None
    proxies: int = 0
    public_url: str = ""
    host_password: str = ""

    def __repr__(self) -> str:
        return f"<Settings for {self.state_dir}>"  # Never the keys or the password


def _path(text: str) -> Path:
    return Path(os.path.expanduser(text)).absolute()  # noqa: PTH111  # Path's own may raise.


def _text(text: str) -> str:
    """Bytes that are not UTF-8 reach us as lone surrogates, which nothing could sign."""
    return text.encode(errors="backslashreplace").decode()


def _count(text: str) -> int:
    if text.strip() not in set("0123456789"):
        raise ValueError("must be a whole number from 0 to 9")
    return int(text)


def _url(text: str) -> str:
    with suppress(ValueError):  # A bracket or a port that makes no sense
        parts = urlsplit(text.strip())
        plain = text.strip().isprintable() and not set(text.strip()) & set(" ?#@")
        if plain and parts.scheme in ("http", "https") and parts.hostname and parts.port != 0:
            return parts.geturl().rstrip("/")
    raise ValueError("must be an address such as https://school.example/recess")


class Setting(NamedTuple):
    name: str
    read: Callable[[str], object]
    default: str
    help: str


SETTINGS = (
    Setting(
        "RECESS_STATE_DIR",
        _path,
        "the user's data folder",
        "Holds the database and the secret key.",
    ),
    Setting("RECESS_SECRET_KEY", _text, "generated and kept", "Signs and encrypts cookies."),
    Setting("RECESS_OLD_SECRET_KEY", _text, "none", "The one before, so that games go on."),
    Setting("RECESS_PUZZLES", _path, "the built-in puzzles", "A CSV file of PUZZLE,category."),
    Setting("RECESS_PROXIES", _count, "0", "How many proxies to trust for X-Forwarded headers."),
    Setting("RECESS_PUBLIC_URL", _url, "the address in use", "The address in links and QR codes."),
    Setting(
        "RECESS_HOST_PASSWORD",
        _text,
        "none",
        "Needed to make rooms and classes, and to save shared lists.",
    ),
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
        values["state_dir"] = data_folder()
    return Settings(**values)  # type: ignore[arg-type]  # Each `read` gives its field's type.
