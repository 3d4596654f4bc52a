-- The list that is closed to its players while this room's test is on.
ALTER TABLE rooms ADD COLUMN tested_list TEXT;
CREATE INDEX rooms_by_tested_list ON rooms (tested_list);
