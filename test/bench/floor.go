package main

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/jackc/pgx/v5/pgconn"

	"github.com/dibs-dispatch/dibs/functions/sosaccept"
	"github.com/dibs-dispatch/dibs/local"
	"github.com/dibs-dispatch/dibs/shared/fn"
	"github.com/dibs-dispatch/dibs/test/bench/rig"
)

// Each client makes this many accepts in a round. The first few warm its connection, and do not count.
const floorCalls, floorWarmUp = 70, 10

// A driver has each client make its calls, one after another, and returns how long each took.
type driver func(clients [][]rig.Call) []series

// floor compares accept in the handler with pgbench sending the same statements.
func floor(b *bench) {
	site := b.base()
	runner := must(site.Start(ctx, local.Config{}))
	defer runner.Close()
	runner.SetFaults(local.Faults{Events: local.Drop})

	sample := must(rig.Accept.Stage(ctx, site, 0, 1))[0]
	sent := record(site, sosaccept.Function, sample)
	check(site.Finish(ctx))
	url := must(rig.Load(runner, sosaccept.Function)).DatabaseURL
	drivers := []driver{
		func(clients [][]rig.Call) []series { return pgbench(b.server.Bin, url, sample, sent, clients) },
		inHandlers(runner, rig.Unpublished(sosaccept.Function)),
		inHandlers(runner, sosaccept.Function),
		func(clients [][]rig.Call) []series { return []series{prepared(url, sample, sent, clients[0])} },
	}
	measure := func(drivers []driver, clients int, summary func([]series) float64) []series {
		var sides []func(int) float64
		for _, drive := range drivers {
			sides = append(sides, func(round int) float64 {
				calls := must(rig.Accept.Stage(ctx, site, round, clients*floorCalls))
				took := drive(slices.Collect(slices.Chunk(calls, floorCalls)))
				expectWon(site, len(calls))
				for i := range took {
					took[i] = took[i][floorWarmUp:]
				}
				return summary(took)
			})
		}
		return b.interleave(sides...)
	}

	took := measure(drivers, 1, func(took []series) float64 { return took[0].median() })
	b.compare("accept in the handler against pgbench, median", took[1], took[0], " ms", target{atMost: 1.25})
	b.compare("  the same with its event published", took[2], took[0], " ms", target{})
	b.compare("  its statements prepared once, against pgbench", took[3], took[0], " ms", target{})
	rate := measure(drivers[:3], 4, func(took []series) (perSecond float64) {
		for _, client := range took {
			perSecond += 1000 * float64(len(client)) / client.sum()
		}
		return perSecond
	})
	b.compare("pgbench against accept in the handler, throughput of 4 clients", rate[0], rate[1], " a second", target{atMost: 1.25})
	b.compare("  the same with its event published", rate[0], rate[2], " a second", target{})
}

// expectWon clears the staged SOS away, once it has seen that so many were really assigned.
func expectWon(site *rig.Site, want int) {
	if won := value[int](site, "SELECT count(*) FROM sos WHERE created_at > (SELECT at FROM seeded) AND status = 'ASSIGNED'"); won != want {
		progress.Fatalf("%d SOS were assigned, not %d", won, want)
	}
	check(site.Finish(ctx))
}

// record returns what a function sends to Postgres for a call.
func record(site *rig.Site, f *fn.Function, call rig.Call) []rig.Statement {
	tap := must(rig.NewTap(site.Server.Addr, 0))
	defer tap.Close()
	runner := must(site.Start(ctx, local.Config{DatabaseVia: tap.Addr}))
	defer runner.Close()
	instance := must(rig.Load(runner, rig.Unpublished(f)))
	defer instance.DB.Close(ctx)
	tap.Take()
	check(instance.Do(ctx, call))
	return tap.Take().Statements
}

