-- name: AccountCaller :one
SELECT id, role, enabled FROM accounts WHERE subject = @subject::text;

-- name: AccountLockCaller :one
-- Puts one person's concurrent calls in a line, and keeps an erasure from slipping between them.
SELECT id, role, enabled FROM accounts WHERE subject = @subject::text FOR NO KEY UPDATE;

-- name: AccountSignUp :execrows
-- Takes no advisory lock: a new account is a customer, and cannot change the number of admins.
INSERT INTO accounts (subject)
SELECT @subject::text WHERE NOT EXISTS (SELECT FROM accounts a WHERE a.subject = @subject::text)
ON CONFLICT DO NOTHING;

-- name: AccountBySubject :one
SELECT * FROM account_details WHERE subject = @subject::text;

-- name: AccountByID :one
SELECT * FROM account_details WHERE id = @id;
