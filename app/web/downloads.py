"""CSV downloads that open rightly, and harmlessly, in a spreadsheet."""

import csv
import io
from collections.abc import Iterable

from flask import Response, send_file

# A spreadsheet runs a cell that starts with one of these as a formula.
FORMULA_STARTS = tuple("=+-@＝＋－＠\t\r\n")
# A sentence may hold these for a page's sake. In a cell, unseen, they would spoil a search.
NO_ISOLATES = str.maketrans("", "", "\N{FIRST STRONG ISOLATE}\N{POP DIRECTIONAL ISOLATE}")


def csv_download(filename: str, rows: Iterable[Iterable[object]]) -> Response:
    text = io.StringIO()
    # All text is quoted, so a semicolon or a tab inside it never starts a cell of its own.
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(map(_inert, row) for row in rows)
    # The byte order mark tells Excel that this is UTF-8.
    return download(filename, text.getvalue().encode("utf-8-sig"), "text/csv")


def download(filename: str, content: bytes, mimetype: str) -> Response:
    response = send_file(io.BytesIO(content), mimetype, as_attachment=True, download_name=filename)
    response.headers["Cache-Control"] = "no-store"
    return response


def _inert(cell: object) -> object:
    if not isinstance(cell, str):
        return cell
    text = cell.translate(NO_ISOLATES)
    return f"'{text}" if text.startswith(FORMULA_STARTS) else text
