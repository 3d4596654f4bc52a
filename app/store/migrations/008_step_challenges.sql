-- A step challenge now stores the totals that it shows. They start as the ones it was showing.
UPDATE rooms SET state = CAST(json_set(CAST(state AS TEXT), '$.sent', json_object('0', json((
    SELECT json_group_object(CAST(day.key AS TEXT), (
        SELECT coalesce(sum(json_extract(CAST(seats.state AS TEXT), '$.counts[' || day.key || ']')), 0)
        FROM seats WHERE seats.room = rooms.code
    )) FROM json_each('[0, 1, 2, 3, 4, 5, 6]') AS day
)))) AS BLOB)
WHERE kind = 'steps';

-- A question about a file belongs to a seat, since a shared tablet holds one seat after another.
UPDATE step_questions SET place = 'seat ' || seats.id
FROM seats WHERE seats.visitor = step_questions.owner AND place = 'room ' || seats.room;
