"""Bytes to text."""

import codecs
import io
import re
from collections.abc import Collection
from typing import IO

from ..limits import KB

SAMPLE_BYTES = 64 * KB
WESTERN = "cp1252"
# Only what spreadsheets really save. Offered every encoding, a detector finds rare ones in
# short files.
LATIN_ENCODINGS = [WESTERN, "cp1250", "cp1254", "cp1257"]
OTHER_ENCODINGS = [
    *("cp1251", "cp1253", "cp1255", "cp1256"),
    *("cp932", "gb18030", "cp950", "cp949", "cp874", "koi8_r"),
]
COMMON_LETTERS = {
    **dict.fromkeys(("cp1251", "koi8_r"), "оеаинтсрвлкмдуя"),
    "cp1253": "αοιετσνηυρπκμλςάέίό",
    "cp1255": "יוהאלמרתבשנםחע",
    "cp1256": "اليمونرتبةعدسك",
}
TURKISH_ONLY = set("ıİ")
TURKISH_LETTERS = set("ıİçÇğĞöÖşŞüÜâîû")
BYTE_ORDER_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}


def _read_as_western(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode(WESTERN, "replace"), error.end


# A long file may be plain ASCII all through the sample, and have its first é much later.
codecs.register_error("western", _read_as_western)


def decode(data: bytes) -> str:
    """The text of a whole file, with every line ending in a plain newline."""
    return open_text(io.BytesIO(data)).read()


def open_text(stream: IO[bytes], telltales: Collection[str] = ()) -> io.TextIOWrapper:
    """The stream as text. An old code page in which a telltale word shows is the right one."""
    encoding = _encoding_of(stream.read(SAMPLE_BYTES), telltales)
    stream.seek(0)
    return _BorrowedText(stream, encoding, "western" if encoding == "utf-8-sig" else "replace")


class _BorrowedText(io.TextIOWrapper):
    def close(self) -> None:
        """Leave the stream open: it is the caller's."""


def wide_encoding(head: bytes) -> str | None:
    """UTF-16 or UTF-32, if the text is in either."""
    for mark, encoding in BYTE_ORDER_MARKS.items():
        if head.startswith(mark):
            return encoding
    # With no mark, the sign is the zero in every digit, comma and line end, always on one side.
    even, odd = head[::2].count(0), head[1::2].count(0)
    if max(even, odd) > max(4 * min(even, odd), len(head) // 40, 1):
        return "utf-16-le" if odd > even else "utf-16-be"
    return None


def _encoding_of(sample: bytes, telltales: Collection[str]) -> str:
    if wide := wide_encoding(sample):
        return wide
    if sample.startswith(codecs.BOM_UTF8) or _is_utf8(sample):
        return "utf-8-sig"
    # Whole lines only, since half of a two-byte character rules its encoding out.
    lines = sample.splitlines()[: -1 if len(sample) == SAMPLE_BYTES else None] or [sample]
    telling = b"\n".join(line for line in lines if not line.isascii())
    for encoding in LATIN_ENCODINGS + OTHER_ENCODINGS if telltales else ():
        text = telling.decode(encoding, "replace").casefold()
        if any(word in text for word in telltales):
            return encoding
    return _code_page_of(telling)


def _is_utf8(sample: bytes) -> bool:
    """True also for UTF-8 with a few bytes pasted in from elsewhere."""
    text = codecs.getincrementaldecoder("utf-8")("replace").decode(
        sample, final=len(sample) < SAMPLE_BYTES
    )
    broken = text.count("\ufffd")
    sound = len(text) - len(text.encode("ascii", "ignore")) - broken
    return sound >= 3 * broken


def _code_page_of(sample: bytes) -> str:
    from charset_normalizer import from_bytes

    # Accents come one or two at a time; other alphabets fill whole words.
    runs = re.findall(rb"[\x80-\xff]+", sample)
    is_latin = 2 * sum(len(run) for run in runs if len(run) > 2) < sum(map(len, runs))
    if encoding := _turkish(sample) if is_latin else _by_common_letters(runs):
        return encoding
    matches = from_bytes(sample, cp_isolation=LATIN_ENCODINGS if is_latin else OTHER_ENCODINGS)
    best = matches.best()
    if best is None or (is_latin and _looks_western(sample)):
        return WESTERN
    return best.encoding


def _turkish(sample: bytes) -> str | None:
    """Its dotless i is the ý of Czech and Icelandic, which never come without other acutes."""
    letters = set(re.findall(r"[^\0-\x7f\W]", sample.decode("cp1254", "replace")))
    return "cp1254" if letters & TURKISH_ONLY and letters <= TURKISH_LETTERS else None


def _by_common_letters(runs: list[bytes]) -> str | None:
    """A few words are too few for the detector, yet most of their letters are common ones."""
    letters = b"".join(run[1:] for run in runs)  # The first may be a capital.

    def share(encoding: str) -> float:
        text = letters.decode(encoding, "replace")
        return sum(map(text.count, COMMON_LETTERS[encoding])) / max(len(text), 1)

    best = max(COMMON_LETTERS, key=share)
    return best if share(best) >= 0.7 else None


def _looks_western(sample: bytes) -> bool:
    """Whether one Western language has all the letters, and no symbol stands inside a word."""
    text = sample.decode(WESTERN, "replace").lower()
    letters = set(re.findall(r"[ß-öø-ÿœšž]", text))
    return not re.search(r"\ufffd|[a-z][£¥¯³¹¼¾¿][a-z]", text) and any(
        len(letters - set(alphabet)) <= len(letters) // 4 for alphabet in WESTERN_ALPHABETS
    )


WESTERN_ALPHABETS = (
    "àâæçéèêëîïôœùûüÿ" + "äößñ",  # French, with what English borrows from German and Spanish
    "áàâãçéêíñóôõúü",  # Spanish and Portuguese
    "àçèéíìïòóùúü",  # Italian and Catalan
    "åäæéöøü",  # The Nordic languages
    "áæðéíóöúýþ",  # Icelandic
)
