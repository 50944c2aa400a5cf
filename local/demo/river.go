package demo

import (
	"fmt"
	"net"
	"net/http"
	"time"

	"github.com/dibs-dispatch/dibs/local/client"
	"github.com/dibs-dispatch/dibs/local/osrm"
	"github.com/dibs-dispatch/dibs/shared/api"
	"github.com/dibs-dispatch/dibs/shared/sos"
)

const north, east, west = 0, 90, 270

// The river passes 200 m east of the kitchen, and its bridge is 2 km upstream.
var river = osrm.River{Bridge: kitchen.Offset(200, east).Offset(2000, north)}

// StartRouter serves the story's roads on loopback until stop is called. The URL is for the runner's Router.
func StartRouter() (url string, stop func(), err error) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return "", nil, fmt.Errorf("start the demo's router: %w", err)
	}
	server := &http.Server{Handler: &osrm.Service{Seconds: river.Seconds}, ReadHeaderTimeout: 30 * time.Second}
	go func() { _ = server.Serve(listener) }() // ends at stop
	return "http://" + listener.Addr().String() + osrm.Path, func() { _ = server.Close() }, nil
}

func (s *story) soonestGoes() {
	const nearM, farM = 400, 1100
	s.say("\n4. The nearest is across a river")
	s.must(s.admin.Call(s.ctx, "PATCH /v1/admin/policy", client.Object{
		"overrides": []client.Object{{"trade": "electrical", "offer_order": "soonest_first"}},
	}))
	ines, otto, overTheRiver := s.signUp("Ines"), s.signUp("Otto"), kitchen.Offset(nearM, east)
	s.must(ines.StartWork(s.ctx, s.admin.Client, overTheRiver, "electrical"))
	s.must(otto.StartWork(s.ctx, s.admin.Client, kitchen.Offset(farM, west), "electrical"))
	s.say("   The water has reached Carla's fuse box. Electricians are asked soonest first, by road.")
	s.raise("electrical")
	s.awaitPush(otto, "offer")

	offers := get[api.Page[sos.Offer]](s, otto, "GET /v1/offers", nil).Items
	if len(offers) != 1 || offers[0].TravelSeconds == nil {
		s.promise(false, "an offer says how long the drive is")
		return
	}
	byTheBridge, _ := river.Seconds(overTheRiver, kitchen)
	s.say("   Ines is %d m away, but %.0f minutes by the bridge. Otto is %d m away, and %d minutes.", nearM, byTheBridge/60, farM, *offers[0].TravelSeconds/60)
	s.promise(s.read().Offered == 1, "whoever would arrive soonest is asked first, and alone")
	for _, action := range []string{"accept", "arrive", "complete"} {
		s.must(otto.Call(s.ctx, "POST "+s.sosPath+"/"+action, nil))
	}
	s.say("   Otto goes, and Ines is never rung. The SOS is %s.", s.read().Status)
}
