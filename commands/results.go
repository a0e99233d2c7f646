package commands

import (
	"fmt"

	"warren/commands/marks"
	"warren/commands/view"
	"warren/model"
)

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

// An answer is the part of a result that says it in a sentence and shows it on the map.
type answer struct {
	in       model.Map
	headline string
	layers   marks.Layers
}

func (c *call) answer(m model.Map, layer marks.Layer) answer {
	return answer{m, layer.Caption, c.mark(layer)}
}

// draw puts the words last, so that they are still on the screen under a tall map.
func (a answer) draw(p *view.Page) {
	if a.layers != nil {
		p.Illustrate(a.in, a.layers)
	}
	p.Say(view.Text(a.headline))
}

type saved struct {
	File string `json:"file"`
	message
}

// silence is the result of a command that has nothing to add to those that ran inside it.
type silence struct{}

func (silence) Draw(*view.Page) {}
func (silence) ranCommands()    {}
