-- A browser that waits outside a room polls with the door's token.
ALTER TABLE rooms ADD COLUMN door_token TEXT NOT NULL DEFAULT '';
ALTER TABLE rooms ADD COLUMN door_version INTEGER NOT NULL DEFAULT 0;
UPDATE rooms SET door_token = 'd' || hex(randomblob(16));
CREATE UNIQUE INDEX rooms_by_door ON rooms (door_token);

-- A removed seat is kept, so that the host can let its player back in.
ALTER TABLE seats ADD COLUMN removed INTEGER NOT NULL DEFAULT 0;

-- With the PIN, a player takes their seat to any device. It is shown until they have noted it.
ALTER TABLE seats ADD COLUMN pin TEXT NOT NULL DEFAULT '';
ALTER TABLE seats ADD COLUMN pin_noted INTEGER NOT NULL DEFAULT 0;
UPDATE seats SET pin = printf('%04d', abs(random() % 10000));

-- The browsers that once held a seat, and why they hold it no more: left, moved or removed.
CREATE TABLE former_holders (
    seat INTEGER NOT NULL REFERENCES seats ON DELETE CASCADE,
    visitor TEXT NOT NULL,
    why TEXT NOT NULL,
    PRIMARY KEY (seat, visitor)
);
CREATE INDEX former_holders_by_visitor ON former_holders (visitor);

-- The one language of all the room's pages. Empty where each visitor reads their own.
ALTER TABLE rooms ADD COLUMN interface TEXT NOT NULL DEFAULT '';
