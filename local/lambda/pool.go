// Package lambda runs a function as AWS Lambda does: each instance a process that takes one
// invocation at a time from the Runtime API.
package lambda

import (
	"context"
	"errors"
	"maps"
	"os"
	"slices"
	"sync"
	"time"
)

// MaxPayloadBytes is Lambda's limit, each way.
const MaxPayloadBytes = 6 << 20

// An instance that has answered is nearly always free again by then, which is sooner than a new one would be.
const graceForFinishing = 10 * time.Millisecond

// Program is how to start an instance.
type Program struct {
	Name, Path string
	// Env is the whole environment, but for the Runtime API's address.
	Env     []string
	Timeout time.Duration
	// Output gets each line that an instance prints.
	Output func(line []byte)
}

// Pool starts instances as calls need them. Past its limit a call waits, where Lambda would throttle.
type Pool struct {
	program Program
	slots   chan struct{}

	mu   sync.Mutex
	all  map[*instance]bool
	idle []*instance
	// finishing has a channel for each instance that has answered and works on. It is closed when that is idle.
	finishing []chan struct{}
	closed    bool
}

// NewPool returns a pool with no instance yet.
func NewPool(program Program, limit int) *Pool {
	return &Pool{program: program, slots: make(chan struct{}, limit), all: map[*instance]bool{}}
}

// Invoke returns the function's answer. Once an instance has the payload it runs on, whatever becomes of ctx.
func (p *Pool) Invoke(ctx context.Context, payload []byte) ([]byte, error) {
	select {
	case p.slots <- struct{}{}:
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	in, err := p.take()
	if err != nil {
		<-p.slots
		return nil, err
	}
	call := newInvocation(payload, p.program.Timeout)
	defer p.releaseAfter(in, call)
	return in.invoke(call)
}

// releaseAfter keeps an instance and its slot, in the background, until the call is over.
func (p *Pool) releaseAfter(in *instance, call *invocation) {
	released := make(chan struct{})
	p.mu.Lock()
	defer p.mu.Unlock()
	p.finishing = append(p.finishing, released)
	go func() {
		in.awaitEnd(call)
		p.mu.Lock()
		defer p.mu.Unlock()
		p.idle = append(p.idle, in)
		p.finishing = slices.DeleteFunc(p.finishing, func(c chan struct{}) bool { return c == released })
		close(released)
		<-p.slots
	}()
}

// Finish waits until the calls that have been answered so far are over, which their timeouts bound.
func (p *Pool) Finish() {
	p.mu.Lock()
	finishing := slices.Clone(p.finishing)
	p.mu.Unlock()
	for _, released := range finishing {
		<-released
	}
}

// take prefers the instance that was used last, whose connection is the most likely to be alive.
func (p *Pool) take() (*instance, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if len(p.idle) == 0 && len(p.finishing) > 0 {
		released := p.finishing[0]
		p.mu.Unlock()
		select {
		case <-released:
		case <-time.After(graceForFinishing):
		}
		p.mu.Lock()
	}
	if p.closed {
		return nil, errors.New("the runner is stopping")
	}
	for len(p.idle) > 0 {
		in := p.idle[len(p.idle)-1]
		p.idle = p.idle[:len(p.idle)-1]
		if in.alive() {
			return in, nil
		}
		delete(p.all, in)
	}
	in, err := start(p.program)
	if err == nil {
		p.all[in] = true
	}
	return in, err
}

func (p *Pool) instances() []*instance {
	p.mu.Lock()
	defer p.mu.Unlock()
	return slices.Collect(maps.Keys(p.all))
}

// Processes returns the instances that are alive.
func (p *Pool) Processes() []*os.Process {
	var processes []*os.Process
	for _, in := range p.instances() {
		if in.alive() {
			processes = append(processes, in.process)
		}
	}
	return processes
}

// Flush returns once all that the instances have printed so far has gone to the program's Output.
func (p *Pool) Flush() {
	for _, in := range p.instances() {
		in.flush()
	}
}

// Kill ends every instance with SIGKILL. Later calls start new ones.
func (p *Pool) Kill() {
	for _, in := range p.instances() {
		in.kill()
	}
}

// Close ends every instance, and starts no more.
func (p *Pool) Close() {
	p.mu.Lock()
	p.closed = true
	p.mu.Unlock()
	p.Kill()
}
