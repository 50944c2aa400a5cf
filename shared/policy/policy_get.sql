-- name: PolicyGet :one
SELECT * FROM policy;

-- name: PolicyTradeLabels :one
/* cached */ SELECT trade_labels FROM policy;
