"""Every stated limit, once. Messages and docs/limits.md are built from these."""

KB = 1024
MB = 1024 * KB
GB = 1024 * MB
MINUTE = 60
HOUR = 60 * MINUTE
DAY = 24 * HOUR

# Forms and cookies
FORM_BYTES = 64 * KB  # The body of any request that is not an upload
COOKIE_BYTES = 4093  # A cookie with its attributes; browsers drop a larger one
COOKIE_SECONDS = 400 * DAY  # How long a browser keeps a game after its last move
NAME_LENGTH = 20  # Characters in a player's name
GUESS_LENGTH = 200  # Characters in a typed guess

# Word lists
ANSWER_LENGTH = 80  # Characters in an answer
CLUE_LENGTH = 300  # Characters in a clue
TITLE_LENGTH = 60  # Characters in a list's title
LIST_BYTES = 5 * MB  # A pasted or uploaded list
TYPED_WORDS_BYTES = 1 * MB  # Words typed straight into WordGuesser
LIST_ENTRIES = 100_000  # Entries in a list
LIST_SECONDS = 400 * DAY  # How long a list is kept after its last use
LISTS_PER_VISITOR = 200  # Lists saved from one browser
LISTS_BYTES = 1 * GB  # All saved lists together
DRAFT_SECONDS = 1 * DAY  # How long a list that was checked but not saved is kept
DRAFTS_PER_VISITOR = 10  # Unsaved lists of one browser; the oldest makes way
DRAFTS_BYTES = 200 * MB  # All unsaved lists together

# Tables, for word lists and step files alike
LINE_BYTES = 1 * MB  # One line of a text table
WORKBOOK_BYTES = 20 * MB  # A workbook as uploaded

# Step files
UPLOAD_BYTES = 512 * MB  # All files of one upload
INFLATED_BYTES = 8 * GB  # What the zips of one upload unpack to
ZIP_MEMBERS = 50_000  # Files in the zips of one upload
ZIP_NESTING = 2  # Zips within zips
STEP_DAYS = 10_000  # Days in a history
HISTORY_SECONDS = 180 * DAY  # How long an untouched step history is kept
QUESTION_SECONDS = 30 * MINUTE  # How long an open question about an upload is kept
