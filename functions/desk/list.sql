-- name: SOSList :many
-- A search reads from the newest until its page is full. Words may be the SOS's or its customer's or its holder's,
-- so the two longest are first looked for in each, which spares most rows the lookup of their people.
SELECT sqlc.embed(d), attention_for(@subject::text, d.id, d.status)::text AS attention FROM sos_details d
WHERE d.id = ANY (ARRAY(
    SELECT s.id FROM sos s
    WHERE (sqlc.narg(status)::status IS NULL OR s.status = sqlc.narg(status))
      AND (sqlc.narg(overdue)::boolean IS NULL OR (s.overdue AND s.status = 'ASSIGNED') = sqlc.narg(overdue))
      AND (sqlc.narg(from_at)::timestamptz IS NULL OR s.created_at >= sqlc.narg(from_at))
      AND (sqlc.narg(to_at)::timestamptz IS NULL OR s.created_at < sqlc.narg(to_at))
      AND (@trade::text = '' OR s.trade = @trade::text)
      AND (sqlc.narg(area)::text IS NULL OR s.area = ANY ((SELECT area_stamps(sqlc.narg(area)::text))::text[]))
      AND (sqlc.narg(customer_id)::uuid IS NULL OR s.customer_id = sqlc.narg(customer_id))
      AND (sqlc.narg(professional_id)::uuid IS NULL OR s.professional_id = sqlc.narg(professional_id))
      AND (sqlc.narg(partner_id)::uuid IS NULL OR (s.raiser_id = sqlc.narg(partner_id) AND s.by_partner))
      AND (sqlc.narg(outcome)::outcome IS NULL OR s.outcome = sqlc.narg(outcome))
      AND (sqlc.narg(priority)::priority IS NULL OR s.priority = sqlc.narg(priority))
      AND (sqlc.narg(on_time)::boolean IS NULL OR on_time(s.*) = sqlc.narg(on_time))
      AND (@words::text = ''
           OR (@id_part::text <> '' AND @id_part::text IN (left(encode(uuid_send(s.id), 'hex'), length(@id_part::text)),
                                                           right(encode(uuid_send(s.id), 'hex'), length(@id_part::text))))
           OR (@number::text <> '' AND EXISTS (SELECT FROM accounts a WHERE a.id = s.customer_id AND has_all(a.search_text, search_patterns(@number::text))))
           OR CASE WHEN (s.search_text LIKE (search_patterns(@words::text))[1]
                         OR EXISTS (SELECT FROM accounts a WHERE a.id = s.customer_id AND a.search_text LIKE (search_patterns(@words::text))[1])
                         OR EXISTS (SELECT FROM accounts h WHERE h.id = s.professional_id AND h.search_text LIKE (search_patterns(@words::text))[1]))
                    AND ((search_patterns(@words::text))[2] IS NULL OR s.search_text LIKE (search_patterns(@words::text))[2]
                         OR EXISTS (SELECT FROM accounts a WHERE a.id = s.customer_id AND a.search_text LIKE (search_patterns(@words::text))[2])
                         OR EXISTS (SELECT FROM accounts h WHERE h.id = s.professional_id AND h.search_text LIKE (search_patterns(@words::text))[2]))
                   THEN (SELECT has_all(concat_ws('/', s.search_text, name_and_phone(a.search_text), name_alone(h.search_text)), search_patterns(@words::text))
                         FROM accounts a LEFT JOIN accounts h ON h.id = s.professional_id WHERE a.id = s.customer_id) END)
      AND (sqlc.narg(before_id)::uuid IS NULL OR (s.created_at, s.id) < (@before_at::timestamptz, sqlc.narg(before_id)))
    ORDER BY s.created_at DESC, s.id DESC
    LIMIT @max_rows))
ORDER BY d.created_at DESC, d.id DESC;
