package simulate

import (
	"cmp"
	"errors"
	"math"
	"time"

	"github.com/dibs-dispatch/dibs/shared/api"
)

// Crowd is the command dibs simulate. Its fields are the flags.
type Crowd struct {
	URL            string        `default:"http://127.0.0.1:8080" help:"Where dibs dev is running."`
	Admin          string        `default:"admin" help:"An admin's subject, to approve the professionals."`
	Lat            float64       `default:"45.4642" help:"The centre of the crowd. Write a negative number as --lat=-33.9."`
	Lng            float64       `default:"9.19" help:"The centre of the crowd."`
	RadiusM        float64       `name:"radius" default:"4000" help:"How far they roam, in metres."`
	Professionals  int           `default:"30" help:"How many, up to 1000. They share the policy's trades."`
	Late           int           `placeholder:"N" help:"Have N of them give an ETA of a minute, and arrive only once they are overdue."`
	Stalling       int           `placeholder:"N" help:"Have N of them stop on the way to each job, until it is taken from them."`
	Asleep         int           `placeholder:"N" help:"Have N of them be on call, and sleep through every push and call."`
	SOSPerMinute   float64       `name:"sos-per-minute" default:"0" help:"Have simulated customers raise SOS too, up to 600."`
	CallsPerMinute *float64      `placeholder:"N" help:"Have a simulated dispatcher take phone calls, up to 600, of which one in three is urgent. By default, one for every four of --sos-per-minute."`
	Storm          int           `placeholder:"N" help:"Have N customers, up to 1000, raise an SOS at once in one district. It stops, with a summary, when all have ended."`
	Beat           time.Duration `default:"1s" help:"The pace: a beat stands for a second. An answer takes 2 to 6 beats, a drive 20 and the work 10."`
	For            time.Duration `placeholder:"DURATION" help:"Stop after this long. Otherwise Ctrl-C stops it."`
	Seed           uint64        `default:"1" help:"Decides where they start and how they answer."`
}

func (c *Crowd) calls() float64 { return *cmp.Or(c.CallsPerMinute, new(c.SOSPerMinute/4)) }

func (c *Crowd) centre() api.Point { return api.Point{Lat: c.Lat, Lng: c.Lng} }

// Validate refuses a flag that is out of its range.
func (c *Crowd) Validate() error {
	switch {
	case !(math.Abs(c.Lat) <= 90 && math.Abs(c.Lng) <= 180):
		return errors.New("--lat must be from -90 to 90, and --lng from -180 to 180")
	case !(c.RadiusM >= 1 && c.RadiusM <= 1e6):
		return errors.New("--radius must be from 1 to 1000000 metres")
	case c.Professionals < 1 || c.Professionals > 1000:
		return errors.New("--professionals must be from 1 to 1000")
	case min(c.Late, c.Stalling, c.Asleep) < 0 || max(c.Late, c.Stalling, c.Asleep, c.Late+c.Stalling+c.Asleep) > c.Professionals:
		return errors.New("--late, --stalling and --asleep must be from 0, and together at most --professionals")
	case !(c.SOSPerMinute >= 0 && c.SOSPerMinute <= 600):
		return errors.New("--sos-per-minute must be from 0 to 600")
	case !(c.calls() >= 0 && c.calls() <= 600):
		return errors.New("--calls-per-minute must be from 0 to 600")
	case c.Storm < 0 || c.Storm > 1000:
		return errors.New("--storm must be from 0 to 1000")
	case c.Beat < 10*time.Millisecond:
		return errors.New("--beat must be at least 10ms")
	}
	return nil
}
