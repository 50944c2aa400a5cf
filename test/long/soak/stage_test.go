package soak

import (
	"context"
	"encoding/json"
	"fmt"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/dibs-dispatch/dibs/local"
	"github.com/dibs-dispatch/dibs/local/client"
	"github.com/dibs-dispatch/dibs/shared/query"
	. "github.com/dibs-dispatch/dibs/test/harness"
)

const clientsPerRound = 6

// The places lie about 10 m apart, northwards from Centre.
const degreesPerPlace = 0.0001

// A stage is a world with the cast in it, and a Postgres of its own behind a proxy. Histories take
// turns on it.
type stage struct {
	*World
	link   *link
	cast   [reborn]Person
	byID   map[string]who
	rewind func() []string
	// endpoint is the partner's.
	endpoint *Endpoint
	// On a stage that began on the release before, these are its runner and the cast as its callers.
	old     *local.Runner
	oldCast [reborn]Person
	// These count the histories so far and, in the latest, the rings and texts that were received and the webhooks that were owed.
	played, offers, texts, webhooks int
	// And the promises that were found at risk, those that an arrival met after they had passed, the words from afar, and the calls.
	risks, metLate, farWords, calls int
	textedAwake, wokenHolders       int
}

// The policy's limits are out of the way, and its deadlines fall only when a history hurries them.
var policy = Object{
	"wave_seconds": 3600, "offers_per_wave": 3, "search_seconds": 3600, "fresh_seconds": 86400,
	"requests_per_hour": 1000, "withdrawals_per_hour": 1000, "releases_per_sos": 1000,
}

func newStage(t *testing.T) *stage {
	s := &stage{}
	// A crash of Postgres leaves the kernel's cache whole, so fsync would change nothing here.
	s.World = New(t, OwnServer("fsync=off", "max_connections=64", "autovacuum_naptime=10s"), func(w *World) {
		s.link = newLink(w)
		w.Config.DatabaseVia, w.Config.Instances, w.Config.Output = s.link.Listen, clientsPerRound, nil
	})
	s.enrol()
	return s
}

// enrol makes the cast and leaves them alone on the stage, as each history finds them.
func (s *stage) enrol() {
	s.Policy(policy)
	s.byID = map[string]who{}
	for w := ann; w <= pete; w++ {
		if role := start.people[w].role; role == professional {
			s.cast[w] = s.Plumber(w.String(), 100*float64(w))
		} else {
			s.cast[w] = s.WithRole(string(role), w.String())
		}
		s.byID[s.cast[w].ID] = w
	}
	s.endpoint = s.cast[ivy].Webhook()
	s.Admin.Want("204", "DELETE /v1/me", nil)
	s.Exec("DELETE FROM audit")
	s.Exec("CREATE SCHEMA snapshot")
	s.Exec("CREATE TABLE snapshot.accounts AS TABLE accounts") // for checkRecords
	s.rewind = s.Snapshot()
}

func (s *stage) who(id string) who {
	if w, known := s.byID[id]; known || id == "" {
		return w
	}
	return reborn
}

func (s *stage) set(ids []string) (members set) {
	for _, id := range ids {
		members = members.with(s.who(id))
	}
	return members
}

func (s *stage) idsOf(members set) []string {
	ids := []string{}
	for w := ann; w <= pete; w++ {
		if members.has(w) {
			ids = append(ids, s.cast[w].ID)
		}
	}
	return ids
}

// ids holds the id of the SOS in each slot.
type ids [slots]string

func (known *ids) slot(id string) int {
	for slot, candidate := range known {
		if candidate == id && id != "" {
			return slot
		}
	}
	return -1
}

func (s *stage) newSOS(o op) Object {
	body := Leak()
	if o.forGuest {
		body = s.phoneCall(o.slot)
	}
	if o.priority != "" {
		body["priority"] = o.priority
	}
	if o.excluded != 0 {
		body["exclude"] = s.idsOf(o.excluded)
	}
	return body
}

