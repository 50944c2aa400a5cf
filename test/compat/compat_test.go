// Package compat holds today's code to what each release promised. A folder under testdata is one
// release, and is never edited. make verify checks openapi.yaml against the copy there.
package compat

import (
	"crypto/sha256"
	"encoding/json"
	"flag"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/dibs-dispatch/dibs/functions"
	"github.com/dibs-dispatch/dibs/shared/db"
	. "github.com/dibs-dispatch/dibs/test/harness"
)

var record = flag.String("record", "", "first record today's code as the release with this name")

func TestMain(m *testing.M) { Main(m) }

type release struct {
	// Migrations holds each file's checksum.
	Migrations Object `json:"migrations"`
	Messages   Object `json:"messages"`
	// Answers is what dump.sql read as.
	Answers Object `json:"answers"`
}

// changedOnPurpose is what each release's data no longer shows. CHANGELOG.md has a step for each.
var changedOnPurpose = map[string][]string{
	"1": {
		"/ada /v1/me/export/offers/1/distance_m was 100, is <nil>", nameOnceCleared,
		"/bob /v1/me/export/offers/2/distance_m was 200, is <nil>", roughLat, roughLng,
	},
	"2": {nameOnceCleared, roughLat, roughLng},
}

const (
	nameOnceCleared = "/ada /v1/me/export/sos/1/professional/name was ada, is "
	roughLat        = "/carla /v1/me/export/sos/0/professional/lat was 45.46509932036372, is 45.4609"
	roughLng        = "/carla /v1/me/export/sos/0/professional/lng was 9.19, is 9.19329"
)

func TestReleasesStillHold(t *testing.T) {
	t.Parallel()
	w := New(t)
	reads := live(w)
	today := release{Migrations: checksums(w), Messages: messages(w)}
	if *record != "" {
		today.Answers = answers(w, reads)
		for _, listed := range today.Answers["admin /v1/admin/sos"].(Object)["items"].([]any) {
			delete(listed.(Object), "attention") // it is not stored, and changes as time passes
		}
		save(w, filepath.Join("testdata", *record), today)
	}

	files, err := filepath.Glob("testdata/*/release.json")
	if err != nil || len(files) == 0 {
		t.Fatal("no release is recorded: ", err)
	}
	for _, file := range files {
		t.Run(filepath.Base(filepath.Dir(file)), func(t *testing.T) {
			w := New(t, restored(filepath.Join(filepath.Dir(file), "dump.sql")))
			var released release
			w.Must(json.Unmarshal(read(w, file), &released))
			Equal(w, "released migrations that were edited", lost("", released.Migrations, today.Migrations, reflect.DeepEqual), nil)
			Equal(w, "events and pushes that changed shape", lost("", released.Messages, today.Messages, sameType), nil)
			differences := lost("", released.Answers, answers(w, slices.Collect(maps.Keys(released.Answers))), reflect.DeepEqual)
			Equal(w, "data that reads differently", differences, changedOnPurpose[filepath.Base(filepath.Dir(file))])
			held := w.SOS(sosThatIs(w, "ASSIGNED"))
			Equal(w, "the desk still reads where the holder is", *held.Professional.Lat, 45.46509932036372)

			w.Stranger("waiting").Want("200", "POST /v1/sos", Leak(), "Idempotency-Key", "kept")
			w.Advance(25 * time.Hour)
			w.Tick()
			Equal(w, "SOS left open", Value[int](w, "SELECT count(*) FROM sos WHERE ended_at IS NULL"), 0)
			w.Stranger("ada").Want("204", "PUT /v1/me/position", Centre)
			w.Stranger("ada").Act("200", w.Stranger("carla").Raise(), "accept")
		})
	}
}

// Otherwise an upgrade to the next release would be tested, and its deploy ordered, as one from an older release.
func TestAMigrationAfterAReleaseIsTestedAgainstThatRelease(t *testing.T) {
	commits, err := os.ReadFile("testdata/commits.txt")
	if err != nil {
		t.Fatal(err)
	}
	next := len(strings.Fields(string(commits)))/2 + 1
	recorded, _ := os.ReadFile(fmt.Sprintf("testdata/%d/release.json", next)) // there is none while a release is in the making
	files, _ := filepath.Glob("../../migrations/0*.sql")
	if last := filepath.Base(files[len(files)-1]); recorded != nil && !strings.Contains(string(recorded), last) {
		t.Errorf("%s follows release %d: add that to testdata/commits.txt, as docs/changing/contributing.md says", last, next)
	}
}

