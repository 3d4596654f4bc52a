CREATE TABLE tries (
    name TEXT NOT NULL,
    who TEXT NOT NULL,
    count INTEGER NOT NULL,
    expires_at INTEGER NOT NULL,
    PRIMARY KEY (name, who)
);
