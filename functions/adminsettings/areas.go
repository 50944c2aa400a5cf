package adminsettings

import (
	"context"
	"encoding/json"
	"fmt"
	"math"
	"time"

	"github.com/danielgtaylor/huma/v2"
	"github.com/google/uuid"

	"github.com/dibs-dispatch/dibs/shared/account"
	"github.com/dibs-dispatch/dibs/shared/api"
	"github.com/dibs-dispatch/dibs/shared/area"
	"github.com/dibs-dispatch/dibs/shared/db"
	"github.com/dibs-dispatch/dibs/shared/query"
)

func areaRoutes(r *api.Router, h handlers) {
	api.Route(r, api.Op{Key: "GET /v1/admin/areas", ID: "listAreas", Summary: "List the areas"}, h.listAreas)
	api.Route(r, api.Op{Key: "GET /v1/admin/areas/{name}", ID: "getArea", Summary: "Read an area", Refusals: []api.Code{api.NotFound}}, h.getArea)
	api.Route(r, api.Op{
		Key: "PUT /v1/admin/areas/{name}", ID: "saveArea", Summary: "Make an area, or change its shape",
		Description: "Once any area exists, an SOS can be raised only in one. Those that were raised before keep the area that they have.",
		TakesFile:   true, Refusals: []api.Code{api.Changed},
	}, h.saveArea)
	api.Route(r, api.Op{
		Key: "DELETE /v1/admin/areas/{name}", ID: "deleteArea", Summary: "Delete an area", Refusals: []api.Code{api.NotFound, api.Changed},
	}, h.deleteArea)
}

// Shape is the text of a circle or of GeoJSON.
type Shape struct{ json.RawMessage }

// Schema implements huma.SchemaProvider. Its example covers the earth, so that trying it turns nobody away.
func (Shape) Schema(huma.Registry) *huma.Schema {
	return &huma.Schema{
		Type: huma.TypeObject, AdditionalProperties: &huma.Schema{},
		Examples: []any{map[string]any{"lat": 45.4642, "lng": 9.19, "radius_m": 20_100_000}},
	}
}

// ListedArea is an area with all that is needed to draw it.
type ListedArea struct {
	Name    string          `json:"name"`
	Version int32           `json:"version"`
	SizeKM2 float64         `json:"size_km2"`
	Outline json.RawMessage `json:"outline" doc:"A GeoJSON MultiPolygon of at most 500 points, for a circle too."`
}

// NamedArea is a whole area.
type NamedArea struct {
	ListedArea
	Shape Shape `json:"shape" doc:"As it was sent."`
}

// SavedArea is an area that has just been saved.
type SavedArea struct {
	NamedArea
	Repairs []area.Repair `json:"repairs" doc:"What was put right in the file. The outline and the size are of the repaired shape."`
}

func listedArea(name string, version int32, sizeM2 float64, outline string) ListedArea {
	return ListedArea{name, version, math.Round(sizeM2/1e3) / 1e3, json.RawMessage(outline)}
}

func namedArea(row query.AreaGetRow) NamedArea {
	return NamedArea{listedArea(row.Name, row.Version, row.SizeM2, row.Outline), Shape{json.RawMessage(row.Shape)}}
}

var errNoArea = api.NotFound.Because("There is no area with this name.")

func (h handlers) listAreas(ctx context.Context, in *api.Paging) (*api.Answer[api.Page[ListedArea]], error) {
	rows, err := account.Read(ctx, h.DB, query.PermissionDispatch, db.Q.AreaList, query.AreaListParams{
		BeforeAt: in.BeforeAt, BeforeID: in.BeforeID, MaxRows: in.MaxRows(),
	})
	return api.PageOf(*in, rows, func(row query.AreaListRow) (ListedArea, time.Time, uuid.UUID) {
		return listedArea(row.Name, row.Version, row.SizeM2, row.Outline), row.CreatedAt, row.ID
	}), err
}

func (h handlers) getArea(ctx context.Context, in *AreaPath) (*api.Answer[NamedArea], error) {
	row, err := account.Read(ctx, h.DB, query.PermissionDispatch, db.Q.AreaGet, in.Name)
	if err == nil && row.Name == "" {
		err = errNoArea
	}
	return api.OK(namedArea(row), err)
}

// NewArea is the body that makes or changes an area.
type NewArea struct {
	Shape   Shape  `json:"shape" doc:"{lat, lng, radius_m}, or GeoJSON: a Polygon or MultiPolygon, bare or in a Feature or FeatureCollection. A Point with a radius, in metres, is a circle."`
	Version *int32 `json:"version" required:"false" minimum:"0" maximum:"2147483647" doc:"The version that you saw, or 0 if you saw no such area. If that is no longer so, the answer is changed."`
}

type saveAreaInput struct {
	AreaPath
	Body NewArea
}

func (h handlers) saveArea(ctx context.Context, in *saveAreaInput) (*api.Answer[SavedArea], error) {
	// Checking a large shape takes a while, so nobody else may ask for it.
	if err := h.DB.Send(ctx, account.BatchFor(ctx, query.PermissionAdminister)); err != nil {
		return nil, err
	}
	shape, err := area.Read(in.Body.Shape.RawMessage)
	if err != nil {
		return nil, api.InvalidField("shape", err.Error())
	}
	params := query.AreaSaveParams{
		Subject: api.Subject(ctx), Name: in.Name, MayBeNew: fitsAPath(in.Name), Version: in.Body.Version,
		Shape: string(in.Body.Shape.RawMessage), SizeM2: shape.SizeM2,
	}
	for into, value := range map[*json.RawMessage]any{&params.Around: shape.Around, &params.Pieces: shape.Pieces, &params.Outline: shape.Outline} {
		if *into, err = json.Marshal(value); err != nil {
			return nil, fmt.Errorf("encode the area: %w", err)
		}
	}

	b := account.BatchFor(ctx, query.PermissionAdminister)
	db.QueueBare(b, db.Q.PolicyLock)
	b.Large = true
	verdict := db.Queue(b, db.Q.AreaSave, params)
	account.StillAdmin(ctx, b)
	saved := db.Queue(b, db.Q.AreaGet, params.Name)
	if err := h.DB.Send(ctx, b); err != nil {
		return nil, err
	}
	switch {
	case !verdict.SawLatest:
		return nil, api.Changed
	case !verdict.NameAllowed:
		return nil, errNameFitsNoPath
	}
	return api.OK(SavedArea{namedArea(*saved), append([]area.Repair{}, shape.Repairs...)}, nil)
}

type deleteAreaInput struct {
	AreaPath
	Version int32 `query:"version" minimum:"1" doc:"The version that you saw. If the area has changed since, the answer is changed."`
}

func (h handlers) deleteArea(ctx context.Context, in *deleteAreaInput) (*api.Nothing, error) {
	params := query.AreaDeleteParams{Subject: api.Subject(ctx), Name: in.Name, Version: api.Given(in.Version)}
	b := account.BatchFor(ctx, query.PermissionAdminister)
	db.QueueBare(b, db.Q.PolicyLock)
	verdict := db.Queue(b, db.Q.AreaDelete, params)
	account.StillAdmin(ctx, b)
	err := h.DB.Send(ctx, b)
	switch {
	case err != nil:
	case !verdict.Found:
		err = errNoArea
	case !verdict.SawLatest:
		err = api.Changed
	}
	return nil, err
}
