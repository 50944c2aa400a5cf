-- Who can take an SOS, and who is offered it. Accept, the offer list, waves, pushes and the desk's
-- coverage all ask here.

-- Whether they have been offered the SOS, and no move has taken that back.
CREATE OR REPLACE FUNCTION was_offered(who uuid, s sos) RETURNS boolean LANGUAGE plpgsql SET enable_seqscan = off AS $$
BEGIN
    RETURN EXISTS (SELECT FROM offers WHERE sos_id = s.id AND professional_id = who);
END $$;

-- The first reason why this person cannot accept the SOS, or NULL. Whether they hold another job is
-- left to the index sos_one_job, which alone can decide that under a race.
CREATE OR REPLACE FUNCTION why_cannot_take(who uuid, s sos) RETURNS text LANGUAGE plpgsql AS $$
DECLARE
    person record;
BEGIN
    SELECT role, enabled, trades INTO person FROM accounts WHERE id = who;
    RETURN CASE
        WHEN NOT FOUND OR NOT may(person.role, person.enabled, 'work') THEN 'not_professional'
        WHEN who = s.customer_id THEN 'own_sos'
        -- This includes those who held it and left, so a delayed copy of their accept cannot win again.
        WHEN who = ANY (s.declined) THEN 'declined'
        WHEN s.trade <> ALL (person.trades) THEN 'other_trade'
        WHEN seconds_until_accept(who) > 0 THEN 'limited'
    END;
END $$;

-- The first reason why this person should not be offered the SOS or rung about it, or NULL.
CREATE OR REPLACE FUNCTION why_not_offer(who uuid, s sos) RETURNS text LANGUAGE plpgsql AS $$
BEGIN
    RETURN coalesce(why_cannot_take(who, s), CASE
        WHEN NOT (SELECT on_duty FROM accounts WHERE id = who) THEN 'off_duty'
        WHEN EXISTS (SELECT FROM sos job WHERE job.professional_id = who AND job.status IN ('ASSIGNED', 'ARRIVED')) THEN 'busy'
    END);
END $$;
