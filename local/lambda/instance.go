package lambda

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"sync/atomic"
	"syscall"
	"time"

	"github.com/google/uuid"
)

const initTimeout = 10 * time.Second

// instance is one process, and the Runtime API that it talks to. If the runner dies, the process
// loses that connection and exits.
type instance struct {
	process *os.Process
	exited  chan struct{}
	work    chan *invocation
	// output is the writing end of the pipe that the process prints to. flushed gets a value for each flushMark.
	output  *os.File
	flushed chan struct{}
	// An invocation is current until it is answered, and then answered until the process asks for the next.
	current, answered atomic.Pointer[invocation]
}

type invocation struct {
	id       string
	payload  []byte
	timeout  time.Duration
	deadline time.Time
	done     chan result
	over     chan struct{}
}

func newInvocation(payload []byte, timeout time.Duration) *invocation {
	return &invocation{id: uuid.NewString(), payload: payload, timeout: timeout, done: make(chan result, 1), over: make(chan struct{})}
}

type result struct {
	answer []byte
	err    error
	// The Go runtime exits after it reports a panic.
	panicked bool
}

func start(program Program) (*instance, error) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return nil, err
	}
	in := &instance{exited: make(chan struct{}), work: make(chan *invocation), flushed: make(chan struct{})}
	cmd := &exec.Cmd{
		Path: program.Path, Args: []string{program.Path, program.Name}, // the name is for ps
		Env:         slices.Concat(program.Env, []string{"AWS_LAMBDA_RUNTIME_API=" + listener.Addr().String()}),
		SysProcAttr: &syscall.SysProcAttr{Setpgid: true},
	}
	printed, output, err := os.Pipe()
	if err != nil {
		return nil, errors.Join(err, listener.Close())
	}
	cmd.Stdout, cmd.Stderr = output, output
	if err := cmd.Start(); err != nil {
		return nil, errors.Join(err, listener.Close(), printed.Close(), output.Close())
	}
	in.process, in.output = cmd.Process, output

	api := http.NewServeMux()
	api.HandleFunc("GET /2018-06-01/runtime/invocation/next", in.next)
	api.HandleFunc("POST /2018-06-01/runtime/invocation/{id}/{outcome}", in.finish)
	server := &http.Server{Handler: api}
	go func() { _ = server.Serve(listener) }()
	go func() {
		_ = cmd.Wait() // its own output says why
		_ = output.Close()
	}()
	go func() {
		defer close(in.exited)
		in.passOn(printed, program.Output)
		_ = printed.Close()
		_ = server.Close()
	}()
	return in, nil
}

// flushMark follows a process's output through its pipe, and so shows when that has all been read.
const flushMark = "\x00\n"

func (in *instance) passOn(printed io.Reader, to func(line []byte)) {
	for lines := bufio.NewReader(printed); ; {
		line, err := lines.ReadBytes('\n')
		if err != nil {
			return
		}
		line, marked := bytes.CutSuffix(line, []byte(flushMark))
		if len(line) > 0 {
			to(line)
		}
		if marked {
			in.flushed <- struct{}{}
		}
	}
}

func (in *instance) flush() {
	if _, err := in.output.WriteString(flushMark); err != nil {
		<-in.exited // the pipe is closed only when the process has ended
		return
	}
	<-in.flushed
}

// invoke returns as soon as there is an answer. The process may work on until [instance.awaitEnd] returns.
func (in *instance) invoke(call *invocation) ([]byte, error) {
	select {
	case in.work <- call:
	case <-in.exited:
		return nil, errors.New("the process ended before it asked for work")
	case <-time.After(initTimeout):
		in.kill()
		return nil, fmt.Errorf("the process asked for no work in %s", initTimeout)
	}
	call.deadline = time.Now().Add(call.timeout)
	select {
	case outcome := <-call.done:
		if outcome.panicked {
			in.kill()
		}
		return outcome.answer, outcome.err
	case <-in.exited:
		return nil, errors.New("the process ended during the call")
	case <-time.After(call.timeout):
		in.kill()
		return nil, fmt.Errorf("timed out after %s", call.timeout)
	}
}

// awaitEnd waits for the process to ask for more work. What it does after its answer counts toward the timeout.
func (in *instance) awaitEnd(call *invocation) {
	select {
	case <-call.over:
	case <-in.exited:
	case <-time.After(time.Until(call.deadline)):
		in.kill()
	}
}

func (in *instance) next(w http.ResponseWriter, r *http.Request) {
	if last := in.answered.Swap(nil); last != nil {
		close(last.over)
	}
	select {
	case call := <-in.work:
		in.current.Store(call)
		w.Header().Set("Lambda-Runtime-Aws-Request-Id", call.id)
		w.Header().Set("Lambda-Runtime-Deadline-Ms", strconv.FormatInt(time.Now().Add(call.timeout).UnixMilli(), 10))
		_, _ = w.Write(call.payload) // invoke notices a process that has gone
	case <-r.Context().Done():
	}
}

func (in *instance) finish(w http.ResponseWriter, r *http.Request) {
	call := in.current.Load()
	if call == nil || call.id != r.PathValue("id") || !in.current.CompareAndSwap(call, nil) {
		http.Error(w, "no such invocation", http.StatusBadRequest)
		return
	}
	var outcome result
	outcome.answer, outcome.err = io.ReadAll(http.MaxBytesReader(w, r.Body, MaxPayloadBytes))
	if r.PathValue("outcome") == "error" {
		var failure struct {
			ErrorMessage string
			StackTrace   []any
		}
		_ = json.Unmarshal(outcome.answer, &failure) // an unreadable report is still a failure
		outcome = result{err: errors.New(failure.ErrorMessage), panicked: failure.StackTrace != nil}
	}
	in.answered.Store(call)
	w.WriteHeader(http.StatusAccepted)
	call.done <- outcome
}

func (in *instance) alive() bool {
	select {
	case <-in.exited:
		return false
	default:
		return true
	}
}

func (in *instance) kill() {
	_ = in.process.Kill() // it may have ended already
	<-in.exited
}
