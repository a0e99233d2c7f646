package commands

import (
	"context"
	"fmt"
	"sync/atomic"

	"warren/model"
)

// A call is one run of a command. A handler changes only the call's draft of
// the session, which is committed if it succeeds: so failing changes nothing.
type call struct {
	ctx   context.Context
	shell *Shell
	text  string // as typed
	at    Origin

	command   *command
	object    *model.Object
	bindings  []binding
	movedOn   bool  // the object is not the current one, and was not named
	permitted bool  // the user has let a lesson run it
	anyCase   bool  // a room's name may differ in case
	confined  *bool // whether its programs are; nil until that is settled

	session model.Session
	history *model.History // replaces the shell's, for a change that is not itself undone
	trace   *openTrace
	marked  *marked
	notes   []string

	fate atomic.Int32
}

// The fates of a call. Ctrl-C abandons one that is running, and waits for one that is held.
const (
	running int32 = iota
	held
	abandoned
)

// hold is the point of no return, which comes before anything outside the draft is touched.
func (c *call) hold() error {
	if c.fate.Load() == held {
		return nil
	}
	if c.ctx.Err() != nil || !c.fate.CompareAndSwap(running, held) {
		return context.Canceled
	}
	c.shell.holds.Add(1)
	return nil
}

// sync starts the draft again from the shell's state, after commands that ran inside this one.
func (c *call) sync() { c.session, c.trace = c.shell.state.Session, c.shell.state.trace }

func (c *call) notef(format string, args ...any) {
	if note := fmt.Sprintf(format, args...); len(c.notes) == 0 || c.notes[len(c.notes)-1] != note {
		c.notes = append(c.notes, note)
	}
}

// update replaces the call's object with its next version.
func (c *call) update(o *model.Object) { c.object, c.session = o, c.session.Update(o) }

// add makes a new object current, under a name that is free.
func (c *call) add(name string, content model.Content) *model.Object {
	free, note := c.session.FreeName(name)
	if note != "" {
		c.notef("%s", note)
	}
	c.object = model.NewObject(free, content)
	c.session = c.session.Use(c.object)
	return c.object
}

// edit gives the call's object new content, and returns the result that says so.
func (c *call) edit(content model.Content, format string, args ...any) changed {
	c.restart(c.object.Edited(content))
	return describe(c.object, format, args...)
}

// editOrFail is edit, for the outcome of a change that may have been refused.
func (c *call) editOrFail(content model.Content, refusal error, format string, args ...any) (Result, error) {
	if refusal != nil {
		return nil, refusal
	}
	return c.edit(content, format, args...), nil
}

// restart is update, for a version whose game starts afresh. It closes any trace.
func (c *call) restart(o *model.Object) {
	if c.object.HasPlayers() && c.object.Game.Line.Plies > 0 {
		c.notef("the game in %s is back at its start", o.Name)
	}
	c.update(o)
	c.trace = nil
}
