package soak

import (
	"fmt"
	"slices"
	"time"

	"github.com/dibs-dispatch/dibs/local"
	. "github.com/dibs-dispatch/dibs/test/harness"
)

// promises follows whether each SOS of a history has met its promise. The release before makes none.
type promises struct {
	onTime map[string]*bool
	// phone is the number of all who can be woken. It is new for each history, since a call of the last may still be under way.
	phone string
}

const sleepersPrefix = "+39334"

// makePromises gives every SOS a promise. A second after one is at risk the desk is woken, as is a holder who has not acknowledged theirs.
func (s *stage) makePromises() *promises {
	onCall := []string{s.cast[dora].ID, s.cast[ann].ID}
	s.Exec("UPDATE policy SET promise_seconds = 1800, wake_seconds = 1, on_call = $1::text[]::uuid[]", onCall)
	p := &promises{phone: fmt.Sprintf("%s%07d", sleepersPrefix, s.played)}
	s.Exec("UPDATE accounts SET phone = $2 WHERE id = ANY ($1::text[]::uuid[]) OR role = 'professional'", onCall, p.phone)
	return p
}

// hurryPromise now and then makes a promise fall due in the middle of the next round, and a wake-up too.
func (s *stage) hurryPromise(g *generator, known *ids) bool {
	id := known[g.IntN(slots)]
	if id == "" {
		return false
	}
	s.Exec(`UPDATE sos SET arrive_by = now() + $2::interval WHERE id = $1 AND ended_at IS NULL AND arrive_by > now() + $2::interval AND arrival_by IS NULL`,
		id, fmt.Sprint(3*g.moment().Microseconds(), " microseconds"))
	s.Exec(`UPDATE sos SET unattended_since = unattended_since - interval '1 second' WHERE id = $1`, id)
	return g.oneIn(3)
}

// What the timeline says of each promise: whether a person has said that help came, by then and at all. Any word but that of $1 is sure to count.
const promiseRecords = `
SELECT coalesce(json_agg(p), '[]') FROM (
    SELECT s.id, s.arrival_distance_m AS awaym, s.on_time AS ontime, s.arrive_by < now() OR s.status = 'EXPIRED' AS decided, s.status = 'CANCELLED' AND s.ended_at <= s.arrive_by AS calledoff,
           coalesce(min(e.at) FILTER (WHERE said) <= s.arrive_by, false) AS saidintime, coalesce(bool_or(e.type = 'arrived'), false) AS arrived,
           coalesce(min(e.at) FILTER (WHERE said AND e.actor_id <> $1) <= s.arrive_by, false) AS metforsure, coalesce(bool_or(said), false) AS said
    FROM sos_details s JOIN events e ON e.sos_id = s.id, LATERAL (SELECT e.type = 'arrived' OR (e.type = 'completed' AND e.end_reason IS NULL)) word (said)
    GROUP BY s.id, s.arrival_distance_m, s.on_time, s.arrive_by, s.status, s.ended_at) p`

// checkOnTime holds each on_time to the timeline, and to what it was at the last look.
func (s *stage) checkOnTime(p *promises) {
	type record struct {
		ID                                            string
		OnTime                                        *bool
		Decided, CalledOff, SaidInTime, Arrived, Said bool
		MetForSure                                    bool
		AwayM                                         int
	}
	now := map[string]*bool{}
	for _, r := range Value[[]record](s.World, promiseRecords, s.cast[wanderer].ID) {
		was, isMet := p.onTime[r.ID], r.OnTime != nil && *r.OnTime
		switch {
		case was != nil && *was && !isMet:
			s.T.Errorf("on_time was true, and has changed: %+v", r)
		case was != nil && !*was && isMet && !r.Arrived && !r.SaidInTime:
			s.T.Errorf("on_time has turned true with no arrival reported late: %+v", r)
		case r.MetForSure && !isMet, isMet && !r.Said:
			s.T.Errorf("on_time is not what the timeline says: %+v", r)
		case !isMet && (r.OnTime == nil) != (r.CalledOff || !r.Decided):
			s.T.Errorf("on_time is null when it is decided, or false when it is not: %+v", r)
		case was != nil && !*was && isMet:
			s.metLate++
		}
		now[r.ID] = r.OnTime
	}
	p.onTime = now
}

// The open SOS whose promise has passed with nobody there.
const atRisk = `
SELECT coalesce(array_agg(s.id::text), '{}') FROM sos s
WHERE s.ended_at IS NULL AND s.arrive_by < now() AND NOT EXISTS (SELECT FROM events WHERE sos_id = s.id AND type = 'arrived')`

// checkPeopleKnow is the guarantee: whatever the history has lost, two sweeps put each promise at risk before a person.
// No event or timer helps them.
func (s *stage) checkPeopleKnow() {
	s.SetFaults(AllLost)
	defer s.SetFaults(local.Faults{})
	risky := Value[[]string](s.World, atRisk)
	for range 2 {
		s.Eventually("a sweep", func() bool { return s.Sweep(s.T.Context()) == nil }) // on a connection that a fault has broken, it fails once
		s.Settle()
		s.Exec(`UPDATE sos SET unattended_since = unattended_since - interval '1 second' WHERE unattended_since IS NOT NULL`)
	}
	for _, id := range risky {
		s.risks++
		if !Value[bool](s.World, `
			SELECT s.ended_at IS NOT NULL OR EXISTS (SELECT FROM events e WHERE e.sos_id = s.id AND e.version = s.version AND e.type = 'attention')
			FROM sos s WHERE s.id = $1`, id) {
			s.T.Errorf("the bus was never told that %s needs a person", id)
		}
	}
	mustBeWoken := Value[bool](s.World, `
		SELECT EXISTS (SELECT FROM accounts a, policy WHERE a.id = ANY (on_call) AND a.enabled AND a.role IN ('dispatcher', 'admin') AND a.phone <> '')
		   AND EXISTS (SELECT FROM sos_details WHERE id::text = ANY ($1) AND claimed_by IS NULL)`, risky)
	if mustBeWoken && !Value[bool](s.World, "SELECT EXISTS (SELECT FROM deliveries WHERE kind = 'wake_desk')") {
		s.T.Errorf("nobody was woken for %v", risky)
	}
}

// checkCalls runs once every SOS has ended. One that has expired may still wake the desk meanwhile, hence the order of the counts.
func (s *stage) checkCalls(p *promises) {
	count := func(condition string) int {
		return Value[int](s.World, "SELECT count(*) FROM deliveries WHERE channel = 'wake' AND ("+condition+")")
	}
	sent := count("state = 'sent'")
	placed := len(slices.DeleteFunc(slices.Concat(s.Calls(), s.Texts()), func(message local.Text) bool { return message.To != p.phone }))
	if perhaps := count("state IN ('sent', 'unknown') OR (state = 'waiting' AND unknowns > 0)"); placed < sent || placed > perhaps {
		s.T.Errorf("%d calls and texts went, for %d wake-ups that were sent and %d more that may have been: %s", placed, sent, perhaps-sent,
			Value[string](s.World, "SELECT coalesce(json_agg(d), '[]')::text FROM deliveries d WHERE channel = 'wake'"))
	}
	s.calls, s.textedAwake, s.wokenHolders = placed, count("state = 'sent' AND reason <> ''"), count("state = 'sent' AND kind = 'wake_professional'")
	s.farWords = Value[int](s.World, "SELECT count(*) FROM sos WHERE arrival_by = professional_id AND arrival_distance_m > 1000")
}

// longAgo is the time of an arrival that is reported late. It is held to when the job began.
var longAgo = time.Now().Add(-time.Hour)
