package soak

import (
	"fmt"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/dibs-dispatch/dibs/shared/query"
	. "github.com/dibs-dispatch/dibs/test/harness"
)

const snapshot = `
SELECT (SELECT json_agg(a) FROM (
            SELECT id, role, enabled, erased, on_duty AS onduty, subject IS NULL AS gone, account_id IS NOT NULL AS bannable, ban_waiting AS banwaiting,
                   %[1]s AS awaited
            FROM accounts LEFT JOIN erased_logins ON account_id = id WHERE NOT guest) a),
       (SELECT json_agg(r) FROM (
            SELECT id, coalesce(idempotency_key, whole ->> 'again_key', '0')::integer AS slot, status, version, version + amendments AS revision,
                   customer_id AS customer, raiser_id AS raiser, professional_id AS holder, declined, former_holders AS former, edits,
                   coalesce(whole ->> 'priority', 'normal') AS priority, whole -> 'excluded' AS excluded, whole ->> 'follows' AS follows,
                   whole ->> 'claimed_by' AS claimedby, coalesce(professional_id, former_holders[cardinality(former_holders)]) AS lastholder,
                   moved_away_from AS takenback, round((lat - $1) / $2) AS place, lat IS NULL AS cleared, %[2]s AS notes,
                   ARRAY(SELECT professional_id FROM offers WHERE sos_id = sos.id) AS offered,
                   (SELECT to_json(e) FROM events e WHERE sos_id = sos.id AND e.version = sos.version
                    AND type::text NOT IN ('created', 'wave', 'declined', 'overdue', 'updated', 'extended', 'attention')) AS laststatus,
                   (SELECT to_json(e) FROM events e WHERE sos_id = sos.id AND revision = sos.version + amendments) AS lastamendment
            FROM sos, to_jsonb(sos) whole) r) -- whole gives NULL for a column that the release before lacks`

type eventRow struct {
	Type         query.EventType
	Actor        string `json:"actor_id"`
	Professional string `json:"professional_id"`
}

func (s *stage) cause(e eventRow) cause {
	c := cause{event: e.Type, by: s.who(e.Actor)}
	if e.Type == query.EventTypeReleased || e.Type == query.EventTypeWithdrawn {
		c.left = s.who(e.Professional)
	}
	return c
}

// look reads the tables as a state, and learns the id of each new SOS.
func (s *stage) look(known *ids) entry {
	var people []struct {
		ID                    string
		Role                  query.Role
		Enabled, OnDuty, Gone bool
		Bannable, BanWaiting  bool
		Erased, Awaited       bool
	}
	var requests []struct {
		ID, Customer, Raiser, Holder string
		Slot, Place, Edits           int
		Status                       query.Status
		Version, Revision            int32
		LastStatus, LastAmendment    eventRow
		Offered, Declined, Former    []string
		Excluded, TakenBack          []string
		Priority                     query.Priority
		Follows                      string
		ClaimedBy, LastHolder        string
		Cleared                      bool
		Notes                        []struct {
			Author   string `json:"author_id"`
			ByHolder bool   `json:"by_holder"`
		}
	}
	awaited, notes := "id IN (SELECT account_id FROM awaited_logins)", "(SELECT json_agg(notes) FROM notes WHERE sos_id = sos.id)"
	if s.Config.Catalog != nil { // the release before has neither table, and an upgrade's history awaits nobody
		awaited, notes = "false", "NULL"
	}
	e := entry{op: op{verb: look}, from: now(), seen: new(start)}
	s.Must(s.DB.QueryRow(s.T.Context(), fmt.Sprintf(snapshot, awaited, notes), pgx.QueryExecModeCacheStatement, Centre.Lat, degreesPerPlace).Scan(&people, &requests))
	e.to = now()
	for _, p := range people {
		if w := s.who(p.ID); w != reborn || !p.Gone { // the world's first admin is gone, and not of the cast
			e.seen.people[w] = person{p.Role, p.Enabled, p.OnDuty, p.Gone, p.Bannable, p.Erased && !p.Gone && w != reborn, p.Awaited}
		}
		if p.BanWaiting { // the model makes no difference between a login's next account and its present one
			e.seen.people[reborn].enabled = false
		}
	}
	for _, r := range requests {
		known[r.Slot] = r.ID
	}
	for _, r := range requests {
		if e.seen.sos[r.Slot].status != "" {
			s.T.Errorf("one idempotency key, %d, made two SOS", r.Slot)
		}
		seen := request{
			status: r.Status, version: r.Version, revision: r.Revision, customer: s.who(r.Customer), raiser: s.who(r.Customer), holder: s.who(r.Holder),
			offered: s.set(r.Offered), declined: s.set(r.Declined), former: s.set(r.Former), place: r.Place, edits: r.Edits,
			priority: r.Priority, excluded: s.set(r.Excluded), takenBack: s.set(r.TakenBack),
			lastStatus: s.cause(r.LastStatus), lastAmendment: s.cause(r.LastAmendment),
			follows: max(known.slot(r.Follows), 0), lastHolder: s.who(r.LastHolder), claimedBy: s.who(r.ClaimedBy), cleared: r.Cleared,
		}
		for _, note := range r.Notes {
			author := s.who(note.Author)
			if seen.noted.has(author) {
				s.T.Errorf("one idempotency key made two notes of %s on #%d", author, r.Slot)
			}
			if seen.noted = seen.noted.with(author); note.ByHolder {
				seen.notedAsHolder = seen.notedAsHolder.with(author)
			}
		}
		if r.Raiser != "" {
			seen.customer, seen.raiser = guest, s.who(r.Raiser)
		}
		e.seen.sos[r.Slot] = seen
	}
	return e
}

// ticks returns the waves and deadlines so far. Each took effect at some time after its row was written.
func (s *stage) ticks(known *ids) (history []entry) {
	var id string
	var at time.Time
	var asked []string
	rows, _ := s.DB.Query(s.T.Context(), "SELECT sos_id::text, at, asked::text[] FROM events WHERE asked <> '{}' OR (end_reason IS NOT NULL AND type <> 'updated')")
	_, err := pgx.ForEachRow(rows, []any{&id, &at, &asked}, func() error {
		o := op{verb: wave, slot: known.slot(id), asked: s.set(asked)}
		if o.asked == 0 {
			o.verb = deadline
		}
		history = append(history, entry{op: o, from: at.UnixMicro(), to: never})
		return nil
	})
	s.Must(err)
	return history
}
