"""Brings every catalogue in translations/ into line with the source, and starts new ones.

python data/update_translations.py [CODE ...]
"""

import sys
from datetime import UTC, datetime
from functools import cache
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_dir
from babel.messages.pofile import read_po, write_po

ROOT = Path(__file__).resolve().parents[1]
FOLDER = ROOT / "data" / "translations"
KEYWORDS = {**DEFAULT_KEYWORDS, "Sentence": (2,), "Plural": (2, 3)}
JINJA = {"trimmed": "true", "newstyle_gettext": "true", "silent": "false"}
SOURCES = [("app", "**.py", "python", {}), ("templates", "**", "jinja2", JINJA)]


@cache
def extracted() -> Catalog:
    """Every message of the source, with the files that use it and any note for translators."""
    template = Catalog(project="Recess")
    for folder, pattern, method, options in SOURCES:
        for name, _, message, notes, _ in extract_from_dir(
            ROOT / folder, [(pattern, method)], {pattern: options}, KEYWORDS, ["Translators:"]
        ):
            where = Path(folder, name).as_posix()
            template.add(message, locations=[(where, 0)], auto_comments=notes)
    return template


def load(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file, abort_invalid=True)


def save(path: Path, catalogue: Catalog) -> None:
    with path.open("wb") as file:
        write_po(file, catalogue, width=100, include_lineno=False, ignore_obsolete=True)


def started(code: str) -> Catalog:
    return Catalog(
        code.replace("-", "_"),
        header_comment="# The sentences of Recess. See docs/translating.md.",
        project="Recess",
        version="1",
        revision_date=datetime.now(UTC),
        fuzzy=False,
    )


def main(new_codes: list[str]) -> None:
    for path in sorted({*FOLDER.glob("*.po"), *(FOLDER / f"{code}.po" for code in new_codes)}):
        catalogue = load(path) if path.exists() else started(path.stem)
        catalogue.update(extracted(), no_fuzzy_matching=True, update_creation_date=False)
        save(path, catalogue)


if __name__ == "__main__":
    main(sys.argv[1:])
