-- Phones, and the pushes that Expo has taken for them.

-- +goose Up
CREATE TABLE devices (
    push_token    text PRIMARY KEY,
    account_id    uuid NOT NULL REFERENCES accounts,
    install_id    text NOT NULL,
    locale        text NOT NULL DEFAULT '',
    -- 'customer' or 'professional' for one side's pushes, '' for both.
    app           text NOT NULL DEFAULT '',
    registered_at timestamptz NOT NULL DEFAULT now(),
    UNIQUE (account_id, install_id)
);

-- A row keeps a retried event from reaching the same phone twice, and lives until its receipt is read.
CREATE TABLE pushes (
    event_id   uuid NOT NULL REFERENCES events,
    push_token text NOT NULL REFERENCES devices ON DELETE CASCADE,
    -- '' when Expo refused the message for good.
    ticket_id  text NOT NULL,
    sent_at    timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (push_token, event_id)
);
CREATE INDEX pushes_oldest ON pushes (sent_at);

GRANT SELECT, INSERT, UPDATE, DELETE ON devices TO dibs_app;
GRANT SELECT, INSERT, DELETE ON pushes TO dibs_app;
GRANT SELECT, DELETE ON devices TO dibs_admin;
