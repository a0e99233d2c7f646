package bot

import (
	"bufio"
	"context"
	"errors"
	"io"
	"os/exec"
	"strings"
	"sync"
	"sync/atomic"
	"time"
)

// A process is a running program, which can be ended at any moment with all its children.
type process struct {
	cmd     *exec.Cmd
	stdin   io.WriteCloser
	stdout  *bufio.Reader
	warm    bool // it has answered once
	stopped atomic.Bool
	wait    func() // until it ends by itself
	stop    func()
}

func startProcess(cmd *exec.Cmd, stderr *tail) (*process, error) {
	cmd.Stderr = stderr
	cmd.WaitDelay = 200 * time.Millisecond // a stray child may hold stderr open
	stdin, err := cmd.StdinPipe()
	if err != nil {
		return nil, err
	}
	stdout, err := cmd.StdoutPipe()
	if err != nil {
		return nil, err
	}
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	p := &process{cmd: cmd, stdin: stdin, stdout: bufio.NewReader(stdout)}
	p.wait = sync.OnceFunc(func() { cmd.Wait() }) // the status is read from cmd
	p.stop = sync.OnceFunc(func() {
		p.stopped.Store(true)
		killAll(cmd.Process)
		p.wait() // closes the pipes, which frees whoever is blocked on them
	})
	return p, nil
}

var errClock = errors.New("the clock ran out")

// within does some talking to the process, and stops the process if that takes too long or fails.
func (p *process) within(ctx context.Context, limit time.Duration, talk func() error) error {
	clock := time.AfterFunc(limit, p.stop)
	defer context.AfterFunc(ctx, p.stop)()
	err := talk()
	if !clock.Stop() {
		err = errClock
	}
	if ctx.Err() != nil {
		err = ctx.Err()
	}
	if err != nil {
		p.stop()
	}
	return err
}

// A tail keeps the last few kilobytes written to it, so that a flood costs no memory.
type tail struct {
	mu   sync.Mutex
	text []byte
}

func (t *tail) Write(b []byte) (int, error) {
	const kept = 4 << 10
	t.mu.Lock()
	defer t.mu.Unlock()
	t.text = append(t.text, b...)
	if len(t.text) > kept {
		t.text = t.text[:copy(t.text, t.text[len(t.text)-kept:])]
	}
	return len(b), nil
}

func (t *tail) take() string {
	t.mu.Lock()
	defer t.mu.Unlock()
	s := strings.ToValidUTF8(string(t.text), "?")
	t.text = t.text[:0]
	return strings.TrimSpace(s)
}
