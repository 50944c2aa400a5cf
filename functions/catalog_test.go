package functions

import (
	"path/filepath"
	"slices"
	"testing"
	"time"
)

func TestEveryFunctionHasAMainAndAnEntry(t *testing.T) {
	mains, err := filepath.Glob("*/lambda/main.go")
	var listed []string
	for _, f := range Catalog {
		listed = append(listed, f.Name+"/lambda/main.go")
	}
	if slices.Sort(listed); err != nil || !slices.Equal(mains, listed) {
		t.Errorf("the folders have %v (%v), and the catalog %v", mains, err, listed)
	}
}

func TestEachRouteHasOneFunctionThatAnswersBeforeTheGatewayGivesUp(t *testing.T) {
	owners := map[string]string{}
	for _, f := range Catalog {
		for key := range f.RouteKeys() {
			if other, taken := owners[key]; taken {
				t.Errorf("both %s and %s serve %s", other, f.Name, key)
			}
			if owners[key] = f.Name; f.Timeout >= 30*time.Second {
				t.Errorf("%s may run past API Gateway's 30 seconds", f.Name)
			}
		}
	}
}

func TestAFunctionNamesTheSettingThatItLacks(t *testing.T) {
	_, err := Named("sosaccept").Load(func(string) string { return "" })
	if err == nil || err.Error() != "DIBS_BUS is not set" {
		t.Errorf("got %v", err)
	}
}
