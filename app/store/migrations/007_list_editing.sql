-- A list is its entries. From format 2 on, a page holds [[answer, clue, forms], ...], and
-- list_sources gets no new rows: it only keeps the lines that format 1 skipped.
ALTER TABLE lists ADD COLUMN language TEXT NOT NULL DEFAULT '';
ALTER TABLE lists ADD COLUMN lower_case INTEGER NOT NULL DEFAULT 0;
ALTER TABLE lists ADD COLUMN ignore_accents INTEGER NOT NULL DEFAULT 0;
ALTER TABLE lists ADD COLUMN saved_from TEXT NOT NULL DEFAULT '';  -- The id of its last draft
CREATE INDEX lists_by_draft ON lists (saved_from);

-- The rows that were not played when the list was saved, so that they can be brought back.
CREATE TABLE list_skipped (
    list_id TEXT PRIMARY KEY REFERENCES lists ON DELETE CASCADE,
    skipped BLOB NOT NULL  -- JSON
);

-- The other browsers that have opened a list's private link.
CREATE TABLE list_holders (
    list_id TEXT NOT NULL REFERENCES lists ON DELETE CASCADE,
    holder TEXT NOT NULL,
    PRIMARY KEY (list_id, holder)
);
CREATE INDEX list_holders_by_holder ON list_holders (holder);
