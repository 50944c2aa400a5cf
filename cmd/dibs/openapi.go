package main

import (
	"os"

	"github.com/dibs-dispatch/dibs/functions"
)

type openAPICommand struct{}

func (openAPICommand) Run() error {
	description, err := functions.OpenAPI()
	if err == nil {
		_, err = os.Stdout.Write(description)
	}
	return err
}
