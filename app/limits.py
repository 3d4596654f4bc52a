"""Every stated limit, once. Messages and docs/limits.md are built from these.

A comment beside a limit is its row in that page. One above it keeps an inner limit off the page.
"""

KB = 1024
MB = 1024 * KB
GB = 1024 * MB
MINUTE = 60
HOUR = 60 * MINUTE
DAY = 24 * HOUR

# Forms and cookies
FORM_BYTES = 64 * KB  # A request other than an upload
COOKIE_BYTES = 4093  # A cookie with its attributes
COOKIE_SECONDS = 400 * DAY  # Keeping an unplayed solo game
NAME_LENGTH = 20  # Characters in a player's name
GUESS_LENGTH = 200  # Characters in a typed guess

# Desks
DESK_BROWSERS = 50  # Latest browsers that hold one desk
DESK_PIN_MIN_DIGITS = 4  # Fewest digits in a desk's PIN
DESK_PIN_MAX_DIGITS = 8  # Most digits in a desk's PIN
# Digits in the key card's spare code, which stands in for the PIN
SPARE_CODE_DIGITS = 16
WRONG_DESK_PINS = 5  # Wrong PINs for one desk before a wait
WRONG_DESK_PIN_SECONDS = 5 * MINUTE  # Counting those wrong PINs
DESK_FOLDERS = 200  # Folders on one desk
THING_SHARES = 50  # Links that share one list, folder or class
SHARE_DESKS = 100  # Latest desks that hold one link
EMPTY_DESK_SECONDS = 400 * DAY  # Keeping an empty, unused desk
BIN_SECONDS = 30 * DAY  # Keeping a thing in the bin
BIN_THINGS = 2000  # Things in one desk's bin
BIN_BYTES = 1 * GB  # All bins together
# A database that is cleared of an erased thing's traces at once
QUICK_REWRITE_BYTES = 32 * MB
# How long nobody must have played before a larger one is cleared
BREAK_SECONDS = 10 * MINUTE

# Word lists
ANSWER_LENGTH = 80  # Characters in an answer
ANSWER_FORMS = 8  # Accepted forms of one answer
CLUE_LENGTH = 300  # Characters in a clue
SENTENCE_LENGTH = 200  # Characters in an entry's sentence
RULE_LENGTH = 200  # Characters in a list's spelling rule
# Emoji that one search for a picture shows
PICTURES_OFFERED = 24
PICTURE_EMOJI = 3  # Emoji in an entry's picture
# Other words with the same clue that Spell it answers with “Try again”
SAME_CLUE_WORDS = 200
# Words on each side of a set that Spell it searches for the same clue
CLUE_NEIGHBOURS = 500
# Words changed in one paste that are matched to the old ones by their letters
COMPARED_WORDS = 100
TITLE_LENGTH = 60  # Characters in a list's title
LIST_BYTES = 5 * MB  # A pasted or uploaded list
# A list that is read at once; a longer one waits its turn
QUICK_LIST_BYTES = 16 * KB
TYPED_WORDS_BYTES = 1 * MB  # Words typed straight into WordGuesser
LIST_ENTRIES = 100_000  # Entries in a list
SPELLING_SET = 20  # Words in one set of Spell it
LESSONS_AT_ONCE = 300  # Lists saved from one paste or file
LIST_SECONDS = 400 * DAY  # Keeping an unused list
DESK_LISTS = 2000  # Lists on one desk
LISTS_BYTES = 1 * GB  # All saved lists together
TYPED_LISTS_BYTES = 100 * MB  # All words typed into WordGuesser together
EDITIONS_BYTES = 100_000  # A list's earlier words, for printed sheets' keys
DRAFT_SECONDS = 7 * DAY  # Keeping an unsaved list
DRAFTS_PER_VISITOR = 10  # Latest unsaved lists of one browser
DRAFTS_BYTES = 200 * MB  # All unsaved lists together

# Tables, for word lists and step files alike
LINE_BYTES = 1 * MB  # One line of a text table
WORKBOOK_BYTES = 20 * MB  # A workbook as uploaded
WORKBOOK_TEXT_BYTES = 32 * MB  # The text of all its cells
WORKBOOK_MEMORY_BYTES = 512 * MB  # Memory for reading one upload or workbook
WORKBOOK_SECONDS = 30  # Time for opening one workbook

