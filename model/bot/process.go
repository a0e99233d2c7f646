package bot

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os/exec"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"time"
)

// toolClock is for whatever is not a student's move: a compiler, a tool that is asked where it lives, a JVM's start.
const toolClock = time.Minute

var (
	errClock  = errors.New("its time ran out")
	errMemory = errors.New("it used more than 1 GiB of memory")
)

// A process is a running program, which can be ended at any moment with all its children.
type process struct {
	cmd      *exec.Cmd
	stdin    io.WriteCloser
	stdout   *bufio.Reader
	stderr   *tail
	answered bool

	clock    stopwatch
	deadline atomic.Int64 // on that clock; 0 while nothing is awaited
	hoarded  atomic.Bool
	stopped  atomic.Bool
	wait     func() // until it ends by itself
	stop     func()
}

// startProcess starts a command, and keeps the given number of bytes from the end of its stderr.
func startProcess(cmd *exec.Cmd, kept int) (*process, error) {
	stderr, err := newTail(kept)
	if err != nil {
		return nil, err
	}
	cmd.Stderr = stderr.inlet
	stdin, inErr := cmd.StdinPipe()
	stdout, outErr := cmd.StdoutPipe()
	if err = errors.Join(inErr, outErr); err == nil {
		err = cmd.Start()
	}
	if err != nil {
		stderr.close()
		return nil, err
	}
	p := &process{cmd: cmd, stdin: stdin, stdout: bufio.NewReader(stdout), stderr: stderr}
	p.wait = sync.OnceFunc(func() { cmd.Wait() }) // the status is read from cmd
	p.stop = sync.OnceFunc(func() {
		p.stopped.Store(true)
		killAll(cmd.Process)
		p.wait() // closes the pipes, which frees whoever is blocked on them
		stderr.close()
	})
	go p.stopWhen(tick, p.overdue)
	go p.stopWhen(2*tick, p.hoarding)
	return p, nil
}

func (p *process) stopWhen(every time.Duration, due func() bool) {
	for ; !p.stopped.Load(); time.Sleep(every) {
		if due() {
			p.stop()
		}
	}
}

func (p *process) now() time.Duration { return p.clock.read(time.Now()) }

func (p *process) overdue() bool {
	now, deadline := p.now(), p.deadline.Load()
	return deadline != 0 && int64(now) > deadline && p.deadline.CompareAndSwap(deadline, 0)
}

func (p *process) hoarding() bool {
	p.hoarded.Store(hoards(strconv.Itoa(p.cmd.Process.Pid)))
	return p.hoarded.Load()
}

// within does some talking to the process, and stops the process if that takes too long or fails.
func (p *process) within(ctx context.Context, limit time.Duration, talk func() error) error {
	p.deadline.Store(int64(p.now() + limit))
	defer context.AfterFunc(ctx, p.stop)()
	err := talk()
	switch overdue := p.deadline.Swap(0) == 0; {
	case ctx.Err() != nil:
		err = ctx.Err()
	case p.hoarded.Load():
		err = errMemory
	case overdue:
		err = errClock
	}
	if err != nil {
		p.stop()
	}
	return err
}

// finish runs a tool to its end, and returns its stdout. If it fails, the error has the last of what it said.
func (p *process) finish(ctx context.Context) (string, error) {
	defer p.stop()
	p.stdin.Close()
	var out []byte
	err := p.within(ctx, toolClock, func() (err error) {
		out, err = io.ReadAll(io.LimitReader(p.stdout, 1<<20))
		p.wait()
		return err
	})
	if err == nil && !p.cmd.ProcessState.Success() {
		err = p.failure(string(out))
	}
	return string(out), err
}

// failure describes the end of a tool that should not have ended so.
func (p *process) failure(stdout string) error {
	return fmt.Errorf("%v: %s", p.cmd.ProcessState, oneLine(stdout+" "+p.stderr.peek()))
}

func oneLine(said string) string {
	line := strings.Join(strings.Fields(said), " ")
	return strings.ToValidUTF8(line[max(0, len(line)-400):], "")
}

// readLine returns the next line of stdout, trimmed. A very long one comes in pieces.
func (p *process) readLine() (string, error) {
	line, err := p.stdout.ReadSlice('\n')
	if err == bufio.ErrBufferFull {
		err = nil
	}
	return strings.TrimSpace(string(line)), err
}
