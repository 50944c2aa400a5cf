-- name: PolicyGet :one
SELECT to_jsonb(p) FROM policy p;

-- name: PolicyTradeLabels :one
/* cached */ SELECT trade_labels FROM policy;