# Step files
UPLOAD_BYTES = 512 * MB  # All files of one upload
INFLATED_BYTES = 8 * GB  # One upload's zips, unpacked
ZIP_MEMBERS = 50_000  # Files in one upload's zips
ZIP_NESTING = 2  # Zips within zips
TABLE_COLUMNS = 16_384  # Columns in a table of steps
FILE_TABLES = 600  # Tables or sheets in one step file
UPLOAD_ROWS = 10_000_000  # Rows in one upload
UPLOAD_WORKBOOKS = 60  # Workbooks in one upload
UPLOAD_TOTALS = 100_000  # Day totals in one upload
JSON_BYTES = 32 * MB  # One JSON file of steps
JSON_VALUES = 1_000_000  # Values in one JSON file
READING_SECONDS = 5 * MINUTE  # Each try at reading an upload
DAY_STEPS = 200_000  # Steps in one day
LIKELY_DAY_STEPS = 50_000  # Steps in one day before Recess asks
STEP_DAYS = 10_000  # Days in a history
HISTORY_SECONDS = 180 * DAY  # Keeping an unused step history
QUESTION_SECONDS = 30 * MINUTE  # Keeping a question about an upload
UNDO_CHANGES = 5  # Changes that a history can undo
# Changes to an undated week after which its download is still known
WEEK_VERSIONS = 50
UNDO_FORGET_SECONDS = 10 * MINUTE  # Undoing "Forget my steps"
STEP_CODE_TRIES = 10  # One browser's wrong steps codes before a wait
STEP_CODE_SECONDS = 5 * MINUTE  # Counting those wrong codes
HISTORIES_BYTES = 512 * MB  # All step histories together
QUESTIONS_BYTES = 128 * MB  # All open questions together

# Uploads
UPLOAD_FILES = 2000  # Files chosen for one upload
# An upload that never waits behind large ones
SMALL_UPLOAD_BYTES = 256 * KB
# Small uploads being handled at once, and as many large ones; others wait
UPLOADS_IN_HAND = 4
IMPORTS_AT_ONCE = 2  # Large uploads read at once, and small ones
IMPORT_WAIT_SECONDS = 10 * MINUTE  # An upload's wait to be read
SPARE_DISK_BYTES = 128 * MB  # Disk space that a large upload must leave free

# Hosting
PASSWORD_TRIES = 5  # One browser's wrong server passwords before a wait
PASSWORD_TRIES_PER_ADDRESS = 50  # The same, for one address's new browsers
PASSWORD_SECONDS = 5 * MINUTE  # Counting wrong passwords
CLOCK_JUMP_SECONDS = 7 * DAY  # A clock jump that counts at once
LONGEST_BREAK_SECONDS = 180 * DAY  # A clock jump that ever counts
# How long after a backup a laptop asks for the next
BACKUP_REMINDER_SECONDS = 30 * DAY
# A laptop's backups and lost desks stay open after a start
JUST_STARTED_SECONDS = 5 * MINUTE
HOST_LINK_SECONDS = 1 * HOUR  # A link from `recess admin`
# Things that the admin page keeps open in one browser; the earliest makes way
OPENED_BY_HOST = 20
DELETED_AT_ONCE = 2000  # Things that the admin deletes at once
STALLED_SECONDS = 2 * MINUTE  # Keeping a stalled or idle connection
HEADER_BYTES = 400 * KB  # A request's address and headers
POLL_WAIT_SECONDS = 60  # Holding a poll with no news
# Memory for requests that are arriving; the rest go to the disk
ARRIVING_BYTES = 64 * MB
STOP_SECONDS = 30  # A stop's wait for requests
SANDBOX_QUEUE = 40  # Files and grids in hand or waiting
WRITE_QUEUE = 32  # Writes waiting behind a slow one

