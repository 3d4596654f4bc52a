-- Every request looks for tests that are under way, and every second for races.
CREATE INDEX tests_by_expiry ON rooms (expires_at) WHERE kind = 'test';
CREATE INDEX playing_by_expiry ON rooms (expires_at) WHERE stage = 'playing';

-- Counts changes to seats that no other version does, so held polls need not look at each seat.
ALTER TABLE rooms ADD COLUMN seats_version INTEGER NOT NULL DEFAULT 0;
