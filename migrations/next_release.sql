-- What the release before still uses, and this one does not. The next release drops it in a migration, and empties
-- this file. Until then sqlc, the generator and one test run it, so that nothing of this release can name any of it.
ALTER TABLE events DROP COLUMN retry_at, DROP COLUMN leased_until, DROP COLUMN failures;

-- Only the release before reads offers.abandon_at. This one still writes it for that, so the next can stop, and list it here.

-- A call that is under way during the deploy finishes with the old routines, which call these.
DROP FUNCTION clear_person, contact_details, widest_ring_m, holds_enough_offers, pick_in_turn, may_find_one_soon, coverage_of, lock_sos_if_quick;

-- Its statements call these.
DROP FUNCTION attention, current_ring_holds, current_ring_m;
DROP FUNCTION area_named, policy_settings, settings_for, longest_waiting_offers, coming_ring_raised_at, longest_waiting_for, idle_at;
DROP TYPE search_settings;

-- A running function's plans hold the old shape of what write_event returns, and fail until the routine is touched.
ALTER FUNCTION write_event ROWS 1;
