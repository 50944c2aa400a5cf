// Generate writes what follows from migrations/rules: the migration that holds their changes, migrations/schema.sql,
// and the events that wake each channel's function. Run it from the root of the checkout, with "make generate".
package main

import (
	"context"
	"fmt"
	"log"
	"os"
	"os/signal"

	"github.com/dibs-dispatch/dibs/migrations/rules"
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	err := run(ctx)
	stop()
	if err != nil {
		log.Fatal(err)
	}
}

func run(ctx context.Context) error {
	all, err := rules.All()
	if err != nil {
		return err
	}
	server, err := startScratch(ctx)
	if err != nil {
		return err
	}
	defer server.Close()
	stale, err := generate(ctx, server, os.DirFS("."), all)
	if err != nil {
		return err
	}
	for name, text := range stale {
		if fmt.Println("generated", name); text == "" {
			err = os.Remove(name)
		} else {
			err = os.WriteFile(name, []byte(text), 0o644)
		}
		if err != nil {
			return err
		}
	}
	return nil
}
