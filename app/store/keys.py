"""The secret key, made once and kept in the state folder."""

import hmac
import os
import secrets
import tempfile
from dataclasses import dataclass
from pathlib import Path

import msgspec

from ..settings import CannotStart, Settings

KEY_FILE = "secret.key"
FORMAT = 1


@dataclass(frozen=True)
class KeyFile:
    format: int
    site: str  # In cookie names, so that two copies on one host keep their cookies apart
    salt: str  # Makes a key from RECESS_SECRET_KEY hard to guess, even if that is short
    keys: tuple[str, ...]  # Newest first


@dataclass(frozen=True)
class Keys:
    site: str
    secrets: tuple[str, ...]  # The first signs and encrypts; all are accepted.

    def derive(self, purpose: str) -> list[bytes]:
        """32-byte keys for one purpose, newest first."""
        return [hmac.digest(key.encode(), purpose.encode(), "sha256") for key in self.secrets]


def load_keys(settings: Settings) -> Keys:
    stored = read_key_file(settings.state_dir / KEY_FILE)
    chosen = (stored.salt + settings.secret_key,) if settings.secret_key else ()
    return Keys(stored.site, chosen + stored.keys)


def read_key_file(path: Path) -> KeyFile:
    if not path.exists():
        _create(path)
    try:
        stored = msgspec.json.decode(path.read_bytes(), type=KeyFile)
    except msgspec.DecodeError:
        raise CannotStart(f"The key file {path} is damaged: restore or delete it.") from None
    if stored.format > FORMAT:
        raise CannotStart(f"The key file {path} was written by a newer Recess.")
    return stored


def _create(path: Path) -> None:
    new = KeyFile(FORMAT, secrets.token_hex(3), secrets.token_hex(16), (secrets.token_hex(32),))
    # Written whole (mode 0600) and then linked, so racing workers all read the one that won.
    with tempfile.NamedTemporaryFile(dir=path.parent) as draft:
        draft.write(msgspec.json.encode(new))
        draft.flush()
        os.fsync(draft.fileno())
        try:
            os.link(draft.name, path)
        except FileExistsError:
            return
