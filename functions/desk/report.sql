-- name: SOSReport :many
-- A field that is not grouped by is the same in every row, and a field that has no value is ''. A day is
-- found from the zone's offsets, each of which holds from its start until the next.
WITH raised AS (
    SELECT CASE WHEN 'area' = ANY (@groups::text[]) THEN coalesce((SELECT area_respellings()) ->> area, area) END COLLATE "C" AS area,
           CASE WHEN 'trade' = ANY (@groups::text[]) THEN trade END COLLATE "C" AS trade,
           CASE WHEN 'day' = ANY (@groups::text[]) THEN (created_at AT TIME ZONE 'UTC'
               + (@offset_seconds::integer[])[1 + width_bucket(created_at, @offset_changes::timestamptz[])] * interval '1 second')::date END AS day,
           CASE WHEN 'raised_by' = ANY (@groups::text[]) THEN coalesce(raiser_id, customer_id) END AS raised_by,
           CASE WHEN 'partner_id' = ANY (@groups::text[]) AND by_partner THEN raiser_id END AS partner_id,
           CASE WHEN 'professional_id' = ANY (@groups::text[]) THEN professional_id END AS professional_id,
           CASE WHEN 'outcome' = ANY (@groups::text[]) THEN outcome END AS outcome,
           CASE WHEN 'priority' = ANY (@groups::text[]) THEN priority END AS priority,
           arrive_by, on_time(sos.*) AS on_time, end_reason,
           status, date_part('epoch', assigned_at - created_at) AS to_accept, date_part('epoch', arrived_at - created_at) AS to_arrive
    FROM sos
    WHERE sos.created_at >= @raised_from AND sos.created_at < @raised_to
      AND NOT EXISTS (SELECT FROM sos s WHERE s.created_at >= @raised_from AND s.created_at < @raised_to OFFSET @max_sos::integer)
)
SELECT coalesce(r.area, '')::text AS area, coalesce(r.trade, '')::text AS trade, coalesce(to_char(r.day, 'YYYY-MM-DD'), '')::text AS day,
       coalesce(r.raised_by::text, '')::text AS raised_by, coalesce(r.partner_id::text, '')::text AS partner_id,
       coalesce(r.professional_id::text, '')::text AS professional_id, coalesce(r.outcome::text, '')::text AS outcome, coalesce(r.priority::text, '')::text AS priority,
       count(*) AS raised, count(to_accept) AS assigned, count(*) FILTER (WHERE status = 'COMPLETED') AS completed,
       count(*) FILTER (WHERE status = 'CANCELLED') AS cancelled, count(*) FILTER (WHERE status = 'EXPIRED') AS expired,
       count(arrive_by) AS promised, count(*) FILTER (WHERE r.on_time) AS on_time, count(*) FILTER (WHERE NOT r.on_time) AS missed,
       count(*) FILTER (WHERE end_reason = 'unconfirmed') AS unconfirmed,
       (percentile_cont(ARRAY[0.5, 0.9]) WITHIN GROUP (ORDER BY to_accept))::float8[] AS accept_seconds,
       (percentile_cont(ARRAY[0.5, 0.9]) WITHIN GROUP (ORDER BY to_arrive))::float8[] AS arrive_seconds
FROM raised r
GROUP BY r.day, r.area, r.trade, r.raised_by, r.partner_id, r.professional_id, r.outcome, r.priority
ORDER BY r.day, r.area, r.trade, r.raised_by, r.partner_id, r.professional_id, r.outcome, r.priority
LIMIT @max_rows::integer;

-- name: SOSRaisedMoreThan :one
SELECT EXISTS (SELECT FROM sos WHERE created_at >= @raised_from AND created_at < @raised_to OFFSET @max_sos::integer);
