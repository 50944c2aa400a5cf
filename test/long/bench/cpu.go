package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/dibs-dispatch/dibs/functions"
	"github.com/dibs-dispatch/dibs/local"
	"github.com/dibs-dispatch/dibs/test/long/bench/fixture"
)

// cpu is the milliseconds used so far by the processes that are alive.
type cpu struct{ postgres, functions, bench float64 }

func (c cpu) since(before cpu) cpu {
	return cpu{c.postgres - before.postgres, c.functions - before.functions, c.bench - before.bench}
}

func cpuOf(database *fixture.Database, runner *local.Runner) cpu {
	used := cpu{bench: processCPU(os.Getpid())}
	for _, pid := range value[[]int](database, "SELECT array_agg(pid) FROM pg_stat_activity WHERE usename LIKE 'dibs%' AND datname = current_database() OR datname IS NULL") {
		used.postgres += processCPU(pid)
	}
	for _, f := range functions.Catalog {
		if pool := runner.Pool(f.Name); pool != nil { // a release has fewer functions
			for _, process := range pool.Processes() {
				used.functions += processCPU(process.Pid)
			}
		}
	}
	return used
}

func processCPU(pid int) (ms float64) {
	for _, thread := range must(filepath.Glob(fmt.Sprintf("/proc/%d/task/*/schedstat", pid))) {
		var ns float64
		stat, _ := os.ReadFile(thread) // one that has just ended counts as nothing
		_, _ = fmt.Sscan(string(stat), &ns)
		ms += ns / 1e6
	}
	return ms
}

func peakMiB(pid int) (kiB float64) {
	_, peak, _ := strings.Cut(string(must(os.ReadFile(fmt.Sprintf("/proc/%d/status", pid)))), "VmHWM:")
	must(fmt.Sscan(peak, &kiB))
	return kiB / 1024
}
