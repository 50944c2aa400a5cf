-- name: TextLease :many
-- DeliveryLease for the one text whose turn it is.
UPDATE deliveries
SET due_at = now() + make_interval(secs => @lease_seconds::float8), tries = deliveries.tries + 1, unknowns = deliveries.unknowns + 1
WHERE id = (SELECT lock_next_text())
RETURNING *;

-- name: TextToSend :one
-- A text says how the SOS stands when it is sent. So of several that wait, only the last is of use. One that was
-- dropped takes no earlier one's place: that may have failed after all, and be retried.
SELECT sqlc.embed(s), now()::timestamptz AS now, guest_wording()::jsonb AS wording,
       EXISTS (SELECT FROM deliveries later WHERE later.sos_id = @sos_id::uuid AND later.channel = 'text'
               AND later.state <> 'dropped'
               AND (later.created_at, later.id) > (SELECT d.created_at, d.id FROM deliveries d WHERE d.id = @delivery_id)) AS superseded
FROM sos_details s WHERE s.id = @sos_id::uuid;

-- name: TextLockRaiser :execrows
-- A raiser's texts are counted one at a time. It is a statement of its own, so that the next sees what the last holder did.
INSERT INTO text_turns (raiser_id) VALUES (@raiser_id)
ON CONFLICT (raiser_id) DO UPDATE SET served_at = text_turns.served_at;

-- name: TextRecord :one
-- It follows TextLockRaiser. It records a text that may go, and otherwise says which rule holds it back.
WITH this AS (
    SELECT s.id, s.trade, line, takes_back_coming(s.id, line, sqlc.narg(coming_id)::uuid) AS takes_back
    FROM sos s, text_line(s.raiser_id, @number::text) line WHERE s.id = @sos_id::uuid
), verdict AS (
    SELECT this.line, CASE
        WHEN @words::bytea = (SELECT told.words FROM texts_told(this.id, this.line) told (state, words) LIMIT 1) THEN 'repeated'
        WHEN this.takes_back THEN ''
        WHEN @is_cancellation::boolean AND number_has_open_sos(@number::text, this.trade) THEN 'another_open'
        WHEN NOT @retried::boolean AND @per_hour::integer <= (
            SELECT count(*) FROM texts t
            WHERE t.line = this.line AND t.at > now() - interval '1 hour' AND t.delivery_id <> @delivery_id::uuid) THEN 'too_many'
        ELSE '' END AS held_back
    FROM this
), recorded AS (
    INSERT INTO texts (delivery_id, line, words, coming_id)
    SELECT @delivery_id::uuid, verdict.line, @words::bytea, sqlc.narg(coming_id)::uuid FROM verdict WHERE verdict.held_back = ''
    ON CONFLICT (delivery_id) DO UPDATE SET at = now(), line = excluded.line, words = excluded.words, coming_id = excluded.coming_id, message_id = NULL
)
SELECT held_back::text FROM verdict;

-- name: TextTaken :execrows
UPDATE texts SET message_id = @message_id::text WHERE delivery_id = @delivery_id;

-- name: TextNotTaken :execrows
DELETE FROM texts WHERE delivery_id = @delivery_id;

-- name: TextForgetLines :execrows
-- After an hour the limit has no use for a text's line, and once its SOS has ended nor has anything else.
UPDATE texts SET line = NULL
WHERE delivery_id = ANY (ARRAY(
    SELECT t.delivery_id FROM texts t
    WHERE t.line IS NOT NULL AND t.at <= now() - interval '1 hour'
      AND (SELECT s.ended_at FROM deliveries d JOIN sos s ON s.id = d.sos_id WHERE d.id = t.delivery_id) IS NOT NULL
    FOR NO KEY UPDATE SKIP LOCKED));

-- name: TextReport :one
-- A report never makes a text look better than it does, so a copy or a late one changes nothing.
WITH reported AS (
    UPDATE deliveries d SET state = @state, reason = @reason, unknowns = 0
    FROM texts t
    WHERE t.message_id = @message_id::text AND d.id = t.delivery_id AND d.state IN ('sent', 'unknown') AND d.state <> @state
    RETURNING t.at, d.sos_id
)
SELECT EXISTS (SELECT FROM reported WHERE at > now() - interval '1 day') AS is_news, (SELECT sos_id FROM reported LIMIT 1)::uuid AS sos_id,
       -- The report may have overtaken the function that sent its text.
       EXISTS (SELECT FROM texts t JOIN deliveries d ON d.id = t.delivery_id
               WHERE d.state = 'waiting' AND t.at > now() - make_interval(secs => @lease_seconds::float8)
                 AND (t.message_id = @message_id::text
                      OR (t.message_id IS NULL AND NOT EXISTS (SELECT FROM texts known WHERE known.message_id = @message_id::text)))) AS may_be_early;
