"""A program that reads a workbook on standard input and prints its rows as lines of JSON.

Its arguments are the most memory to use and the most text to print. `workbooks.py` runs it.
"""

import contextlib
import io
import json
import sys
from collections.abc import Iterator

from python_calamine import CalamineWorkbook, PasswordError, SheetVisibleEnum


def cell_text(cell: object) -> str:
    """A cell as a person would type it: 8500 and not 8500.0. Dates come out in ISO form."""
    return f"{cell:.15g}" if isinstance(cell, float) else str(cell)


def json_rows(data: bytes) -> Iterator[str]:
    workbook = CalamineWorkbook.from_filelike(io.BytesIO(data))
    for about in workbook.sheets_metadata:
        if about.visible != SheetVisibleEnum.Visible:
            continue
        sheet = workbook.get_sheet_by_name(about.name)
        if sheet.start is None:
            continue
        for line, cells in enumerate(sheet.iter_rows(), start=1):
            if cells.count("") < len(cells):
                yield json.dumps([about.name, line, [cell_text(cell) for cell in cells]])


def limit_memory(most_bytes: int) -> None:
    if sys.platform != "win32":
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))  # A crash must not save the workbook
        with contextlib.suppress(ValueError):  # macOS refuses, and has only the time limit
            resource.setrlimit(resource.RLIMIT_AS, (most_bytes, most_bytes))


def main(most_memory: int, most_text: int) -> str | None:
    """Print the rows, or return one word for what went wrong."""
    limit_memory(most_memory)
    printed = 0
    try:
        for row in json_rows(sys.stdin.buffer.read()):
            printed += len(row)
            if printed > most_text:
                return "large"
            print(row)
    except MemoryError:
        return "large"
    except PasswordError:
        return "password"
    except BaseException as fault:  # A panic in the library is no Exception
        return "large" if "limit exceeded" in str(fault) else "damaged"
    return None


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
