package functions

import (
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/dibs-dispatch/dibs/shared/fn"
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

func TestNoFunctionImportsAnother(t *testing.T) {
	const folder = "github.com/dibs-dispatch/dibs/functions/"
	listed, err := exec.CommandContext(t.Context(), "go", "list", "-f", `{{.ImportPath}} {{join .Deps " "}}`, folder+"...").Output()
	if err != nil {
		t.Fatal(err)
	}
	checked := 0
	for line := range strings.Lines(string(listed)) {
		packages := strings.Fields(line)
		own, isMain := strings.CutSuffix(packages[0], "/lambda")
		if !isMain {
			continue
		}
		checked++
		for _, linked := range packages[1:] {
			if strings.HasPrefix(linked, folder) && linked != own {
				t.Errorf("%s links %s", own, linked)
			}
		}
	}
	if checked != len(Catalog) {
		t.Errorf("checked %d of %d functions", checked, len(Catalog))
	}
}

func TestEachFunctionHasAHandlerForAllThatWakesIt(t *testing.T) {
	for _, f := range Catalog {
		var h fn.Handlers
		if f.Handlers != nil {
			h = f.Handlers(&fn.Env{})
		}
		wakes := [...]bool{len(f.Events) > 0, f.Timers, f.Channel != "", f.EveryMinute, f.TextReports}
		if handles := [...]bool{h.Event != nil, h.Timer != nil, h.Retry != nil, h.Minute != nil, h.TextReport != nil}; handles != wakes {
			t.Errorf("of events, timers, retries, the minute and reports of texts, %s is woken by %v and handles %v", f.Name, wakes, handles)
		}
	}
}

func TestAFunctionNamesTheSettingThatItLacks(t *testing.T) {
	_, err := Named("sosaccept").Load(func(string) string { return "" })
	if err == nil || err.Error() != "DIBS_BUS is not set" {
		t.Errorf("got %v", err)
	}
}
