package adminsettings

import (
	"context"
	"fmt"
	"slices"

	"github.com/google/uuid"

	"github.com/dibs-dispatch/dibs/shared/account"
	"github.com/dibs-dispatch/dibs/shared/api"
	"github.com/dibs-dispatch/dibs/shared/db"
	"github.com/dibs-dispatch/dibs/shared/policy"
	"github.com/dibs-dispatch/dibs/shared/query"
)

// OverrideChange is policy.Override in a request.
type OverrideChange struct {
	Area       *AreaName    `json:"area,omitempty" nullable:"true" doc:"While there is no such area, the override is ignored."`
	Trade      *api.Keyword `json:"trade,omitempty" nullable:"true"`
	PartnerID  *uuid.UUID   `json:"partner_id,omitempty" nullable:"true" format:"uuid" doc:"It matches only the SOS that this partner has raised."`
	IfPriority *api.Keyword `json:"if_priority,omitempty" nullable:"true" values:"Priority" doc:"It matches only the SOS of this priority."`
	Priority   *api.Keyword `json:"priority,omitempty" nullable:"true" values:"Priority" doc:"The priority of a matching SOS that is raised with none. Not with if_priority."`
	policy.Overridable
}

func checkOverrides(ctx context.Context, conn *db.Conn, overrides []OverrideChange) error {
	var partners []string
	for i, override := range overrides {
		if err := override.check(fmt.Sprintf("overrides[%d].", i)); err != nil {
			return err
		}
		if override.PartnerID != nil {
			partners = append(partners, override.PartnerID.String())
		}
	}
	if partners == nil {
		return nil
	}
	b := account.BatchFor(ctx, query.PermissionAdminister)
	unknown := db.Queue(b, db.Q.PolicyUnknownPartners, partners)
	if err := conn.Send(ctx, b); err != nil {
		return err
	}
	for i, override := range overrides {
		if override.PartnerID != nil && slices.Contains(*unknown, override.PartnerID.String()) {
			return api.InvalidField(fmt.Sprintf("overrides[%d].partner_id", i), "must be the id of a partner's account")
		}
	}
	return nil
}

func (o OverrideChange) check(path string) error {
	if _, err := api.OneOf(path+"if_priority", o.IfPriority, query.AllPriorityValues()); err != nil {
		return err
	}
	if _, err := api.OneOf(path+"priority", o.Priority, query.AllPriorityValues()); err != nil {
		return err
	}
	switch {
	case o.Priority != nil && o.IfPriority != nil:
		return api.InvalidField(path+"priority", "cannot be set by an override that matches a priority")
	case o.Priority != nil && o.Area == nil && o.Trade == nil && o.PartnerID == nil:
		return api.InvalidField(path+"priority", "would be given to every SOS: name an area, a trade or a partner_id. To match a priority, use if_priority")
	}
	return checkSettings(path, o.Overridable)
}

// checkSettings checks what the tags of the settings cannot.
func checkSettings(path string, settings policy.Overridable) error {
	var inner policy.Radius
	for _, outer := range settings.RingsM {
		if outer <= inner {
			return api.InvalidField(path+"rings_m", "each ring must be wider than the one before")
		}
		inner = outer
	}
	_, err := api.OneOf(path+"offer_order", settings.OfferOrder, policy.OfferOrders)
	return err
}
