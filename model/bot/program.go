// Package bot runs outside programs as strategies: any executable that speaks
// the line protocol, or a folder of Java written for the course.
package bot

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"sync"

	"warren/model/pursuit"
)

// How much of stderr is kept.
const (
	debugTail = 4 << 10
	toolTail  = 64 << 10
)

// Options say how a submission is built and run.
type Options struct {
	Confined      bool // inside bubblewrap
	CourseClasses bool // with the course's Site and Dungeon, even where it has its own
}

// A Program is one submission in one role. It is built once, and keeps one process for as many games as that lasts.
// Its errors are a *pursuit.Fault only where the student is at fault.
type Program struct {
	path    string
	side    pursuit.Side
	options Options

	builtFrom string // a fingerprint
	notes     []string
	launch    *launch
	unusable  error // the fault that building it met

	mu      sync.Mutex // Close may come from another goroutine
	closed  bool
	scratch string
	process *process
}

// A launch says how to run something.
type launch struct {
	argv     []string
	readable []string // besides the system's own files
	link     string   // a link to one of those, which must stay a link
	writable string   // a folder to work in; if empty, it gets a private one
	tag      string   // marks the lines that are the Java harness's; if empty, all lines are answers
}

func (l *launch) isHarness() bool { return l.tag != "" }

// Open checks that a submission is there, and that there is a JDK if it needs one. It runs nothing of the submission's.
func Open(path string, side pursuit.Side, o Options) (*Program, error) {
	info, err := os.Stat(path)
	if err != nil || !info.IsDir() && !info.Mode().IsRegular() {
		return nil, fmt.Errorf("there is no program or folder at %s", path)
	}
	if info.IsDir() {
		if _, err := findJDK(context.Background()); err != nil {
			return nil, err
		}
	}
	abs, err := filepath.Abs(path)
	return &Program{path: abs, side: side, options: o}, err
}

// Strategy is the program as a strategy of the given name.
func (p *Program) Strategy(name string) pursuit.Strategy {
	return pursuit.Strategy{
		Name: name, Sides: []pursuit.Side{p.side}, NeedsBoard: true,
		Player: func(a *pursuit.Arena) pursuit.Player { return &player{program: p, board: a.Board} },
	}
}

// Debugging returns the end of what the program has written to stderr since the last call.
// That includes all that it wrote before its latest answer, or its end.
func (p *Program) Debugging() string {
	if p.process == nil {
		return ""
	}
	return p.process.stderr.take()
}

// Changed reports whether the program's files differ from those that it was built from.
func (p *Program) Changed() bool {
	return (p.launch != nil || p.unusable != nil) && fingerprint(p.path) != p.builtFrom
}

// Renewed returns the same submission, not yet built.
func (p *Program) Renewed() *Program { return &Program{path: p.path, side: p.side, options: p.options} }

// Notes tell what a marker should know about how the program was built.
func (p *Program) Notes() []string { return p.notes }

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
	p.builtFrom = fingerprint(p.path)
	var l *launch
	if info.IsDir() {
		l, err = p.compileJava(ctx)
	} else {
		l, err = p.prepareExecutable(ctx, info)
	}
	if err == nil {
		p.launch = l
	} else if pursuit.IsFault(err) {
		p.unusable = err
	}
	return err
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

// readyForGame returns the program's process, starting one if the last has ended.
func (p *Program) readyForGame(ctx context.Context) (*process, error) {
	if err := p.Build(ctx); err != nil {
		return nil, err
	}
	running := p.process != nil && !p.process.stopped.Load()
	switch {
	case running && (!p.launch.isHarness() || endGame(ctx, p.process, p.launch.tag) == nil):
		return p.process, nil
	case p.launch.isHarness():
		return p.startHarness(ctx, p.launch)
	}
	return p.start(p.launch, debugTail)
}

// runTool runs a compiler or an interpreter just as the program would be run, and returns its stderr.
func (p *Program) runTool(ctx context.Context, l *launch) (string, error) {
	tool, err := p.start(l, toolTail)
	if err != nil {
		return "", err
	}
	_, err = tool.finish(ctx)
	return tool.stderr.take(), err
}

func (p *Program) start(l *launch, kept int) (*process, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.closed {
		return nil, context.Canceled
	}
	cmd, err := p.command(l)
	if err != nil {
		return nil, err
	}
	p.process, err = startProcess(cmd, kept)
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
