-- name: PolicyGet :one
SELECT (read_policy() || jsonb_build_object('version', version))::jsonb FROM policy;

-- name: PolicyTradeLabels :one
/* cached */ SELECT trade_labels FROM policy;
