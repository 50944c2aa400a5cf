// Package postgres runs a private Postgres server on loopback.
package postgres

import (
	"bytes"
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"

	"github.com/dibs-dispatch/dibs/shared/db"
)

// Server is a running Postgres.
type Server struct {
	// Bin holds its programs, and Addr is its host:port.
	Bin, Addr string

	dir       string
	temporary bool
	password  string
	settings  []string
	lock      *os.File

	// running is what was started last. Its ProcessState may be read once exited is closed.
	running *exec.Cmd
	exited  chan struct{}
}

// Start runs a server whose data is kept in dir or, if dir is empty, thrown away. Each setting is name=value.
func Start(ctx context.Context, dir string, settings ...string) (_ *Server, err error) {
	s := &Server{dir: dir, temporary: dir == "", settings: settings}
	defer func() {
		if err != nil {
			s.Close()
		}
	}()
	if s.Bin, err = Binaries(ctx); err != nil {
		return nil, err
	}
	if err := s.claimDir(); err != nil {
		return nil, err
	}
	if err := s.initialise(ctx); err != nil {
		return nil, err
	}
	// Another program may take the port first, or a killed runner's server may still be stopping.
	for range 5 {
		if s.Addr, err = FreeAddr(); err == nil {
			err = s.Resume(ctx)
		}
		if err == nil || ctx.Err() != nil {
			break
		}
		time.Sleep(300 * time.Millisecond)
	}
	return s, err
}

// FreeAddr returns a loopback address that nothing listens on just now.
func FreeAddr() (string, error) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return "", err
	}
	return listener.Addr().String(), listener.Close()
}

func (s *Server) claimDir() (err error) {
	if s.temporary {
		s.dir, err = os.MkdirTemp("", "dibs-")
	} else {
		err = os.MkdirAll(s.dir, 0o700)
	}
	if err != nil {
		return err
	}
	// The password file doubles as the lock on the folder.
	if s.lock, err = os.OpenFile(filepath.Join(s.dir, "password"), os.O_RDWR|os.O_CREATE, 0o600); err != nil {
		return err
	}
	if syscall.Flock(int(s.lock.Fd()), syscall.LOCK_EX|syscall.LOCK_NB) != nil {
		return fmt.Errorf("another dibs is using %s: stop it, or choose another --data", s.dir)
	}
	saved, err := io.ReadAll(s.lock)
	if s.password = string(saved); err == nil && s.password == "" {
		s.password = rand.Text()
		_, err = s.lock.WriteString(s.password)
	}
	return err
}

func (s *Server) cluster() string { return filepath.Join(s.dir, "postgres") }

// initialise builds the cluster under another name, so that one cut short is never taken for whole.
func (s *Server) initialise(ctx context.Context) error {
	if _, err := os.Stat(s.cluster()); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	unfinished := s.cluster() + ".new"
	if err := cmp.Or(os.RemoveAll(unfinished), os.Mkdir(unfinished, 0o700)); err != nil {
		return err
	}
	locale := "C.UTF-8"
	if runtime.GOOS == "darwin" {
		locale = "en_US.UTF-8"
	}
	initdb := exec.CommandContext(ctx, "/bin/sh", "-c", `printenv PASSWORD | "$@" --pwfile=/dev/stdin`, "sh",
		filepath.Join(s.Bin, "initdb"), "--username=postgres", "--auth=scram-sha-256", "--encoding=UTF8", "--locale="+locale)
	initdb.Env = []string{"PASSWORD=" + s.password, "PATH=/usr/bin:/bin"}
	if s.temporary {
		initdb.Args = append(initdb.Args, "--no-sync")
	}
	var output bytes.Buffer
	initdb.Stdout, initdb.Stderr = &output, &output
	err := startOn(unfinished, initdb)
	if err == nil {
		err = initdb.Wait()
	}
	if err != nil {
		return fmt.Errorf("initdb: %w: %s", err, lastLines(output.Bytes()))
	}
	return os.Rename(unfinished, s.cluster())
}

// watchdogScript starts Postgres, and beside it a shell that reads a pipe from this process. If the pipe
// closes with nothing written, this process was killed: the shell stops Postgres and removes temporary data.
const watchdogScript = `exec 4<&0
(read -r _ <&4 || { kill -INT $$; [ -z "$SCRAP" ] || { sleep 1; rm -rf "$SCRAP"; }; }) &
exec "$@" 4<&- </dev/null`

