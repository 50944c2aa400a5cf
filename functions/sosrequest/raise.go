package sosrequest

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"slices"

	"github.com/google/uuid"

	"github.com/dibs-dispatch/dibs/shared/account"
	"github.com/dibs-dispatch/dibs/shared/api"
	"github.com/dibs-dispatch/dibs/shared/db"
	"github.com/dibs-dispatch/dibs/shared/query"
	"github.com/dibs-dispatch/dibs/shared/sos"
)

// NewSOS is the body of a raise.
type NewSOS struct {
	Trade api.Keyword `json:"trade" example:"plumbing" doc:"One of the trades in GET /v1/config."`
	api.Point
	Address     api.Text `json:"address" required:"false" nullable:"true" maxLength:"300" example:"Via Roma 1"`
	Description api.Text `json:"description" required:"false" nullable:"true" maxLength:"1000" example:"Burst pipe"`

	// Digests of this struct's JSON are stored, so a new field must be left out of it while it is empty.
	Reference api.Text     `json:"reference,omitempty" nullable:"true" maxLength:"100" doc:"Your own number for it, such as a claim's."`
	Details   *sos.Details `json:"details,omitempty" doc:"Any object, up to 4 KiB and 32 levels deep."`
	Contact   *Contact     `json:"contact,omitempty" doc:"The caller whom it is for. Only the desk and partners may give one, and partners must."`

	Priority *api.Keyword   `json:"priority,omitempty" nullable:"true" values:"Priority" doc:"The default is that of a matching override, or else normal. This, terms, exclude and arrive_by are for the desk and partners."`
	Terms    api.Text       `json:"terms,omitempty" nullable:"true" maxLength:"200" doc:"What a professional reads before accepting, such as a call-out fee. They cannot be changed."`
	Exclude  sos.Exclusions `json:"exclude,omitempty" nullable:"true" doc:"Accounts that are never offered it. The desk may still assign them."`
	ArriveBy *api.PhoneTime `json:"arrive_by,omitempty" doc:"When help should be there: a time to come, before the last deadline. The default is the policy's promise_seconds from now."`
}

// directsSearch reports whether it says something that a customer may not.
func (n NewSOS) directsSearch() bool {
	return n.Priority != nil || n.Terms != "" || len(n.Exclude) > 0 || n.ArriveBy != nil
}

// digest stands for the request, so that a repeat is known whatever has been edited since.
func (n NewSOS) digest() []byte {
	text, _ := json.Marshal(n) // it came from JSON
	sum := sha256.Sum256(text)
	return sum[:]
}

func (n NewSOS) matches(row query.SOSDetail) bool {
	switch {
	case row.RequestDigest != nil:
		return bytes.Equal(row.RequestDigest, n.digest())
	case row.Revision != row.Version: // it was stored with no digest and edited since, so only its trade is sure to be as sent
		return string(n.Trade) == row.Trade && n.Contact == nil
	}
	return row.Lat != nil && bytes.Equal(n.digest(), NewSOS{
		Trade: api.Keyword(row.Trade), Point: api.Point{Lat: *row.Lat, Lng: *row.Lng}, Address: api.Text(row.Address), Description: api.Text(row.Description),
	}.digest())
}

type raiseInput struct {
	Key  api.Text `header:"Idempotency-Key" maxLength:"255" doc:"Any text that is new for each SOS that you raise, such as a UUID."`
	Body NewSOS
}

type raiseOutput struct {
	Status int
	Body   sos.SOS
}

func (h handlers) raise(ctx context.Context, in *raiseInput) (*raiseOutput, error) {
	if err := in.Body.Check(); err != nil {
		return nil, err
	}
	priority, err := api.OneOf("priority", in.Body.Priority, query.AllPriorityValues())
	if err != nil {
		return nil, err
	}
	if _, ok := in.Body.ArriveBy.Time(); !ok {
		return nil, api.InvalidField("arrive_by", api.BadPhoneTime)
	}
	in.Body.Exclude = in.Body.Exclude.Tidied()
	params, err := h.raiseParams(ctx, in, priority)
	if refusal, isRefusal := errors.AsType[*api.Problem](err); isRefusal {
		return h.repeatOr(ctx, in, params, refusal)
	} else if err != nil {
		return nil, err
	}
	return api.RetryIfChanged(func() (*raiseOutput, error) {
		var b db.Batch
		if params.GuestID != nil {
			account.Require(ctx, &b, query.PermissionRaiseForGuests)
		}
		db.Queue(&b, db.Q.AccountSignUp, params.Subject)
		caller := account.LockCaller(ctx, &b)
		raised := db.Queue(&b, db.Q.SOSRaise, params)
		found := db.Queue(&b, db.Q.SOSRaisedBefore, query.SOSRaisedBeforeParams{
			Subject: params.Subject, IdempotencyKey: params.IdempotencyKey, Trade: params.Trade, GuestID: params.GuestID,
		})
		if err := h.Commit(ctx, &b, raised); err != nil {
			return nil, err
		}
		if len(*raised) > 0 {
			return &raiseOutput{http.StatusCreated, sos.ShownTo(caller, (*found)[0].SOSDetail).Needing((*found)[0].Attention)}, nil
		}
		// The key is tried first: a repeat succeeds whatever the policy has since become.
		if answer, err := answerRepeat(caller, in, *found); answer != nil || err != nil {
			return answer, err
		}
		limits, err := db.Run(ctx, h.DB, db.Q.SOSRaiseLimits, query.SOSRaiseLimitsParams{
			AccountID: caller.ID, Lat: params.Lat, Lng: params.Lng, ForGuest: params.GuestID != nil, ArriveBy: params.ArriveBy,
		})
		if err != nil {
			return nil, fmt.Errorf("read why the SOS was not raised: %w", err)
		}
		return nil, h.whyNotRaised(ctx, in, *found, limits)
	})
}