// inHandlers gives each client a new connection, as pgbench does.
func inHandlers(runner *local.Runner, f *fn.Function) driver {
	return func(clients [][]rig.Call) []series {
		took := make([]series, len(clients))
		var running sync.WaitGroup
		for i, calls := range clients {
			instance := must(rig.Load(runner, f))
			defer instance.DB.Close(ctx)
			running.Go(func() {
				for _, call := range calls {
					took[i] = append(took[i], milliseconds(func() { check(instance.Do(ctx, call)) }))
				}
			})
		}
		running.Wait()
		return took
	}
}

// prepared shows what parsing and planning every call costs, by leaving them out.
func prepared(url string, sample rig.Call, sent []rig.Statement, calls []rig.Call) (took series) {
	conn := must(pgconn.Connect(ctx, url))
	defer conn.Close(ctx)
	for _, statement := range sent {
		must(conn.Prepare(ctx, statement.Name(), statement.SQL, nil))
	}
	for _, call := range calls {
		values := map[string]string{sample.ID: call.ID, sample.Subject: call.Subject}
		var batch pgconn.Batch
		for _, statement := range sent {
			var params [][]byte
			for _, param := range statement.Params {
				params = append(params, []byte(values[string(param)]))
			}
			batch.ExecPrepared(statement.Name(), params, nil, nil)
		}
		took = append(took, milliseconds(func() { must(conn.ExecBatch(ctx, &batch).ReadAll()) }))
	}
	return took
}

var (
	sqlComment  = regexp.MustCompile(`--.*`)
	placeholder = regexp.MustCompile(`\$\d+`)
	// A line of --report-per-command: milliseconds, perhaps a count of failures, and the command.
	commandReport = regexp.MustCompile(`(?m)^ +(\d+\.\d+) +(?:\d+ +)?(.*)$`)
)

// pgbench replays what was sent for the sample call, as one pipeline for each call. It cannot compute a
// UUID, so the script spells out every call, runs once, and has each of its commands timed.
func pgbench(bin, url string, sample rig.Call, sent []rig.Statement, clients [][]rig.Call) []series {
	args := []string{"--no-vacuum", "--protocol=extended", "--report-per-command", "--transactions=1", "--file=-", fmt.Sprint("--client=", len(clients))}
	var script strings.Builder
	for c, calls := range clients {
		fmt.Fprintf(&script, "\\if :client_id = %d\n", c)
		for i, call := range calls {
			id, subject := fmt.Sprintf("id_%d_%d", c, i), fmt.Sprintf("subject_%d_%d", c, i)
			args = append(args, "--define="+id+"="+call.ID, "--define="+subject+"="+call.Subject)
			variables := map[string]string{sample.ID: id, sample.Subject: subject}
			script.WriteString("\\startpipeline\n")
			for _, statement := range sent {
				script.WriteString(placeholder.ReplaceAllStringFunc(sqlComment.ReplaceAllString(statement.SQL, ""), func(n string) string {
					return ":" + variables[string(statement.Params[must(strconv.Atoi(n[1:]))-1])]
				}) + ";\n")
			}
			script.WriteString("\\endpipeline\n")
		}
		script.WriteString("\\endif\n")
	}
	command := exec.Command(filepath.Join(bin, "pgbench"), args...)
	var report bytes.Buffer
	command.Env = []string{"PGDATABASE=" + url} // not an argument, where ps would show its password
	command.Stdin, command.Stdout, command.Stderr = strings.NewReader(script.String()), &report, os.Stderr
	check(command.Run())

	var all series
	for _, line := range commandReport.FindAllStringSubmatch(report.String(), -1) {
		if line[2] == `\startpipeline` {
			all = append(all, 0)
		}
		if len(all) > 0 && !strings.HasPrefix(line[2], `\if`) && line[2] != `\endif` {
			all[len(all)-1] += must(strconv.ParseFloat(line[1], 64))
		}
	}
	if len(all) != len(clients)*floorCalls {
		progress.Fatalf("pgbench reported %d pipelines, not %d:\n%.2000s", len(all), len(clients)*floorCalls, &report)
	}
	return slices.Collect(slices.Chunk(all, floorCalls))
}
