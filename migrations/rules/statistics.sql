-- The planner needs a sample of accounts' logins, phones and search texts, to tell a rare word from a common one. So that
-- nobody stays in it, this takes it again after an erasure, and whenever it is older than max_age.
-- It has the owner's rights, because ANALYZE needs them.
CREATE OR REPLACE FUNCTION resample_accounts(max_age interval) RETURNS void LANGUAGE plpgsql
SECURITY DEFINER SET search_path = public, pg_temp SET enable_seqscan = off AS $$
DECLARE
    -- A crash makes Postgres forget when it was.
    sampled_at CONSTANT timestamptz := greatest(
        pg_stat_get_last_analyze_time('accounts'::regclass), pg_stat_get_last_autoanalyze_time('accounts'::regclass), '2000-01-01');
BEGIN
    -- An erasure from just before the sample may have committed after it.
    IF sampled_at < now() - max_age OR EXISTS (SELECT FROM audit WHERE at > sampled_at - interval '1 minute' AND action = 'erase') THEN
        IF EXISTS (SELECT FROM pg_stats WHERE schemaname = 'public' AND tablename = 'accounts') THEN
            ANALYZE (SKIP_LOCKED) accounts;
        END IF;
    END IF;
END $$;
REVOKE EXECUTE ON FUNCTION resample_accounts FROM PUBLIC;
GRANT EXECUTE ON FUNCTION resample_accounts TO dibs_app;
