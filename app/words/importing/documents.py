"""A Word document to text, much as if it had been copied and pasted."""

from xml.etree.ElementTree import Element, ParseError, fromstring
from zipfile import ZipFile

from ...limits import LIST_BYTES
from ...tables import ZIP_FAULTS, UnreadableFile

DOCUMENT = "word/document.xml"
CANNOT_READ = "This Word document is too long or is damaged. Copy its words and paste them."
BREAKS = {"p": "\n", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}


def paragraphs_and_rows(archive: ZipFile) -> list[str | list[str]]:
    """The text of each paragraph and the cells of each table row, in order."""
    blocks: list[str | list[str]] = []
    for block in _document(archive).iterfind("{*}body/*"):
        if rows := block.findall("{*}tr"):
            blocks += ([_text(cell) for cell in row.iterfind("{*}tc")] for row in rows)
        else:
            blocks.append(_text(block))
    return blocks


def _document(archive: ZipFile) -> Element:
    try:
        with archive.open(DOCUMENT) as part:
            xml = part.read(LIST_BYTES).decode()
        if "<!DOCTYPE" not in xml:  # Word writes none, and one could expand without end.
            return fromstring(xml)
    except (*ZIP_FAULTS, ParseError, RuntimeError, OSError) as fault:
        raise UnreadableFile(CANNOT_READ) from fault
    raise UnreadableFile(CANNOT_READ)


def _text(block: Element) -> str:
    return "".join(map(_piece, block.iter())).strip("\n")


def _piece(element: Element) -> str:
    name = element.tag.rpartition("}")[2]
    if name == "t":
        return element.text or ""
    if name == "tab" and not element.attrib:  # One with attributes only sets a tab stop.
        return "\t"
    return BREAKS.get(name, "")
