package main

import (
	"context"
	"fmt"

	"github.com/dibs-dispatch/dibs/functions/adminroles"
	"github.com/dibs-dispatch/dibs/shared/db"
)

type grantCommand struct {
	Subject     string `arg:"" help:"The sub claim of their token."`
	DatabaseURL string `required:"" placeholder:"URL" help:"Write to this database."`
}

func (c *grantCommand) Run(ctx context.Context) error {
	conn, err := db.New(c.DatabaseURL)
	if err != nil {
		return err
	}
	defer conn.Close(ctx)
	admin, err := adminroles.Grant(ctx, conn, c.Subject)
	if err != nil {
		return err
	}
	fmt.Printf("%s is an enabled admin (account %s).\n", *admin.Subject, admin.ID)
	return nil
}
