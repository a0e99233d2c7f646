package commands

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"warren/commands/view"
	"warren/model"
	"warren/model/english"
	"warren/model/graph"
	"warren/model/grid"
	"warren/model/pursuit"
)

var explainCommands = []command{
	{
		name: "solve", summary: "say who wins from here with perfect play, how soon, and by which moves",
		examples: []string{"solve"}, manner: plays,
		run: on(func(c *call, _ model.Field) (Result, error) {
			arena, err := c.arena()
			if err != nil {
				return nil, err
			}
			v, err := judge(c, arena)
			if err != nil {
				return nil, err
			}
			return v, nil
		}),
	},
	{
		name: "moves", summary: "give the exact value of each legal move",
		examples: []string{"moves", "step --half; moves"}, manner: plays, run: on(moves),
	},
	whyCommand,
}

// A value is a verdict as JSON gives it.
type value struct {
	Winner pursuit.Side `json:"winner"`
	Moves  *int         `json:"moves"` // of the monster's, to the capture; null for an escape
}

func valueOf(v pursuit.Value) value {
	if v == pursuit.Escape {
		return value{Winner: pursuit.Rogue}
	}
	return value{pursuit.Monster, new(int(v))}
}

func (v value) String() string {
	if v.Moves == nil {
		return "escape"
	} else if *v.Moves == 0 {
		return "caught"
	}
	return "capture in " + english.Number(*v.Moves)
}

type verdict struct {
	value
	Best []string `json:"best"`
	next pursuit.Side
}

func judge(c *call, arena *pursuit.Arena) (verdict, error) {
	return judgePosition(c.ctx, arena, c.object.Content.(model.Field), c.object.Game.Line.Position)
}

func judgePosition(ctx context.Context, arena *pursuit.Arena, f model.Field, at pursuit.Position) (verdict, error) {
	options, err := arena.Options(ctx, at)
	best, moves := advice(at.Next, options)
	return verdict{valueOf(best), moveNames(f, at.Site(at.Next), moves), at.Next}, err
}

// advice is the best value and its moves, of which a monster that cannot win has none.
func advice(side pursuit.Side, options []pursuit.Option) (pursuit.Value, []graph.Node) {
	best, moves := pursuit.Best(side, options)
	if side == pursuit.Monster && best.Winner() == pursuit.Rogue {
		return best, nil
	}
	return best, moves
}

func (v verdict) sentence() string {
	s := "The rogue escapes: with perfect play it is never caught."
	if v.Moves != nil && *v.Moves == 0 {
		return "The rogue is caught."
	} else if v.Moves != nil {
		s = "The monster wins in " + english.Count(*v.Moves, "move") + ", with perfect play on both sides."
	}
	if len(v.Best) > 0 {
		s += fmt.Sprintf(" Best for the %v: %s.", v.next, fewOf(v.Best))
	}
	return s
}

// hypothesis is sentence, for players who may not be perfect.
func (v verdict) hypothesis() string {
	if v.Moves == nil {
		return "If both played perfectly from here, the rogue would escape."
	}
	return "If both played perfectly from here, the monster would capture in " + english.Count(*v.Moves, "move") + "."
}

// fewOf lists moves, of which a hub may have thousands.
func fewOf(moves []string) string {
	if len(moves) > 10 {
		moves = append(moves[:9:9], english.Count(len(moves)-9, "other"))
	}
	return english.Or(moves)
}

func (v verdict) Draw(p *view.Page) { p.Say(view.Text(v.sentence())) }

type moveList struct {
	Side   pursuit.Side `json:"side"`
	Moves  []valuedMove `json:"moves"`
	onGrid bool
}

type valuedMove struct {
	Move string `json:"move"`
	To   place  `json:"to"`
	value
	Best bool `json:"best"`
}

func moves(c *call, f model.Field) (Result, error) {
	arena, err := c.arena()
	if err != nil {
		return nil, err
	}
	at := c.object.Game.Line.Position
	options, err := arena.Options(c.ctx, at)
	if err != nil {
		return nil, err
	}
	value, best := advice(at.Next, options)
	r := moveList{at.Next, []valuedMove{}, arena.Board != nil}
	for _, o := range options {
		isBest := len(best) > 0 && o.Value == value
		r.Moves = append(r.Moves, valuedMove{moveName(f, at.Site(at.Next), o.To), place{f, o.To}, valueOf(o.Value), isBest})
	}
	return r, nil
}

func (m valuedMove) span(label string) view.Span {
	if m.Best {
		return view.Good.Of("*" + label)
	}
	return view.Text(" " + label)
}

func (r moveList) Draw(p *view.Page) {
	if len(r.Moves) == 0 {
		p.Sayf("There are no moves: the rogue is caught.")
		return
	}
	p.Sayf("The %v's moves, with perfect play after each; * marks the best.", r.Side)
	if !r.onGrid {
		p.LongTable(nil, len(r.Moves), "move", func(i int) []view.Span {
			return []view.Span{r.Moves[i].span(r.Moves[i].Move), view.Text(r.Moves[i].value.String())}
		})
		return
	}
	width := 20
	if p.Width > 0 && p.Width < 64 {
		width = (p.Width - 1) / 3
	}
	for names := range slices.Chunk(grid.DirectionNames, 3) {
		var row []view.Span
		for _, name := range names {
			cell := view.Faint.Of(" ·")
			if i := slices.IndexFunc(r.Moves, func(m valuedMove) bool { return m.Move == name }); i >= 0 && width < 20 {
				cell = r.Moves[i].span(name + " " + strings.TrimPrefix(r.Moves[i].value.String(), "capture "))
			} else if i >= 0 {
				cell = r.Moves[i].span(fmt.Sprintf("%-2s %v", name, r.Moves[i].value))
			}
			row = append(row, cell, view.Text(strings.Repeat(" ", max(1, width-view.Width(cell.Text)))))
		}
		p.Line(row...)
	}
}
