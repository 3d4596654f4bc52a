"""Opens the files of an upload, zips included, and hands each to the reader for its kind."""

import io
import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import PurePosixPath
from typing import IO
from zipfile import ZipFile, ZipInfo

from ... import limits
from ...tables import (
    HEAD_BYTES,
    Kind,
    Table,
    UnreadableFile,
    is_document,
    kind_of,
    open_text,
    read_delimited,
    read_workbook,
)
from . import apps, zips
from .apple_health import read_apple_health
from .budget import Budget, check_tables
from .cells import vocabulary
from .cells.dates import date_in_name
from .json_tables import json_tables
from .table.reader import Origin, TableReader
from .tally import Certainty, Detail, NoSteps, StopsUpload, Tally, clip, surest

FEW_FILES = 20
HOPELESS_FILES = 50
NOTED_FILES = 5
JSON_START = re.compile(r'\s*(\{\s*["}]|\[\s*[\[{\]])')
MARKUP_START = re.compile(r"\s*<[?!a-zA-Z]")


class Upload:
    def __init__(self, chosen_column: str | None, language: str) -> None:
        self._chosen_column = chosen_column
        self._language = language
        self._budget = Budget()
        self._left_out: list[str] = []

    def read(
        self, files: Iterable[tuple[str, IO[bytes]]]
    ) -> tuple[tuple[Tally, ...], tuple[str, ...]]:
        """The tallies, at least one, and notes on the files that gave none."""
        files = [(name.replace("\\", "/"), stream) for name, stream in files]
        for _, stream in files:
            self._budget.upload(stream.seek(0, io.SEEK_END))
        tallies: list[Tally] = []
        for name, stream in files:
            try:
                tallies += self._read_file(name, stream, depth=0)
            except UnreadableFile as reason:
                if len(files) == 1:
                    raise
                self._leave_out(name, reason)
        if not tallies:
            reasons = " ".join(self._left_out[:NOTED_FILES])
            raise NoSteps(f"No file has daily steps. {reasons}" if files else "Choose a file.")
        if sure := [tally for tally in tallies if tally.certainty > Certainty.GUESSED]:
            for tally in tallies:
                if tally.certainty == Certainty.GUESSED:
                    self._leave_out(tally.file, NoSteps("Nothing in it says that it holds steps."))
        notes = self._left_out[:NOTED_FILES]
        if len(self._left_out) > NOTED_FILES:
            notes.append(f"In all, {len(self._left_out):,} files were left out.")
        return tuple(sure or tallies), tuple(notes)

    def _leave_out(self, name: str, reason: UnreadableFile) -> None:
        if isinstance(reason, StopsUpload):
            raise reason
        self._left_out.append(f"“{clip(PurePosixPath(name).name)}” was left out. {reason}")

    def _read_file(self, name: str, stream: IO[bytes], depth: int) -> list[Tally]:
        self._budget.check_time()
        kind, start = _glance(stream)
        origin = Origin(name, self._budget, self._chosen_column)
        if kind is Kind.ZIP:
            with zips.opened(stream, is_inner=depth > 0) as archive:
                if not is_document(archive):
                    return self._read_zip(archive, depth + 1)
        stream.seek(0)
        if kind is not Kind.TEXT:
            self._budget.open_workbook()
            return _tally_tables((origin, table) for table in read_workbook(stream))
        if MARKUP_START.match(start):
            return [read_apple_health(name, stream, self._budget)]
        text = open_text(stream, self._language)
        if JSON_START.match(start):
            tables = json_tables(text)
            return _tally_tables(
                (replace(origin, titles=names, is_json=True), table) for names, table in tables
            )
        return surest(TableReader(read_delimited(text), origin).tallies())

    def _read_zip(self, archive: ZipFile, depth: int) -> list[Tally]:
        if depth > limits.ZIP_NESTING:
            raise StopsUpload(
                f"Zips can lie up to {limits.ZIP_NESTING} deep. Unpack this one, and send what is "
                "inside."
            )
        members = zips.members_of(archive, self._budget)
        tallies: list[Tally] = []
        reasons: list[UnreadableFile] = []
        summarised: set[str] = set()
        # An export has a thousand files on sleep and heart rate, which are not worth reading.
        is_likely = {member: self._may_hold_steps(archive, member) for member in members}
        others = [member for member in members if not is_likely[member]]
        for member in sorted(members, key=lambda m: (not is_likely[m], bool(_day_named(m)))):
            if _day_named(member) in summarised:
                continue  # Google Fit has a file for each day of its summary
            is_enough = _has_named(tallies) if tallies else len(reasons) > HOPELESS_FILES
            if not is_likely[member] and len(others) > FEW_FILES and is_enough:
                break
            try:
                with zips.open_member(archive, member) as stream:
                    if is_likely[member] or not apps.is_about_other(member.filename):
                        found = self._read_file(member.filename, stream, depth)
                        summarised |= _whole_days(found)
                        tallies += found
            except NoSteps as reason:
                reasons.append(reason)
            except UnreadableFile as reason:
                reasons.append(reason)
                self._leave_out(member.filename, reason)
        if not tallies:
            raise _most_telling(reasons, len(members))
        return [tally for tally in tallies if tally.certainty > Certainty.GUESSED] or tallies

    def _may_hold_steps(self, archive: ZipFile, member: ZipInfo) -> bool:
        self._budget.check_time()
        with zips.open_member(archive, member) as stream:
            try:
                kind, start = _glance(stream)
            except NoSteps:
                return False
        name = PurePosixPath(member.filename).name
        is_apple = "HealthData" in start
        return kind is not Kind.TEXT or is_apple or vocabulary.STEPS.anywhere_in(f"{name} {start}")


