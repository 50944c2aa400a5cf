// Package promise tests that help arrives in time, or that a person knows that it will not.
package promise

import (
	"fmt"
	"testing"
	"time"

	"github.com/dibs-dispatch/dibs/functions/desk"
	. "github.com/dibs-dispatch/dibs/test/harness"
)

func TestMain(m *testing.M) { Main(m) }

// promised is a guest's call, with help promised so long from now.
func promised(within time.Duration) Object {
	return With(PhoneCall(), "arrive_by", time.Now().Add(within))
}

// shown writes out what may be null.
func shown[T any](value *T) string {
	if value == nil {
		return "null"
	}
	return fmt.Sprint(*value)
}

func attention(w *World, id string) string { return shown(w.SOS(id).Attention) }

func onTime(w *World, id string) string { return shown(w.SOS(id).OnTime) }

// minutesUntil is how far ahead a moment is, to the nearest minute.
func minutesUntil(moment time.Time) int { return int(time.Until(moment).Round(time.Minute).Minutes()) }

// announced returns the reasons of an SOS's attention events, oldest first.
func announced(w *World, id string) string {
	w.Settle()
	return Value[string](w, "SELECT coalesce(string_agg(reason, ' ' ORDER BY at), '') FROM events WHERE sos_id = $1 AND type = 'attention'", id)
}

func unserved(w *World) []string {
	ids := []string{}
	for _, s := range Get[desk.Board](w.Admin, "/v1/admin/board").Unserved {
		ids = append(ids, s.ID.String())
	}
	return ids
}

// fix is a phone's reading so many metres north of Centre, so long ago.
func fix(metres float64, ago time.Duration) Object {
	at := Centre.Offset(metres, 0)
	return Object{"lat": at.Lat, "lng": at.Lng, "at": time.Now().Add(-ago)}
}

func sendFixes(p Person, fixes ...Object) {
	p.World().T.Helper()
	p.Want("200", "POST /v1/me/sync", Object{"positions": fixes, "sent_at": time.Now()})
}

func moveTo(p Person, metres float64) {
	p.World().T.Helper()
	sendFixes(p, fix(metres, 0))
}

func claimCall(id string) string { return "POST /v1/admin/sos/" + id + "/claim" }

// underWay returns a partner's job with a promise of 45 minutes, which someone 5 km away has accepted.
func underWay(w *World) (insurer, ada Person, id string) {
	insurer, ada = w.WithRole("partner", "insurer"), w.Plumber("ada", 5000)
	id = insurer.RaiseAs(promised(45 * time.Minute))
	ada.Act("200", id, "accept")
	return insurer, ada, id
}
