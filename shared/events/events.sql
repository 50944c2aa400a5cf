-- name: EventListByID :many
/* cached */ SELECT * FROM events WHERE id = ANY ((@event_ids::text[])::uuid[]) ORDER BY at;
