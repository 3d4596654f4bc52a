"""What the importer has to say. The codes are stored in drafts and saved lists."""

from ...wording import Plural, Sentence

MOST_NAMED = 8


def _series(names: list[object]) -> str:
    return ", ".join(map(str, names[:MOST_NAMED])) + ("…" if len(names) > MOST_NAMED else "")


# Refusals
TOO_LARGE = Sentence(
    "list.too_large", "A list can be up to %(megabytes)s MB, and this one is larger. Split it up."
)
TOO_MANY = Plural(
    "list.too_many",
    "A list can have up to %(num)s entry, and this one is longer. Split it into smaller lists.",
    "A list can have up to %(num)s entries, and this one is longer. Split it into smaller lists.",
)
LONG_RULE = Plural(
    "list.long_rule",
    "The rule can have at most %(num)s character.",
    "The rule can have at most %(num)s characters.",
)
WEB_PAGE = Sentence(
    "list.web_page", "This is a web page or XML. Open it, copy its words and paste them."
)
ANKI_PACKAGE = Sentence(
    "list.anki_package",
    "This is an Anki package. In Anki, export Notes in Plain Text, and send that.",
)
BAD_DOCUMENT = Sentence(
    "list.bad_document",
    "This Word document is too long or is damaged. Copy its words and paste them.",
)
TOO_DEEP = Sentence("list.too_deep", "This JSON is nested too deeply to be a word list.")
NO_COLUMN = Sentence("list.no_column", "This list has nothing in column %(column)s.")
NO_WORDS = Sentence("list.no_words", "There are no words in this list.")
NOTHING_PLAYS = Sentence("list.nothing_plays", "Nothing in this list can be played.")

# Why a row is skipped
TITLE = Sentence("list.title", "This looks like a title or a heading, not a word to play.")
HEADER_ROW = Sentence("list.header_row", "This seems to name the columns.")
NO_ANSWER = Sentence("list.no_answer", "The answer is missing.")
REPEAT = Sentence("list.repeat", "This repeats an answer on line %(line)s.")
ON_LINE = Sentence("list.on_line", "Line %(line)s, “%(text)s”: %(reason)s")

# Notes
QUOTED = Sentence("list.quoted", "“%(name)s”")
COLUMN = Sentence("list.column", "column %(number)s")
UNUSED = Sentence("list.unused", "These columns are not used: %(names)s.", names=_series)
AND = Sentence(
    "list.and", 'An “and” was read as a comma. To keep it, use quotes: "fish and chips".'
)
ANKI = Sentence(
    "list.anki",
    "This is an Anki export. Its settings, tags, formatting, sounds and pictures are left out.",
)
JSON_PARTS = Sentence(
    "list.json_parts", "These parts of the JSON hold no entries: %(names)s.", names=_series
)
INSTRUCTION = Sentence("list.instruction", "This looks like an instruction, not a word to play.")
COVER = Sentence("list.cover", "The sheet %(sheet)s seems to be a cover, and was left out.")

# Notes that drafts of earlier releases may hold
HEADER = Sentence("list.header", "Line %(line)s names the columns.")
ONE_SHEET = Sentence(
    "list.one_sheet",
    "Only the sheet %(sheet)s was read, not %(others)s."
    " To use another, copy its cells and paste them.",
    others=_series,
)
