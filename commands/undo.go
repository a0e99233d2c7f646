package commands

import (
	"fmt"

	"warren/commands/view"
	"warren/model"
)

var undoCount = arg("N", countType).optional().described("how many commands; 1 by default")

var undoCommands = []command{
	{
		name: "undo", summary: "take back the last edit, load, drop or game move",
		detail: "It takes back a whole command, so all of a step 5 or a run. " +
			"The last 1,000 are kept, or fewer if they hold huge copies. A file that was saved stays saved.",
		args: []parameter{undoCount}, examples: []string{"rotate; undo", "step; step; undo 2"},
		run: alone(func(c *call) (Result, error) { return travel(c, "undo", "Undid", (*model.History).Undo) }),
	},
	{
		name: "redo", summary: "do again what undo took back",
		args: []parameter{undoCount}, examples: []string{"rotate; undo; redo"},
		run: alone(func(c *call) (Result, error) { return travel(c, "redo", "Redid", (*model.History).Redo) }),
	},
}

type travelled struct {
	Commands []string `json:"commands"`
	verb     string
	changes  []*model.Object
}

func travel(c *call, verb, past string, move func(*model.History) (string, bool)) (Result, error) {
	c.history = new(c.shell.state.History.Clone())
	r := travelled{verb: past}
	for len(r.Commands) < undoCount.or(c, 1) {
		command, ok := move(c.history)
		if !ok && r.Commands == nil {
			return nil, fmt.Errorf("there is nothing to %s", verb)
		} else if !ok {
			c.notef("there was no more to %s", verb)
			break
		}
		r.Commands = append(r.Commands, command)
	}
	r.changes = c.history.Session.Changes(c.session)
	return r, nil
}

func (r travelled) Draw(p *view.Page) {
	for _, command := range r.Commands[:p.Rows(len(r.Commands))] {
		p.Say(view.Text(r.verb+": "), view.Strong.Of(view.Clip(command, 70)))
	}
	if hidden := len(r.Commands) - p.Rows(len(r.Commands)); hidden > 0 {
		p.Sayf("… and %d more.", hidden)
	}
	if len(r.changes) == 1 {
		drawIfSmall(p, r.changes[0])
	}
}
