-- name: AreaList :many
SELECT id, created_at, name, version, size_m2, outline::text AS outline FROM areas
WHERE NOT deleted AND (sqlc.narg(before_id)::uuid IS NULL OR (created_at, id) < (@before_at::timestamptz, sqlc.narg(before_id)))
ORDER BY created_at DESC, id DESC
LIMIT @max_rows;

-- name: AreaGet :one
SELECT name, version, size_m2, outline::text AS outline, shape::text AS shape FROM areas WHERE key = area_key(@name) AND NOT deleted;

-- name: AreaSave :one
-- It follows PolicyLock. It returns whether the caller saw the latest version, which is 0 while there is no such area,
-- and whether the name is refused. A file that an earlier release read as less than it is has another size, so it is not the same.
WITH caller AS (
    SELECT caller_id(@subject::text) AS id
), old AS (
    SELECT a.version, a.changed_by, a.shape::text = @shape::text AND abs(a.size_m2 - @size_m2::float8) <= a.size_m2 / 1e9 AS is_same,
           area_summary(a.*) AS summary
    FROM areas a WHERE a.key = area_key(@name::text) AND NOT a.deleted
), verdict AS (
    SELECT coalesce(old.is_same, false) AS is_same, old.version IS NOT NULL OR @may_be_new::boolean AS name_allowed,
           CASE WHEN old.version IS NULL THEN coalesce(sqlc.narg(version)::integer, 0) = 0
                WHEN sqlc.narg(version)::integer = 0 THEN old.is_same AND old.changed_by = caller.id
                ELSE saw_latest(sqlc.narg(version)::integer, caller.id, old.version, old.changed_by, old.is_same) END AS saw_latest
    FROM caller LEFT JOIN old ON true
), saved AS (
    INSERT INTO areas AS a (name, changed_by, size_m2, bounds, circle, shape, outline)
    SELECT @name::text, caller.id, @size_m2::float8, box_around(@around::jsonb), CASE WHEN @pieces::jsonb = 'null' THEN @around::jsonb END,
           (@shape::text)::json, (@outline::jsonb)::json
    FROM caller, verdict WHERE verdict.saw_latest AND verdict.name_allowed AND NOT verdict.is_same
    ON CONFLICT (key) DO UPDATE
    SET deleted = false, version = a.version + 1, changed_by = excluded.changed_by,
        name = CASE WHEN a.deleted THEN excluded.name ELSE a.name END,
        former_names = CASE WHEN a.deleted THEN array_remove(a.former_names || a.name, excluded.name) ELSE a.former_names END,
        size_m2 = excluded.size_m2, bounds = excluded.bounds, circle = excluded.circle, shape = excluded.shape, outline = excluded.outline
    RETURNING a.id, area_summary(a.*) AS summary
), cleared AS (
    DELETE FROM area_pieces WHERE area_id = (SELECT id FROM saved)
), cut AS (
    INSERT INTO area_pieces (area_id, bounds, boundary, holes)
    SELECT saved.id, piece.bounds, piece.boundary, piece.holes
    FROM saved, jsonb_populate_recordset(NULL::area_pieces, nullif(@pieces::jsonb, 'null')) piece
), audited AS (
    INSERT INTO audit (actor_id, action, before, after)
    SELECT caller.id, 'area', coalesce((SELECT summary FROM old), '{}'), saved.summary FROM caller, saved
)
SELECT saw_latest::boolean, name_allowed::boolean FROM verdict;

-- name: AreaDelete :one
-- It follows PolicyLock.
WITH caller AS (
    SELECT caller_id(@subject::text) AS id
), old AS (
    SELECT a.id, area_summary(a.*) AS summary, saw_latest(sqlc.narg(version)::integer, caller.id, a.version, a.changed_by, a.deleted) AS saw_latest
    FROM areas a, caller WHERE a.key = area_key(@name::text)
), removed AS (
    UPDATE areas a SET deleted = true, version = a.version + 1, changed_by = caller.id, shape = 'null', outline = 'null'
    FROM caller, old WHERE a.id = old.id AND old.saw_latest AND NOT a.deleted
    RETURNING a.id
), cleared AS (
    DELETE FROM area_pieces WHERE area_id = (SELECT id FROM removed)
), audited AS (
    INSERT INTO audit (actor_id, action, before, after) SELECT caller.id, 'area', old.summary, '{}' FROM caller, old, removed
)
SELECT true AS found, saw_latest::boolean FROM old;
