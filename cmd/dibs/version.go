package main

import (
	"fmt"
	"runtime"
	"runtime/debug"
)

// The Makefile sets this. go install leaves it empty, and records the module's version instead.
var version string

type versionCommand struct{}

func (versionCommand) Run() error {
	if build, ok := debug.ReadBuildInfo(); ok && version == "" {
		version = build.Main.Version
	}
	_, err := fmt.Printf("dibs %s (%s, %s/%s)\n", version, runtime.Version(), runtime.GOOS, runtime.GOARCH)
	return err
}
