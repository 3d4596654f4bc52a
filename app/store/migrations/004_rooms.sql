CREATE TABLE rooms (
    code TEXT PRIMARY KEY NOT NULL,
    private_key TEXT NOT NULL UNIQUE,  -- In the link that makes another browser a host
    poll_token TEXT NOT NULL UNIQUE,  -- The projector's
    owner TEXT NOT NULL,
    kind TEXT NOT NULL,
    game TEXT NOT NULL,
    typed_names INTEGER NOT NULL,
    locked INTEGER NOT NULL DEFAULT 0,
    stage TEXT NOT NULL DEFAULT 'lobby',
    move INTEGER NOT NULL DEFAULT 0,  -- How often the state has changed
    version INTEGER NOT NULL DEFAULT 0,  -- Grows with news for everyone
    host_version INTEGER NOT NULL DEFAULT 0,  -- Grows with news for the projector alone
    deadline INTEGER NOT NULL DEFAULT 0,  -- When the round's timer runs out; 0 without one
    format INTEGER NOT NULL,
    size INTEGER NOT NULL,
    created_at INTEGER NOT NULL,
    expires_at INTEGER NOT NULL,
    state BLOB NOT NULL  -- JSON: the frozen state of the room's kind
);
CREATE INDEX rooms_by_age ON rooms (created_at, size);
CREATE INDEX rooms_by_expiry ON rooms (expires_at);
CREATE INDEX rooms_by_owner ON rooms (owner);

CREATE TABLE room_hosts (
    visitor TEXT NOT NULL,
    room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    PRIMARY KEY (visitor, room)
);
CREATE INDEX room_hosts_by_room ON room_hosts (room);

CREATE TABLE seats (
    id INTEGER PRIMARY KEY AUTOINCREMENT,  -- Never used twice, so an old form finds no stranger
    room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    visitor TEXT NOT NULL,
    poll_token TEXT NOT NULL UNIQUE,
    name TEXT NOT NULL,
    avatar TEXT NOT NULL,
    team INTEGER NOT NULL,  -- From 0: a show's team, or a duel's side
    score INTEGER NOT NULL DEFAULT 0,
    finished INTEGER NOT NULL DEFAULT 0,  -- The last round that this seat played to its end
    move INTEGER NOT NULL DEFAULT 0,
    version INTEGER NOT NULL DEFAULT 0,  -- Grows with news for this seat alone
    handover_code TEXT UNIQUE,
    handover_until INTEGER NOT NULL DEFAULT 0,
    state BLOB NOT NULL DEFAULT x'7b7d',  -- JSON, in the room's format: {} until the first move
    UNIQUE (room, visitor)
);
CREATE INDEX seats_by_score ON seats (room, score);
CREATE INDEX seats_by_progress ON seats (room, finished);
