-- name: PolicyChange :one
-- Under the admin lock. changes holds the columns to set, by name. It returns whether the caller saw the latest version.
WITH caller AS (
    SELECT caller_id(@subject::text) AS id
), verdict AS (
    SELECT old, wanted, saw_latest(sqlc.narg(version)::integer, caller.id, p.version, p.changed_by, wanted = old) AS saw_latest
    FROM caller, policy p, policy_settings(p.*) old, LATERAL (SELECT old || @changes::jsonb AS wanted) merged
), changed AS (
    UPDATE policy p
    SET trades = n.trades, rings_m = n.rings_m, offers_per_wave = n.offers_per_wave, wave_seconds = n.wave_seconds,
        search_seconds = n.search_seconds, fresh_seconds = n.fresh_seconds, arrive_seconds = n.arrive_seconds,
        abandon_seconds = n.abandon_seconds, requests_per_hour = n.requests_per_hour, retain_days = n.retain_days, area = n.area,
        withdrawals_per_hour = n.withdrawals_per_hour, releases_per_sos = n.releases_per_sos, history_days = n.history_days,
        ringing_offers = n.ringing_offers, remind_seconds = n.remind_seconds, partner_requests_per_hour = n.partner_requests_per_hour,
        overrides = n.overrides, trade_labels = n.trade_labels, phone_region = n.phone_region,
        version = p.version + 1, changed_by = caller.id
    FROM caller, verdict, jsonb_populate_record(NULL::policy, verdict.wanted) n
    WHERE verdict.saw_latest AND verdict.wanted <> verdict.old
    RETURNING p.version
), audited AS (
    INSERT INTO audit (actor_id, action, before, after) SELECT caller.id, 'policy', verdict.old, verdict.wanted FROM caller, verdict, changed
)
SELECT saw_latest::boolean FROM verdict;
