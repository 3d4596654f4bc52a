-- A step challenge now stores the totals that it shows. They start as the ones it was showing.
UPDATE rooms SET state = CAST(json_set(CAST(state AS TEXT),
    '$.exact', json(iif(stage = 'ended', 'true', 'false')),
    '$.totals', json((
    SELECT json_group_array((
        SELECT coalesce(sum(json_extract(CAST(seats.state AS TEXT), '$.counts[' || day.key || ']')), 0)
        FROM seats WHERE seats.room = rooms.code
    )) FROM json_each('[0, 1, 2, 3, 4, 5, 6]') AS day
))) AS BLOB)
WHERE kind = 'steps';

-- So every figure saved until now has been counted.
UPDATE seats SET state = CAST(json_set(CAST(state AS TEXT), '$.counted', json((
    SELECT json_group_array(json(iif(day.value, json_array(day.value), '[]')))
    FROM json_each(CAST(seats.state AS TEXT), '$.counts') AS day
))) AS BLOB)
WHERE room IN (SELECT code FROM rooms WHERE kind = 'steps')
    AND json_type(CAST(state AS TEXT), '$.counts') = 'array';

-- A question about a file belongs to a seat, since a shared tablet holds one seat after another.
UPDATE step_questions SET place = 'seat ' || seats.id
FROM seats WHERE seats.visitor = step_questions.owner AND place = 'room ' || seats.room;
