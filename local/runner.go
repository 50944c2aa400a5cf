// Package local runs the catalog on one machine, with stand-ins for the AWS services around it. It is
// for development and tests: it hands a token to anyone who asks.
package local

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"log"
	"net"
	"net/http"
	"sync"
	"sync/atomic"
	"time"

	"github.com/dibs-dispatch/dibs/functions"
	"github.com/dibs-dispatch/dibs/local/expo"
	"github.com/dibs-dispatch/dibs/local/lambda"
	"github.com/dibs-dispatch/dibs/local/postgres"
	"github.com/dibs-dispatch/dibs/shared/db"
	"github.com/dibs-dispatch/dibs/shared/fn"
	"github.com/dibs-dispatch/dibs/shared/mapurl"
)

// Config is how to run. The zero value is a throwaway runner on a free port that never sweeps.
type Config struct {
	Listen string
	// Listener takes the place of Listen. The runner closes it.
	Listener net.Listener
	// Data is a folder for Postgres and the signing key, kept between runs.
	Data string
	// DatabaseURL is a database to use in place of the runner's own. Its user must be able to create roles.
	DatabaseURL string
	// DatabaseVia is the host:port of a pooler or proxy for all functions but migrate, as on AWS.
	DatabaseVia string
	// Migrated says that an earlier runner has made the database ready, so migrate is not run and Admin is ignored.
	Migrated bool
	// Admin is a subject to make an admin, if there is none.
	Admin      string
	SweepEvery time.Duration
	// Functions is a folder with NAME/bootstrap for each function. Without it the runner starts its own
	// executable, which must begin by calling BecomeFunction.
	Functions string
	// Catalog describes the programs in Functions, where they are another release's. The default is functions.Catalog.
	Catalog []*fn.Function
	// EventsTo is an http or https URL that gets each event on the bus, as the target of a user's rule would.
	EventsTo string
	// Issuer is another OpenID Connect issuer, whose tokens for Audience are taken beside the runner's own.
	// The dashboard then signs in there, as DashboardClient.
	Issuer, DashboardClient string
	Audience                []string
	// CORSOrigins are the web apps that may call the API, and sign in at the runner's issuer.
	CORSOrigins []string
	// MapTiles and Geocoder are the URL templates of fn.MapTiles and fn.Geocoder.
	MapTiles, Geocoder string
	// Settings replaces what the runner would set a need to.
	Settings map[fn.Need]string
	// Instances is the most that one function may have. The default is what the database has room for.
	Instances int
	// Log gets a line for each call. Output gets all that the functions print.
	Log, Output io.Writer
}

// Runner is a running dibs.
type Runner struct {
	// URL is the API's. DatabaseURL is for looking at the data.
	URL, DatabaseURL string
	// Expo is the push stand-in.
	Expo expo.Service

	config       Config
	log          *log.Logger
	postgres     *postgres.Server
	issuer       *issuer
	otherIssuer  *otherIssuer
	cloudURL     string
	secrets      map[string]string
	databaseURLs map[db.Role]string
	pools        map[string]*lambda.Pool
	servers      []*http.Server
	faults       atomic.Pointer[Faults]
	texts        textLog
	failed       chan error

	// Close cancels life, then waits for the goroutines in background. deliveries counts those of them
	// that are delivering an event.
	life       context.Context
	end        context.CancelFunc
	background sync.WaitGroup
	deliveries atomic.Int64
}

// Start returns once the database is migrated and the API serves.
func Start(ctx context.Context, config Config) (_ *Runner, err error) {
	if err := errors.Join(checkEventsTo(config.EventsTo), checkMaps(config), checkCORSOrigins(config.CORSOrigins)); err != nil {
		return nil, err
	}
	if config.Catalog == nil {
		config.Catalog = functions.Catalog
	}
	r := &Runner{config: config, log: log.New(cmp.Or(config.Log, io.Discard), "", log.Ltime), failed: make(chan error, 1)}
	r.life, r.end = context.WithCancel(context.Background())
	r.faults.Store(&Faults{})
	defer func() {
		if err != nil {
			r.Close()
		}
	}()

	if r.otherIssuer, err = discoverIssuer(ctx, config); err != nil {
		return nil, err
	}
	front := config.Listener
	if front == nil {
		if front, err = net.Listen("tcp", cmp.Or(config.Listen, "127.0.0.1:0")); err != nil {
			return nil, fmt.Errorf("%w (choose another address with --listen)", err)
		}
	}
	defer func() {
		if err != nil {
			_ = front.Close()
		}
	}()
	r.URL = urlOf(front)
	back, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return nil, err
	}
	r.cloudURL = urlOf(back)
	r.serve(back, r.cloud())

	if err := r.startFunctions(ctx); err != nil {
		return nil, err
	}
	if r.issuer, err = newIssuer(r.issuerURL(), config.Data); err != nil {
		return nil, err
	}
	r.serve(front, ownOriginOnly(front.Addr().(*net.TCPAddr).IP, config.CORSOrigins, r.front()))
	if r.postgres != nil {
		r.background.Go(r.keepPostgresRunning)
	}
	if config.SweepEvery > 0 {
		r.background.Go(r.schedule)
	}
	return r, nil
}

func checkMaps(config Config) error {
	return errors.Join(mapurl.CheckTiles("--map-tiles", config.MapTiles), mapurl.CheckGeocoder("--geocoder", config.Geocoder))
}

func urlOf(listener net.Listener) string {
	addr := *listener.Addr().(*net.TCPAddr)
	if addr.IP.IsUnspecified() {
		addr.IP = net.IPv4(127, 0, 0, 1)
	}
	return "http://" + addr.String()
}

func (r *Runner) serve(listener net.Listener, handler http.Handler) {
	server := &http.Server{Handler: handler, ReadHeaderTimeout: 30 * time.Second}
	r.servers = append(r.servers, server)
	go func() { _ = server.Serve(listener) }() // ends at Close
}

// Pool returns a function's instances.
func (r *Runner) Pool(name string) *lambda.Pool { return r.pools[name] }

// Failed gets an error if the runner can serve no longer. The caller should then Close it.
func (r *Runner) Failed() <-chan error { return r.failed }

// Finish waits until the functions have done what they do after the answers given so far, such as publishing.
func (r *Runner) Finish() {
	for _, pool := range r.pools {
		pool.Finish()
	}
}

// Kill sends SIGKILL to every function process.
func (r *Runner) Kill() {
	for _, pool := range r.pools {
		pool.Kill()
	}
}

// Reset makes the stand-ins as they were at the start, once the work that is under way has ended: no
// faults, waiting messages, pushes or texts. The functions' processes and the database stay as they are.
// It is for a runner that neither sweeps by itself nor has its own Postgres.
func (r *Runner) Reset() {
	r.SetFaults(Faults{Events: Drop, Timers: Drop})
	r.end()
	r.background.Wait()
	r.SetFaults(Faults{})
	r.life, r.end = context.WithCancel(context.Background())
	r.Expo.Reset()
	r.texts.Lock()
	defer r.texts.Unlock()
	r.texts.accepted = nil
}

// Close stops all that the runner started.
func (r *Runner) Close() {
	r.end()
	for _, pool := range r.pools {
		pool.Close()
	}
	for _, server := range r.servers {
		_ = server.Close() // nothing is left to do about it
	}
	r.background.Wait()
	if r.postgres != nil {
		r.postgres.Close()
	}
}
