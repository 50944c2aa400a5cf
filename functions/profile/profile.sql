-- name: AccountProveLogin :execrows
-- It takes no admin lock, since it can only add to the admins who count.
/* cached */ DELETE FROM awaited_logins WHERE account_id = (SELECT a.id FROM accounts a WHERE a.subject = @subject::text)
RETURNING true;
