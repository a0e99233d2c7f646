package commands

import (
	"fmt"
	"iter"
	"slices"
	"strings"

	"warren/model"
	"warren/model/dungeon"
	"warren/model/english"
	"warren/model/graph"
	"warren/model/grid"
	"warren/model/pursuit"
	"warren/model/words"
)

var moveArg = arg("DIRECTION|X", argType[words.Word]{
	about: "N, NE, E, SE, S, SW, W, NW or stay; or the site or room to go to", phrase: true, isPlace: true,
	parse: func(_ *call, w words.Word) (words.Word, error) { return w, nil },
	complete: func(c *call, _ string) iter.Seq[string] {
		f := c.object.Content.(model.Field)
		if _, onGrid := f.(*dungeon.Dungeon); onGrid || !c.object.HasPlayers() {
			return slices.Values(grid.DirectionNames)
		}
		at := c.object.Game.Line.Position
		return slices.Values(append(moveNames(f, graph.None, f.Neighbors(at.Site(at.Next), nil)), "stay"))
	},
})

var playCommands = []command{
	{
		name: "move", summary: "make the next move yourself",
		detail: "It moves the side whose go it is. After play, the computer answers each move.",
		args:   []parameter{moveArg}, examples: []string{"move S", "move stay"},
		manner: plays, run: on(move),
	},
	{
		name: "play", summary: "play one side against the computer",
		detail: "At a terminal it takes single keys: the arrows, the vi keys hjkl and yubn, or the number pad; space or . " +
			"stays, ? gives a hint, z takes a move back, and q leaves. " +
			"In a house each door has a number. Anywhere else, give the moves with move.",
		args: []parameter{sideArg}, examples: []string{"play rogue; move stay"},
		manner: plays, run: on(play),
	},
}

func move(c *call, f model.Field) (Result, error) {
	m, err := c.match()
	if err == nil {
		err = m.Answer(c.ctx) // after a reset, the computer may have the first go
	}
	if err != nil {
		return nil, err
	}
	to, err := destination(c, f, m.Line.Site(m.Line.Next), moveArg.of(c))
	if err == nil {
		err = c.makeMove(m, to)
	}
	if fault, ok := err.(*pursuit.Fault); ok {
		legal := moveNames(f, m.Line.Site(m.Line.Next), m.Arena.Moves(m.Line.Position))
		return nil, fmt.Errorf("%w; it can go %s", fault, english.Or(legal[max(0, len(legal)-12):]))
	} else if err != nil {
		return c.abandon(m, err)
	}
	return c.played(m), nil
}

func destination(c *call, f model.Field, from graph.Node, w words.Word) (graph.Node, error) {
	direction := grid.Direction(slices.IndexFunc(grid.DirectionNames, func(name string) bool {
		return strings.EqualFold(name, w.Text)
	}))
	d, onGrid := f.(*dungeon.Dungeon)
	switch {
	case onGrid && direction >= 0:
		return stepFrom(d, from, direction), nil
	case onGrid && !strings.Contains(w.Text, ",") && !slices.Contains(pursuit.SideNames, w.Text):
		return graph.None, fmt.Errorf("%s is not a move; give N, NE, E, SE, S, SW, W, NW, stay or ROW,COL", english.Quote(w.Text))
	case direction == grid.Stay && f.Find(w.Text) == graph.None:
		return from, nil
	}
	c.anyCase = true
	return parsePlace(c, w)
}

// stepFrom is the site one step away, or None if that is off the board.
func stepFrom(d *dungeon.Dungeon, from graph.Node, direction grid.Direction) graph.Node {
	if cell := d.Cell(from).Step(direction); d.Bounds().Has(cell) {
		return d.Node(cell)
	}
	return graph.None
}

// makeMove plays the user's move, and the computer's answer.
func (c *call) makeMove(m *pursuit.Match, to graph.Node) error {
	line, err := m.Arena.Play(m.Line, to)
	if err != nil {
		return err
	}
	m.Line = line
	return m.Answer(c.ctx)
}

func play(c *call, f model.Field) (Result, error) {
	m, err := c.match()
	if err != nil {
		return nil, err
	} else if m.Line.Caught() {
		return nil, pursuit.ErrOver
	}
	side := sideArg.of(c)
	m.Human = [2]bool{}
	m.Human[side] = true
	if err := m.Answer(c.ctx); err != nil {
		return c.abandon(m, err)
	}
	if c.isLive() {
		if err := (&keyGame{stage: c.animate(), match: m, field: f, side: side}).play(); err != nil && c.fate.Load() != held {
			return nil, err // once the board is up, Ctrl-C leaves as q does
		}
	} else {
		c.notef("you play the %v; give each move as in: move stay", side)
	}
	return c.played(m), nil
}
