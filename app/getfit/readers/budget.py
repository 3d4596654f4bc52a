"""What one upload may use up, over all its files."""

import time

from ... import limits
from ...limits import GB, MB, MINUTE
from ...tables import UnreadableFile
from .tally import StopsUpload

SEND_LESS = "Send only the files with steps, or a shorter period."


class Budget:
    def __init__(self) -> None:
        self._started = time.monotonic()
        self._uploaded = self._inflated = self._members = self._workbooks = 0
        self._rows = self._read = 0

    def upload(self, size: int) -> None:
        self._uploaded += size
        if self._uploaded > limits.UPLOAD_BYTES:
            raise _over(f"An upload can be up to {limits.UPLOAD_BYTES // MB} MB.")

    def open_zip(self, members: int, inflated: int) -> None:
        self._members += members
        self._inflated += inflated
        if self._members > limits.ZIP_MEMBERS:
            raise _over(f"A zip can hold up to {limits.ZIP_MEMBERS:,} files.")
        if self._inflated > limits.INFLATED_BYTES:
            raise _over(f"A zip can unpack to {limits.INFLATED_BYTES // GB} GB at most.")

    def open_workbook(self) -> None:
        self._workbooks += 1
        if self._workbooks > limits.UPLOAD_WORKBOOKS:
            raise _over(f"An upload can hold up to {limits.UPLOAD_WORKBOOKS} workbooks.")

    def read_rows(self, rows: int) -> None:
        self.check_time()
        self._read += rows
        if self._read > limits.UPLOAD_ROWS:
            raise _over(f"An upload can hold up to {limits.UPLOAD_ROWS:,} rows.")

    def keep_rows(self, rows: int = 1) -> None:
        self._rows += rows
        if self._rows > limits.UPLOAD_TOTALS:
            raise _over(f"An upload can hold up to {limits.UPLOAD_TOTALS:,} day totals.")

    def check_time(self) -> None:
        if time.monotonic() - self._started > limits.READING_SECONDS:
            raise _over(f"Reading this took over {limits.READING_SECONDS // MINUTE} minutes.")


def check_tables(tables: int) -> None:
    if tables > limits.FILE_TABLES:
        raise UnreadableFile(f"A file can hold up to {limits.FILE_TABLES} tables. {SEND_LESS}")


def _over(limit: str) -> StopsUpload:
    return StopsUpload(f"{limit} {SEND_LESS}")
