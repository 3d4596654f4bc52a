CREATE TABLE lists (
    id TEXT PRIMARY KEY,  -- In play links
    private_key TEXT NOT NULL UNIQUE,  -- In the link that edits, exports and deletes
    owner TEXT NOT NULL,
    shared INTEGER NOT NULL,  -- 0 for words typed into a game, which only their owner can play
    title TEXT NOT NULL,
    entries INTEGER NOT NULL,
    skipped INTEGER NOT NULL,
    rare_keys TEXT NOT NULL,
    digest TEXT NOT NULL,  -- Of the title and the entries
    format INTEGER NOT NULL,
    size INTEGER NOT NULL,
    created_at INTEGER NOT NULL,
    expires_at INTEGER NOT NULL
);
CREATE INDEX lists_by_owner ON lists (owner);
CREATE INDEX lists_by_age ON lists (created_at, size);
CREATE INDEX lists_by_expiry ON lists (expires_at);

-- A few entries to a row, so that even the longest list is written or deleted in a moment.
CREATE TABLE list_pages (
    list_id TEXT NOT NULL REFERENCES lists ON DELETE CASCADE,
    number INTEGER NOT NULL,
    page BLOB NOT NULL,  -- JSON: [[answer, clue], ...]
    PRIMARY KEY (list_id, number)
);

-- The list as its author wrote it, skipped lines and all, for editing.
CREATE TABLE list_sources (
    list_id TEXT PRIMARY KEY REFERENCES lists ON DELETE CASCADE,
    reading BLOB NOT NULL,  -- JSON: the choices made in the preview
    text TEXT NOT NULL
);

-- A list that is still being checked, so that its preview need not carry it.
CREATE TABLE list_drafts (
    id TEXT PRIMARY KEY,
    owner TEXT NOT NULL,
    private_key TEXT NOT NULL,  -- Of the list that is being edited, or empty
    format INTEGER NOT NULL,
    size INTEGER NOT NULL,
    created_at INTEGER NOT NULL,
    expires_at INTEGER NOT NULL,
    draft BLOB NOT NULL  -- JSON
);
CREATE INDEX list_drafts_by_owner ON list_drafts (owner);
