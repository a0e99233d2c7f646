// Package bot runs outside programs as strategies: any executable that speaks
// the line protocol, or a folder of Java written for the course.
package bot

import (
	"bufio"
	"bytes"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"sync"

	"warren/model/pursuit"
)

// A Program is one submission in one role. It is built once, and keeps one process for as many games as that lasts.
type Program struct {
	path     string
	side     pursuit.Side
	confined bool
	debug    tail

	mu       sync.Mutex // Close may come from another goroutine
	closed   bool
	scratch  string
	launch   *launch
	unusable error // the fault that building it met
	process  *process
}

// A launch says how to run something.
type launch struct {
	argv     []string
	readable []string // besides the system's own files
	writable string   // a folder to work in; if empty, it gets a private one
	tag      string   // marks the lines that are answers; if empty, all are
}

// Open checks that a submission is there and that this machine can run it. It runs nothing yet.
func Open(path string, side pursuit.Side, confined bool) (*Program, error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, fmt.Errorf("there is no program or folder at %s", path)
	}
	if info.IsDir() {
		if _, err := findJDK(); err != nil {
			return nil, err
		}
	}
	abs, err := filepath.Abs(path)
	return &Program{path: abs, side: side, confined: confined}, err
}

// Strategy is the program as a strategy of the given name.
func (p *Program) Strategy(name string) pursuit.Strategy {
	return pursuit.Strategy{
		Name: name, Sides: []pursuit.Side{p.side}, NeedsBoard: true,
		Player: func(a *pursuit.Arena) pursuit.Player { return &player{program: p, board: a.Board} },
	}
}

// Debugging returns the end of what the program has written to stderr since the last call.
func (p *Program) Debugging() string { return p.debug.take() }

// Build compiles the program, if it needs that and has not been tried.
func (p *Program) Build(ctx context.Context) error {
	if p.launch != nil || p.unusable != nil {
		return p.unusable
	}
	info, err := os.Stat(p.path)
	if err != nil {
		return err
	}
	if err := p.makeScratch(); err != nil {
		return err
	}
	switch {
	case info.IsDir():
		p.launch, err = p.compileJava(ctx)
	case filepath.Ext(p.path) == ".java":
		err = noCompile("a Java submission is a folder; name the one that holds this file")
	case !isExecutable(info):
		err = noCompile("it is neither a folder of Java nor an executable; for a script, run: chmod +x " + filepath.Base(p.path))
	case hasWindowsShebang(p.path):
		err = noCompile("its #! line has a Windows line end, so it cannot start; save it with Unix line ends")
	default:
		p.launch = &launch{argv: []string{p.path}, readable: []string{p.path}}
	}
	if pursuit.IsFault(err) {
		p.unusable = err
	}
	return err
}

func hasWindowsShebang(path string) bool {
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	line, _ := bufio.NewReader(file).ReadSlice('\n')
	return bytes.HasPrefix(line, []byte("#!")) && bytes.HasSuffix(line, []byte("\r\n"))
}

func (p *Program) makeScratch() (err error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.closed {
		return context.Canceled
	}
	if p.scratch == "" {
		p.scratch, err = os.MkdirTemp("", "warren-")
	}
	return err
}

// running returns the program's process, starting one if the last has ended.
func (p *Program) running(ctx context.Context) (*process, error) {
	if err := p.Build(ctx); err != nil {
		return nil, err
	}
	if p.process != nil && !p.process.stopped.Load() {
		return p.process, nil
	}
	p.debug.take()
	return p.start(p.launch, &p.debug)
}

func (p *Program) start(l *launch, stderr *tail) (_ *process, err error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.closed {
		return nil, context.Canceled
	}
	p.process, err = startProcess(p.command(l), stderr)
	return p.process, err
}

// Close ends the process with its children, and removes the scratch folder.
func (p *Program) Close() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.closed = true
	if p.process != nil {
		p.process.stop()
	}
	if p.scratch != "" {
		os.RemoveAll(p.scratch)
	}
}
