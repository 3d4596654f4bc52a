"""The scripts that can be played letter by letter, and the keys that each needs."""

from collections.abc import Iterable

from msgspec import Struct

from .languages import with_own_keys


class Alphabet(Struct, frozen=True):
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
VOWELS = frozenset(
    "AEIOUÆØŒƏƐƆΑΕΗΙΟΥΩАЕЁИОУЫЭЮЯЄІЇӘӨҰҮӢӮԱԵԷԸԻՈՕაეიოუÁĂÂÄÅĄĀÉÊËĖĘĒİÍÎĮĪÓÔÕÖŐƠÚÜŰŲŪƯÝ"
    "اآويىیےەۆێ"  # Arabic and Hebrew write their long vowels with these.
    "אהוי"
)


def keyboard_for(keys: Iterable[str], rare_keys: str, language: str = "") -> str:
    """The usual keys of the scripts that `keys` belong to, and those of their rare keys on offer.

    In the language's own script, the usual keys are its alphabet. `rare_keys` comes from a whole
    list, or is RARE_KEYS, so it says nothing of one word.
    """
    own = with_own_keys(language)
    scripts, keyboard = {ALPHABET_OF[key] for key in keys}, ""
    for script in filter(scripts.__contains__, ALPHABETS):
        usual = own.keys if own and set(own.keys) & set(script.usual) else script.usual
        rare = (key for key in script.usual + script.rare if key in rare_keys and key not in usual)
        keyboard += usual + "".join(rare)
    return keyboard
