-- name: SOSBoard :many
-- The open and the unserved are read in one snapshot, so none is in both lists or falls between them. Each
-- row carries the count of its whole list.
WITH open AS MATERIALIZED (
    SELECT s.id, s.status, s.priority, CASE WHEN s.status = 'PENDING' THEN s.expires_at ELSE s.created_at END AS urgent_from, attention(s.*) AS attention
    FROM sos s
    WHERE is_open(s.status) AND (sqlc.narg(area)::text IS NULL OR s.area = ANY ((SELECT area_stamps(sqlc.narg(area)))::text[]))
), listed AS (
    (SELECT id, attention, count(*) OVER () AS total, row_number() OVER (ORDER BY attention IS NULL, priority, status, urgent_from, id) AS place
     FROM open ORDER BY place LIMIT @max_open::integer)
    UNION ALL
    (SELECT s.id, NULL, count(*) OVER (), row_number() OVER (ORDER BY s.ended_at DESC, s.id) AS place
     FROM sos s
     WHERE is_unserved(s.*) AND (sqlc.narg(area)::text IS NULL OR s.area = ANY ((SELECT area_stamps(sqlc.narg(area)))::text[]))
     ORDER BY place LIMIT @max_unserved::integer)
)
SELECT sqlc.embed(d), coalesce(listed.attention, '')::text AS attention, listed.total
FROM listed JOIN sos_details d ON d.id = listed.id
WHERE d.id = ANY (ARRAY(SELECT id FROM listed))
ORDER BY listed.place;

-- name: AccountWorkforce :one
-- Those with a job are listed first, and then whoever was seen last.
SELECT w.on_duty::integer AS on_duty, w.free::integer AS free, w.capped::boolean AS capped,
       (SELECT coalesce(json_agg(shown), '[]') FROM (
            SELECT id, name, trades, lat, lng, seen_at, job_id FROM unnest(w.people) person
            WHERE lat IS NOT NULL ORDER BY job_id IS NULL, seen_at DESC, id LIMIT @max_listed::integer) shown)::text AS people
FROM workforce(sqlc.narg(area), @max_counted::integer) w (on_duty, free, capped, people);

-- name: AreaIsKnown :one
SELECT EXISTS (SELECT FROM areas WHERE key = area_key(@typed) AND NOT deleted);
