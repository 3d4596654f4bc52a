-- A room for a class goes with the class, and a pupil's seat with the pupil.
ALTER TABLE rooms ADD COLUMN class_code TEXT REFERENCES classes ON DELETE CASCADE;
CREATE INDEX rooms_by_class ON rooms (class_code);
ALTER TABLE seats ADD COLUMN pupil INTEGER REFERENCES pupils ON DELETE CASCADE;
CREATE INDEX seats_by_pupil ON seats (pupil);

-- Either change is news for every page that may show the name.
CREATE TRIGGER pupil_unseated BEFORE DELETE ON pupils BEGIN
    UPDATE rooms SET version = version + 1 WHERE class_code = old.class_code;
END;

CREATE TRIGGER pupil_renamed AFTER UPDATE OF name, namesake ON pupils BEGIN
    UPDATE seats
    SET name = new.name || CASE new.namesake WHEN 1 THEN '' ELSE ' (' || new.namesake || ')' END
    WHERE pupil = new.id;
    UPDATE rooms SET version = version + 1 WHERE class_code = new.class_code;
END;