func TestAnAdditionIsNoLossAndARemovalIs(t *testing.T) {
	was := Object{"kept": 1.0, "retyped": "a", "removed": nil, "list": []any{Object{"inner": true}}}
	is := Object{"kept": 2.0, "retyped": 1.0, "added": 1.0, "list": []any{Object{}}}
	if got, want := lost("", was, is, sameType), []string{"/list/0/inner is gone", "/removed is gone", "/retyped was a, is 1"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func sameType(a, b any) bool { return reflect.TypeOf(a) == reflect.TypeOf(b) }

// lost lists what was in a JSON value and no longer is.
func lost(path string, was, is any, same func(a, b any) bool) (losses []string) {
	wasObject, _ := was.(Object)
	isObject, _ := is.(Object)
	wasList, _ := was.([]any)
	isList, _ := is.([]any)
	switch {
	case wasObject != nil && isObject != nil:
		for _, key := range slices.Sorted(maps.Keys(wasObject)) {
			if value, kept := isObject[key]; kept {
				losses = append(losses, lost(path+"/"+key, wasObject[key], value, same)...)
			} else {
				losses = append(losses, path+"/"+key+" is gone")
			}
		}
	case len(wasList) > 0 && len(wasList) == len(isList):
		for i := range wasList {
			losses = append(losses, lost(fmt.Sprint(path, "/", i), wasList[i], isList[i], same)...)
		}
	case !same(was, is):
		losses = []string{fmt.Sprintf("%s was %v, is %v", path, was, is)}
	}
	return losses
}

func answers(w *World, reads []string) Object {
	all := Object{}
	for _, read := range reads {
		subject, path, _ := strings.Cut(read, " ")
		// A tracking link begins with the runner's address, which is new each time.
		answer := strings.ReplaceAll(string(Get[json.RawMessage](w.Stranger(subject), path)), w.URL, "")
		var value any
		w.Must(json.Unmarshal([]byte(answer), &value))
		all[read] = value
	}
	return all
}

func read(w *World, file string) []byte {
	content, err := os.ReadFile(file)
	w.Must(err)
	return content
}

func checksums(w *World) Object {
	files, err := filepath.Glob("../../migrations/0*.sql")
	w.Must(err)
	sums := Object{}
	for _, file := range files {
		sums[filepath.Base(file)] = fmt.Sprintf("%x", sha256.Sum256(read(w, file)))
	}
	return sums
}

// restored starts a world from a dump and any further files of SQL. The runner then migrates it.
func restored(files ...string) Option {
	return func(w *World) {
		w.Template = w.Database + "_released"
		w.Must(w.Server.EnsureDatabase(w.T.Context(), w.Template, "template0"))
		conn, err := pgx.Connect(w.T.Context(), w.Server.URL(db.Owner, w.Template))
		w.Must(err)
		defer conn.Close(w.T.Context())
		for _, file := range files {
			_, err = conn.PgConn().Exec(w.T.Context(), string(read(w, file))).ReadAll()
			w.Must(err)
		}
	}
}

// What only psql or a newer server understands, and pg_dump's headings.
var dumpNoise = regexp.MustCompile(`(?m)^(\\(un)?restrict .*|SET transaction_timeout.*|--( Name:.*| Data for.*| Dumped.*| PostgreSQL.*)?)\n+`)

func save(w *World, dir string, r release) {
	w.Must(os.MkdirAll("testdata", 0o755))
	w.Must(os.Mkdir(dir, 0o755))
	recorded, err := json.MarshalIndent(r, "", " ")
	w.Must(err)
	description, err := functions.OpenAPI()
	w.Must(err)
	dump := dumpNoise.ReplaceAll([]byte(w.Dump("--inserts", "--no-owner", "--no-comments")), nil)
	for name, content := range map[string][]byte{"release.json": append(recorded, '\n'), "openapi.yaml": description, "dump.sql": dump} {
		w.Must(os.WriteFile(filepath.Join(dir, name), content, 0o644))
	}
}
