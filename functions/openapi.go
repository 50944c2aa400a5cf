package functions

import (
	"github.com/danielgtaylor/huma/v2"

	"github.com/dibs-dispatch/dibs/functions/desk"
	"github.com/dibs-dispatch/dibs/functions/notify"
	"github.com/dibs-dispatch/dibs/functions/profile"
	"github.com/dibs-dispatch/dibs/functions/sendwebhook"
	"github.com/dibs-dispatch/dibs/functions/shift"
	"github.com/dibs-dispatch/dibs/shared/account"
	"github.com/dibs-dispatch/dibs/shared/api"
	"github.com/dibs-dispatch/dibs/shared/area"
	"github.com/dibs-dispatch/dibs/shared/delivery"
	"github.com/dibs-dispatch/dibs/shared/events"
	"github.com/dibs-dispatch/dibs/shared/fn"
	"github.com/dibs-dispatch/dibs/shared/policy"
	"github.com/dibs-dispatch/dibs/shared/push"
	"github.com/dibs-dispatch/dibs/shared/query"
	"github.com/dibs-dispatch/dibs/shared/sos"
)

const overview = `SOS dispatch: a customer raises an SOS, nearby professionals are offered it, and the first to accept has it.

Times are RFC 3339 in UTC, distances are metres and durations are seconds. Repeating a call that succeeded changes nothing more. ` +
	`Errors are RFC 9457 problems with a stable code; the gateway's own are {"message": …}. ` +
	`x-extensible-enum lists the values that a field has today, and in a request their case does not count. ` +
	`Tolerate fields and values that you do not know.`

// A schema is named after its Go type, and "Data" or "Detail" would say too little.
type (
	pushData       push.Data
	eventDetail    events.Detail
	webhookPayload sendwebhook.Payload
)

// valueLists says where each list of values is kept, by the name of a Go type or of a "values" tag.
func valueLists() map[string]api.Values {
	return map[string]api.Values{
		"Channel":       api.ValuesOf(query.AllChannelValues()...),
		"Code":          api.ValuesOf(api.AllCodes()...),
		"DeliveryKind":  api.ValuesOf(query.AllDeliveryKindValues()...),
		"DeliveryState": api.ValuesOf(query.AllDeliveryStateValues()...),
		"EventType":     api.ValuesOf(query.AllEventTypeValues()...),
		"OfferOrder":    api.ValuesOf(policy.OfferOrders...),
		"Priority":      api.ValuesOf(query.AllPriorityValues()...),
		"Outcome":       api.ValuesOf(query.AllOutcomeValues()...),
		"Role":          api.ValuesOf(query.AllRoleValues()...),
		"Status":        api.ValuesOf(query.AllStatusValues()...),

		"App":              api.ValuesOf(append([]string{""}, profile.Apps...)...),
		"Attention":        api.ValuesOf(sos.Attentions...),
		"AuditAction":      api.ValuesOf(account.AuditActions...),
		"CoverageReason":   api.ValuesOf(desk.CoverageReasons...),
		"EditedField":      api.ValuesOf(sos.EditedFields...),
		"EndReason":        api.ValuesOf(sos.EndReasons...),
		"OfferState":       api.ValuesOf(sos.OfferStates...),
		"PositionState":    api.ValuesOf(shift.PositionStates...),
		"PushType":         api.ValuesOf(notify.PushTypes()...),
		"RepairKind":       api.ValuesOf(area.RepairKinds...),
		"ReportGroup":      api.ValuesOf(desk.ReportGroups...),
		"TimelineDelivery": api.ValuesOf(desk.TimelineDeliveries...),

		// Others' codes start with a capital, and ours never do.
		"DeliveryReason": {Known: delivery.Reasons, Others: "^[A-Z]"},
	}
}

// OpenAPI returns openapi.yaml, made from the catalog's routes.
func OpenAPI() ([]byte, error) {
	router := api.NewRouter()
	for _, f := range Catalog {
		if f.Routes != nil {
			f.Routes(router, &fn.Env{})
		}
	}
	doc := router.OpenAPI(&huma.Info{
		Title: "dibs", Version: "1", Description: overview,
		License: &huma.License{Name: "Apache-2.0", Identifier: "Apache-2.0"},
	})
	doc.Webhooks = map[string]*huma.PathItem{
		"push": api.Webhook[pushData](doc, "The data of a push",
			"It comes through Expo, not as an HTTP call."),
		"event": api.Webhook[eventDetail](doc, "The detail of an event",
			"It comes on the EventBridge bus, not as an HTTP call, with the source `dibs` and a detail-type such as `sos.assigned`."),
		"webhook": api.Webhook[webhookPayload](doc, "What a partner's webhook gets",
			"It is signed as Standard Webhooks says, and comes at least once. Answer with any 2xx within 10 seconds. "+
				"A 429 or a 503 may ask for a wait with Retry-After, and a 410 refuses the event for good."),
	}
	if err := api.ListValues(doc, valueLists()); err != nil {
		return nil, err
	}
	return doc.YAML()
}
