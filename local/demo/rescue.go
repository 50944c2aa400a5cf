package demo

import (
	"time"

	"github.com/dibs-dispatch/dibs/local/client"
	"github.com/dibs-dispatch/dibs/shared/sos"
)

func (s *story) promiseIsRescued() {
	s.say("\n5. A promise is at risk")
	insurer, pia, rocco := s.signUp("Assicura"), s.signUp("Pia"), s.signUp("Rocco")
	s.must(s.admin.Call(s.ctx, "PATCH /v1/admin/accounts/"+insurer.ID, client.Object{"role": "partner"}))
	s.must(pia.StartWork(s.ctx, s.admin.Client, kitchen.Offset(1500, west), "carpentry"))
	s.must(rocco.StartWork(s.ctx, s.admin.Client, kitchen.Offset(1800, north), "carpentry"))
	path := "/sos/" + get[sos.SOS](s, insurer, "POST /v1/sos", client.Object{
		"trade": "carpentry", "lat": kitchen.Lat, "lng": kitchen.Lng, "arrive_by": time.Now().Add(45 * time.Minute),
		"contact": client.Object{"name": "Vera", "phone": "+44 7700 900124"},
	}).ID.String()
	s.say("   Vera's door was forced. Her insurer raises an SOS, and promises help within 45 minutes.")
	s.awaitPush(pia, "offer")
	s.must(pia.Call(s.ctx, "POST /v1"+path+"/accept", client.Object{"eta_minutes": 20}))
	s.must(pia.Call(s.ctx, "PATCH /v1"+path, client.Object{"eta_minutes": 60}))

	seen := get[sos.SOS](s, s.dispatcher, "POST /v1/admin"+path+"/claim", nil)
	s.promise(seen.Attention != nil && *seen.Attention == "at_risk", "an ETA past the promise needs a person")
	s.say("   Pia accepts, has a puncture, and now expects to take an hour. The desk's board shows at_risk.")
	outcome := s.try(s.admin, "POST /v1/admin"+path+"/claim", nil)
	s.say("   Dora claims it. Alba tries to as well: %s.", outcome)
	s.promise(outcome == "409 taken", "only one desk is on it")

	s.must(s.dispatcher.Call(s.ctx, "POST /v1/admin"+path+"/assign", client.Object{
		"professional_id": rocco.ID, "version": seen.Version, "replace": true, "confirmed": true, "eta_minutes": 10,
	}))
	s.must(rocco.Call(s.ctx, "POST /v1/me/sync", client.SyncFrom(kitchen.Offset(20, north))))
	s.must(rocco.Call(s.ctx, "POST /v1"+path+"/arrive", nil))
	record := get[sos.SOS](s, insurer, "GET /v1"+path, nil)
	if record.OnTime == nil || !*record.OnTime || record.Arrival == nil || record.Arrival.DistanceM == nil {
		s.promise(false, "the record says that help came in time, and from how far that was said")
		return
	}
	s.say("   She phones Rocco and gives it to him. The insurer reads that he arrived on time, and said so from %d m away.", *record.Arrival.DistanceM)
}