func (s *stage) request(o op, known *ids) (call string, body any, headers []string) {
	// Any of these spots is within a kilometre of every place, so an arrival from it counts.
	id, whom, spot := known[o.slot], s.cast[o.whom], Centre.Offset(90*float64(o.whom), 90)
	if o.far {
		spot = Centre.Offset(5000, 90)
	}
	var saw *int32
	if o.saw != 0 {
		saw = &o.saw
	}
	switch o.verb {
	case raise:
		call, body, headers = "POST /v1/sos", s.newSOS(o), []string{"Idempotency-Key", strconv.Itoa(o.slot)}
	case again:
		call, headers = Action(known[o.earlier], "again"), []string{"Idempotency-Key", strconv.Itoa(o.slot)}
	case addNote:
		call, body, headers = Action(id, "notes"), Object{"text": "The valve is stuck", "shared": true}, []string{"Idempotency-Key", "note"}
	case claim:
		call, body = "POST /v1/admin/sos/"+id+"/claim", Object{"version": saw, "replace": o.replace}
	case endDuty:
		call, body = "PUT "+whom.Path()+"/duty", Object{"on_duty": false}
	case rank:
		call, body = "PATCH /v1/sos/"+id, Object{"priority": o.priority, "revision": saw}
	case exclude:
		call, body = "PATCH /v1/sos/"+id, Object{"exclude": s.idsOf(o.excluded), "revision": saw}
	case move: // too short a move to take back an offer
		call, body = "PATCH /v1/sos/"+id, Object{"lat": Centre.Lat + float64(o.place)*degreesPerPlace, "lng": Centre.Lng, "revision": saw}
	case extend:
		call, body = "POST /v1/admin/sos/"+id+"/extend", Object{"seconds": 7200, "revision": saw}
	case arrive:
		call, body = Action(id, string(o.verb)), Object{"version": saw, "at": map[int]any{0: longAgo}[o.slot%2]}
	case cancel, complete:
		call, body = Action(id, string(o.verb)), Object{"version": saw}
	case read:
		call = "GET /v1/sos/" + id
	case readTimeline:
		call = "GET /v1/admin/sos/" + id + "/timeline"
	case assign:
		assignment := Object{"professional_id": whom.ID, "version": saw, "replace": o.replace}
		if o.diverts {
			assignment["divert_from"] = known[o.jobSlot]
		}
		call, body = "POST /v1/admin/sos/"+id+"/assign", assignment
	case release:
		call, body = Action(id, "release"), Object{"professional_id": whom.ID, "version": saw}
	case setRole:
		call, body = "PATCH "+whom.Path(), Object{"role": o.role}
	case importRole:
		call, body = "POST /v1/admin/accounts/import", Object{"items": []Object{{"subject": whom.Name, "role": o.role}}}
	case setEnabled:
		call, body = "PATCH "+whom.Path(), Object{"enabled": o.on}
	case erase:
		call = "DELETE " + whom.Path()
	case eraseMe:
		call = "DELETE /v1/me"
	case readMe:
		call = "GET /v1/me"
	case setDuty:
		call, body = "PUT /v1/me/duty", Object{"on_duty": o.on}
	case setPosition:
		call, body = "PUT /v1/me/position", spot
	case syncPhone:
		call, body = "POST /v1/me/sync", client.SyncFrom(spot)
	case setPolicy:
		call, body = "PATCH /v1/admin/policy", Object{"offers_per_wave": 1 + o.whom%4}
	default:
		call = Action(id, string(o.verb))
	}
	return call, body, headers
}

func now() int64 { return time.Now().UnixMicro() }

// shownSOS is what the model knows of an SOS in an answer.
type shownSOS struct {
	ID                string
	Status            query.Status
	Version, Revision int32
	Professional      struct{ ID string }
}

func (s *stage) inModel(shown shownSOS) request {
	return request{status: shown.Status, version: shown.Version, revision: shown.Revision, holder: s.who(shown.Professional.ID)}
}

// do makes a call, and puts its answer in the model's words.
func (s *stage) do(o op, known *ids) entry {
	call, body, headers := s.request(o, known)
	caller := s.cast[o.by]
	if o.old {
		caller = s.oldCast[o.by]
	}
	e := entry{op: o, from: now()}
	answer, err := caller.Client.Do(context.Background(), call, body, headers...)
	e.to, e.answer = now(), answer.Outcome()

	var shown struct {
		shownSOS
		Job     *shownSOS
		Role    query.Role
		Enabled bool
		OnDuty  bool   `json:"on_duty"`
		JobID   string `json:"job_id"`
	}
	switch {
	// "500 internal" is a function's own failure, which no fault excuses: the model rejects it.
	case err != nil || (answer.Status >= 500 && !strings.HasSuffix(e.answer, "internal")):
		e.to, e.answer = never, unknown
	case answer.Status >= 300 || json.Unmarshal(answer.Body, &shown) != nil:
	case shown.Status != "":
		e.answer = s.inModel(shown.shownSOS).shown(e.answer)
	case shown.Job != nil:
		e.job = s.inModel(*shown.Job).shown(fmt.Sprint("#", known.slot(shown.Job.ID)))
	case o.verb == syncPhone:
		e.job = noJob
	case o.verb == readMe:
		e.answer = person{role: shown.Role, enabled: shown.Enabled, onDuty: shown.OnDuty}.shown(known.slot(shown.JobID))
	}
	return e
}
