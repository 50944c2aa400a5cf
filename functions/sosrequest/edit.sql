-- name: GuestLock :execrows
-- An erasure locks the guest and then their SOS. An edit of the contact must lock them in the same order.
SELECT FROM accounts guest
WHERE guest.guest AND guest.id = (
    SELECT s.customer_id FROM sos s, lock_caller(@subject::text) caller WHERE s.id = @id AND manages(caller.id, caller.role, s.*))
FOR NO KEY UPDATE;

-- name: SOSEdit :many
-- An edit that would change nothing writes no event, and is not counted. The triggers in rules/edits.sql
-- do the rest. An ETA that comes in an accept counts only if the last accept did not state it.
WITH caller AS (
    SELECT id, role, is_desk(role) AS is_desk FROM lock_caller(@subject::text)
), wanted AS (
    SELECT @edit::jsonb AS edit
), allowed AS (
    SELECT s.id, changed_fields(s.*, wanted.edit, now()) AS fields, coalesce(caller.id = s.professional_id, false) AS by_holder,
           -- In this list, so that it is read again from a row that the lock had to wait for.
           values_of(s.*, changed_fields(s.*, wanted.edit, now())) AS replaced, time_ordered_id() AS event_id
    FROM sos s, caller, wanted
    WHERE s.id = @id AND (is_held(s.status) OR (s.status = 'PENDING' AND s.expires_at > now()))
      AND is_as_seen(s.*, NULL, sqlc.narg(revision)::integer)
      AND (manages(caller.id, caller.role, s.*) OR (caller.id = s.professional_id AND wanted.edit - 'eta_minutes' = '{}'))
      AND (NOT wanted.edit ? 'eta_minutes' OR (s.status = 'ASSIGNED' AND (s.professional_id = caller.id OR caller.is_desk)))
      AND (NOT wanted.edit ?| '{priority,arrive_by}' OR may(caller.role, true, 'raise_for_guests'))
      AND (NOT wanted.edit ? 'exclude' OR caller.is_desk)
      AND (NOT wanted.edit ? 'contact' OR s.raiser_id IS NOT NULL)
      AND why_not_promise(s.*, (wanted.edit ->> 'arrive_by')::timestamptz, caller.is_desk) IS NULL
      AND (caller.is_desk OR has_edits_left(s.*, caller.id))
      AND (s.accepted_eta_minutes = sqlc.narg(accepted_eta_minutes)::integer) IS NOT TRUE
    FOR NO KEY UPDATE OF s
), edited AS (
    UPDATE sos s
    SET address = coalesce(edit ->> 'address', s.address), description = coalesce(edit ->> 'description', s.description),
        reference = coalesce(edit ->> 'reference', s.reference), details = coalesce((edit ->> 'details')::json, s.details),
        lat = coalesce((edit -> 'lat')::float8, s.lat), lng = coalesce((edit -> 'lng')::float8, s.lng),
        priority = coalesce((edit ->> 'priority')::priority, s.priority),
        excluded = CASE WHEN edit ? 'exclude' THEN ARRAY(SELECT jsonb_array_elements_text(edit -> 'exclude')::uuid) ELSE s.excluded END,
        eta_at = coalesce(now() + (edit -> 'eta_minutes')::integer * interval '1 minute', s.eta_at),
        accepted_eta_minutes = coalesce(sqlc.narg(accepted_eta_minutes)::integer, s.accepted_eta_minutes),
        arrive_by = coalesce((edit ->> 'arrive_by')::timestamptz, s.arrive_by), unacknowledged = s.unacknowledged AND NOT allowed.by_holder,
        amendments = s.amendments + 1, edits = s.edits + (NOT caller.is_desk AND NOT allowed.by_holder)::integer, eta_edits = s.eta_edits + allowed.by_holder::integer
    FROM allowed, caller, wanted
    WHERE s.id = @id AND allowed.fields <> '{}'
      AND ('lat' <> ALL (allowed.fields) OR (place_of((edit -> 'lat')::float8, (edit -> 'lng')::float8)).is_served)
    RETURNING s::sos AS sos, s.customer_id, caller.id AS actor, s.id, allowed.fields, allowed.replaced, allowed.event_id
), kept AS (
    INSERT INTO replacements (event_id, sos_id, replaced) SELECT edited.event_id, edited.id, edited.replaced FROM edited
), guest AS (
    UPDATE accounts a
    SET name = coalesce(edit #>> '{contact,name}', a.name), phone = coalesce(edit #>> '{contact,phone}', a.phone),
        locale = coalesce(edit #>> '{contact,locale}', a.locale)
    FROM edited, wanted
    WHERE a.id = edited.customer_id AND 'contact' = ANY (edited.fields)
)
SELECT e.* FROM edited, write_event('updated', sos, actor, fields => edited.fields, id => edited.event_id) e;

-- name: SOSEditObstacles :one
-- What an edit would change if it were made at this moment, or else now, and what would stop it.
SELECT changed_fields(s.*, @edit::jsonb, coalesce(sqlc.narg(moment)::timestamptz, now()))::text[] AS fields,
       (NOT has_edits_left(s.*, @caller_id::uuid))::boolean AS too_many, revision_of(s.*) AS revision,
       coalesce(why_not_promise(s.*, (@edit::jsonb ->> 'arrive_by')::timestamptz, @by_desk::boolean), '')::text AS why_not_promise,
       (place_of(coalesce((@edit::jsonb -> 'lat')::float8, s.lat), coalesce((@edit::jsonb -> 'lng')::float8, s.lng))).is_served::boolean AS is_served
FROM sos s WHERE s.id = @id AND s.lat IS NOT NULL;
