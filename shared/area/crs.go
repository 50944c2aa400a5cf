package area

import (
	"cmp"
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
)

// These are the EPSG codes of WGS 84, and of the systems in degrees that lie within a few metres of it,
// which is less than a phone can tell. Many countries publish in theirs.
var likeWGS84 = []string{
	"4326", "4979", // WGS 84
	"4258", "4171", "6706", // ETRS89, and its French and Italian forms
	"4269", "4617", // NAD83
	"4283", "7844", "4167", // GDA94, GDA2020 and NZGD2000
	"4674", // SIRGAS 2000
}

var (
	namedWGS84 = regexp.MustCompile(`(?i)(CRS|WGS)\W?84h?$`)
	epsgCode   = regexp.MustCompile(`(?i)(?:^|EPSG\W+(?:[\d.]+[:/])?)(\d+)(?:/\w*/?)?$`)
)

// checkCRS refuses coordinates that are said to be in another system. They may look like degrees all the
// same, and lie hundreds of kilometres from where they are meant.
func checkCRS(crs json.RawMessage) error {
	name := nameOfCRS(crs)
	if name == "" || namedWGS84.MatchString(name) {
		return nil
	}
	if code := epsgCode.FindStringSubmatch(name); code != nil && slices.Contains(likeWGS84, code[1]) {
		return nil
	}
	return fmt.Errorf("has the crs %.100q: export it again in WGS 84 (EPSG:4326)", name)
}

// nameOfCRS reads each form that GeoJSON has had for it, and a bare name or code.
func nameOfCRS(crs json.RawMessage) string {
	var object struct {
		Properties struct{ Name, Code, Href, URN json.RawMessage }
		WKID       json.RawMessage // Esri's form
	}
	if json.Unmarshal(crs, &object) != nil {
		return textOf(crs)
	}
	said := object.Properties
	name := cmp.Or(textOf(said.Name), textOf(said.Code), textOf(said.Href), textOf(said.URN), textOf(object.WKID))
	var members map[string]json.RawMessage
	_ = json.Unmarshal(crs, &members) // it is an object or null, as above
	delete(members, "type")
	delete(members, "properties")
	if name == "" && len(members) > 0 { // it says something that we cannot read
		return string(crs)
	}
	return name
}

// textOf returns a JSON string's text, nothing for a null, and any other value as it is written.
func textOf(value json.RawMessage) string {
	var text string
	if json.Unmarshal(value, &text) != nil {
		return string(value)
	}
	return text
}