# Rooms
ROOM_PLAYERS = 250  # Players in a room, except a step challenge
ROOM_ROUNDS = 20  # Rounds in a race or a show
RUSH_MINUTES = 10  # Minutes in a Wheel Rush
RUSH_WORDS = 100  # Words in a Wheel Rush
TEST_WORDS = 100  # Words in a spelling test
TEST_LISTS = 12  # Lists that one room tests at once
TEST_GRACE_SECONDS = 5  # Typing after a test has ended
CHALLENGE_WEEKS = 8  # Weeks in a step challenge
CHALLENGE_TEAMS = 40  # Teams in a step challenge
CHALLENGE_PUPILS = 1500  # Pupils in a step challenge, when a class joins
ROUTE_PLACES = 50  # Places on a challenge's own route
PLACE_LENGTH = 24  # Characters in a place's name
ROUTE_KM = 1_000_000  # Kilometres in a challenge's own route
CLASS_SHEET_BYTES = 1 * MB  # A sheet of a class's steps
CLASS_SHEET_NAMES = 200  # Names in that sheet
CLASS_SHEET_COLUMNS = 80  # Columns in that sheet
ROOM_SECONDS = 30 * DAY  # Keeping an unplayed room
TEST_SECONDS = 30 * MINUTE  # An abandoned test keeping its list closed
DESK_ROOMS = 500  # Rooms opened from one desk
ROOMS_BYTES = 256 * MB  # All rooms together
HANDOVER_SECONDS = 10 * MINUTE  # A code that moves a seat
WRONG_PINS = 10  # Wrong PINs for one seat in a day
UNDO_MOVES = 10  # Moves that a show can undo
DUEL_RESULTS = 100  # Latest rounds in a duel's results
WRONG_CODES_PER_BROWSER = 10  # One browser's wrong room codes in a minute
WRONG_CODES_PER_ADDRESS = 100  # One address's in five minutes, before it is slowed
# Browsers being slowed at once; more are asked to try again
PAUSED_BROWSERS = 16
# The same, for visitors that have no cookie yet
PAUSED_STRANGERS = 8

# Classes
CLASS_PUPILS = 100  # Pupils in a class
CLASS_GROUPS = 12  # Groups in a class
CLASS_LISTS = 600  # Lists set or tested in a class
PLANNED_LISTS = 600  # Lists planned for a class
PLAN_DAYS = 400  # Days ahead that work can start
HOLIDAY_WEEKS = 52  # Weeks ahead that can be holidays
ASSIGNED_WORDS = 500  # Words in a set list
REVIEW_WORDS = 3  # Earlier misses that come back in one set
REVIEW_DAYS = 2  # Days of right first tries that clear a miss
DEVICE_CARDS = 150  # Latest pupils' cards that a browser remembers opening
PAPER_WORDS = 30  # Words in a paper test, unless you choose
SLIP_TRICKY_WORDS = 5  # A pupil's own misses on their slip
MARKS_BYTES = 2 * MB  # The form that enters a paper test
MISTAKE_LISTS = 6  # Latest weeks and tests searched for kinds of mistake
KEPT_MISSES = 4  # First answers kept for a word, besides the latest few
CLASS_SECONDS = 400 * DAY  # Keeping an unused class
DESK_CLASSES = 50  # Classes on one desk
CLASSES_BYTES = 2 * GB  # All classes together
CLASS_YEAR_BYTES = 8 * MB  # A class's reserve in each quota
CLASSES_WITH_ROOM = 500  # Oldest classes that have that reserve
KEPT_PLAYS = 3  # Plays of one word kept from other games
REPORT_TESTS = 45  # Latest tests listed on a report
REPORT_WORDS = 12  # Words to practise on a report
# The latest tests that those words come from
REPORT_WORDS_FROM = 3
SITTINGS_SHOWN = 40  # Latest sittings that can be struck out
PUPIL_SIGN_IN_SECONDS = 12 * HOUR  # A pupil's sign-in
PUPIL_DEVICES = 10  # Latest devices that keep a pupil signed in
WRONG_SECRETS = 5  # One name's wrong secrets before a wait
WRONG_SECRET_SECONDS = 5 * MINUTE  # Counting wrong secrets
WRONG_SECRETS_A_DAY = 20  # One name's in a day, before only the card works
BROWSER_WRONG_SECRETS = 9  # One browser's wrong secrets before a wait
BROWSER_WRONG_SECRETS_A_DAY = 39  # One browser's in a day, before only cards work

# Sheets and grids
SHEET_WORDS = 20  # Words on one printed sheet
PRINTED_WORDS = 100  # Words made into sheets at once
GRID_LETTERS = 22  # Letters in a word of a printed grid
SCREEN_GRID_LETTERS = 18  # Letters in a word of a grid on a screen
# Squares across a grid, so that each can be tapped on a small phone
SCREEN_GRID_COLUMNS = 11
# A list's first words, which decide whether a game suits it
SUITING_WORDS = 200