def _glance(stream: IO[bytes]) -> tuple[Kind, str]:
    """What kind of file it is, and how it starts if it is text."""
    stream.seek(0)
    head = stream.read(HEAD_BYTES)
    try:
        kind = kind_of(head)
    except UnreadableFile as reason:
        raise NoSteps(str(reason)) from None
    start = open_text(io.BytesIO(head), "en").read() if kind is Kind.TEXT else ""
    if kind is Kind.TEXT and len(head) < HEAD_BYTES and not start.strip():
        raise NoSteps("This file is empty. Save or export it again.")
    return kind, start


def _tally_tables(tables: Iterator[tuple[Origin, Table]]) -> list[Tally]:
    """The tallies of a file with several tables, which need not all hold steps."""
    tallies: list[Tally] = []
    reasons: list[UnreadableFile] = []
    for number, (origin, table) in enumerate(tables, start=1):
        check_tables(number)
        try:
            tallies += TableReader(table, origin).tallies()
        except NoSteps as reason:
            reasons = reasons or [reason]
    if not tallies:
        raise reasons[0] if reasons else NoSteps(apps.NO_STEPS)
    return surest(tallies)


def _day_named(member: ZipInfo) -> str | None:
    stem = PurePosixPath(member.filename).stem
    return stem if date_in_name(stem) == stem else None


def _whole_days(tallies: list[Tally]) -> set[str]:
    sure = (t for t in tallies if t.detail > Detail.SAMPLES and t.certainty == Certainty.NAMED)
    return {entry.day for tally in sure for series in tally.series for entry in series.entries}


def _has_named(tallies: list[Tally]) -> bool:
    return any(tally.certainty == Certainty.NAMED for tally in tallies)


def _most_telling(reasons: list[UnreadableFile], files: int) -> UnreadableFile:
    """Why a zip gave nothing. Files with steps in them were read first."""
    if files <= 2 and reasons:
        return reasons[0]
    return NoSteps(f"None of the {files:,} files in this zip has daily steps. {apps.SEND_INSTEAD}")
