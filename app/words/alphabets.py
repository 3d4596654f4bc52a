"""The scripts that can be played letter by letter, and the keys that each needs."""

from collections.abc import Iterable
from dataclasses import dataclass


@dataclass(frozen=True)
class Alphabet:
    name: str
    usual: str  # Always on the keyboard
    rare: str = ""  # Letters of only some of the script's languages
    right_to_left: bool = False


LATIN = Alphabet("Latin", "ABCDEFGHIJKLMNOPQRSTUVWXYZ", "ßÆØŒŁĐÐÞĦŊƏƐƆƁƊƘƳŦƉƑƔƲƷ")
ALPHABETS = (
    LATIN,
    Alphabet("Greek", "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ"),
    Alphabet("Cyrillic", "АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ", "ҐЄІЇЎЂЈЉЊЋЏЃЌЅӘҒҚҢӨҰҮҺҖҲҶӢӮ"),
    Alphabet("Armenian", "ԱԲԳԴԵԶԷԸԹԺԻԼԽԾԿՀՁՂՃՄՅՆՇՈՉՊՋՌՍՎՏՐՑՒՓՔՕՖ"),
    Alphabet("Georgian", "აბგდევზთიკლმნოპჟრსტუფქღყშჩცძწჭხჯჰ"),
    Alphabet("Hebrew", "אבגדהוזחטיכלמנסעפצקרשת", "װױײ", right_to_left=True),
    Alphabet(
        "Arabic", "ابتثجحخدذرزسشصضطظعغفقكلمنهويءةى", "پچژکگیٹڈڑںھہےەڕڵۆێڤ", right_to_left=True
    ),
)
ALPHABET_OF = {key: alphabet for alphabet in ALPHABETS for key in alphabet.usual + alphabet.rare}
RARE_KEYS = "".join(alphabet.rare for alphabet in ALPHABETS)


def keyboard_for(keys: Iterable[str], rare_keys: str) -> str:
    """Every usual key of the scripts that `keys` belong to, and those of their rare keys on offer.

    `rare_keys` comes from a whole list, or is RARE_KEYS, so it says nothing of one word.
    """
    scripts = {ALPHABET_OF[key].name for key in keys}
    return "".join(
        alphabet.usual + "".join(key for key in alphabet.rare if key in rare_keys)
        for alphabet in ALPHABETS
        if alphabet.name in scripts
    )
