-- Which SOS need a person, why, and from when.

-- When the last wave of this search found nobody, if nobody who has its offer can take it either.
-- It reads the snapshot that the SOS came from. In a later one, an accept may have taken the offers away.
CREATE OR REPLACE FUNCTION nobody_to_ask_from(s sos) RETURNS timestamptz LANGUAGE plpgsql STABLE AS $$
DECLARE
    empty_wave_at CONSTANT timestamptz := (
        SELECT CASE WHEN e.version = s.version AND coalesce(e.asked, '{}') = '{}' THEN least(e.at, now()) END
        FROM events e WHERE e.sos_id = s.id AND e.type = 'wave' ORDER BY e.at DESC LIMIT 1);
BEGIN
    IF empty_wave_at IS NULL THEN
        RETURN NULL;
    END IF;
    -- obstacle would refuse the busy too. But in a storm that is nearly everyone, and this is far cheaper.
    RETURN CASE WHEN NOT EXISTS (SELECT FROM open_offers o WHERE o.sos_id = s.id AND CASE
        WHEN (SELECT true FROM jobs WHERE professional_id = o.professional_id) THEN false
        ELSE (SELECT obstacle(w, s) IS NULL FROM workers w WHERE w.id = o.professional_id) END) THEN empty_wave_at END;
END $$;

-- The guest's last text, if it failed or may not have arrived. One that was dropped had nothing to say.
CREATE OR REPLACE FUNCTION failed_text(s sos) RETURNS uuid LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN (SELECT CASE WHEN t.state IN ('failed', 'unknown') THEN t.id END FROM texts_of(s.id) t WHERE t.state <> 'dropped' ORDER BY t.created_at DESC LIMIT 1);
END $$;

-- The last edit of where the holder must go, if no push about it has reached them, and from when that is a worry.
CREATE OR REPLACE FUNCTION untold_edit(s sos, OUT edit_id uuid, OUT holds_from timestamptz) LANGUAGE plpgsql STABLE AS $$
DECLARE
    edited_at timestamptz;
    pushes record;
BEGIN
    SELECT e.id, e.at INTO edit_id, edited_at FROM events e
    WHERE e.sos_id = s.id AND e.at > coalesce(s.arrived_at, s.assigned_at) AND e.type = 'updated' AND e.fields && '{address,lat}' ORDER BY e.at DESC LIMIT 1;
    -- Any later push about the job has their app read it afresh too.
    SELECT bool_or(s.professional_id = ANY (d.reached)) AS reached, bool_or(d.state = 'waiting') AS waiting INTO pushes
    FROM (SELECT * FROM deliveries WHERE sos_id = s.id AND edit_id IS NOT NULL OFFSET 0) d WHERE d.channel = 'push' AND d.kind = 'update' AND d.created_at >= edited_at;
    -- A push mostly goes at once. One that is being tried again gets a minute.
    holds_from := CASE WHEN pushes.reached THEN NULL
                       WHEN NOT pushes.waiting THEN least(edited_at, now())
                       WHEN edited_at + interval '2 seconds' > now() THEN edited_at + interval '2 seconds'
                       ELSE edited_at + interval '1 minute' END;
END $$;

-- Each reason for which an open SOS needs a person, or will if nothing changes, in the order in which they are shown.
-- holds_from is now for what no clock brought. A claim settles for good a reason that has a cause.
CREATE OR REPLACE FUNCTION concerns(s sos, settings sos_settings) RETURNS TABLE (reason text, holds_from timestamptz, cause text)
LANGUAGE plpgsql STABLE SET enable_seqscan = off SET enable_bitmapscan = off AS $$
DECLARE
    escalate CONSTANT interval := nullif(settings.escalate_seconds, 0) * interval '1 second';
    far_word CONSTANT text := doubted_arrival(s.version);
    nobody_to_ask timestamptz;
    at_risk timestamptz;
    not_moving timestamptz;
    text_id uuid;
    edit_id uuid;
    holder_not_told timestamptz;
    holder record;
