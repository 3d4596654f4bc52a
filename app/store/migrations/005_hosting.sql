-- Never expires, or a copy of a cookie from before a sign-out would work again.
CREATE TABLE sign_outs (
    visitor TEXT PRIMARY KEY,
    count INTEGER NOT NULL
);

-- The links that `recess admin` has printed
CREATE TABLE host_links (
    token TEXT PRIMARY KEY,
    expires_at INTEGER NOT NULL
);

-- One row: what Recess knows of the server's clock. See clock.py.
CREATE TABLE clock (
    seen_at INTEGER,  -- When it last looked; NULL on a new site
    jumped_at INTEGER NOT NULL,
    uncounted INTEGER NOT NULL  -- Seconds that the clock has jumped, and that have aged nothing
);
INSERT INTO clock SELECT max(created_at), 0, 0 FROM (
    SELECT created_at FROM lists
    UNION ALL SELECT created_at FROM rooms
    UNION ALL SELECT created_at FROM step_histories
    UNION ALL SELECT created_at FROM list_drafts
    UNION ALL SELECT created_at FROM step_questions
);

-- The rows whose expiry the latest jump moved, and where to
CREATE TABLE clock_moves (
    table_name TEXT NOT NULL,
    row_id INTEGER NOT NULL,
    moved_to INTEGER NOT NULL
);
