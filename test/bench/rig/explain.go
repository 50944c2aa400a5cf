package rig

import (
	"context"
	"fmt"
	"strconv"
	"strings"

	"github.com/dibs-dispatch/dibs/local"
)

// Explain plays a scene and returns its traffic. The notices hold the plan of every statement as it
// ran, with those of triggers and stored functions, as "text" or "json".
func (s *Site) Explain(ctx context.Context, scene Scene, format string) (_ Traffic, err error) {
	var settings strings.Builder
	for _, setting := range []string{
		"session_preload_libraries = auto_explain", "auto_explain.log_min_duration = 0", "auto_explain.log_level = notice",
		"auto_explain.log_analyze = on", "auto_explain.log_buffers = on", "auto_explain.log_nested_statements = on",
		"auto_explain.log_timing = " + strconv.FormatBool(format == "text"), "auto_explain.log_format = " + format,
	} {
		fmt.Fprintf(&settings, "ALTER DATABASE %s SET %s;", s.Name, setting)
	}
	tap, err := NewTap(s.Server.Addr, 0)
	if err != nil {
		return Traffic{}, err
	}
	defer tap.Close()
	runner, err := s.Start(ctx, local.Config{DatabaseVia: tap.Addr})
	if err != nil {
		return Traffic{}, err
	}
	defer runner.Close()
	instance, err := Load(runner, Unpublished(scene.Function))
	if err != nil {
		return Traffic{}, err
	}
	defer instance.DB.Close(ctx)
	if _, err := s.DB.Exec(ctx, settings.String()); err != nil {
		return Traffic{}, err
	}
	// The last call is the one shown. Stored functions have settled on a plan by then.
	const calls = 7
	for take := range calls {
		staged, err := scene.Stage(ctx, s, take, 1)
		if err != nil {
			return Traffic{}, err
		}
		tap.Take()
		if err := instance.Do(ctx, staged[0]); err != nil {
			return Traffic{}, err
		}
		if _, err := s.Clear(ctx); err != nil {
			return Traffic{}, err
		}
	}
	_, err = s.DB.Exec(ctx, "ALTER DATABASE "+s.Name+" RESET ALL")
	return tap.Take(), err
}
