package area

import (
	"strings"
	"testing"
)

func TestAnUnknownSystemOrUnitIsRefusedAndNotGuessed(t *testing.T) {
	const square = `"type": "Polygon", "coordinates": [[[9, 45], [9.1, 45], [9.1, 45.1], [9, 45]]]`
	circle := func(properties string) string {
		return `{"type": "Feature", "properties": {` + properties + `}, "geometry": {"type": "Point", "coordinates": [9, 45]}}`
	}
	for sent, fault := range map[string]string{
		`{"crs": {"wkid": 4326}, ` + square + `}`: "",
		`{"crs": {}, ` + square + `}`:             "",
		`{"crs": {"wkid": 4806}, ` + square + `}`: "4806",
		`{"crs": {"srid": 4806}, ` + square + `}`: "srid",
		circle(`"radius": 5, "unit": "m"`):        "",
		circle(`"radius": 5, "unit": "km"`):       "number of metres",
		circle(`"radius_km": 5`):                  "number of metres",
	} {
		if _, err := Read([]byte(sent)); (err == nil) != (fault == "") || (err != nil && !strings.Contains(err.Error(), fault)) {
			t.Errorf("%s: got %v, want %q", sent, err, fault)
		}
	}
}
