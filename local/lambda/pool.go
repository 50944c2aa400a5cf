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

	mu     sync.Mutex
	all    map[*instance]bool
	idle   []*instance
	closed bool
}

// NewPool returns a pool with no instance yet.
func NewPool(program Program, limit int) *Pool {
	return &Pool{program: program, slots: make(chan struct{}, limit), all: map[*instance]bool{}}
}

// Invoke returns the function's answer. Once an instance has the payload it runs on, whatever becomes of ctx.
func (p *Pool) Invoke(ctx context.Context, payload []byte) ([]byte, error) {
	select {
	case p.slots <- struct{}{}:
		defer func() { <-p.slots }()
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	in, err := p.take()
	if err != nil {
		return nil, err
	}
	answer, err := in.invoke(payload, p.program.Timeout)
	p.mu.Lock()
	defer p.mu.Unlock()
	p.idle = append(p.idle, in)
	return answer, err
}

// take prefers the instance that was used last, whose connection is the most likely to be alive.
func (p *Pool) take() (*instance, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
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
