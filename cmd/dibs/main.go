// The dibs command runs dibs on one machine, and looks after a deployed one.
package main

import (
	"context"
	"os"
	"os/signal"
	"syscall"

	"github.com/alecthomas/kong"

	"github.com/dibs-dispatch/dibs/local"
	"github.com/dibs-dispatch/dibs/local/simulate"
)

// Each command has a file of its own.
var commands struct {
	Demo     demoCommand    `cmd:"" help:"Watch an SOS be won and the last admin stay, on a throwaway runner."`
	Dev      devCommand     `cmd:"" help:"Run dibs on this machine, with Postgres and stand-ins for AWS and Expo."`
	Simulate simulate.Crowd `cmd:"" help:"Put a crowd of simulated professionals on a running dibs dev."`
	Admin    struct {
		Grant grantCommand `cmd:"" help:"Make someone an enabled admin: the first one, or a way back in."`
	} `cmd:"" help:"Look after admins, without going through the API."`
	Smoke   smokeCommand   `cmd:"" help:"Check a deployed API end to end, with an SOS far from anyone."`
	OpenAPI openAPICommand `cmd:"" name:"openapi" help:"Print the API's OpenAPI description."`
	Version versionCommand `cmd:"" help:"Print the version."`
}

func main() {
	local.BecomeFunction()
	if len(os.Args) == 1 {
		os.Args = append(os.Args, "--help")
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	command := kong.Parse(&commands, kong.Name("dibs"), kong.ShortUsageOnError(), kong.BindTo(ctx, (*context.Context)(nil)),
		kong.Description("SOS dispatch: the first professional to accept has it. Start with: dibs demo"))
	err := command.Run()
	stop()
	command.FatalIfErrorf(err)
}