// Resume starts the server again after Stop, at the same address.
func (s *Server) Resume(ctx context.Context) error {
	_, port, _ := net.SplitHostPort(s.Addr)
	server := exec.Command("/bin/sh", "-c", watchdogScript, "sh", filepath.Join(s.Bin, "postgres"), "-p", port)
	for name, value := range db.LogSettings {
		server.Args = append(server.Args, "-c", name+"="+value)
	}
	for _, setting := range append([]string{"listen_addresses=127.0.0.1", "unix_socket_directories=", "max_connections=400"}, s.settings...) {
		server.Args = append(server.Args, "-c", setting)
	}
	server.Env = []string{"PATH=/usr/bin:/bin", "LC_ALL=C"}
	if s.temporary {
		server.Env = append(server.Env, "SCRAP="+s.dir)
		if err := handOver(s.dir); err != nil {
			return err
		}
	}
	log, err := os.Create(s.LogFile())
	if err != nil {
		return err
	}
	defer log.Close()
	server.Stdout, server.Stderr = log, log
	watched, watchdog, err := os.Pipe()
	if err != nil {
		return err
	}
	defer watched.Close()
	server.Stdin = watched
	if err := startOn(s.cluster(), server); err != nil {
		return errors.Join(err, watchdog.Close())
	}
	exited := make(chan struct{})
	s.running, s.exited = server, exited
	go func() {
		defer close(exited)
		_ = server.Wait() // the status and the log say why
		_, _ = watchdog.WriteString("done\n")
		_ = watchdog.Close()
	}()
	return s.awaitReady(ctx)
}

// Exited is closed when the process that was started last has ended.
func (s *Server) Exited() <-chan struct{} { return s.exited }

// ExitStatus says how the process ended, such as "signal: killed". Call it only once Exited is closed.
func (s *Server) ExitStatus() string { return s.running.ProcessState.String() }

// Restart is Resume for a server that was killed. Postgres refuses to start until the last of the old
// server's backends has finished its statement and ended, so Restart tries for about ten seconds.
func (s *Server) Restart(ctx context.Context) error {
	for try := 1; ; try++ {
		err := s.Resume(ctx)
		if err == nil || ctx.Err() != nil || try == 20 {
			return err
		}
		time.Sleep(500 * time.Millisecond)
	}
}

func (s *Server) awaitReady(ctx context.Context) error {
	for {
		if conn, err := pgx.Connect(ctx, s.URL("postgres", "postgres")+"&connect_timeout=2"); err == nil {
			return conn.Close(ctx)
		}
		select {
		case <-s.exited:
			log, _ := os.ReadFile(s.LogFile())
			return fmt.Errorf("could not start Postgres in %s: %s", s.dir, lastLines(log))
		case <-ctx.Done():
			return ctx.Err()
		case <-time.After(20 * time.Millisecond):
		}
	}
}

func lastLines(output []byte) string {
	lines := strings.Split(strings.TrimSpace(string(output)), "\n")
	return strings.Join(lines[max(0, len(lines)-3):], " ")
}

// LogFile is where the server logs.
func (s *Server) LogFile() string { return filepath.Join(s.dir, "postgres.log") }

// URL logs in as the superuser, "postgres", or as db.Owner.
func (s *Server) URL(user db.Role, database string) string {
	return (&url.URL{
		Scheme: "postgres", User: url.UserPassword(string(user), s.password), Host: s.Addr, Path: database, RawQuery: "sslmode=disable",
	}).String()
}

// EnsureDatabase makes a database, as a copy of template, unless it exists. Like the master user on
// RDS, its owner is no superuser.
func (s *Server) EnsureDatabase(ctx context.Context, name, template string) error {
	conn, err := pgx.Connect(ctx, s.URL("postgres", "postgres"))
	if err != nil {
		return err
	}
	defer conn.Close(ctx)
	const duplicateRole, duplicateDatabase = "42710", "42P04"
	for _, statement := range []string{
		fmt.Sprintf("CREATE ROLE %s LOGIN CREATEROLE PASSWORD '%s'", db.Owner, s.password),
		fmt.Sprintf("CREATE DATABASE %s OWNER %s TEMPLATE %s", pgx.Identifier{name}.Sanitize(), db.Owner, pgx.Identifier{template}.Sanitize()),
	} {
		_, err := conn.Exec(ctx, statement)
		if pgErr, ok := errors.AsType[*pgconn.PgError](err); err != nil && (!ok || (pgErr.Code != duplicateRole && pgErr.Code != duplicateDatabase)) {
			return err
		}
	}
	return nil
}

// Stop signals the server and waits for it to end. SIGINT is a clean stop; SIGQUIT is a crash, after
// which it must recover from its log.
func (s *Server) Stop(signal syscall.Signal) {
	if s.running != nil {
		_ = s.running.Process.Signal(signal) // it may have ended already
		<-s.exited
	}
}

// Close stops the server for good.
func (s *Server) Close() {
	if s.temporary {
		s.Stop(syscall.SIGQUIT)
		_ = os.RemoveAll(s.dir)
	} else {
		s.Stop(syscall.SIGINT)
	}
	_ = s.lock.Close()
}
