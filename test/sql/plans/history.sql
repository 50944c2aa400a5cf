-- 2,000 past jobs, which Ada and Bob have shared, and as many professionals far away.
SET LOCAL session_replication_role = replica;

-- Not temporary: the first temporary table would make every connection drop its plans.
CREATE TABLE made AS
SELECT gen_random_uuid() AS person, gen_random_uuid() AS past, gen_random_uuid() AS pending, gen_random_uuid() AS assigned,
       now() - interval '3 days' AS was, now() + interval '1 day' AS far,
       (SELECT id FROM accounts WHERE subject = (CASE n % 2 WHEN 0 THEN 'ada' ELSE 'bob' END)) AS veteran
FROM generate_series(1, 2000) n;

INSERT INTO accounts (id, subject, role, trades, on_duty) SELECT person, person, 'professional', '{plumbing}', true FROM made;
INSERT INTO devices (account_id, install_id, push_token) SELECT person, person, 'ExponentPushToken[' || person || ']' FROM made;
INSERT INTO positions (account_id, lat, lng, taken_at, seen_at) SELECT person, 10 + random(), 10 + random(), now(), now() FROM made;
INSERT INTO beacons (account_id, trade, point, seen_at) SELECT account_id, 'plumbing', earth_point(lat, lng), now() FROM positions WHERE lat < 12;
INSERT INTO turns (account_id, offered_at) SELECT person, was FROM made;

INSERT INTO sos (id, status, customer_id, professional_id, trade, lat, lng, idempotency_key, tracking_token, offered,
                 created_at, expires_at, abandon_at, ended_at, assigned_at, outcome)
SELECT past, 'COMPLETED', person, veteran, 'plumbing', 10, 10, past, past, 1, was, was, was, was, was, 'done' FROM made;
INSERT INTO offers (sos_id, professional_id, distance_m, abandon_at) SELECT past, veteran, 100, was FROM made;
INSERT INTO events (id, at, type, sos_id, version, trade, customer_id, professional_id)
SELECT past, was, 'withdrawn', past, 1, 'plumbing', person, veteran FROM made;
INSERT INTO deliveries (channel, kind, sos_id, event_id, priority, state, due_at) SELECT 'bus', 'event', past, past, 2, 'sent', NULL FROM made;
