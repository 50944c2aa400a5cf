-- After history.sql, and far away: 2,000 SOS wait, 2,000 are in hand, and their deliveries are behind.
SET LOCAL session_replication_role = replica;

INSERT INTO sos (id, customer_id, trade, lat, lng, offered, expires_at, abandon_at, due_at)
SELECT pending, person, 'plumbing', 10, 10, 1, far, far, now() FROM made;
INSERT INTO sos (id, status, customer_id, professional_id, trade, lat, lng, offered, expires_at, abandon_at, due_at, assigned_at)
SELECT assigned, 'ASSIGNED', person, person, 'hvac', 10, 10, 1, far, far, now(), now() FROM made;
INSERT INTO offers (sos_id, professional_id, distance_m, abandon_at) SELECT unnest(ARRAY[pending, assigned]), person, 100, far FROM made;
INSERT INTO open_offers (sos_id, professional_id, raised_at, rung_at, remind_at) SELECT pending, person, now(), now(), now() FROM made;

INSERT INTO events (id, type, sos_id, version, trade, customer_id) SELECT pending, 'created', pending, 1, 'plumbing', person FROM made;
INSERT INTO deliveries (channel, kind, sos_id, event_id, priority, due_at)
SELECT channel::channel, kind::delivery_kind, pending, pending, 2, far
FROM made, (VALUES ('bus', 'event'), ('push', 'update'), ('push', 'offer')) waiting (channel, kind);
INSERT INTO pushes (event_id, push_token, ticket_id) SELECT pending, 'ExponentPushToken[' || person || ']', pending FROM made;
