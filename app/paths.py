"""Where the templates, static files and content are."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
# They lie inside the package once it is installed, and beside it in a checkout.
_ROOT = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent

TEMPLATES = _ROOT / "templates"
STATIC = _ROOT / "static"
DATA = _ROOT / "data"
