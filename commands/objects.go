package commands

import (
	"fmt"
	"slices"

	"warren/commands/marks"
	"warren/commands/view"
	"warren/model"
	"warren/model/dungeon"
	"warren/model/graph"
	"warren/model/grid"
	"warren/model/plan"
	"warren/model/words"
)

var (
	objectName = arg("NAME", objectType)
	copyName   = arg("NEWNAME", nameType)
	showName   = arg("NAME", objectType).optional()
	showAt     = option("at", "PLACE", argType[words.Word]{complete: completePlace,
		parse: func(_ *call, w words.Word) (words.Word, error) { return w, nil }},
		"the cell, site, room or mob around which to crop")
)

var objectCommands = []command{
	{
		name: "show", summary: "draw the current object, with the last answer marked on it",
		detail: "At a terminal a large object is cropped to what matters. Move the window with --at, or draw " +
			"everything with --all.",
		args: []parameter{showName}, options: []parameter{showAt},
		examples: []string{"show", "show layout", "show plan1 --at 2,3"},
		run:      on(show),
	},
	{name: "list", aliases: []string{"ls"}, summary: "list the session's objects", examples: []string{"list"}, run: alone(list)},
	{
		name: "use", summary: "make an object the current one",
		args: []parameter{objectName}, examples: []string{"use layout"},
		run: alone(func(c *call) (Result, error) {
			c.object = objectName.of(c)
			c.history = new(c.shell.state.History)
			c.history.Session = c.session.Use(c.object)
			return say("Now using %s %s: %s.", c.object.Content.Kind(), c.object.Name, c.object.Content.Summary()), nil
		}),
	},
	{
		name: "copy", summary: "copy the current object, with its game",
		args: []parameter{copyName}, examples: []string{"copy what-if"},
		run: on(func(c *call, content model.Content) (Result, error) {
			original := c.object
			c.update(c.add(copyName.of(c), content).Playing(original.Game))
			return say("Copied %s to %s, which is now current.", original.Name, c.object.Name), nil
		}),
	},
	{
		name: "drop", summary: "remove an object from the session; its file stays",
		args: []parameter{objectName}, examples: []string{"drop plan1"},
		run: alone(func(c *call) (Result, error) {
			o := objectName.of(c)
			c.session = c.session.Drop(o)
			if c.shell.disk.Unsaved(o) {
				return say("Dropped %s, with its unsaved edits; undo brings it back.", o.Name), nil
			}
			return say("Dropped %s.", o.Name), nil
		}),
	},
}

type shown struct {
	object *model.Object
	layers marks.Layers
	cell   grid.Cell // at which to crop a plan
	edited bool
}

func show(c *call, _ model.Content) (Result, error) {
	c.object = showName.or(c, c.object)
	r := shown{object: c.object, layers: c.layers(c.object), edited: c.object.Source != "" && c.shell.disk.Unsaved(c.object)}
	if !showAt.given(c) {
		return r, nil
	}
	var focus graph.Node
	var err error
	switch content := c.object.Content.(type) {
	case *plan.Plan:
		r.cell, err = parseCell(c, showAt.of(c))
		return r, err
	case *dungeon.Dungeon:
		r.cell, err = parseCell(c, showAt.of(c))
		focus = content.Node(r.cell)
	default:
		c.anyCase = true
		focus, err = parsePlace(c, showAt.of(c))
	}
	if err != nil {
		return nil, err
	}
	r.layers = append(slices.Clip(r.layers), marks.Layer{Focus: []graph.Node{focus}})
	return r, nil
}

func (r shown) Draw(p *view.Page) {
	o := r.object
	p.Say(view.Strong.Of(o.Name), view.Text(": "+o.Content.Kind()+", "+o.Content.Summary()))
	if floor, ok := o.Content.(*plan.Plan); ok {
		p.Plan(floor, r.cell)
	} else {
		p.Content(o.Content, r.layers)
	}
	all := r.layers.Merged()
	for _, line := range []string{all.Caption, all.Footnote} {
		if line != "" {
			p.Say(view.Text(line))
		}
	}
	if d, ok := o.Content.(*dungeon.Dungeon); ok && r.edited && d.Description() != "" {
		p.Say(view.Faint.Of("Its description, from before your edits:"))
	}
	drawDescription(p, o)
}

// AppendJSON writes the content as save does, but with the players where they stand now, and the turn.
func (r shown) AppendJSON(b []byte) []byte {
	o := r.object
	if _, isDungeon := o.Content.(*dungeon.Dungeon); !isDungeon && !o.HasPlayers() {
		return o.Content.AppendJSON(b)
	}
	b = o.Placed(graph.None, graph.None).Content.AppendJSON(b)
	end := len(b) - 1
	b = appendResult(b[:end], stateOf(o))
	b[end] = ',' // where the state's object opened, so that its fields join the content's
	return b
}

type objectList struct {
	Objects []listedObject `json:"objects"`
}

type listedObject struct {
	Name    string `json:"name"`
	Kind    string `json:"kind"`
	Summary string `json:"summary"`
	Current bool   `json:"current"`
	Unsaved bool   `json:"unsaved"`
}

func list(c *call) (Result, error) {
	r := objectList{[]listedObject{}}
	for o := range c.session.Listed {
		summary := o.Content.Summary()
		if o.HasPlayers() && o.Game.Line.Plies > 0 {
			summary += fmt.Sprintf(", at turn %d", o.Game.Line.Turn())
		}
		r.Objects = append(r.Objects, listedObject{o.Name, o.Content.Kind(), summary, o == c.session.Current(),
			c.shell.disk.Unsaved(o)})
	}
	return r, nil
}

func (r objectList) Draw(p *view.Page) {
	if len(r.Objects) == 0 {
		p.Sayf("Nothing is loaded yet; try: load %s", starters["house"])
		return
	}
	p.Table([]string{"  name", "kind", "size"}, len(r.Objects), func(i int) []view.Span {
		o := r.Objects[i]
		row := []view.Span{view.Text("  " + o.Name), view.Text(o.Kind), view.Text(o.Summary)}
		if o.Current {
			row[0] = view.Strong.Of("> " + o.Name)
		}
		if o.Unsaved {
			row = append(row, view.Bad.Of("  * unsaved"))
		}
		return row
	})
}
