import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.spell.supports import keys_for, tiles_for
from app.words.clues import prompt_of
from app.words.entries import make_entry
from app.words.marking import mark


def marking(word, typed, language="", **options):
    return mark(typed, make_entry(word).right_answers, language, **options)


def shown(pieces):
    return "".join(f"[{text}]" if differs else text for text, differs in pieces)


@pytest.mark.parametrize(
    ("word", "typed", "language"),
    [
        ("because", "Because", ""),
        ("because", "  because ", ""),
        ("l'élève", "l’élève", "fr"),
        ("l’élève", "L´E\u0301LE\u0300VE", "fr"),
        ("well-known", "well–known", ""),
        ("a lot", "a   lot", ""),
        ("cœur", "coeur", "fr"),
        ("Straße", "STRASSE", "de"),
        ("kilit", "KİLİT", "tr"),
        ("ılık", "ILIK", "tr"),
        ("οδός", "ΟΔΌΣ", "el"),
        ("¿Qué tal?", "qué tal", "es"),
        ("ready, steady, go", "ready steady go", ""),
        ("se,ser,såg", "se, ser, såg", "sv"),
        ("میروم", "می\u200cروم", "fa"),
        ("می\u200cروم", "می\u200cروم", "fa"),
        ("salt & pepper", "salt and pepper", ""),
        ("le/la dentiste", "le dentiste", "fr"),
        ("le/la dentiste", "la dentiste", "fr"),
        ("le/la dentiste", "le / la dentiste", "fr"),
        ("le prof / le professeur", "le professeur", "fr"),
        ("cansado(a)", "cansada", "es"),
        ("fatigué(e)", "fatiguée", "fr"),
        ("(to) swim", "swim", ""),
        ("colour/color", "color", ""),
    ],
)
def test_right(word, typed, language):
    found = marking(word, typed, language)
    assert found.verdict == "right"
    assert "[" not in shown(found.answer_pieces + found.typed_pieces)


@pytest.mark.parametrize(
    ("word", "typed", "check", "marked"),
    [
        ("l'élève", "l'eleve", "the accents", "l'[é]l[è]ve"),
        ("we're", "were", "the apostrophe", "we[']re"),
        ("a lot", "alot", "the spaces", "a[ ]lot"),
        ("می\u200cروم", "میروم", "the spaces", "م[ی\u200c]روم"),
        ("ice-cream", "ice cream", "the hyphen", "ice[-]cream"),
        ("l'élève", "leleve", "the marks and spaces", "l['][é]l[è]ve"),
        ("fatigué(e)", "fatiguee", "the accents", "fatigu[é]e"),
        ("γάτα", "γατα", "the accents", "γ[ά]τα"),
        ("שָׁלוֹם", "שלום", "the accents", "[שָׁ]ל[וֹ]ם"),
    ],
)
def test_nearly(word, typed, check, marked):
    found = marking(word, typed)
    assert (found.verdict, str(found.message)) == ("nearly", f"Nearly! Check {check}.")
    assert shown(found.answer_pieces) == marked


@pytest.mark.parametrize(
    ("word", "typed", "language", "answer", "attempt"),
    [
        ("because", "becuase", "", "bec[a][u]se", "bec[u][a]se"),
        ("because", "Becase", "", "beca[u]se", "Becase"),
        ("until", "untill", "", "until", "until[l]"),
        ("colour/color", "kolor", "", "[c]olor", "[k]olor"),
        ("cansado(a)", "cansadoa", "es", "cansado", "cansado[a]"),
        ("año", "ano", "es", "a[ñ]o", "a[n]o"),
        ("får", "far", "sv", "f[å]r", "f[a]r"),
        ("ılık", "ilik", "tr", "[ı]l[ı]k", "[i]l[i]k"),
        ("Straße", "strasse", "de", "Stra[ß]e", "stra[s][s]e"),
        ("שלום", "שלומ", "he", "שלו[ם]", "שלו[מ]"),
    ],
)
def test_wrong(word, typed, language, answer, attempt):
    found = marking(word, typed, language)
    assert found.verdict == "wrong"
    assert (shown(found.answer_pieces), shown(found.typed_pieces)) == (answer, attempt)


def test_without_accents_a_languages_own_letters_still_count():
    assert marking("l'élève", "l'eleve", "fr", accents=False).verdict == "right"
    assert marking("l'élève", "leleve", "fr", accents=False).message.code == "spell.apostrophe"
    assert marking("año", "ano", "es", accents=False).verdict == "wrong"


texts = st.from_regex(r"[abé]([abéA' -]{0,6}[abé])?", fullmatch=True)


@given(texts, texts)
def test_every_miss_has_something_marked(word, typed):
    found = marking(word, typed)
    assert ("[" in shown(found.answer_pieces + found.typed_pieces)) == (found.verdict != "right")


@given(st.sampled_from(["ox", "too", "we're", "a lot", "on/no/ton", "London"]), st.integers(0))
def test_tiles_are_the_words_own_and_never_in_its_order(word, seed):
    entry = make_entry(word)
    tiles = tiles_for(entry, "", seed)
    assert not tiles or sorted(tiles) == sorted(entry.shown.lower())
    assert bool(tiles) == (entry.forms[:2] != ("on", "no"))
    assert not tiles or marking(word, "".join(tiles)).verdict == "wrong"


@pytest.mark.parametrize(
    ("word", "clue", "safe"),
    [
        ("because", "Because it rained, we stayed in.", "___ it rained, we stayed in."),
        ("friend", "Friends are friendly", "___s are ___ly"),
        ("an", "Not another: an egg", "Not another: ___ egg"),
        ("we're", "We’re late", "___ late"),
        ("colour/color", "Red is a color", "Red is a ___"),
        ("frog", "The frog sat still.", "The ___ sat still."),
        ("to swim", "Fish swim.", "Fish ___."),
        ("le chien", "Mon chien dort.", "Mon ___ dort."),
        ("l'élève", "Un ELEVE lit.", "Un ___ lit."),
        ("run", "Running to brunch", "___ning to brunch"),
        ("piano", "Piano", ""),
        ("I", "I think it is hot", "___ think it is hot"),
    ],
)
def test_a_clue_never_spells_its_word(word, clue, safe):
    assert prompt_of(make_entry(word, clue)).clue == safe


def test_keys_come_from_the_language_and_the_whole_list():
    assert keys_for("es-MX", [make_entry("gato")]) == "ñáéíóúü"
    assert keys_for("en", [make_entry("cat")]) == ""
    assert keys_for("", [make_entry("CAFÉ"), make_entry("naïve")]) == "éï"
