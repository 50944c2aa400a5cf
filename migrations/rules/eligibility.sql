-- Who can take an SOS, and who is offered it. Accept, the offer list, waves, pushes and the desk's
-- coverage all ask here.

-- Whether they have been offered the SOS, and no move or exclusion has taken that back.
CREATE OR REPLACE FUNCTION was_offered(who uuid, s sos) RETURNS boolean LANGUAGE plpgsql AS $$
BEGIN
    RETURN EXISTS (SELECT FROM offers WHERE sos_id = s.id AND professional_id = who);
END $$;

-- What decides whether someone can take work. The last two columns are looked up only where they are read.
CREATE OR REPLACE VIEW workers AS
SELECT a.id, a.name, a.phone, a.trades, a.on_duty, a.stay_until, may(a.role, a.enabled, 'work') AS may_work,
       (SELECT id FROM jobs WHERE professional_id = a.id) AS job_id,
       -- Nearly nobody has withdrawn, so that is asked first.
       (SELECT seconds_until_accept(a.id) > 0 FROM recent_withdrawals WHERE professional_id = a.id LIMIT 1) IS TRUE AS is_limited
FROM accounts a;
GRANT SELECT ON workers TO dibs_app, dibs_admin;

-- The first reason why this person should not be offered the SOS or rung about it, or NULL.
CREATE OR REPLACE FUNCTION obstacle(w workers, s sos) RETURNS text IMMUTABLE
RETURN CASE
    WHEN w.may_work IS NOT TRUE THEN 'not_professional'
    WHEN w.id = s.customer_id THEN 'own_sos'
    -- This includes those who held it and left, so a delayed copy of their accept cannot win again.
    WHEN w.id = ANY (s.declined) THEN 'declined'
    WHEN w.id = ANY (s.excluded) THEN 'excluded'
    WHEN s.trade <> ALL (w.trades) THEN 'other_trade'
    WHEN w.is_limited THEN 'limited'
    WHEN NOT w.on_duty THEN 'off_duty'
    WHEN w.job_id IS NOT NULL THEN 'busy'
END;

-- The obstacle as it is now. Like was_offered it is volatile, so it sees what committed while its statement waited for a lock.
CREATE OR REPLACE FUNCTION why_not_offer(who uuid, s sos) RETURNS text LANGUAGE plpgsql SET enable_seqscan = off AS $$
DECLARE
    w workers;
BEGIN
    SELECT * INTO w FROM workers WHERE id = who;
    RETURN obstacle(w, s);
END $$;

-- The first reason why this person cannot accept an offer that they have, or NULL. They may be off duty by now.
-- Whether they hold another job is left to the index sos_one_job, which alone can decide that under a race.
CREATE OR REPLACE FUNCTION why_cannot_take(who uuid, s sos) RETURNS text LANGUAGE plpgsql AS $$
BEGIN
    RETURN nullif(nullif(why_not_offer(who, s), 'off_duty'), 'busy');
END $$;
