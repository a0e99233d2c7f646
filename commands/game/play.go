package game

import (
	"fmt"
	"iter"
	"slices"
	"strings"

	"warren/commands/args"
	"warren/commands/shell"
	"warren/commands/timeline"
	"warren/model"
	"warren/model/commentary"
	"warren/model/english"
	"warren/model/graph"
	"warren/model/grid"
	"warren/model/pursuit"
	"warren/model/words"
)

var moveArg = shell.Arg("DIRECTION|X", shell.Type[words.Word]{
	About: "N, NE, E, SE, S, SW, W, NW or stay; or the site, cell or room to go to", Phrase: true, IsPlace: true,
	Parse: func(_ *shell.Call, w words.Word) (words.Word, error) { return w, nil },
	Complete: func(c *shell.Call, _ string) iter.Seq[string] {
		f := c.Object.Content.(model.Playable)
		if _, onGrid := f.(model.Board); onGrid || !c.Object.HasPlayers() {
			return slices.Values(grid.DirectionNames)
		}
		at := c.Object.Game.Line.Position
		return slices.Values(append(commentary.MoveNames(f, graph.None, f.Neighbors(at.Site(at.Next), nil)), "stay"))
	},
})

var playCommands = []shell.Command{
	{
		Name: "move", Summary: "make the next move yourself",
		Detail: "It moves the side whose go it is. After play, the computer answers each move.",
		Args:   []shell.Parameter{moveArg}, Examples: []string{"move S", "move stay"},
		Target: shell.Game, Run: onGame(move),
	},
	{
		Name: "play", Summary: "play one side against the computer",
		Detail: "At a terminal it takes single keys: the arrows, the vi keys hjkl and yubn, or the number pad; space or . " +
			"stays, ? gives a hint, z takes a move back, and q leaves. " +
			"In a house each door has a number. Anywhere else, give the moves with move.",
		Args: []shell.Parameter{sideArg}, Examples: []string{"play rogue; move stay"},
		Target: shell.Game, Run: onGame(play),
	},
}

func move(c *shell.Call, g *timeline.Game) (shell.Result, error) {
	if err := g.Answer(c.Ctx); err != nil { // after a reset, the computer may have the first go
		return g.Finish(err)
	}
	from := g.Line.Site(g.Line.Next)
	to, err := destination(c, g.In, from, moveArg.Get(c))
	if err == nil {
		err = g.Play(c.Ctx, to)
	}
	if fault, ok := err.(*pursuit.Fault); ok {
		legal := commentary.MoveNames(g.In, from, g.Arena.Moves(g.Line.Position))
		return nil, fmt.Errorf("%w; it can go %s", fault, english.Or(legal[max(0, len(legal)-12):]))
	}
	return g.Finish(err)
}

func destination(c *shell.Call, f model.Playable, from graph.Node, w words.Word) (graph.Node, error) {
	direction := grid.Direction(slices.IndexFunc(grid.DirectionNames, func(name string) bool {
		return strings.EqualFold(name, w.Text)
	}))
	d, onGrid := f.(model.Board)
	switch {
	case onGrid && direction >= 0:
		return stepFrom(d, from, direction), nil
	case onGrid && !strings.Contains(w.Text, ",") && !slices.Contains(pursuit.SideNames, w.Text):
		return graph.None, fmt.Errorf("%s is not a move; give N, NE, E, SE, S, SW, W, NW, stay or ROW,COL", english.Quote(w.Text))
	case direction == grid.Stay && f.Find(w.Text) == graph.None:
		return from, nil
	}
	return args.ParsePlace(c, w)
}

// stepFrom is the site one step away, or None if that is off the board.
func stepFrom(b model.Board, from graph.Node, direction grid.Direction) graph.Node {
	if cell := b.Cell(from).Step(direction); grid.Whole(b.Shape()).Has(cell) {
		return b.Node(cell)
	}
	return graph.None
}

func play(c *shell.Call, g *timeline.Game) (shell.Result, error) {
	if g.Line.Caught() {
		return nil, pursuit.ErrOver
	}
	side := sideArg.Get(c)
	g.Human = [2]bool{}
	g.Human[side] = true
	err := g.Answer(c.Ctx)
	if err == nil && c.IsLive() {
		(&keyGame{Game: g, ctx: c.Ctx, side: side}).play(c.Stage())
	} else if err == nil {
		c.Notef("you play the %v; give each move as in: move stay", side)
	}
	return g.Finish(err)
}
