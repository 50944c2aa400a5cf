package adminsettings

import (
	"context"
	"fmt"
	"maps"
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

// checkOverridable checks the settings that an override may set, in the change itself and in each of its overrides.
func (c PolicyChange) checkOverridable(ctx context.Context, conn *db.Conn) error {
	if err := checkSettings("", c.Overridable); err != nil {
		return err
	}
	partners, desk := map[uuid.UUID]string{}, map[uuid.UUID]string{}
	for _, id := range c.OnCall {
		desk[id] = "on_call"
	}
	for i, override := range c.Overrides {
		path := fmt.Sprintf("overrides[%d].", i)
		if err := override.check(path); err != nil {
			return err
		}
		if override.PartnerID != nil {
			partners[*override.PartnerID] = path + "partner_id"
		}
		for _, id := range override.OnCall {
			desk[id] = path + "on_call"
		}
	}
	if err := checkAccounts(ctx, conn, partners, query.PermissionManageRaised, "a partner"); err != nil {
		return err
	}
	return checkAccounts(ctx, conn, desk, query.PermissionDispatch, "a dispatcher or an admin")
}

// checkAccounts refuses the field that names an account whose role lacks the permission.
func checkAccounts(ctx context.Context, conn *db.Conn, fieldOf map[uuid.UUID]string, needed query.Permission, who string) error {
	if len(fieldOf) == 0 {
		return nil
	}
	b := account.BatchFor(ctx, query.PermissionAdminister)
	b.Large = len(fieldOf) > 200
	unfit := db.Queue(b, db.Q.PolicyUnfitAccounts, query.PolicyUnfitAccountsParams{Ids: uuid.UUIDs(slices.Collect(maps.Keys(fieldOf))).Strings(), What: needed})
	if err := conn.Send(ctx, b); err != nil || len(*unfit) == 0 {
		return err
	}
	id := slices.Min(*unfit)
	return api.InvalidField(fieldOf[uuid.MustParse(id)], fmt.Sprintf("names %s, which is not the id of %s", id, who))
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
	for i, id := range settings.OnCall {
		if slices.Contains(settings.OnCall[:i], id) {
			return api.InvalidField(path+"on_call", "names someone twice")
		}
	}
	_, err := api.OneOf(path+"offer_order", settings.OfferOrder, policy.OfferOrders)
	return err
}
