"""The secret key, made once and kept in the state folder."""

import hmac
import secrets
import shutil
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from ..settings import CannotStart, Settings
from .atomic_file import atomic_file, unless_present

KEY_FILE = "secret.key"
FORMAT = 1
OLD_KEYS_KEPT = 12


class KeyFile(Struct, frozen=True):
    format: int
    site: str  # In cookie names, so that two copies on one host keep their cookies apart
    salt: str  # Makes a key from RECESS_SECRET_KEY hard to guess, even if that is short
    keys: Annotated[tuple[str, ...], msgspec.Meta(min_length=1)]  # Newest first


class Keys(Struct, frozen=True):
    site: str
    secrets: tuple[str, ...]  # The first signs and encrypts; all are accepted.

    def derive(self, purpose: str) -> list[bytes]:
        """32-byte keys for one purpose, newest first."""
        return [hmac.digest(key.encode(), purpose.encode(), "sha256") for key in self.secrets]


def load_keys(settings: Settings) -> Keys:
    path = settings.state_dir / KEY_FILE
    if not path.exists():
        new = KeyFile(FORMAT, secrets.token_hex(3), secrets.token_hex(16), (secrets.token_hex(32),))
        with atomic_file(path, publish=unless_present) as draft:
            draft.write_bytes(msgspec.json.encode(new))
    stored = read_key_file(path)
    chosen = [stored.salt + settings.secret_key] if settings.secret_key else []
    retired = [stored.salt + settings.old_secret_key] if settings.old_secret_key else []
    return Keys(stored.site, (*chosen, *stored.keys, *retired))


def change_key(settings: Settings, *, keep_old: bool) -> None:
    """An old key that is kept still opens the cookies that it made, but makes no new ones."""
    path = settings.state_dir / KEY_FILE
    if not path.exists():
        raise CannotStart(f"There is no key in {settings.state_dir}: check RECESS_STATE_DIR.")
    if settings.secret_key and keep_old:
        raise CannotStart("RECESS_SECRET_KEY is set: move it to RECESS_OLD_SECRET_KEY instead.")
    stored, owner = read_key_file(path), path.stat()
    keys = (secrets.token_hex(32), *stored.keys[: OLD_KEYS_KEPT if keep_old else 0])
    with atomic_file(path) as draft:
        draft.write_bytes(msgspec.json.encode(replace(stored, keys=keys)))
        if draft.stat().st_uid != owner.st_uid:  # Under sudo. The server must still read it.
            shutil.chown(draft, owner.st_uid, owner.st_gid)


def read_key_file(path: Path) -> KeyFile:
    try:
        stored = msgspec.json.decode(path.read_bytes(), type=KeyFile)
    except (msgspec.DecodeError, UnicodeDecodeError):
        raise CannotStart(f"The key file {path} is damaged: restore or delete it.") from None
    if stored.format > FORMAT:
        raise CannotStart(f"The key file {path} was written by a newer Recess.")
    return stored
