-- An SOS as the API shows it, and what each change of status does to it. A guarded statement says who may make
-- the change and when, and sets only the status, the holder and what the caller has said. The rest is here.

-- Whether an SOS with this status is somebody's job. The index sos_one_job lets each person have one.
CREATE OR REPLACE FUNCTION is_held(status status) RETURNS boolean IMMUTABLE RETURN status IN ('ASSIGNED', 'ARRIVED');

CREATE OR REPLACE FUNCTION is_open(status status) RETURNS boolean IMMUTABLE RETURN status IN ('PENDING', 'ASSIGNED', 'ARRIVED');

CREATE OR REPLACE VIEW jobs AS SELECT id, professional_id FROM sos WHERE is_held(status);
GRANT SELECT ON jobs TO dibs_app, dibs_admin;

CREATE OR REPLACE VIEW sos_details AS
SELECT id, status, version, trade, description, address, lat, lng, customer_id, professional_id,
       party_details(customer_id) AS customer,
       (party_details(professional_id) || CASE WHEN status = 'ASSIGNED' THEN holder_position(professional_id, assigned_at, eta_at) ELSE '{}' END)::jsonb AS professional,
       offered, radius_m, declined, former_holders, idempotency_key, created_at, expires_at, end_reason,
       (overdue AND status = 'ASSIGNED')::boolean AS overdue,
       -- Past its deadline, though no timer has said so yet.
       (status = 'PENDING' AND expires_at <= now())::boolean AS lapsed,
       revision_of(sos.*) AS revision,
       raiser_id, area, reference, details, request_digest, moved_away_from, assigned_at, eta_at, arrived_at, ended_at, abandon_at,
       outcome, note, note_by, coalesce(tracking_url(tracking_token), '')::text AS tracking_url,
       coalesce(tracking_url(partner_token), '')::text AS partner_tracking_url,
       (CASE WHEN status = 'PENDING' THEN offer_near(lat, lng) END)::jsonb AS near,
       priority, terms, excluded, arrive_by, on_time(sos.*)::boolean AS on_time,
       (CASE WHEN NOT unacknowledged THEN coalesce(acknowledged_later_at, assigned_at) END)::timestamptz AS acknowledged_at,
       said_arrived_at, arrived_far, arrival_reported_at, arrival_by, arrival_distance_m, follows, followed_by,
       claimant(claimed_by, claim_lapses_at(sos.*))::uuid AS claimed_by
FROM sos;
GRANT SELECT ON sos_details TO dibs_app, dibs_admin;

CREATE OR REPLACE FUNCTION apply_transition() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    NEW.version := OLD.version + 1;
    NEW.announced := '{}';
    NEW.claimed_by := NULL;
    NEW.claimed_at := NULL;
    CASE NEW.status
    WHEN 'ASSIGNED' THEN
        NEW.assigned_at := now();
        NEW.due_at := overdue_at(NEW);
        NEW.overdue := false;
        -- The desk may assign someone who had declined or left.
        NEW.declined := array_remove(OLD.declined, NEW.professional_id);
        NEW.former_holders := array_remove(OLD.former_holders, NEW.professional_id);
    WHEN 'ARRIVED' THEN
        NEW.due_at := OLD.abandon_at;
        -- A phone that had no signal says when it was.
        NEW.arrived_at := greatest(OLD.assigned_at, least(NEW.arrived_at, now()));
    WHEN 'PENDING' THEN
        -- The holder has left, and a new search starts without them.
        NEW.professional_id := NULL;
        NEW.assigned_at := NULL;
        NEW.eta_at := NULL;
        NEW.accepted_eta_minutes := NULL;
        NEW.eta_edits := 0;
        NEW.unacknowledged := false;
        NEW.acknowledged_later_at := NULL;
        NEW.arrived_at := NULL;
        NEW.said_arrived_at := NULL;
        NEW.arrived_far := false;
        IF OLD.reached_at IS NULL THEN -- an arrival that counted stays on record
            SELECT NULL, NULL, NULL INTO NEW.arrival_reported_at, NEW.arrival_by, NEW.arrival_distance_m;
        END IF;
        NEW.declined := OLD.declined || OLD.professional_id;
        NEW.former_holders := OLD.former_holders || OLD.professional_id;
        NEW.due_at := now();
        NEW.reopened_at := now();
        NEW.expires_at := search_ends_at(NEW, (settings_of(OLD)).search_seconds);
    ELSE
        NEW.due_at := NULL;
        NEW.ended_at := now();
        -- Of the SOS that have ended, only those with this time are still watched.
        NEW.unattended_since := CASE WHEN NEW.status = 'EXPIRED' AND wakes_desk(settings_of(OLD)) THEN coalesce(OLD.unattended_since, now()) END;
        IF NEW.status = 'COMPLETED' AND NEW.end_reason IS NULL THEN
            NEW.outcome := coalesce(NEW.outcome, 'done');
        END IF;
    END CASE;
    RETURN NEW;
END $$;
CREATE OR REPLACE TRIGGER apply_transition BEFORE UPDATE OF status ON sos FOR EACH ROW
    WHEN (OLD.status <> NEW.status) EXECUTE FUNCTION apply_transition();

-- Why a deadline ends this SOS. It is volatile so that it sees a wave that has only just committed.
CREATE OR REPLACE FUNCTION deadline_reason(s sos) RETURNS text LANGUAGE plpgsql AS $$
BEGIN
    RETURN CASE
        WHEN s.status = 'ARRIVED' THEN 'unconfirmed'
        WHEN s.status = 'ASSIGNED' OR s.expires_at = s.abandon_at THEN 'abandoned'
        WHEN NOT EXISTS (SELECT FROM events e WHERE e.sos_id = s.id AND e.version = s.version AND e.type = 'wave') THEN 'not_searched'
        WHEN s.offered = 0 THEN 'nobody_in_range'
        ELSE 'nobody_accepted'
    END;
END $$;

-- Puts back in search a job that its holder has not reached, and returns it. The desk wants them elsewhere, so they
-- have not declined it, and may have it again unless they are excluded.
CREATE OR REPLACE FUNCTION divert(who uuid, job uuid) RETURNS SETOF sos LANGUAGE plpgsql ROWS 1 SET enable_seqscan = off AS $$
DECLARE
    s sos;
BEGIN
    UPDATE sos SET status = 'PENDING' WHERE id = job AND professional_id = who AND status = 'ASSIGNED';
    IF FOUND THEN
        UPDATE sos SET declined = array_remove(declined, who) WHERE id = job RETURNING * INTO s;
        s := take_back_offers(s, s.excluded);
        RETURN QUERY UPDATE sos SET offered = s.offered, moved_away_from = s.moved_away_from WHERE id = job RETURNING *;
    END IF;
END $$;
