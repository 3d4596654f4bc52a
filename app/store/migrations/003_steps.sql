CREATE TABLE step_histories (
    owner TEXT PRIMARY KEY,
    format INTEGER NOT NULL,
    size INTEGER NOT NULL,
    created_at INTEGER NOT NULL,
    expires_at INTEGER NOT NULL,
    history BLOB NOT NULL  -- JSON: the goal and the daily totals
);
CREATE INDEX step_histories_by_age ON step_histories (created_at, size);
CREATE INDEX step_histories_by_expiry ON step_histories (expires_at);

-- What is kept of an upload until its owner has answered a question about it.
CREATE TABLE step_questions (
    owner TEXT NOT NULL,
    place TEXT NOT NULL,  -- The page that asks: GetFit's own, or a room's
    id TEXT NOT NULL,  -- In the form, so that an answer never lands on a later question
    format INTEGER NOT NULL,
    size INTEGER NOT NULL,
    created_at INTEGER NOT NULL,
    expires_at INTEGER NOT NULL,
    question BLOB NOT NULL,
    PRIMARY KEY (owner, place)
);
CREATE INDEX step_questions_by_age ON step_questions (created_at, size);
CREATE INDEX step_questions_by_expiry ON step_questions (expires_at);
