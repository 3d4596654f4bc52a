-- The highest id that an entry of the list has ever had. Until now they were numbered by place.
ALTER TABLE lists ADD COLUMN last_entry_id INTEGER NOT NULL DEFAULT 0;
UPDATE lists SET last_entry_id = entries;
-- Ids up to here were given out before another list was last typed over this one.
ALTER TABLE lists ADD COLUMN replaced_up_to INTEGER NOT NULL DEFAULT 0;
-- JSON: the id at each place, so that one can be found without the pages. Empty for 1, 2, 3...
ALTER TABLE lists ADD COLUMN entry_ids BLOB NOT NULL DEFAULT x'';

-- How often the words have changed. A printed sheet's version number includes it.
ALTER TABLE lists ADD COLUMN edition INTEGER NOT NULL DEFAULT 0;
CREATE TABLE list_editions (
    list_id TEXT NOT NULL REFERENCES lists ON DELETE CASCADE,
    edition INTEGER NOT NULL,
    language TEXT NOT NULL,
    rare_keys TEXT NOT NULL,
    pages BLOB NOT NULL,  -- As in list_pages, one on each line
    PRIMARY KEY (list_id, edition)
);
-- Sheets printed until now have versions of edition 0, whatever their words. It gets no pages.
UPDATE lists SET edition = 1;
INSERT INTO list_editions SELECT id, 0, '', '', x'' FROM lists;
