package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/google/uuid"

	"github.com/dibs-dispatch/dibs/functions/desk"
	"github.com/dibs-dispatch/dibs/functions/profile"
	"github.com/dibs-dispatch/dibs/local/client"
	"github.com/dibs-dispatch/dibs/shared/account"
	"github.com/dibs-dispatch/dibs/shared/api"
	"github.com/dibs-dispatch/dibs/shared/policy"
	"github.com/dibs-dispatch/dibs/shared/query"
	"github.com/dibs-dispatch/dibs/shared/sos"
)

type smokeCommand struct {
	URL               string        `arg:"" help:"The API's address: the stack's ApiUrl."`
	AdminToken        string        `required:"" env:"DIBS_ADMIN_TOKEN" placeholder:"JWT" help:"An admin's access token."`
	CustomerToken     string        `required:"" env:"DIBS_CUSTOMER_TOKEN" placeholder:"JWT" help:"That of a user kept for this check. Their account is erased afterwards."`
	ProfessionalToken string        `required:"" env:"DIBS_PROFESSIONAL_TOKEN" placeholder:"JWT" help:"That of a second such user."`
	At                []float64     `placeholder:"LAT,LNG" help:"Where to raise the SOS. Real professionals near it will be offered it. The default is the middle of the Pacific."`
	Patience          time.Duration `default:"15s" help:"How late an event or a timer may be."`
}

// smokeName marks the accounts that are the check's to erase, even after a run that was killed.
const smokeName = "dibs smoke"

var farFromAnyone = api.Point{Lat: -48.88, Lng: -123.39}

func (c *smokeCommand) Validate() error {
	if address, err := url.Parse(c.URL); err != nil || address.Host == "" || (address.Scheme != "https" && address.Scheme != "http") {
		return errors.New("the address must look like https://abc123.execute-api.eu-west-1.amazonaws.com")
	}
	if len(c.At) != 0 && len(c.At) != 2 {
		return errors.New("--at must look like 45.46,9.19")
	}
	return nil
}

// smoke takes one SOS through every function that serves a route, the bus and the timer queue.
type smoke struct {
	*smokeCommand
	nobody, admin          client.Client
	customer, professional client.Person
	// enlisted is whom to erase.
	enlisted []client.Client
	policy   policy.Policy
	point    api.Point
	id       string
}

func newSmoke(c *smokeCommand) *smoke {
	as := func(token string) client.Client {
		return client.Client{URL: c.URL, Token: strings.TrimPrefix(strings.TrimSpace(token), "Bearer ")}
	}
	s := &smoke{smokeCommand: c, nobody: as(""), admin: as(c.AdminToken), point: farFromAnyone}
	if len(c.At) > 0 {
		s.point = api.Point{Lat: c.At[0], Lng: c.At[1]}
	}
	s.customer.Client, s.professional.Client = as(c.CustomerToken), as(c.ProfessionalToken)
	return s
}

func (c *smokeCommand) Run(ctx context.Context) (err error) {
	s := newSmoke(c)
	defer func() { err = errors.Join(err, s.cleanUp(context.WithoutCancel(ctx))) }()

	for _, step := range []struct {
		claim string
		check func(context.Context) error
	}{
		{"a call without a token is refused", s.withoutToken("GET /v1/me", http.StatusUnauthorized)},
		{"the dashboard is served", s.withoutToken("GET /dashboard", http.StatusOK)},
		{"an unknown tracking link is looked up in vain", s.withoutToken("GET /track/"+strings.Repeat("0", 22), http.StatusNotFound)},
		{"the admin reads the policy", s.readPolicy},
		{"two spare users sign up", s.signUp},
		{"an SOS is raised, and a repeat makes no second one", s.raise},
		{"the bus starts the first wave", s.awaitFirstWave},
		{"the timer queue has a late joiner asked", s.awaitOffer},
		{"the job is accepted and finished", s.finishJob},
		{"the desk shows its timeline", s.readTimeline},
	} {
		start := time.Now()
		if err := step.check(ctx); err != nil {
			return fmt.Errorf("expected that %s: %w", step.claim, err)
		}
		fmt.Printf("ok  %-52s %5d ms\n", step.claim, time.Since(start).Milliseconds())
	}
	return nil
}

func (s *smoke) withoutToken(call string, status int) func(context.Context) error {
	return func(ctx context.Context) error {
		answer, err := s.nobody.Do(ctx, call, nil)
		if err == nil && answer.Status != status {
			err = fmt.Errorf("%s answered %d, not %d", call, answer.Status, status)
		}
		return err
	}
}

func (s *smoke) readPolicy(ctx context.Context) (err error) {
	s.policy, err = client.Get[policy.Policy](ctx, s.admin, "GET /v1/admin/policy", nil)
	return err
}

func (s *smoke) signUp(ctx context.Context) error {
	if err := cmp.Or(s.enlist(ctx, &s.customer, "--customer-token"), s.enlist(ctx, &s.professional, "--professional-token")); err != nil {
		return err
	}
	if s.customer.Name == s.professional.Name {
		return errors.New("--customer-token and --professional-token are for the same user")
	}
	return nil
}

