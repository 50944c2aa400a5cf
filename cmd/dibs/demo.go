package main

import (
	"context"
	"fmt"
	"os"

	"github.com/dibs-dispatch/dibs/local"
	"github.com/dibs-dispatch/dibs/local/demo"
)

type demoCommand struct{}

func (demoCommand) Run(ctx context.Context) error {
	fmt.Println("Starting a throwaway dibs: real Postgres, and a process for each function instance.")
	router, stopRouter, err := demo.StartRouter()
	if err != nil {
		return err
	}
	defer stopRouter()
	runner, err := local.Start(ctx, local.Config{Admin: demo.Admin, Router: router})
	if err != nil {
		return err
	}
	defer runner.Close()
	return demo.Run(ctx, runner, os.Stdout)
}
