package client

import (
	"context"
	"math"
	"math/rand/v2"
	"strings"
	"time"

	"github.com/dibs-dispatch/dibs/shared/account"
	"github.com/dibs-dispatch/dibs/shared/api"
)

// Person is a caller with an account and a phone.
type Person struct {
	Client
	ID, Name string
}

// PushToken is the token of the person's phone. It is in capitals because an id can spell "dead",
// which Expo's stand-in would refuse.
func (p Person) PushToken() string { return "ExponentPushToken[" + strings.ToUpper(p.ID) + "]" }

// SignUp makes or finds a subject's account on a local runner, and registers their phone.
func SignUp(ctx context.Context, url, subject, name string) (Person, error) {
	c, err := SignIn(ctx, url, subject)
	if err != nil {
		return Person{}, err
	}
	me, err := Get[account.Account](ctx, c, "PATCH /v1/me", Object{"name": name})
	if err != nil {
		return Person{}, err
	}
	p := Person{c, me.ID.String(), name}
	return p, c.Call(ctx, "PUT /v1/me/devices/phone", Object{"push_token": p.PushToken()})
}

// StartWork has an admin approve the person's trades, then puts them on duty at a point.
func (p Person) StartWork(ctx context.Context, admin Client, at api.Point, trades ...string) error {
	if err := admin.Call(ctx, "PATCH /v1/admin/accounts/"+p.ID, Object{"role": "professional", "trades": trades}); err != nil {
		return err
	}
	if err := p.Call(ctx, "PUT /v1/me/duty", Object{"on_duty": true}); err != nil {
		return err
	}
	return p.Call(ctx, "PUT /v1/me/position", at)
}

// SyncFrom is the body of a sync with one fix, taken just now.
func SyncFrom(at api.Point) Object {
	now := time.Now().UnixMilli()
	return Object{"positions": []Object{{"lat": at.Lat, "lng": at.Lng, "at": now, "accuracy_m": 15}}, "sent_at": now}
}

// Scatter returns a point of a circle, each part of which is equally likely.
func Scatter(centre api.Point, radiusM float64, dice *rand.Rand) api.Point {
	return centre.Offset(radiusM*math.Sqrt(dice.Float64()), 360*dice.Float64())
}
