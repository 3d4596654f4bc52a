"""Takes in a register, and shows it to be checked. Until it is saved, it is only in the page."""

from collections.abc import Sequence
from dataclasses import dataclass

from flask import request
from msgspec.structs import replace

from ...language import reader
from ...limits import CLASS_PUPILS, FORM_BYTES, LIST_BYTES, MB, QUICK_LIST_BYTES, TITLE_LENGTH
from ...middleware.bodies import body_limit
from ...moves import IllegalMove
from ...names import clean_name, same_name
from ...readers import sandbox
from ...readers.registers.reader import TOO_MANY_PUPILS, Reading, Register, read_file, read_register
from ...readers.tables import UnreadableFile
from ...store.pupils import Pupil
from ...web.uploads import read_files
from ...wording import Sentence
from ...words.letters import tidy_prose

NO_NAMES = Sentence("register.no_names", "Type the pupils' first names, one on each line.")
BAD_LINE = Sentence("register.bad_line", "Line %(line)s, “%(text)s”: %(reason)s")
TOO_LARGE = Sentence("register.too_large", "A register can be up to %(size)s MB.")
BOTH_SENT = Sentence(
    "register.both_sent",
    "You typed names and also chose a file. Send the names as they are,"
    " or empty the box and choose the file again.",
)

takes_a_register = body_limit(LIST_BYTES + FORM_BYTES, TOO_LARGE(size=LIST_BYTES // MB), read_files)


@dataclass
class Preview:
    readings: list[Reading]
    chosen: int = 0
    is_plain: bool = False

    @property
    def names(self) -> list[str]:
        return self.readings[self.chosen].names

    def telling_names(self, place: int) -> list[str]:
        """One reading's names, and first those that not every reading has."""
        return sorted(
            self.readings[place].names,
            key=lambda name: all(name in reading.names for reading in self.readings),
        )

    def clean_names(self) -> list[str]:
        """Raises IllegalMove."""
        if not any(self.names):
            raise IllegalMove(NO_NAMES())
        if len([*filter(None, self.names)]) > CLASS_PUPILS:
            raise IllegalMove(TOO_MANY_PUPILS)
        return [_name_on(place, line) for place, line in enumerate(self.names, 1) if line]

    def compared_with(self, present: Sequence[Pupil]) -> tuple[list[str], list[Pupil]]:
        """The newcomers, and the pupils who are not on the register."""
        newcomers, missing = [], sorted(present, key=lambda pupil: pupil.namesake)
        for name in filter(None, self.names):
            if found := next((it for it in missing if same_name(it.name, name)), None):
                missing.remove(found)
            else:
                newcomers.append(name)
        return newcomers, [pupil for pupil in present if pupil in missing]


def is_from_preview() -> bool:
    return "reading-0" in request.form


def has_file() -> bool:
    return bool(request.files.get("file"))


def sent_register(present: Sequence[Pupil] = ()) -> Preview:
    """What a form has brought: a paste, a file, or the preview's readings. Raises IllegalMove."""
    if is_from_preview():
        return _from_preview()
    try:
        register = _read([pupil.name for pupil in present])
    except UnreadableFile as refusal:
        raise IllegalMove(refusal.reason) from None
    if not register.readings:
        raise IllegalMove(NO_NAMES())
    if register.is_plain and not has_file():  # With its blank lines, which a refusal counts
        return Preview([Reading(_lines(request.form["names"]))], is_plain=True)
    return Preview(register.readings, is_plain=register.is_plain)


def _read(present: list[str]) -> Register:
    text = request.form.get("names", "")
    if not has_file():
        return sandbox.run(read_register, text, present, is_quick=len(text) <= QUICK_LIST_BYTES)
    if text.strip():
        raise UnreadableFile(BOTH_SENT())
    data = request.files["file"].stream.read()
    is_quick = len(data) <= QUICK_LIST_BYTES and not data.startswith(b"PK")
    return sandbox.run(read_file, data, reader.get().code, present, is_quick=is_quick)


def _from_preview() -> Preview:
    form, readings = request.form, list[Reading]()
    while (names := form.get(f"reading-{len(readings)}")) is not None:
        place = len(readings)
        left_out = _lines(form.get(f"left-out-{place}", ""))
        readings.append(Reading(_lines(names), left_out, form.get(f"sheet-{place}", "")))
    places = {str(place): place for place in range(len(readings))}
    chosen = places.get(form.get("offer", form.get("chosen", "")), 0)
    if "names" in form and "offer" not in form:
        readings[chosen] = replace(readings[chosen], names=_lines(form["names"]))
    return Preview(readings, chosen)


def _lines(text: str) -> list[str]:
    return [tidy_prose(line) for line in text.splitlines()]


def _name_on(place: int, line: str) -> str:
    try:
        return clean_name(line)
    except IllegalMove as reason:
        shown = line[:TITLE_LENGTH]
        raise IllegalMove(BAD_LINE(line=place, text=shown, reason=reason.args[0])) from None
