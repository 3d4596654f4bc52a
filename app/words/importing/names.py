"""What people call the columns of a word list, in the languages that schools teach most."""

import re
from enum import IntEnum, auto


class Role(IntEnum):
    """In the order in which columns are picked: the answer first, and then its clue."""

    ANSWER = auto()
    WORD = auto()
    LANGUAGE = auto()
    UNKNOWN = auto()
    CLUE = auto()
    CATEGORY = auto()
    OTHER = auto()
    INDEX = auto()


_NAMES = {
    Role.ANSWER: """answer answers puzzle puzzles solution réponse respuesta solución antwort lösung
        risposta soluzione resposta antwoord odpowiedź hasło ответ відповідь απάντηση cevap
        תשובה إجابة الإجابة الجواب""",
    Role.WORD: """word words term terms phrase phrases front vocabulary vocab spelling spellings
        keyword keywords entry expression headword mot mots terme vocabulaire recto palabra palabras
        término vocabulario wort wörter begriff vokabel vorderseite parola parole termine palavra
        termo woord ord słowo słówko слово слова термин λέξη kelime sözcük מילה كلمة الكلمة""",
    Role.LANGUAGE: """english french spanish german italian portuguese dutch polish russian
        ukrainian greek turkish hebrew arabic latin welsh irish chinese japanese korean anglais
        français espagnol allemand inglés español francés alemán englisch deutsch französisch
        spanisch inglese italiano inglês português engels nederlands angielski polski английский
        русский ελληνικά türkçe עברית العربية cymraeg gaeilge en fr es de""",
    Role.CLUE: """clue clues hint hints definition definitions meaning meanings translation question
        description back prompt indice définition traduction sens verso pista definición
        significado traducción pregunta hinweis tipp bedeutung übersetzung frage rückseite indizio
        definizione significato traduzione domanda dica definição tradução pergunta betekenis
        vertaling omschrijving podpowiedź definicja znaczenie tłumaczenie подсказка определение
        значение перевод вопрос підказка переклад ορισμός σημασία μετάφραση ipucu anlam anlamı
        tanım רמז הגדרה תרגום פירוש تلميح تعريف التعريف معنى المعنى ترجمة الترجمة""",
    Role.CATEGORY: """category categories topic theme subject group catégorie thème categoría tema
        kategorie thema categoria categorie kategoria категория тема κατηγορία kategori קטגוריה
        فئة الفئة""",
    Role.OTHER: """note notes tag tags example examples sentence level difficulty week unit lesson
        date type pos gender pronunciation image audio source points length exemple ejemplo
        beispiel timestamp email""",
    Role.INDEX: "# № no nr num number id index rank n° nº numéro número nummer",
}
ROLES = {name: role for role, names in _NAMES.items() for name in names.split()}
ROLES |= dict.fromkeys(("part of speech", "example sentence", "email address"), Role.OTHER)

# So seldom anything but a heading that one is enough to show a header.
COMMON_HEADINGS = {
    *("answer", "answers", "word", "words", "term", "terms", "puzzle", "puzzles", "vocabulary"),
    *("spellings", "mot", "mots", "palabra", "palabras", "wort", "wörter", "слово", "слова"),
}
CLUE_HEADINGS = {"clue", "clues", "hint", "hints", "definition", "meaning", "category"}
_FILLERS = {
    *("spelling", "vocabulary", "vocab", "key", "target", "correct", "text", "name", "sight"),
    *("your", "new"),
}
_LONGEST_NAME = 40


def plain_name(cell: str) -> str:
    """`word` for `Spelling Word`, `word_text`, `French word` and `Word (French):`."""
    bare = re.sub(r"\(.*\)", "", cell[:_LONGEST_NAME]).lower().replace("_", " ").strip(" .:*")
    words = bare.split()
    kept = [word for word in words if word not in _FILLERS and ROLES.get(word) != Role.LANGUAGE]
    return " ".join(kept or words)


def role_of(cell: str) -> Role:
    return ROLES.get(plain_name(cell), Role.UNKNOWN)
