"""Lists in JSON: strings, pairs, objects, or a mapping from word to clue or category to words.

An entry's place in the list stands in for its line.
"""

import json
import re
from collections.abc import Iterable, Iterator

from ...tables import Row, UnreadableFile
from .columns import from_columns
from .headers import MOST_COLUMNS, take_header
from .names import Role, role_of
from .outcome import Candidate, Imported, check_count, shorten

OPENING = re.compile(r'\s*(?:\[\s*(?:["{\[\]]|\d+\s*,|null|true|false)|\{\s*["}])')
WRAPPERS = {"items", "entries", "list", "data", "cards", "wordlist", "word_list", "flashcards"}
SPACE = re.compile(r"\s*")
DEEPEST = 6
KEYS_READ = 16


def json_candidates(imported: Imported) -> Iterable[Candidate] | None:
    """None if the text is not meant to be JSON."""
    if not OPENING.match(imported.text):
        return None
    imported.separator = "field"
    left_out: list[str] = []
    items = []
    for item in _items(_parse(imported.text), "", 0, left_out):
        items.append(item)
        check_count(len(items))
    if left_out:
        names = ", ".join(f"“{shorten(name)}”" for name in list(dict.fromkeys(left_out))[:8])
        imported.notes.append(f"These parts of the JSON hold no entries: {names}.")
    header, rows = _as_table(items, imported)
    return from_columns(rows, header, imported)


def _parse(text: str) -> object:
    """One value, or a list of them where there is one on each line."""
    decoder = json.JSONDecoder(parse_int=str, parse_float=str, strict=False)
    values, place = [], len(text) - len(text.lstrip())
    try:
        while place < len(text):
            value, end = decoder.raw_decode(text, place)
            values.append(value)
            check_count(len(values))
            place = space.end() if (space := SPACE.match(text, end)) else end
    except json.JSONDecodeError as fault:
        where = f"line {fault.lineno}, column {fault.colno}"
        raise UnreadableFile(f"This JSON is broken at {where}: {fault.msg}.") from None
    except RecursionError:
        raise UnreadableFile("This JSON is nested too deeply to be a word list.") from None
    return values[0] if len(values) == 1 else values


def _items(value: object, group: str, depth: int, left_out: list[str]) -> Iterator[object]:
    """Each entry, as a string, a list of cells or a mapping. `group` is the category so far."""
    if depth > DEEPEST:
        raise UnreadableFile("This JSON is nested too deeply to be a word list.")
    if isinstance(value, list):
        for item in value:
            if isinstance(item, dict) and (_is_group(item) or _is_pair(item)):
                yield from _items(item, group, depth + 1, left_out)
            else:
                yield _in_group(item, group)
    elif isinstance(value, dict):
        yield from _items_of_mapping(value, group, depth, left_out)


def _in_group(item: object, group: str) -> object:
    if not group or isinstance(item, list):
        return item
    return {"category": group, **item} if isinstance(item, dict) else [item, group]


def _is_wrapper(name: str, value: object) -> bool:
    is_named = name.lower() in WRAPPERS or role_of(name) in (Role.WORD, Role.ANSWER)
    return is_named and isinstance(value, list | dict)


def _is_group(mapping: dict[str, object]) -> bool:
    """`{"category": "Pets", "words": [...]}`, as against `{"word": "cat", "tags": [...]}`."""
    return not _is_entry(mapping) and any(_is_wrapper(*item) for item in mapping.items())


def _is_entry(mapping: dict[str, object]) -> bool:
    return any(isinstance(mapping[name], str) and role_of(name) <= Role.WORD for name in mapping)


def _is_pair(mapping: dict[str, object]) -> bool:
    """`{"cat": "a pet"}`"""
    return len(mapping) == 1 and all(role_of(name) is Role.UNKNOWN for name in mapping)


def _items_of_mapping(
    mapping: dict[str, object], group: str, depth: int, left_out: list[str]
) -> Iterator[object]:
    check_count(len(mapping))
    if _is_entry(mapping) and all(role_of(name) is not Role.UNKNOWN for name in mapping):
        yield mapping
        return
    has_lists = any(isinstance(value, list) for value in mapping.values())
    is_wrapped = has_lists or _is_group(mapping)
    labels = [name for name in mapping if role_of(name) is Role.CATEGORY] if is_wrapped else []
    group = next((_text(mapping[name]) for name in labels if isinstance(mapping[name], str)), group)
    for name, value in mapping.items():
        if _is_wrapper(name, value):
            yield from _items(value, group, depth + 1, left_out)
        elif isinstance(value, list) and role_of(name) is not Role.OTHER:
            yield from _items(value, name, depth + 1, left_out)
        elif isinstance(value, dict):
            yield from _named_mapping(name, value, depth, left_out)
        elif not is_wrapped:
            yield [name, value]
        elif name not in labels:
            left_out.append(name)


def _named_mapping(
    name: str, mapping: dict[str, object], depth: int, left_out: list[str]
) -> Iterator[object]:
    if _is_entry(mapping):  # {"1": {"word": "cat"}}
        yield mapping
    elif any(role_of(key) in (Role.CLUE, Role.CATEGORY) for key in mapping) and not _is_group(
        mapping
    ):  # {"cat": {"clue": "a pet"}}
        yield {"word": name, **mapping}
    elif name.lower() in ("meta", "metadata", "info", "settings"):
        left_out.append(name)
    else:
        yield from _items(mapping, name, depth + 1, left_out)


def _as_table(items: list[object], imported: Imported) -> tuple[Row | None, list[Row]]:
    keys = dict.fromkeys(key for item in items if isinstance(item, dict) for key in item)
    known_first = sorted(list(keys)[:MOST_COLUMNS], key=lambda key: role_of(key) is Role.UNKNOWN)
    names = sorted(known_first[:KEYS_READ], key=role_of)
    rows = []
    for place, item in enumerate(items, 1):
        cells = item if isinstance(item, list) else [item]
        if isinstance(item, dict):
            cells = [item.get(name) for name in names]
        row = Row.tidy(place, [_text(cell) for cell in cells])
        rows.append(row if row.cells else Row(place, [""]))
    if names:
        return Row(0, [_text(name) for name in names]), rows
    return take_header(rows, imported) if items and isinstance(items[0], list) else (None, rows)


def _text(value: object) -> str:
    if isinstance(value, list):
        return ", ".join(_text(part) for part in value if isinstance(part, str))
    # JSON can spell half a character, which nothing can store.
    return value.encode(errors="ignore").decode() if isinstance(value, str) else ""
