-- Whether a partner raised an SOS is stamped at the raise, because the account may later be given another role, or be erased.

CREATE OR REPLACE FUNCTION stamp_partner() RETURNS trigger LANGUAGE plpgsql SET enable_seqscan = off AS $$
BEGIN
    NEW.by_partner := EXISTS (SELECT FROM accounts WHERE id = NEW.raiser_id AND role = 'partner');
    RETURN NEW;
END $$;
CREATE OR REPLACE TRIGGER stamp_partner BEFORE INSERT ON sos FOR EACH ROW WHEN (NEW.raiser_id IS NOT NULL AND NEW.follows IS NULL) EXECUTE FUNCTION stamp_partner();
