-- Who may write a note on an SOS, and how many.

-- Whoever holds the SOS, or else held it last.
CREATE OR REPLACE FUNCTION last_holder(s sos) RETURNS uuid IMMUTABLE
RETURN coalesce(s.professional_id, s.former_holders[cardinality(s.former_holders)]);

-- Whether an enabled account is the desk, the SOS's partner or its last holder. A partner may once have been a professional.
CREATE OR REPLACE FUNCTION writes_notes(who uuid, role role, s sos) RETURNS boolean IMMUTABLE
RETURN is_desk(role) OR who IS NOT DISTINCT FROM CASE WHEN may(role, true, 'manage_raised') THEN s.raiser_id ELSE last_holder(s) END;

-- These two are volatile, so that they see a note for which their statement had to wait.
CREATE OR REPLACE FUNCTION has_room_for_note(which uuid, who uuid) RETURNS boolean LANGUAGE plpgsql SET enable_seqscan = off AS $$
BEGIN
    RETURN (SELECT count(*) FROM notes WHERE sos_id = which AND author_id = who) < 50;
END $$;

-- Whether one of a writer's notes already holds all that they say now. Either part may be missing.
CREATE OR REPLACE FUNCTION has_said(which uuid, who uuid, words text, stated outcome) RETURNS boolean LANGUAGE plpgsql SET enable_seqscan = off AS $$
BEGIN
    RETURN EXISTS (SELECT FROM notes WHERE sos_id = which AND author_id = who AND words IN ('', text) AND (stated IS NULL OR outcome = stated));
END $$;
