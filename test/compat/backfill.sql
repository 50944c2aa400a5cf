-- What else the first release could have left in testdata/1/dump.sql, as rows of its own schema.
SET search_path = public;

CREATE FUNCTION pg_temp.id(who text) RETURNS uuid RETURN (SELECT id FROM accounts WHERE subject = who);

-- The dump was made a moment ago, so no deadline has passed.
DO $$
DECLARE
    since CONSTANT interval := now() - (SELECT max(at) FROM events) - interval '1 minute';
BEGIN
    UPDATE sos SET created_at = created_at + since, expires_at = expires_at + since, abandon_at = abandon_at + since,
                   due_at = due_at + since, ended_at = ended_at + since;
    UPDATE offers SET created_at = created_at + since, abandon_at = abandon_at + since;
    UPDATE events SET at = at + since;
END $$;

-- Ada arrived at Carla's and withdrew, and an admin assigned her again. The push for that failed five times.
UPDATE sos SET version = 5 WHERE status = 'ASSIGNED';
INSERT INTO events (sos_id, trade, customer_id, professional_id, type, version, actor_id, retry_at, failures)
SELECT s.id, s.trade, s.customer_id, s.professional_id, e.*
FROM sos s, (VALUES ('arrived'::event_type, 3, pg_temp.id('ada'), NULL, 0),
                    ('withdrawn', 4, pg_temp.id('ada'), NULL, 0),
                    ('assigned', 5, pg_temp.id('admin'), now(), 5)) e
WHERE s.status = 'ASSIGNED';

-- Dino has yet to be told that Bob has arrived.
UPDATE events SET retry_at = now() WHERE type = 'arrived' AND customer_id = pg_temp.id('dino');
DELETE FROM pushes WHERE event_id IN (SELECT id FROM events WHERE retry_at IS NOT NULL);

-- The search that is under way was offered to Ada and Bob. Bob took it, arrived and withdrew, and nobody has been told of that.
UPDATE sos SET version = 4, offered = 2, radius_m = 1000, declined = ARRAY[pg_temp.id('bob')], former_holders = ARRAY[pg_temp.id('bob')]
WHERE status = 'PENDING';
INSERT INTO offers (sos_id, professional_id, distance_m, created_at, abandon_at)
SELECT id, pg_temp.id(who), 100, created_at, abandon_at FROM sos, unnest('{ada,bob}'::text[]) who WHERE status = 'PENDING';
INSERT INTO events (sos_id, trade, customer_id, professional_id, actor_id, type, version, retry_at)
SELECT s.id, s.trade, s.customer_id, pg_temp.id('bob'), pg_temp.id('bob'), e.*
FROM sos s, (VALUES ('assigned'::event_type, 2, NULL), ('arrived', 3, NULL), ('withdrawn', 4, now())) e
WHERE s.status = 'PENDING';

-- The account that was erased had been a plumber, with an offer.
UPDATE sos SET offered = offered + 1 WHERE status = 'COMPLETED';
INSERT INTO offers (sos_id, professional_id, distance_m, abandon_at)
SELECT s.id, a.id, 300, s.abandon_at FROM sos s, accounts a WHERE s.status = 'COMPLETED' AND a.erased;
INSERT INTO audit (actor_id, account_id, action, before, after)
SELECT actor_id, (SELECT id FROM accounts WHERE erased), action, before, after FROM audit WHERE account_id = pg_temp.id('ada');

-- The release kept a number's trunk zero.
UPDATE accounts SET name = 'Nicolò Fabbri', phone = '+4407700900456' WHERE subject = 'dino';
UPDATE sos SET address = 'Via Cantù 3' WHERE customer_id = pg_temp.id('dino');
