package commands

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"sync/atomic"

	"warren/commands/view"
	"warren/model"
	"warren/model/pursuit"
	"warren/model/text"
	"warren/model/words"
)

// Config is how a shell meets the outside.
type Config struct {
	Out, Err Stream
	Keys     KeySource // nil unless a person is at a terminal
	JSON     bool
	Echo     bool
	// KeepGoing lets a script go on after a failure.
	KeepGoing bool
	// OnPanic is called after a command has panicked and been reported.
	OnPanic func()
}

// A Shell runs commands against one session. Only Unsaved, Holding and Close may be called while one runs.
type Shell struct {
	Config
	table table
	meter *view.Meter

	mu     sync.Mutex // guards the writing of state and lesson, and their reading from other goroutines
	state  state
	lesson *lesson
	marks  []*marked

	disk     model.Disk
	arenas   pursuit.Arenas
	seats    [2]*pursuit.Seat
	programs programs
	recorder *recorder
	forfeit  forfeit

	depth     int // of source and lesson
	failed    bool
	seeds     int // that generate has picked by itself
	holds     atomic.Int32
	straggler chan struct{} // closed when the last abandoned call has stopped
}

// state is all that a failing command must leave as it was.
type state struct {
	model.History
	trace *openTrace
}

func (s state) clone() state { return state{s.History.Clone(), s.trace} }

// NewShell makes a shell with an empty session.
func NewShell(config Config) *Shell {
	sh := &Shell{Config: config, table: newTable()}
	if config.Err.Size != nil {
		sh.meter = view.NewMeter(config.Err)
	}
	return sh
}

// ErrQuit is the error with which quit ends whatever is running commands.
var ErrQuit = errors.New("quit")

// RunLine runs the commands on a line, and reports any failure itself. It stops at the first, unless it is to keep going.
func (sh *Shell) RunLine(ctx context.Context, line string, at Origin) error {
	commands, err := words.Split(line)
	if !text.IsText(line) {
		err = errors.New("these bytes are not text; save the script as UTF-8")
	}
	if err != nil {
		return sh.fail("", rendering{}, err, at)
	}
	if words.IsComment(line) {
		sh.comment(line)
		return sh.checkRecorder(at)
	}
	for _, cmd := range commands {
		if err := sh.execute(ctx, cmd, at); err != nil {
			return err
		}
	}
	return nil
}

// Failed reports whether any command has failed.
func (sh *Shell) Failed() bool { return sh.failed }

// Unsaved returns the user's objects, the current one first, and the names of those whose edits are in no file.
func (sh *Shell) Unsaved() (objects []*model.Object, names []string) {
	sh.mu.Lock()
	defer sh.mu.Unlock()
	session := sh.state.Session
	if sh.lesson != nil {
		session, _ = sh.lesson.usersSession(sh)
	}
	for o := range session.Listed {
		if sh.disk.Unsaved(o) {
			names = append(names, o.Name)
		}
	}
	return slices.Collect(session.Recent), names
}

// Close ends any outside programs.
func (sh *Shell) Close() {
	sh.meter.Stop()
	sh.programs.closeAll()
}

// Prompt shows the current object, a star if it has unsaved edits, and how far a game, a trace or a lesson has come.
func (sh *Shell) Prompt() string {
	page := sh.Out.page()
	if sh.lesson != nil {
		page.Add(view.Faint.Of("[lesson] "))
	}
	o := sh.state.Session.Current()
	if o == nil {
		page.Add(view.Strong.Of("warren"))
	} else {
		page.Add(view.Accent.Of(view.Clip(o.Name, max(8, page.Width/4))))
	}
	if o != nil && sh.disk.Unsaved(o) {
		page.Add(view.Bad.Of("*"))
	}
	if t := sh.state.trace; t != nil {
		page.Add(view.Faint.Of(fmt.Sprintf(" %s %d", t.Method, t.Index)))
	} else if o != nil && o.HasPlayers() {
		page.Add(view.Faint.Of(fmt.Sprintf(" turn %d", o.Game.Line.Turn())))
	}
	return string(page.Bytes()) + "> "
}
