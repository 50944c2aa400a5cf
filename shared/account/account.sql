-- name: AccountCaller :one
/* cached */ SELECT * FROM callers WHERE subject = @subject::text;

-- name: AccountRequirePermission :execrows
SELECT require_permission(@subject::text, @what::permission);

-- name: AccountLockCaller :execrows
-- Puts one person's concurrent calls in a line, and keeps an erasure from slipping between them.
/* cached */ SELECT true FROM accounts WHERE subject = @subject::text FOR NO KEY UPDATE;

-- name: AccountHoldCaller :execrows
SELECT FROM lock_caller(@subject::text);

-- name: AccountSignUp :execrows
-- Takes no advisory lock: a new account is a customer, and cannot change the number of admins.
/* cached */ INSERT INTO accounts (subject)
SELECT @subject::text WHERE NOT EXISTS (SELECT FROM accounts a WHERE a.subject = @subject::text)
ON CONFLICT DO NOTHING
RETURNING true;

-- name: AccountBySubject :one
SELECT * FROM account_details WHERE subject = @subject::text;

-- name: AccountByID :one
SELECT * FROM account_details WHERE id = @id;
