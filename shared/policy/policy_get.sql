-- name: PolicyGet :one
SELECT * FROM policy;
