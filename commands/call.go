package commands

import (
	"context"
	"fmt"
	"sync/atomic"

	"warren/commands/marks"
	"warren/commands/view"
	"warren/model"
)

// A call is one run of a command. A handler changes only the call's draft of
// the session, which is committed if it succeeds: so failing changes nothing.
type call struct {
	ctx   context.Context
	shell *Shell
	text  string // as typed
	at    Origin

	command  *command
	object   *model.Object
	bindings []binding
	anyCase  bool  // a room's name may differ in case
	confined *bool // whether its programs are; nil until that is settled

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
	c.notes = append(c.notes, fmt.Sprintf(format, args...))
}

// update replaces the call's object with its next version.
func (c *call) update(o *model.Object) { c.object, c.session = o, c.session.Update(o) }

// add makes a new object current, under a name that is free.
func (c *call) add(name string, content model.Content) *model.Object {
	free := c.session.FreeName(name)
	if free != name {
		c.notef("the name %s is taken, so this one is %s", name, free)
	}
	c.object = model.NewObject(free, content)
	c.session = c.session.Use(c.object)
	return c.object
}

// edit gives the call's object new content, and returns the result that says so.
func (c *call) edit(content model.Content, format string, args ...any) changed {
	if c.object.HasPlayers() && c.object.Game.Line.Plies > 0 {
		c.notef("the game in %s is back at its start", c.object.Name)
	}
	c.update(c.object.Edited(content))
	return describe(c.object, format, args...)
}

// edited is edit, for a change that may have been refused.
func (c *call) edited(content model.Content, refusal error, format string, args ...any) (Result, error) {
	if refusal != nil {
		return nil, refusal
	}
	return c.edit(content, format, args...), nil
}

// marked is the last answer about one version of an object, which show and export draw on it.
type marked struct {
	object *model.Object
	layers marks.Layers
}

// mark highlights an answer on the call's object, under any players, and returns what to draw.
func (c *call) mark(answer marks.Layer) marks.Layers {
	c.marked = &marked{c.object, append(playerLayers(c.object), answer)}
	return c.marked.layers
}

// layers is what to draw on an object now: its trace, or else the last answer, or else its game.
func (c *call) layers(o *model.Object) marks.Layers {
	if last := c.shell.marks[o.ID]; last != nil && last.object == o {
		return last.layers
	} else if c.trace.isOn(o) {
		return c.trace.layers()
	}
	return gameLayers(o)
}

func playerLayers(o *model.Object) marks.Layers {
	if _, ok := o.Content.(model.Field); !ok {
		return nil
	}
	at := positionOf(o)
	return marks.Layers{marks.ForPlayers(at.Monster, at.Rogue)}
}

// A message is a result that is only a sentence.
type message struct {
	Message string `json:"message"`
}

func say(format string, args ...any) message { return message{fmt.Sprintf(format, args...)} }

func (m message) Draw(p *view.Page) { p.Say(view.Text(m.Message)) }

// changed is the result of making or editing an object: a sentence, and the object if it is small.
type changed struct {
	Name string `json:"name"`
	Kind string `json:"kind"`
	message
	object *model.Object
}

func describe(o *model.Object, format string, args ...any) changed {
	return changed{o.Name, o.Content.Kind(), say(format, args...), o}
}

func (r changed) Draw(p *view.Page) {
	r.message.Draw(p)
	drawIfSmall(p, r.object)
}

func drawIfSmall(p *view.Page, o *model.Object) {
	if view.IsSmall(o.Content) {
		p.Content(o.Content, gameLayers(o))
	}
}