// enlist takes only an account that nobody would miss.
func (s *smoke) enlist(ctx context.Context, p *client.Person, flag string) error {
	held, err := client.Get[profile.Export](ctx, p.Client, "GET /v1/me/export", nil)
	if err != nil {
		return fmt.Errorf("%s: %w", flag, err)
	}
	if a := held.Account; a != nil {
		blank := a.Role == query.RoleCustomer && a.Name+a.Phone == "" && len(a.Trades)+len(held.SOS)+len(held.Devices) == 0
		if !blank && (a.Name != smokeName || a.Role == query.RoleAdmin) {
			return fmt.Errorf("%s is for an account in use, and this check would erase it: give a spare user's", flag)
		}
		if err := p.Call(ctx, "DELETE /v1/me", nil); err != nil { // with it goes whatever a killed run left open
			return err
		}
	}
	s.enlisted = append(s.enlisted, p.Client)
	me, err := client.Get[account.Account](ctx, p.Client, "PATCH /v1/me", client.Object{"name": smokeName})
	if err == nil {
		p.ID, p.Name = me.ID.String(), *me.Subject
	}
	return err
}

func (s *smoke) raise(ctx context.Context) error {
	body := client.Object{"trade": s.policy.Trades[0], "lat": s.point.Lat, "lng": s.point.Lng, "description": "A test by dibs smoke. Nobody needs help."}
	key := uuid.NewString()
	for range 2 {
		raised, err := client.Get[sos.SOS](ctx, s.customer.Client, "POST /v1/sos", body, "Idempotency-Key", key)
		if err != nil && strings.Contains(err.Error(), `"outside_area"`) {
			return errors.New("SOS are limited to an area, where real professionals may be asked: choose a quiet spot in one with --at")
		}
		if err != nil {
			return err
		}
		if s.id = cmp.Or(s.id, raised.ID.String()); s.id != raised.ID.String() {
			return fmt.Errorf("the repeat of %s made %s", s.id, raised.ID)
		}
	}
	return nil
}

func (s *smoke) awaitFirstWave(ctx context.Context) error {
	return within(ctx, s.Patience, func() (bool, error) {
		raised, err := client.Get[sos.SOS](ctx, s.customer.Client, "GET /v1/sos/"+s.id, nil)
		return raised.RadiusM > 0, err
	})
}

func (s *smoke) awaitOffer(ctx context.Context) error {
	if err := s.professional.StartWork(ctx, s.admin, s.point, s.policy.Trades[0]); err != nil {
		return err
	}
	return within(ctx, time.Duration(*s.policy.WaveSeconds)*time.Second+s.Patience, func() (bool, error) {
		offer, err := s.professional.Do(ctx, "GET /v1/offers/"+s.id, nil)
		if err == nil && offer.Status != http.StatusOK && offer.Status != http.StatusNotFound {
			err = fmt.Errorf("reading the offer: %d %s", offer.Status, offer.Body)
		}
		return offer.Status == http.StatusOK, err
	})
}

func within(ctx context.Context, limit time.Duration, happened func() (bool, error)) error {
	for deadline := time.Now().Add(limit); ctx.Err() == nil; time.Sleep(250 * time.Millisecond) {
		late := time.Now().After(deadline)
		if done, err := happened(); done || err != nil {
			return err
		} else if late {
			return fmt.Errorf("nothing in %s: read the log of sosbroadcast", limit)
		}
	}
	return ctx.Err()
}

func (s *smoke) finishJob(ctx context.Context) error {
	for _, step := range []struct {
		action string
		status query.Status
	}{{"accept", query.StatusASSIGNED}, {"arrive", query.StatusARRIVED}, {"complete", query.StatusCOMPLETED}} {
		if err := s.professional.Call(ctx, "POST /v1/sos/"+s.id+"/"+step.action, nil); err != nil {
			return err
		}
		seen, err := client.Get[sos.SOS](ctx, s.customer.Client, "GET /v1/sos/"+s.id, nil)
		if err != nil {
			return err
		}
		if seen.Status != step.status {
			return fmt.Errorf("after %s the customer sees %s", step.action, seen.Status)
		}
	}
	return nil
}

func (s *smoke) readTimeline(ctx context.Context) error {
	timeline, err := client.Get[api.Page[desk.TimelineEntry]](ctx, s.admin, "GET /v1/admin/sos/"+s.id+"/timeline", nil)
	if err == nil && (len(timeline.Items) == 0 || timeline.Items[0].Type != query.EventTypeCompleted) {
		err = errors.New("it does not end with completed")
	}
	return err
}

// cleanUp erases the spare accounts, which also cancels an open SOS and ends a duty.
func (s *smoke) cleanUp(ctx context.Context) (failed error) {
	for _, c := range s.enlisted {
		if err := c.Call(ctx, "DELETE /v1/me", nil); err != nil {
			failed = errors.Join(failed, fmt.Errorf("an account named %q is left, and the next run erases it: %w", smokeName, err))
		}
	}
	if failed == nil && len(s.enlisted) > 0 {
		fmt.Println("The spare accounts are erased.")
	}
	return failed
}
