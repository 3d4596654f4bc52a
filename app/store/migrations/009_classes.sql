-- All that is known of a pupil hangs from their row, and that from the class's,
-- so deleting either one erases the rest.
CREATE TABLE classes (
    code TEXT PRIMARY KEY NOT NULL,
    private_key TEXT NOT NULL UNIQUE,  -- In the link that makes another browser its teacher
    owner TEXT NOT NULL,
    title TEXT NOT NULL,
    has_secrets INTEGER NOT NULL,
    interface TEXT NOT NULL,  -- The language of every pupil's pages; empty for each their own
    size INTEGER NOT NULL,
    created_at INTEGER NOT NULL,
    expires_at INTEGER NOT NULL
);
CREATE INDEX classes_by_owner ON classes (owner);

CREATE TABLE class_holders (
    class_code TEXT NOT NULL REFERENCES classes ON DELETE CASCADE,
    holder TEXT NOT NULL,
    PRIMARY KEY (class_code, holder)
);
CREATE INDEX class_holders_by_holder ON class_holders (holder);

CREATE TABLE pupils (
    id INTEGER PRIMARY KEY AUTOINCREMENT,  -- Never used again, so an old page reaches nobody new
    class_code TEXT NOT NULL REFERENCES classes ON DELETE CASCADE,
    name TEXT NOT NULL,
    namesake INTEGER NOT NULL,  -- 2 for the second pupil of that name
    secret TEXT NOT NULL,  -- The names of three pictures
    card TEXT NOT NULL UNIQUE  -- In the QR code of their own card
);
CREATE INDEX pupils_by_class ON pupils (class_code);

CREATE TRIGGER pupil_erased AFTER DELETE ON pupils BEGIN
    DELETE FROM tries WHERE who = 'pupil ' || old.id;
END;

CREATE TABLE pupil_sign_ins (
    token TEXT PRIMARY KEY,
    pupil INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
    expires_at INTEGER NOT NULL
);
CREATE INDEX pupil_sign_ins_by_pupil ON pupil_sign_ins (pupil);

-- A list that was set, or tested in a room. It is a copy, so that the list may change or go.
CREATE TABLE assignments (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    class_code TEXT NOT NULL REFERENCES classes ON DELETE CASCADE,
    test TEXT NOT NULL,  -- Tells one test from another; empty for set work
    support TEXT NOT NULL,  -- Empty if pupils choose
    source BLOB NOT NULL,  -- JSON: the list, without its entries
    set_on TEXT NOT NULL
);
CREATE INDEX assignments_by_class ON assignments (class_code, test);

CREATE TABLE assigned_words (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    assignment INTEGER NOT NULL REFERENCES assignments ON DELETE CASCADE,
    place INTEGER NOT NULL,
    entry BLOB NOT NULL,  -- JSON
    UNIQUE (assignment, place)
);

CREATE TABLE word_results (
    word INTEGER NOT NULL REFERENCES assigned_words ON DELETE CASCADE,
    pupil INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
    attempts BLOB NOT NULL,  -- JSON: [[typed, support, right], ...]
    PRIMARY KEY (word, pupil)
) WITHOUT ROWID;
CREATE INDEX word_results_by_pupil ON word_results (pupil);

-- The words that a pupil has missed, and not yet had right first time on two days
CREATE TABLE review_words (
    pupil INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
    word INTEGER NOT NULL REFERENCES assigned_words ON DELETE CASCADE,
    spelling TEXT NOT NULL,  -- The same word may be in several weeks' lists.
    missed TEXT NOT NULL,  -- The day and the assignment of the latest miss
    right_on TEXT NOT NULL,  -- The first of the two days; empty until then
    PRIMARY KEY (pupil, spelling, word)
) WITHOUT ROWID;
CREATE INDEX review_words_by_word ON review_words (word);

-- The set of words that a pupil is in the middle of
CREATE TABLE pupil_sets (
    pupil INTEGER PRIMARY KEY REFERENCES pupils ON DELETE CASCADE,
    assignment INTEGER NOT NULL REFERENCES assignments ON DELETE CASCADE,
    move INTEGER NOT NULL,
    state BLOB NOT NULL  -- JSON
);
CREATE INDEX pupil_sets_by_assignment ON pupil_sets (assignment);
