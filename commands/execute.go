package commands

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"runtime/debug"
	"slices"
	"strings"

	"warren/model"
	"warren/model/progress"
	"warren/model/text"
	"warren/model/words"
)

func (sh *Shell) execute(ctx context.Context, cmd words.Command, at Origin) error {
	if sh.Echo {
		sh.echo(cmd.Text)
	}
	if sh.meter != nil {
		ctx = progress.Listen(ctx, sh.meter.Update)
	}
	c := &call{ctx: ctx, shell: sh, text: cmd.Text, at: at}
	c.sync()
	name := cmd.Words[0].Text
	if forms := sh.table.named(name); len(forms) > 0 {
		name = forms[0].verb()
	}

	sh.meter.Start(name)
	out, err := sh.await(c, func() (rendering, error) { return c.perform(name, cmd.Words) })
	sh.meter.Stop()
	if c.fate.Load() == held {
		defer sh.holds.Add(-1)
	}
	if err != nil && err != ErrQuit {
		sh.recorder.command(cmd.Text, append(out.plain, "error: "+text.Visible(err.Error())+"\n"...))
		return cmp.Or(sh.fail(name, out, err, at), sh.checkRecorder(at))
	}
	if printErr := sh.print(out); printErr != nil {
		return printErr
	}
	if c.command.name != "record" && !out.nested {
		sh.recorder.command(cmd.Text, out.plain)
	}
	return cmp.Or(sh.checkRecorder(at), err)
}

// await does a call's work. At a terminal Ctrl-C brings the prompt back at once, and the abandoned
// work, which can no longer commit, stops by itself. The next call waits for it, since they share caches.
func (sh *Shell) await(c *call, work func() (rendering, error)) (rendering, error) {
	if sh.Keys == nil {
		return work()
	}
	if !sh.settle(c.ctx) {
		return rendering{}, context.Canceled
	}
	var out rendering
	var err error
	done := make(chan struct{})
	go func() {
		defer close(done)
		out, err = work()
	}()
	select {
	case <-done:
	case <-c.ctx.Done():
		if c.fate.CompareAndSwap(running, abandoned) {
			sh.straggler = done
			return rendering{}, context.Canceled
		}
		<-done
	}
	return out, err
}

// settle waits for any abandoned call to stop, and reports whether it has.
func (sh *Shell) settle(ctx context.Context) bool {
	if sh.straggler != nil {
		select {
		case <-sh.straggler:
			sh.straggler = nil
		case <-ctx.Done():
		}
	}
	return sh.straggler == nil
}

// Holding reports whether a command is past its point of no return, so that an interrupt must wait for it.
func (sh *Shell) Holding() bool { return sh.holds.Load() > 0 }

// perform runs the handler, draws its result, and only then commits. A handler may return a partial result with its error.
func (c *call) perform(name string, ws []words.Word) (out rendering, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = &panicError{fmt.Sprint(cause), debug.Stack()}
		}
	}()
	if err := c.ctx.Err(); err != nil {
		return out, err
	}
	if err := c.resolve(ws); err != nil {
		return out, err
	}
	if c.command.manner == plays {
		c.trace = nil
	}
	if err := c.permitOptions(); err != nil {
		return out, err
	}
	allocated := c.countAllocations()
	result, err := c.command.run.do(c)
	if result != nil {
		out = c.render(name, result, err)
	}
	out.notes = c.notes
	if err != nil && c.movedOn && !strings.Contains(err.Error(), c.object.Name) {
		return out, fmt.Errorf("in the %s %s: %w", c.object.Content.Kind(), c.object.Name, err)
	} else if err != nil {
		return out, err
	}
	if err := c.hold(); err != nil {
		return rendering{}, err
	}
	c.commit(allocated())
	return out, nil
}

// countAllocations returns a function that bounds the memory that the call has added since. Only large objects are worth
// weighing.
func (c *call) countAllocations() func() int {
	const small = 256 << 10
	if c.object == nil || c.command.manner != latest || c.object.Content.Bytes() < small {
		return func() int { return math.MaxInt }
	}
	before := model.Allocated()
	return func() int { return model.Allocated() - before }
}

func (c *call) commit(allocated int) {
	sh := c.shell
	sh.mu.Lock()
	defer sh.mu.Unlock()
	if c.history != nil {
		sh.state.History = *c.history
	} else if c.session != sh.state.Session {
		sh.state.Commit(c.text, c.session, allocated)
	}
	session := sh.state.Session
	if c.trace != nil && !c.trace.isOn(session.WithID(c.trace.object.ID)) {
		c.trace = nil
	}
	sh.marks = slices.DeleteFunc(sh.marks, func(m *marked) bool {
		traced := c.trace != sh.state.trace && c.trace.isOn(m.object)
		return traced || session.WithID(m.object.ID) != m.object || c.marked != nil && c.marked.object == m.object
	})
	if c.marked != nil {
		sh.marks = append(sh.marks[max(0, len(sh.marks)+1-keptMarks):], c.marked)
	}
	sh.state.trace = c.trace
}

// A panicError is a fault in warren itself.
type panicError struct {
	cause string
	stack []byte
}

func (e *panicError) Error() string {
	return "warren itself went wrong (" + e.cause + "); the session is as it was"
}
