"""A Word document to rows of cells, much as if it had been copied and pasted."""

from collections.abc import Iterator
from itertools import zip_longest
from xml.etree.ElementTree import Element, ParseError, fromstring
from zipfile import ZipFile

from ...limits import LIST_BYTES
from ..tables import UnreadableFile
from ..tables.zips import ZIP_FAULTS
from . import sentences as say
from .headings import is_heading

BREAKS = {"br": "\n", "cr": "\n", "noBreakHyphen": "-"}
# Elements to skip: a text box's duplicate, text that has been moved elsewhere, and tab stops
UNSEEN = {"Fallback", "moveFrom", "pPr"}


def text_part(archive: ZipFile) -> str:
    """The name of the document's text in the zip. Empty if this is no Word document."""
    names = (name for name in archive.namelist() if name.endswith(".xml"))
    return min((name for name in names if name.startswith("word/document")), default="")


def blocks_of(archive: ZipFile) -> list[str | list[str]]:
    """The text of each paragraph and the cells of each table row, in order."""
    try:
        with archive.open(text_part(archive)) as part:
            xml = part.read(LIST_BYTES).decode()
        if "<!DOCTYPE" not in xml:  # Word writes none, and one could expand without end.
            return list(_blocks(fromstring(xml)))
    except (*ZIP_FAULTS, ParseError, RuntimeError, OSError) as fault:
        raise UnreadableFile(say.BAD_DOCUMENT()) from fault
    raise UnreadableFile(say.BAD_DOCUMENT())


def _outermost(element: Element, *names: str) -> Iterator[tuple[str, Element]]:
    """The elements with these names, however deep in content controls and the like they lie."""
    for child in element:
        name = child.tag.rpartition("}")[2]
        if name in names:
            yield name, child
        elif name not in UNSEEN:
            yield from _outermost(child, *names)


def _blocks(element: Element) -> Iterator[str | list[str]]:
    for name, block in _outermost(element, "p", "tr"):
        if name == "tr":
            yield from _table_rows([_lines(cell) for _, cell in _outermost(block, "tc")])
            continue
        pieces = _outermost(block, "t", "tab", "txbxContent", *BREAKS)
        yield "".join(_piece(*piece) for piece in pieces).strip("\n")
        for _, box in _outermost(block, "txbxContent"):
            yield from _blocks(box)


def _piece(name: str, element: Element) -> str:
    return {"t": element.text or "", "tab": "\t", **BREAKS}.get(name, "")


def _lines(cell: Element) -> list[str]:
    texts = (block if isinstance(block, str) else "\n".join(block) for block in _blocks(cell))
    return [line for text in texts for line in text.split("\n") if line.strip()]


def _table_rows(cells: list[list[str]]) -> Iterator[str | list[str]]:
    """Cells that each hold a list give a row for each line. A clue of two lines stays one clue."""
    labels = [cell for cell in cells if len(cell) == 1 and is_heading(cell[0])]
    lists = [cell for cell in cells if cell and cell not in labels]
    if 2 * sum(len(cell) > 1 for cell in lists) <= len(lists):
        yield [" ".join(cell) for cell in cells]
        return
    yield from (label for [label] in labels)
    for row in zip_longest(*lists, fillvalue=""):
        yield row[0] if len(row) == 1 else list(row)
