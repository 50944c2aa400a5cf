package api

import (
	"fmt"
	"maps"
	"net/url"
	"slices"
	"strings"

	"github.com/danielgtaylor/huma/v2"
)

// queryRule has each query parameter that a route takes.
type queryRule map[string]*huma.Param

func queryRuleOf(operation *huma.Operation) queryRule {
	rule := queryRule{}
	for _, parameter := range operation.Parameters {
		if parameter.In == "query" {
			rule[parameter.Name] = parameter
		}
	}
	return rule
}

// check refuses a query of which some part would be passed over, since a filter that is ignored answers with
// everything. huma's own check sees neither a second value nor a pair that does not decode.
func (rule queryRule) check(rawQuery string) *Problem {
	var faults []error
	seen := map[string]string{}
	for pair := range strings.SplitSeq(rawQuery, "&") {
		rawName, rawValue, _ := strings.Cut(pair, "=")
		name, err := url.QueryUnescape(rawName)
		if err != nil {
			name = rawName
		}
		value, err := url.QueryUnescape(rawValue)
		parameter, isKnown := rule[name]
		earlier, isRepeated := seen[name]
		fault := func(message string) {
			faults = append(faults, &huma.ErrorDetail{Location: fmt.Sprintf("query.%.100s", name), Message: message})
		}
		switch {
		case pair == "":
		case !isKnown:
			fault(rule.unknown())
		case err != nil:
			fault("has a % that is not followed by two hex digits: write it as %25")
		case value == "" && (parameter.Schema.MinLength != nil || name == "version"): // huma would take it as left out
			fault("is empty: give it a value, or leave it out")
		case isRepeated && value != earlier && (parameter.Explode == nil || !*parameter.Explode):
			fault("takes one value, and was given more")
		}
		seen[name] = value
	}
	if faults == nil {
		return nil
	}
	return invalid(fieldErrors(faults)...)
}

func (rule queryRule) unknown() string {
	if len(rule) == 0 {
		return "is not known: this route takes no query parameter"
	}
	return "is not known: this route takes " + strings.Join(slices.Sorted(maps.Keys(rule)), ", ")
}
