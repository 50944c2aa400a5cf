-- When help should be there, and what the promise does to a search and to a holder's deadline.

-- Whether the promise was met. NULL with no promise, until it is decided, or if the SOS was cancelled first.
CREATE OR REPLACE FUNCTION on_time(s sos) RETURNS boolean STABLE
RETURN CASE WHEN s.reached_at <= s.arrive_by THEN true
            WHEN s.arrive_by IS NULL OR (s.status = 'CANCELLED' AND s.ended_at <= s.arrive_by) THEN NULL
            WHEN s.status = 'EXPIRED' OR s.arrive_by < now() THEN false END;

-- Whether a raise may make this promise, or none: a time to come, before its last deadline.
CREATE OR REPLACE FUNCTION can_promise(wanted timestamptz, abandon_seconds integer) RETURNS boolean STABLE
RETURN wanted IS NULL OR (wanted > now() AND wanted < now() + abandon_seconds * interval '1 second');

-- Why the promise may not be changed to this time, or NULL. It goes by the clock, since a wait for the SOS's lock may have outlasted it.
CREATE OR REPLACE FUNCTION why_not_promise(s sos, wanted timestamptz, by_desk boolean) RETURNS text
RETURN CASE WHEN wanted IS NULL OR wanted = s.arrive_by THEN NULL
            WHEN s.arrive_by <= clock_timestamp() OR s.status = 'ARRIVED' OR s.reached_at IS NOT NULL THEN 'decided'
            WHEN wanted <= now() OR wanted >= s.abandon_at THEN 'out_of_range'
            WHEN wanted < s.arrive_by AND NOT by_desk THEN 'earlier' END;

CREATE OR REPLACE FUNCTION search_began_at(s sos) RETURNS timestamptz IMMUTABLE RETURN coalesce(s.reopened_at, s.created_at);

-- A search lasts while its promise can be kept, for two hours at most.
CREATE OR REPLACE FUNCTION search_ends_at(s sos, search_seconds integer) RETURNS timestamptz STABLE
RETURN least(s.abandon_at, greatest(search_began_at(s) + search_seconds * interval '1 second',
                                    least(coalesce(s.arrive_by, '-infinity'), search_began_at(s) + interval '2 hours')));

-- When a holder is late: a while after their ETA or, with none, after they got the job.
CREATE OR REPLACE FUNCTION overdue_at(s sos) RETURNS timestamptz LANGUAGE plpgsql STABLE AS $$
DECLARE
    settings CONSTANT sos_settings := settings_of(s);
BEGIN
    RETURN least(s.abandon_at, coalesce(s.eta_at + settings.late_seconds * interval '1 second', s.assigned_at + settings.arrive_seconds * interval '1 second'));
END $$;

-- A raise leaves NULL what the policy decides: its deadlines and, unless it says them, its priority and its promise.
-- This fires after stamp_partner, which it needs.
CREATE OR REPLACE FUNCTION start_search() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
    settings sos_settings;
BEGIN
    NEW.priority := coalesce(NEW.priority, (settings_of(NEW)).priority);
    settings := settings_of(NEW);
    NEW.abandon_at := now() + settings.abandon_seconds * interval '1 second';
    IF NEW.arrive_by IS NULL AND settings.promise_seconds > 0 THEN
        NEW.arrive_by := least(now() + settings.promise_seconds * interval '1 second', NEW.abandon_at);
    END IF;
    NEW.expires_at := search_ends_at(NEW, settings.search_seconds);
    NEW.due_at := now();
    RETURN NEW;
END $$;
CREATE OR REPLACE TRIGGER start_search BEFORE INSERT ON sos FOR EACH ROW WHEN (NEW.expires_at IS NULL) EXECUTE FUNCTION start_search();

-- An edit that moves the promise or the ETA moves the deadline that hangs on it.
CREATE OR REPLACE FUNCTION move_deadline() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    IF NEW.status = 'PENDING' THEN
        NEW.expires_at := greatest(NEW.expires_at, search_ends_at(NEW, 0));
    ELSIF NEW.status = 'ASSIGNED' AND NEW.eta_at IS DISTINCT FROM OLD.eta_at THEN
        NEW.overdue := false;
        NEW.due_at := overdue_at(NEW);
    END IF;
    RETURN NEW;
END $$;
CREATE OR REPLACE TRIGGER move_deadline BEFORE UPDATE OF arrive_by, eta_at ON sos FOR EACH ROW
    WHEN (OLD.status = NEW.status AND (OLD.arrive_by, OLD.eta_at) IS DISTINCT FROM (NEW.arrive_by, NEW.eta_at)) EXECUTE FUNCTION move_deadline();
