package main

import (
	"strings"
	"testing"

	"github.com/dibs-dispatch/dibs/local"
)

func TestMain(m *testing.M) {
	local.BecomeFunction()
	m.Run()
}

func TestEachMutantStillApplies(t *testing.T) {
	stale := map[string]mutant{
		"no such query":    {"SOSGone", "a", "true", "", endIsFinal},
		"matches 0 times":  {"function may", "b", "'gone'", "", endIsFinal},
		"there is no test": {"function may", "c", "enabled AND", "", "TestGone"},
		"syntax error":     {"function may", "d", "enabled «AND»", "", endIsFinal},
	}
	all := mutants
	for _, m := range stale {
		all = append(all, m)
	}
	_, err := prepare(t.Context(), "../../..", all)
	if err == nil {
		t.Fatal("the stale mutants went unnoticed")
	}
	for line := range strings.Lines(err.Error()) {
		for fault, m := range stale {
			if strings.HasPrefix(line, m.String()+":") && strings.Contains(line, fault) {
				delete(stale, fault)
				line = ""
			}
		}
		if line != "" {
			t.Error(line)
		}
	}
	if len(stale) > 0 {
		t.Errorf("these went unnoticed: %v", stale)
	}
}
