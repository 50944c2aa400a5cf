-- What is needed to show each side of an SOS no more than it should see. Each table is locked by itself.

-- +goose NO TRANSACTION
-- +goose Up
-- Where a holder was first known to be on the job that they got at job_assigned_at, as [{lat, lng}].
ALTER TABLE positions ADD IF NOT EXISTS job_assigned_at timestamptz, ADD IF NOT EXISTS job_started_from jsonb;
ALTER TABLE positions ALTER job_started_from SET STATISTICS 0;

-- A partner's own link to the tracking page. Unlike the guest's, it works only while the partner is enabled.
ALTER TABLE sos ADD IF NOT EXISTS partner_token text;
ALTER TABLE sos ALTER partner_token SET STATISTICS 0;

-- They are back from being off duty or stale, which they can pretend to be as often as they like.
ALTER TABLE ring_checks ADD IF NOT EXISTS was_away boolean NOT NULL DEFAULT false;