func (h handlers) raiseParams(ctx context.Context, in *raiseInput, priority *query.Priority) (params query.SOSRaiseParams, err error) {
	body := &in.Body
	params = query.SOSRaiseParams{
		ID: uuid.New(), Subject: api.Subject(ctx), IdempotencyKey: api.Given(string(in.Key)), Trade: string(body.Trade), Lat: body.Lat, Lng: body.Lng,
		Address: string(body.Address), Description: string(body.Description), Reference: string(body.Reference), Details: (*string)(body.Details),
		Priority: priority, Terms: string(body.Terms), Excluded: uuid.UUIDs(body.Exclude).Strings(), DirectsSearch: body.directsSearch(),
	}
	params.ArriveBy, _ = body.ArriveBy.Time() // it has been checked
	if body.Contact != nil {
		guest := *body.Contact // the digest is of what was typed, which no change of phone_region alters
		if err := guest.tidy(ctx, h.DB); err != nil {
			return params, err
		}
		params.GuestID, params.GuestName, params.GuestPhone, params.GuestLocale = new(uuid.New()), string(guest.Name), string(guest.Phone), string(guest.Locale)
	}
	if in.Key != "" {
		params.RequestDigest = body.digest()
	}
	return params, nil
}

// repeatOr refuses a contact, unless it was taken under this key while the policy had another phone_region.
func (h handlers) repeatOr(ctx context.Context, in *raiseInput, params query.SOSRaiseParams, refusal error) (*raiseOutput, error) {
	b := account.BatchFor(ctx, query.PermissionRaiseForGuests)
	caller := account.QueueCaller(ctx, b)
	found := db.Queue(b, db.Q.SOSRaisedBefore, query.SOSRaisedBeforeParams{Subject: params.Subject, IdempotencyKey: params.IdempotencyKey})
	if err := h.DB.Send(ctx, b); err != nil {
		return nil, err
	}
	if answer, err := answerRepeat(caller, in, *found); answer != nil || err != nil {
		return answer, err
	}
	return nil, refusal
}

// answerRepeat returns neither an answer nor an error if the caller may raise, and their key is new.
func answerRepeat(caller *account.Caller, in *raiseInput, found []query.SOSRaisedBeforeRow) (*raiseOutput, error) {
	if in.Body.Contact != nil {
		if err := caller.Need(query.PermissionRaiseForGuests); err != nil {
			return nil, err
		}
	} else if err := caller.Allowed(); err != nil {
		return nil, err
	} else if caller.Exists() && !caller.MayRaiseOwn {
		return nil, api.InvalidField("contact", "is required: a partner raises an SOS for a caller")
	} else if caller.Exists() && !caller.MayRaiseForGuests && in.Body.directsSearch() {
		return nil, errDirectsSearch
	}
	for _, row := range found {
		earlier := row.SOSDetail
		if earlier.IdempotencyKey == nil || *earlier.IdempotencyKey != string(in.Key) {
			continue
		}
		if !in.Body.matches(earlier) {
			return nil, about(earlier, api.KeyReused)
		}
		return &raiseOutput{http.StatusOK, sos.ShownTo(caller, earlier).Needing(row.Attention)}, nil
	}
	return nil, nil
}

func (h handlers) whyNotRaised(ctx context.Context, in *raiseInput, open []query.SOSRaisedBeforeRow, limits query.SOSRaiseLimitsRow) error {
	switch {
	case limits.Trades == nil: // the account has just been erased
	case !slices.Contains(limits.Trades, string(in.Body.Trade)):
		return api.NotAmong("trade", limits.Trades)
	case !limits.IsServed:
		return api.OutsideArea
	case !limits.CanPromise:
		return errPromiseOutOfRange
	case len(open) > 0:
		return h.alreadyOpen(ctx, open[0].SOSDetail)
	case limits.WaitSeconds > 0:
		return tooManyRaises(limits.WaitSeconds)
	}
	return api.ErrRowChanged
}

// alreadyOpen refuses a raise for the SOS that is in its way, unless that has lapsed and can be ended now.
func (h handlers) alreadyOpen(ctx context.Context, open query.SOSDetail) error {
	if !open.Lapsed {
		return about(open, api.AlreadyOpen)
	}
	if err := sos.Expire(ctx, h.Env, open.ID); err != nil {
		return err
	}
	return api.ErrRowChanged
}

func tooManyRaises(waitSeconds int32) error {
	return api.RateLimited.Because("You have raised too many SOS in the last hour. Wait as long as Retry-After says.").RetryAfter(waitSeconds)
}

func about(row query.SOSDetail, code api.Code) error {
	p := code.Problem()
	p.SOSID = &row.ID
	return p
}