BEGIN
    -- A word from afar is no arrival. It shows as what it is until a claim settles that.
    IF s.arrive_by IS NOT NULL AND s.reached_at IS NULL AND (s.status <> 'ARRIVED' OR far_word = ANY (s.settled)) THEN
        at_risk := greatest(s.arrive_by, coalesce(s.assigned_at, search_began_at(s)));
    END IF;
    IF s.status = 'PENDING' THEN
        -- A wave from before a move says nothing of the search that has just begun.
        nobody_to_ask := CASE WHEN s.radius_m > 0 THEN nobody_to_ask_from(s) END;
    ELSIF s.status = 'ASSIGNED' THEN
        SELECT away_m, seconds_to_drive(away_m) * interval '1 second' AS drive, CASE WHEN p.progress_from = s.assigned_at THEN p.moved_at END AS moved_at
        INTO holder FROM positions p, metres_between(earth_point(p.lat, p.lng), earth_point(s.lat, s.lng)) away_m
        WHERE p.account_id = s.professional_id AND is_fresh(p.seen_at, (SELECT a.stay_until FROM accounts a WHERE a.id = p.account_id), settings.fresh_seconds);
        IF s.reached_at IS NULL AND s.eta_at > coalesce(s.arrive_by, s.assigned_at + settings.arrive_seconds * interval '1 second') THEN
            at_risk := least(at_risk, now());
        ELSIF at_risk IS NOT NULL AND s.eta_at IS NULL AND holder.drive IS NOT NULL THEN
            at_risk := least(at_risk, greatest(now(), s.arrive_by - holder.drive));
        END IF;
        IF holder.away_m > least_move_m() THEN
            not_moving := greatest(s.assigned_at, holder.moved_at, s.eta_at - holder.drive) + nullif(settings.stall_seconds, 0) * interval '1 second';
        END IF;
    END IF;
    IF s.raiser_id IS NOT NULL THEN
        text_id := failed_text(s);
    END IF;
    IF is_held(s.status) AND s.amendments > 0 THEN
        SELECT * INTO edit_id, holder_not_told FROM untold_edit(s);
    END IF;

    FOREACH reason, holds_from, cause IN ARRAY ARRAY[
        -- This comes first, since after a restore none of the others can be trusted.
        ('not_told',        CASE WHEN s.restored_at IS NOT NULL AND awaits_desk_after_restore(s) THEN least(s.restored_at, now()) END, 'restored'),
        ('nobody_to_ask',   nobody_to_ask, NULL),
        ('about_to_expire', CASE WHEN s.status = 'PENDING' THEN greatest(s.expires_at - interval '90 seconds', search_began_at(s)) END, NULL),
        ('at_risk',         at_risk, NULL),
        ('overdue',         CASE WHEN s.status = 'ASSIGNED' AND s.overdue THEN least(overdue_at(s), now()) END, NULL),
        ('unacknowledged',  CASE WHEN s.status = 'ASSIGNED' AND s.unacknowledged THEN s.assigned_at + escalate END, NULL),
        ('not_moving',      not_moving, NULL),
        ('unanswered',      CASE WHEN s.status = 'PENDING' THEN search_began_at(s) + escalate END, NULL),
        ('arrived_far',     CASE WHEN s.status = 'ARRIVED' AND s.arrived_far THEN now() END, far_word),
        ('not_told',        CASE WHEN text_id IS NOT NULL THEN now() END, text_id::text),
        ('not_told',        holder_not_told, edit_id::text),
        ('long_on_site',    CASE WHEN s.status = 'ARRIVED' THEN s.arrived_at + nullif(settings.job_seconds, 0) * interval '1 second' END, 'long_on_site ' || s.version)
    ] LOOP
        CONTINUE WHEN holds_from IS NULL OR cause = ANY (s.settled);
        RETURN NEXT;
    END LOOP;
END $$;

-- Why an SOS needs a person: no row if it does not. As plain SQL it becomes part of the query that calls it.
CREATE OR REPLACE FUNCTION attention_of(s sos) RETURNS TABLE (reason text) LANGUAGE sql STABLE AS $$
    SELECT c.reason FROM concerns(s, settings_of(s)) c WHERE is_open(s.status) AND c.holds_from <= now() LIMIT 1
$$;

-- The same for a caller, or ''. It is worked out only for the desk, since nobody else reads it.
CREATE OR REPLACE FUNCTION attention_for(caller text, which uuid, status status) RETURNS text LANGUAGE plpgsql SET enable_seqscan = off AS $$
BEGIN
    IF NOT is_open(status) THEN
        RETURN '';
    END IF;
    RETURN coalesce((SELECT reason FROM sos s, attention_of(s.*) WHERE s.id = which AND (SELECT c.may_dispatch FROM callers c WHERE c.subject = caller)), '');
END $$;

-- Whether an SOS ended with its caller perhaps still in need. The last case is a promise that only a doubted word says was kept.
CREATE OR REPLACE FUNCTION ended_unserved(s sos) RETURNS boolean IMMUTABLE
RETURN s.status = 'EXPIRED'
    OR (s.status = 'COMPLETED' AND (s.end_reason IS NOT NULL OR s.outcome = 'could_not_fix'
                                    OR (s.arrive_by IS NOT NULL AND (s.reached_at IS NULL OR completed_in_doubt(s)))));

-- Whether the board lists it as unserved.
CREATE OR REPLACE FUNCTION is_unserved(s sos) RETURNS boolean STABLE
RETURN ended_unserved(s) AND s.ended_at > now() - interval '24 hours' AND 'unserved' <> ALL (s.settled);

CREATE OR REPLACE FUNCTION claim_lapses_at(s sos) RETURNS timestamptz STABLE
RETURN CASE WHEN s.claimed_at IS NULL THEN NULL WHEN s.ended_at IS NULL THEN s.claimed_at + interval '10 minutes' ELSE 'infinity' END;

-- Who has said that they are on it, while that holds and they are still of the desk. A change of status has cleared it.
CREATE OR REPLACE FUNCTION claimant(who uuid, lapses_at timestamptz) RETURNS uuid LANGUAGE plpgsql STABLE STRICT SET enable_seqscan = off AS $$
BEGIN
    RETURN (SELECT id FROM accounts WHERE id = who AND lapses_at > now() AND may(role, enabled, 'dispatch'));
END $$;

-- What a claim of the SOS, as it stands, would settle. The desk has phoned nobody about a not_told that another reason hides.
CREATE OR REPLACE FUNCTION settled_by_claim(s sos) RETURNS text[] LANGUAGE plpgsql AS $$
BEGIN
    RETURN CASE WHEN is_open(s.status) THEN s.settled || ARRAY(SELECT c.cause FROM concerns(s, settings_of(s)) c WHERE c.cause IS NOT NULL AND c.holds_from <= now()
                                                             AND (c.reason <> 'not_told' OR c.reason = (SELECT reason FROM attention_of(s))))
                ELSE '{unserved}' END;
END $$;
