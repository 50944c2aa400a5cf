// Program is every function of a release in one binary. Run by hand, it prints the release's catalog.
// Package released copies this file into the source of the release before and builds it there, so it may
// use only names that both releases have.
package main

import (
	"encoding/json"
	"log"
	"os"

	"github.com/dibs-dispatch/dibs/functions"
	"github.com/dibs-dispatch/dibs/shared/fn"
)

// entry hides the fields of a function that JSON cannot hold.
type entry struct {
	*fn.Function
	Routes, Handler, Handlers any `json:",omitempty"`
	// Public has each route's key, and whether it needs no token.
	Public map[string]bool
}

func main() {
	if f := functions.Named(os.Getenv("_HANDLER")); f != nil {
		f.Start()
	}
	var catalog []entry
	for _, f := range functions.Catalog {
		catalog = append(catalog, entry{Function: f, Public: f.RouteKeys()})
	}
	if err := json.NewEncoder(os.Stdout).Encode(catalog); err != nil {
		log.Fatal(err)
	}
}
