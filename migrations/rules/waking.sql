-- Who is woken about an SOS, and when.

-- From when someone may be woken again, or NULL if they have no phone. The limit is once in wake_seconds, and twenty times in a day.
-- While one waits to be sent they get no other, or an outage would end with all of them ringing at once.
CREATE OR REPLACE FUNCTION may_be_woken_from(who uuid, wake_every interval) RETURNS timestamptz LANGUAGE plpgsql AS $$
BEGIN
    RETURN (SELECT greatest('-infinity', (SELECT w.at FROM last_woken w WHERE w.account_id = who) + wake_every,
                            (SELECT d.created_at FROM deliveries d WHERE d.channel = 'wake' AND d.recipients[1] = who AND d.state NOT IN ('dropped', 'failed')
                             ORDER BY d.created_at DESC OFFSET 19 LIMIT 1) + interval '1 day',
                            (SELECT now() + wake_every FROM deliveries d WHERE d.channel = 'wake' AND d.recipients[1] = who AND d.due_at IS NOT NULL LIMIT 1))
            FROM accounts a WHERE a.id = who AND a.phone <> '');
END $$;

-- Whether there is reason to wake this person now. The sender asks again just before it calls.
CREATE OR REPLACE FUNCTION needs_waking(kind delivery_kind, who uuid, s sos) RETURNS boolean LANGUAGE plpgsql SET enable_seqscan = off AS $$
BEGIN
    IF kind = 'wake_desk' THEN
        RETURN s.unattended_since IS NOT NULL AND claimant(s.claimed_by, claim_lapses_at(s)) IS NULL
           AND EXISTS (SELECT FROM accounts WHERE id = who AND may(role, enabled, 'dispatch')) AND (is_unserved(s) OR EXISTS (SELECT FROM attention_of(s)));
    ELSIF s.status = 'PENDING' THEN
        RETURN s.expires_at > now() AND EXISTS (SELECT FROM accounts WHERE id = who AND stay_until > now())
           AND was_offered(who, s) AND why_not_offer(who, s) IS NULL;
    END IF;
    RETURN s.status = 'ASSIGNED' AND s.professional_id = who AND s.unacknowledged;
END $$;

-- Whom the SOS will wake if nothing changes, and when. For the desk that is only the next, with their turn in the rounds of on_call.
CREATE OR REPLACE FUNCTION wake_ups(s sos, settings sos_settings) RETURNS TABLE (kind delivery_kind, who uuid, turn integer, due_at timestamptz)
LANGUAGE plpgsql AS $$
DECLARE
    wake_every CONSTANT interval := settings.wake_seconds * interval '1 second';
    listed CONSTANT integer := cardinality(settings.on_call);
    -- Three times round, and once more if it has expired. Until someone has been woken since then, anyone may take that turn.
    turns CONSTANT integer := CASE WHEN s.status <> 'EXPIRED' THEN 3 * listed
                                   WHEN s.desk_woken_at >= s.ended_at THEN 3 * listed + 1
                                   ELSE s.wake_turn + listed END;
BEGIN
    RETURN QUERY
    SELECT 'wake_professional'::delivery_kind, asked.id, NULL::integer, greatest(asked.at + wake_every, free_from)
    -- IS TRUE keeps the planner from the index of every offer that has rung anybody.
    FROM (SELECT o.professional_id, o.rung_at FROM open_offers o WHERE o.sos_id = s.id AND (o.rung_at IS NOT NULL) IS TRUE
          UNION ALL SELECT s.professional_id, s.assigned_at WHERE s.unacknowledged) asked (id, at),
         may_be_woken_from(asked.id, wake_every) free_from
    WHERE free_from IS NOT NULL AND needs_waking('wake_professional', asked.id, s)
      -- One that was not sent, because there was no need by then, does not count.
      AND NOT EXISTS (SELECT FROM (SELECT * FROM deliveries WHERE sos_id = s.id OFFSET 0) d
                      WHERE d.kind = 'wake_professional' AND d.recipients[1] = asked.id AND d.reason <> 'superseded')
    ORDER BY asked.id;

    -- Whoever cannot be woken is passed over. If that is all of them, the turn waits for the first who can.
    RETURN QUERY
    SELECT 'wake_desk'::delivery_kind, next.id, next.turn, greatest(greatest(s.unattended_since, s.desk_woken_at) + wake_every, free_from, now()) AS at
    FROM (SELECT t, settings.on_call[t % listed + 1] FROM generate_series(s.wake_turn, least(s.wake_turn + listed, turns) - 1) t) next (turn, id),
         may_be_woken_from(next.id, wake_every) free_from
    WHERE s.unattended_since IS NOT NULL AND free_from IS NOT NULL AND needs_waking('wake_desk', next.id, s)
    ORDER BY at, next.turn LIMIT 1;
END $$;

-- Makes the delivery that wakes someone, unless another SOS has just woken them.
CREATE OR REPLACE FUNCTION wake(kind delivery_kind, who uuid, s sos, wake_seconds integer) RETURNS boolean LANGUAGE plpgsql AS $$
BEGIN
    -- Whoever holds their row is most likely waking them. An operator who does must not hold up the step of every SOS.
    PERFORM FROM last_woken WHERE account_id = who FOR NO KEY UPDATE SKIP LOCKED;
    IF NOT FOUND AND EXISTS (SELECT FROM last_woken WHERE account_id = who) THEN
        RETURN false;
    END IF;
    INSERT INTO last_woken AS w (account_id, at) VALUES (who, now())
    ON CONFLICT (account_id) DO UPDATE SET at = excluded.at WHERE w.at <= now() - wake_seconds * interval '1 second';
    IF FOUND THEN
        INSERT INTO deliveries (channel, kind, sos_id, recipients, priority) VALUES ('wake', kind, s.id, ARRAY[who], ring_urgency(s.priority));
    END IF;
    RETURN FOUND;
END $$;
