"""Generated answers: any text that `make_entry` accepts."""

from hypothesis import strategies as st

from app.words.entries import Unplayable, make_entry

_PLAYABLE_BLOCKS = [(0x20, 0x24F), (0x300, 0x6FF), (0x10D0, 0x10FF), (0x1E00, 0x206F)]
_characters = st.one_of(
    *(st.characters(min_codepoint=low, max_codepoint=high) for low, high in _PLAYABLE_BLOCKS),
    st.sampled_from("abcdefghijklmnopqrstuvwxyz &'-ßıİﬁ😀"),
)


def _accepted(characters):
    """Leaves out the letters that would be refused, so that few examples are wasted."""
    kept = ""
    for char in characters:
        kept += char if _entry(kept + char) or not char.isalpha() else ""
    return _entry(kept)


def _entry(text):
    try:
        return make_entry(text)
    except Unplayable:
        return None


entries = st.lists(_characters, min_size=1, max_size=40).map(_accepted).filter(bool)
seeds = st.integers(0, 2**63 - 1)
