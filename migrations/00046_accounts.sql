-- +goose Up

-- The accounts whose login an admin has typed, in an import or as a new subject, and that has not signed in
-- since. It may be mistyped, so none of them counts as the admin who remains. This is not a column of accounts,
-- so that a sign-in waits for no import or change of role, which lock that row.
CREATE TABLE awaited_logins (
    account_id uuid PRIMARY KEY REFERENCES accounts ON DELETE CASCADE
);
GRANT SELECT, DELETE ON awaited_logins TO dibs_app;
GRANT SELECT, INSERT, DELETE ON awaited_logins TO dibs_admin;

-- How an area was spelt before it was deleted and made again. The SOS of those times keep that stamp.
ALTER TABLE areas ADD COLUMN former_names text[] NOT NULL DEFAULT '{}';
