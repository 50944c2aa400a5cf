// Package rules tests what is decided in SQL, each test in a transaction that is rolled back.
package rules

import (
	"encoding/json"
	"testing"

	"github.com/google/uuid"

	"github.com/dibs-dispatch/dibs/shared/api"
	"github.com/dibs-dispatch/dibs/shared/query"
	. "github.com/dibs-dispatch/dibs/test/harness"
)

func TestMain(m *testing.M) { Main(m) }

// store runs the functions' own statements, each as its handler would, and ends the test if one is refused.
type store struct{ *Tx }

// begin starts with a policy under which no position goes stale.
func begin(t *testing.T) store {
	t.Helper()
	s := store{Begin(t)}
	s.policy(Object{"fresh_seconds": 1e6})
	return s
}

// A person's name is also their subject.
type person struct {
	id   uuid.UUID
	name string
}

const admin = "admin"

// did ends the test unless a statement has written its event.
func (s store) did(events []query.Event, err error) {
	s.T.Helper()
	if s.Must(err); len(events) == 0 {
		s.T.Fatal("the statement changed nothing")
	}
}

// ran is for a statement whose result says nothing that the test needs.
func (s store) ran(_ any, err error) {
	s.T.Helper()
	s.Must(err)
}

func (s store) json(value any) json.RawMessage {
	s.T.Helper()
	encoded, err := json.Marshal(value)
	s.Must(err)
	return encoded
}

func (s store) policy(changes Object) {
	s.T.Helper()
	s.ran(s.Q.PolicyChange(s.T.Context(), query.PolicyChangeParams{Subject: admin, Changes: s.json(changes)}))
}

func (s store) customer(name string) person {
	s.T.Helper()
	return person{Value[uuid.UUID](s, "INSERT INTO accounts (subject, name) VALUES ($1, $1) RETURNING id", name), name}
}

// change is an admin's change of an account.
func (s store) change(p person, change query.AccountChangeParams) {
	s.T.Helper()
	change.Subject, change.ID = admin, p.id
	s.ran(s.Q.AccountChange(s.T.Context(), change))
}

func (s store) professional(name string, at api.Point, trades ...string) person {
	s.T.Helper()
	p := s.customer(name)
	s.change(p, query.AccountChangeParams{Role: new(query.RoleProfessional), Trades: trades})
	s.setDuty(p, true)
	s.move(p, at)
	return p
}

// plumber is on duty, so many metres north of Centre.
func (s store) plumber(name string, metres float64) person {
	s.T.Helper()
	return s.professional(name, Centre.Offset(metres, 0), "plumbing")
}

func (s store) setDuty(p person, on bool) {
	s.T.Helper()
	s.ran(s.Q.AccountSetDuty(s.T.Context(), query.AccountSetDutyParams{Subject: p.name, OnDuty: on}))
}

func (s store) move(p person, to api.Point) {
	s.T.Helper()
	s.ran(s.Q.PositionRecordFixes(s.T.Context(), query.PositionRecordFixesParams{Subject: p.name, Fixes: s.json([]api.Point{to})}))
}

func leakAt(at api.Point) query.SOSRaiseParams {
	return query.SOSRaiseParams{Trade: "plumbing", Lat: at.Lat, Lng: at.Lng, Address: "Via Roma 1"}
}

// guestsLeak is one that the desk or a partner raises.
func guestsLeak() query.SOSRaiseParams {
	request := leakAt(Centre)
	request.GuestID, request.GuestName, request.GuestPhone = new(uuid.New()), "Gina Verdi", GuestPhone
	return request
}

// raise raises a leak at Centre, and runs its first wave.
func (s store) raise(p person) uuid.UUID {
	s.T.Helper()
	return s.raiseAs(p, leakAt(Centre))
}

func (s store) raiseAs(p person, request query.SOSRaiseParams) uuid.UUID {
	s.T.Helper()
	request.ID, request.Subject = uuid.New(), p.name
	s.did(s.Q.SOSRaise(s.T.Context(), request))
	s.wave(request.ID)
	return request.ID
}

func (s store) wave(id uuid.UUID) {
	s.T.Helper()
	s.Exec("DELETE FROM ring_checks") // no function runs them here, and a wave leaves those who have one to it
	s.Exec("UPDATE sos SET due_at = now() WHERE id = $1", id)
	s.did(s.Q.SOSWave(s.T.Context(), query.SOSWaveParams{ID: id, Roads: []byte("{}")}))
}

func (s store) asked(id uuid.UUID) string {
	s.T.Helper()
	return Asked(s, id.String())
}

func (s store) accept(p person, id uuid.UUID) {
	s.T.Helper()
	s.did(s.Q.SOSAccept(s.T.Context(), query.SOSAcceptParams{Subject: p.name, ID: id}))
}

func (s store) cancel(id uuid.UUID) {
	s.T.Helper()
	s.did(s.Q.SOSCancel(s.T.Context(), query.SOSCancelParams{Subject: admin, ID: id}))
}
